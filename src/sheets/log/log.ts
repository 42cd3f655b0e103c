import type { LogContent } from "../../formats/json/schemas/log";
import type { CellValue } from "../../input/cells";
import { area, firstFreeRow, locate, type SheetCells } from "../core/cells";
import type { Change } from "../core/changes";
import { markerText } from "../core/kinds";
import { type Planned, SheetPlan } from "../core/plan";
import { TAB_COLORS } from "../core/styles";
import { Listing, matcherOf } from "../listing/listing";
import { placeMarginNotes } from "../listing/margin-notes";

const TITLE = "Log";
const HINT = "Rolls, experience and rests, stored as values.";
const WHEN = "When";
const HEADERS = [WHEN, "Who", "What happened"];
const HEADER_ROW = 3;
const WIDTHS = [125, 130, 680];

export function readLogSheet(sheet: SheetCells): LogContent {
  const listing = new Listing(sheet, WHEN);
  return {
    rows: listing.rows.map((row) => listing.cellsOn(row)),
    ownColumns: listing.headersBesides(HEADERS),
    jottings: listing.jottings([TITLE, HINT, markerText("log")]),
  };
}

/** Adds the entries that the sheet does not have yet. */
export function addLogRows(plan: SheetPlan, sheet: SheetCells, content: LogContent): void {
  const listing = new Listing(sheet, WHEN);
  const isPresent = matcherOf(listing.rows.map((row) => listing.cellsOn(row)));
  const rows = content.rows.filter((cells) => !isPresent(cells));
  const first = firstFreeRow(sheet);
  listing.addColumns(plan, content.ownColumns ?? []);
  plan.style(area(first, listing.corner.column, rows.length, HEADERS.length), { wrap: true });
  rows.forEach((cells, index) => listing.placeRow(plan, first + index, cells));
  placeMarginNotes(plan, sheet, content.jottings);
}

export function planLogSheet(name: string, content: LogContent = { rows: [] }): Planned {
  const plan = new SheetPlan(name);
  plan.heading("log", TITLE, HINT);
  plan.headers(HEADER_ROW, 0, HEADERS, HEADERS.length);
  addLogRows(plan, plan.cells(), content);
  return plan.finish({ widths: WIDTHS, frozenRows: HEADER_ROW + 1, tabColor: TAB_COLORS.campaign, landscape: true });
}

/** Each row is when, who and what happened. Only the sheet's first and last rows need have been read. */
export function appendedToLog(sheet: SheetCells, rows: readonly (readonly CellValue[])[]): Change[] {
  const { column } = locate(sheet, WHEN);
  const first = firstFreeRow(sheet);
  const plan = new SheetPlan(sheet.name);
  plan.rows(first, column, rows);
  plan.style(area(first, column, rows.length, HEADERS.length), { wrap: true });
  return plan.edits();
}
