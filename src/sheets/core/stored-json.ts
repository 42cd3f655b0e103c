import type { UnknownField } from "../../formats/json/unknown-fields";
import { isEmpty } from "../../input/cells";
import { InputError } from "../../input/errors";
import { beside, cellName, findLabel, type Placed, placedRow, type Position, type SheetCells, valueAt } from "./cells";

/** Desktop Excel may refuse longer text in a block of cells. */
export const SAFE_TEXT_LENGTH = 8000;

// An emoji is two UTF-16 units, which must not be split between cells.
const CHUNK = new RegExp(`[^]{1,${SAFE_TEXT_LENGTH}}(?![\\uDC00-\\uDFFF])`, "g");

/** JSON as a run of cells along a row. */
export function jsonCells(value: unknown): string[] {
  return JSON.stringify(value).match(CHUNK) ?? [];
}

/** Undefined if nothing is stored. Cells are joined until the JSON is complete, so pieces of any length can be read. */
export function jsonAt(sheet: SheetCells, at: Position): unknown {
  if (isEmpty(valueAt(sheet, at))) return undefined;
  let text = "";
  for (const cell of sheet.values[at.row]?.slice(at.column) ?? []) {
    if (cell === "") break;
    text += String(cell);
    try {
      return JSON.parse(text);
    } catch {
      // The next cell may complete it.
    }
  }
  throw new InputError(
    `${sheet.name}!${cellName(at)} holds the add-in's own data, and has been changed. Undo that change.`,
  );
}

const STORED_FIELDS = "Other fields of the file";
const STORED_FIELDS_AT: Position = { row: 0, column: 24 };

/** The fields of an imported file that the sheet has no cells for. */
export function storedFieldsOn(sheet: SheetCells): UnknownField[] {
  const label = findLabel(sheet, STORED_FIELDS);
  return ((label && jsonAt(sheet, beside(label))) ?? []) as UnknownField[];
}

/** Adds to those already stored. */
export function storedFieldCells(sheet: SheetCells, fields: readonly UnknownField[]): Placed[] {
  if (fields.length === 0) return [];
  return placedRow(findLabel(sheet, STORED_FIELDS) ?? STORED_FIELDS_AT, [
    STORED_FIELDS,
    ...jsonCells([...storedFieldsOn(sheet), ...fields]),
    "",
  ]);
}
