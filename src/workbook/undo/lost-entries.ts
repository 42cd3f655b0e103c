import { findByName } from "../../input/names";
import { area, isFormula, type Placed, typedAt } from "../../sheets/core/cells";
import { readMarker } from "../../sheets/core/kinds";
import { readSheets } from "../reading";
import { rowBefore } from "../transaction/change-summary";
import type { Committed } from "../transaction/commit";
import type { Outline, Workbook } from "../workbook";

/** How far up and down to search for an entry. A fight's log moves when the board above it grows. */
const ROWS_AROUND = 50;

/**
 * When two panes append to a log at the same moment, Excel keeps only one of the rows. Returns the name of the sheet
 * that has lost this action's row, if any.
 */
export async function logThatLostEntry(
  view: Workbook,
  { summary, overwritten }: Committed,
  now: Outline,
): Promise<string | undefined> {
  for (const { name, formerName = "", written, rowChanges } of summary.sheets) {
    const before = findByName(overwritten.outline.sheets, formerName);
    const extent = findByName(now.sheets, name);
    if (!before || !extent || !["fight", "log"].includes(readMarker(before.corner)?.kind ?? "")) continue;
    const added = written.filter(
      ({ row, input }) => (rowBefore(rowChanges, row) ?? 0) >= before.rows && !isFormula(input),
    );
    const rows = [...new Set(added.map(({ row }) => row))];
    if (rows.length === 0) continue;
    const top = Math.max(0, Math.min(...rows) - ROWS_AROUND);
    const areas = [area(top, 0, Math.max(...rows) + ROWS_AROUND - top, extent.columns)];
    const [sheet] = await readSheets(view, [{ sheet: name, areas }]);
    const isThere = (entry: Placed[]): boolean =>
      sheet?.typed.some((_, row) => entry.every(({ column, input }) => typedAt(sheet, { row, column }) === input)) ??
      false;
    if (!rows.every((row) => isThere(added.filter((cell) => cell.row === row)))) return name;
  }
  return undefined;
}
