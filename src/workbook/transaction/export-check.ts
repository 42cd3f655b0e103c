import { attempt, InputError } from "../../input/errors";
import { findByName } from "../../input/names";
import { area, cellName, isFormula, type SheetCells, valueAt, valuesIn, withPlaced } from "../../sheets/core/cells";
import type { Change } from "../../sheets/core/changes";
import { CORNER } from "../../sheets/core/kinds";
import { campaignIn } from "../campaign-export";
import { type Snapshot, takeSnapshot } from "../snapshot";
import { type OutlinedSheet, requestOf } from "../workbook";
import { rowAfter, type SheetChangeSummary, summariseChanges } from "./change-summary";

const CELL_TEXT_LIMIT = 32_767;

function checkTextFits({ name, written }: SheetChangeSummary): void {
  for (const { input, ...cell } of written) {
    if (typeof input === "string" && input.length > CELL_TEXT_LIMIT)
      throw new InputError(
        `${name}!${cellName(cell)} would hold ${input.length} characters; the limit is ${CELL_TEXT_LIMIT}. Nothing was changed.`,
      );
  }
}

/** A formula that is written has not been calculated, so its cell keeps the value that it had. */
function sheetAfter(before: SheetCells, { rowChanges, written }: SheetChangeSummary): SheetCells {
  function moved<Cell>(grid: Cell[][] = []): Cell[][] {
    const rows: Cell[][] = [];
    grid.forEach((cells, row) => (rows[rowAfter(rowChanges, row) ?? -1] = cells));
    return [...rows].map((cells) => cells ?? []);
  }
  const shifted = {
    name: before.name,
    values: moved(before.values),
    typed: moved(before.typed),
    errors: moved(before.errors),
  };
  const after = withPlaced(shifted, written);
  for (const cell of written) {
    if (isFormula(cell.input)) after.values[cell.row]?.splice(cell.column, 1, valueAt(shifted, cell));
    else if (shifted.errors[cell.row])
      shifted.errors[cell.row] = (shifted.errors[cell.row] ?? []).map(
        (isError, column) => isError && column !== cell.column,
      );
  }
  const filled = <Cell>(grid: Cell[][]): (Cell | "")[][] =>
    Array.from(grid, (row) => Array.from(row ?? [], (cell) => cell ?? ""));
  return { ...after, values: filled(after.values), typed: filled(after.typed) };
}

/** The errors that exporting these sheets would give, under the workbook's rules. */
async function faultsOf(sheets: readonly SheetCells[], { outline, loaded }: Snapshot): Promise<string[]> {
  const outlined = sheets.map((sheet): OutlinedSheet => ({
    name: sheet.name,
    corner: valuesIn(sheet, area(0, 0, CORNER.rows, CORNER.columns)),
    isProtected: false,
    rows: 1,
    columns: 1,
  }));
  const others = outline.sheets.filter(({ name }) => !findByName(sheets, name));
  const snapshot = await takeSnapshot(
    {
      outline: async () => ({ ...outline, sheets: [...others, ...outlined] }),
      read: async (wanted) => wanted.flatMap((each) => findByName([...sheets, ...loaded], requestOf(each).sheet) ?? []),
    },
    { sheets: sheets.map(({ name }) => name) },
  );
  const exported = attempt(() => campaignIn(snapshot));
  return (exported instanceof InputError ? [exported.message] : exported.faults).flatMap((fault) => fault.split("\n"));
}

/**
 * Refuses changes after which a sheet could not be read or exported. Errors that the sheet already had are ignored. For
 * a long log, of which only the ends were read, just the length of the text is checked.
 */
export async function checkExportable(snapshot: Snapshot, changes: readonly Change[]): Promise<void> {
  const { sheets } = summariseChanges(changes);
  sheets.forEach(checkTextFits);
  const changed = sheets.flatMap((sheet) => {
    const { formerName = "" } = sheet;
    // A character is checked even if the middle of its history was not read.
    const before = snapshot.whole(formerName) ?? findByName(snapshot.sheetsOf("character"), formerName);
    if (sheet.formerName !== undefined && !before) return [];
    return { before, after: sheetAfter(before ?? { name: sheet.name, values: [], typed: [] }, sheet) };
  });
  if (changed.length === 0) return;
  const faults = await faultsOf(
    changed.map(({ after }) => after),
    snapshot,
  );
  if (faults.length === 0) return;
  // Errors are compared without their numbers, since rows may have moved.
  const withoutNumbers = (fault: string): string => fault.replace(/\d+/g, "");
  const known = (
    await faultsOf(
      changed.flatMap(({ before }) => before ?? []),
      snapshot,
    )
  ).map(withoutNumbers);
  const caused = faults.filter((fault) => !known.includes(withoutNumbers(fault)));
  if (caused.length > 0)
    throw new InputError(
      `Nothing was changed, since the result could not be read back or exported:\n${caused.join("\n")}`,
    );
}
