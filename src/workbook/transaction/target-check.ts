import { InputError } from "../../input/errors";
import { findByName } from "../../input/names";
import { sameJson } from "../../input/same-json";
import { contains, filledPositions, indices, type Position, type SheetCells, typedAt } from "../../sheets/core/cells";
import { readSheets, type SizedRequest } from "../reading";
import type { Snapshot } from "../snapshot";
import type { Workbook } from "../workbook";
import type { ChangeSummary, SheetChangeSummary } from "./change-summary";
import { type Overwritten, rowAreas, rowsBordering } from "./reversal";

/** Someone changed a sheet after an action read it, so the action might write to the wrong cells. */
export class TargetChanged extends InputError {
  constructor(sheet: string) {
    super(`"${sheet}" was being edited at the same time. Try again. Nothing was changed.`);
  }
}

/** All that the action read of a sheet, and the rows that it will change. */
function requestFor(sheet: SheetChangeSummary, snapshot: Snapshot): SizedRequest[] {
  const extent = findByName(snapshot.entries, sheet.formerName ?? "");
  if (!extent) return [];
  const { spills, areas: seen = [] } = snapshot.requests.find((request) => request.sheet === extent.name) ?? {};
  const styledRows = sheet.styled.flatMap(({ row, rows }) => indices(row, rows));
  const rows = [...sheet.overwritten.map(({ row }) => row), ...rowsBordering(sheet), ...styledRows];
  const isWhole = sheet.deletedRows.length > 0 || snapshot.whole(extent.name);
  const areas = isWhole ? undefined : [...rowAreas(rows, extent.columns), ...seen];
  return [{ sheet: extent.name, extent: { ...extent, rows: extent.rows + 1 }, areas, spills }];
}

function hasChanged(now: SheetCells, snapshot: Snapshot): boolean {
  const before = findByName(snapshot.loaded, now.name) ?? { ...now, typed: [] };
  const seen = snapshot.requests.find(({ sheet }) => sheet === now.name);
  const usedRows = findByName(snapshot.entries, now.name)?.rows ?? 0;
  const wasKnown = (cell: Position): boolean =>
    seen !== undefined &&
    (seen.areas === undefined || cell.row >= usedRows || seen.areas.some((part) => contains(part, cell)));
  return [...filledPositions(before), ...filledPositions(now)].some(
    (cell) => wasKnown(cell) && !sameJson(typedAt(before, cell), typedAt(now, cell)),
  );
}

/**
 * Reads what some changes are about to overwrite.
 * @throws TargetChanged unless their sheets still hold what the snapshot does.
 */
export async function readTargets(
  workbook: Workbook,
  snapshot: Snapshot,
  summary: ChangeSummary,
): Promise<Overwritten> {
  const requests = summary.sheets.flatMap((sheet) => requestFor(sheet, snapshot));
  const sheets = await readSheets(workbook, requests).catch(async (failure: unknown) => {
    const { names } = await workbook.tabs();
    const gone = requests.find(({ sheet }) => !names.includes(sheet));
    throw gone ? new TargetChanged(gone.sheet) : failure;
  });
  const changed = sheets.find((sheet) => hasChanged(sheet, snapshot));
  if (changed) throw new TargetChanged(changed.name);
  return { outline: snapshot.outline, sheets };
}
