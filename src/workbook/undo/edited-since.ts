import { findByName } from "../../input/names";
import {
  type CellInput,
  cellName,
  filledPositions,
  indices,
  isFormula,
  type Placed,
  type Position,
  type SheetCells,
  typedAt,
} from "../../sheets/core/cells";
import { withoutReferences } from "../../sheets/core/references";
import { readSheets } from "../reading";
import { rowAfter, rowBefore, type SheetChangeSummary } from "../transaction/change-summary";
import type { Committed } from "../transaction/commit";
import { cellsLostByDeletion, rowAreas, rowsBordering } from "../transaction/reversal";
import type { Outline, Workbook } from "../workbook";

/** What a sheet must still hold for an action on it to be undone. */
interface Expected {
  written: Placed[];
  /** Cells that the action left alone, which show that its rows have not been sorted or moved. */
  landmarks: Placed[];
  /** Undo deletes the new rows, so they must hold nothing but what the action wrote. */
  isNewRow: (row: number) => boolean;
  rows: number[];
}

/** Hosts rewrite a formula's references as rows and tabs change, and Excel keeps 15 digits of a number. */
function isSame(one: CellInput, other: CellInput): boolean {
  if (typeof one === "number" && typeof other === "number") return one.toPrecision(15) === other.toPrecision(15);
  if (!isFormula(one) || !isFormula(other)) return one === other;
  return withoutReferences(one.formula) === withoutReferences(other.formula);
}

/** The start of the run of filled cells on the left of one, such as the skill's name for its rank. */
function labelOf(sheet: SheetCells, { row, column }: Position): Position[] {
  const start = indices(0, column).findLastIndex((left) => typedAt(sheet, { row, column: left }) === "") + 1;
  return start < column ? [{ row, column: start }] : [];
}

function expectedOn(sheet: SheetChangeSummary, overwritten: SheetCells | undefined): Expected {
  const { rowChanges } = sheet;
  const written = new Map(sheet.written.map((cell) => [cellName(cell), cell]));
  if (!overwritten) return { written: [...written.values()], landmarks: [], isNewRow: () => true, rows: [] };
  const borders = rowsBordering(sheet).flatMap((row) =>
    (overwritten.typed[row] ?? []).flatMap((input, column) => (input === "" ? [] : { row, column })).slice(0, 1),
  );
  const landmarks = [
    ...sheet.overwritten.flatMap((cell) => labelOf(overwritten, cell)),
    ...borders,
    ...cellsLostByDeletion(sheet, overwritten),
  ].flatMap((cell) => {
    const row = rowAfter(rowChanges, cell.row);
    if (row === undefined || written.has(cellName({ ...cell, row }))) return [];
    return { row, column: cell.column, input: typedAt(overwritten, cell) };
  });
  const inserted = rowChanges.flatMap(({ type, row, rows }, index) =>
    type === "insert rows"
      ? indices(row, rows).flatMap((each) => rowAfter(rowChanges.slice(index + 1), each) ?? [])
      : [],
  );
  return {
    written: [...written.values()],
    landmarks,
    isNewRow: (row) => rowBefore(rowChanges, row) === undefined,
    rows: [...inserted, ...[...written.values(), ...landmarks].map(({ row }) => row)],
  };
}

function editOn(sheet: SheetCells, { written, landmarks, isNewRow }: Expected): string | undefined {
  const differs = (cell: Placed): boolean => !isSame(typedAt(sheet, cell), cell.input);
  const ours = new Set(written.map(cellName));
  const edited =
    written.find(differs) ?? filledPositions(sheet).find((cell) => isNewRow(cell.row) && !ours.has(cellName(cell)));
  if (edited) return `${sheet.name}!${cellName(edited)} has been edited since`;
  const moved = landmarks.find(differs);
  return moved && `${sheet.name}!${cellName(moved)} has been edited or moved since`;
}

/** True if the host's own undo (Ctrl+Z) has already reversed the action. */
function isTakenBack({ summary, overwritten }: Committed, now: Outline, sheets: readonly SheetCells[]): boolean {
  return summary.sheets.every(({ name, formerName, overwritten: written, rowChanges }) => {
    if (formerName === undefined) return !findByName(now.sheets, name);
    if (formerName !== name) return !findByName(now.sheets, name) && findByName(now.sheets, formerName) !== undefined;
    const before = findByName(overwritten.sheets, name);
    const sheet = findByName(sheets, name);
    if (!before || !sheet) return false;
    const checked = [...written, ...(rowChanges.length > 0 ? filledPositions(before) : [])];
    return checked.every((cell) => isSame(typedAt(sheet, cell), typedAt(before, cell)));
  });
}

/** Why an action can no longer be taken back, if it cannot. */
export async function reasonUndoIsBlocked(
  workbook: Workbook,
  action: Committed,
  now: Outline,
): Promise<{ reason: string; isTakenBack: boolean } | undefined> {
  const touched = action.summary.sheets.map((sheet) => {
    const expected = expectedOn(sheet, findByName(action.overwritten.sheets, sheet.formerName ?? ""));
    const isWhole = sheet.formerName === undefined || sheet.rowChanges.length > 0;
    return { name: sheet.name, expected, isWhole, extent: findByName(now.sheets, sheet.name) };
  });
  const sheets = await readSheets(
    workbook,
    touched.flatMap(({ expected, isWhole, extent }) => {
      if (!extent) return [];
      return {
        sheet: extent.name,
        extent,
        spills: true,
        areas: isWhole ? undefined : rowAreas(expected.rows, extent.columns),
      };
    }),
  );
  for (const { name, expected } of touched) {
    const sheet = findByName(sheets, name);
    const reason = sheet ? editOn(sheet, expected) : `The sheet "${name}" has been renamed or deleted since`;
    if (reason) return { reason, isTakenBack: isTakenBack(action, now, sheets) };
  }
  return undefined;
}
