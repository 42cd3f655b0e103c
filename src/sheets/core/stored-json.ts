import type { UnknownField } from "../../formats/json/unknown-fields";
import { isEmpty } from "../../input/cells";
import { InputError } from "../../input/errors";
import { beside, cellName, findLabel, type Placed, placedRow, type Position, type SheetCells } from "./cells";

// A cell holds 32,767 characters.
const CHUNK_LENGTH = 15_000;
const CHUNK = new RegExp(`[^]{1,${CHUNK_LENGTH}}`, "gu");

/** JSON as a run of cells along a row. */
export function jsonCells(value: unknown): string[] {
  return JSON.stringify(value).match(CHUNK) ?? [];
}

/** Undefined where nothing is stored. Whatever a user has typed further along the row is ignored. */
export function jsonAt(sheet: SheetCells, at: Position): unknown {
  let text = "";
  for (const cell of sheet.values[at.row]?.slice(at.column) ?? []) {
    if (isEmpty(cell)) break;
    text += String(cell);
    if ([...String(cell)].length < CHUNK_LENGTH) break;
  }
  try {
    return text === "" ? undefined : JSON.parse(text);
  } catch {
    throw new InputError(
      `${sheet.name}!${cellName(at)} holds the add-in's own data, and has been changed. Undo that change.`,
    );
  }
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
