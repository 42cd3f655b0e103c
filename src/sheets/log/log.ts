import type { ListedCells } from "../../formats/json/schemas/listing";
import type { LogContent } from "../../formats/json/schemas/log";
import type { CellValue } from "../../input/cells";
import { area, type SheetCells } from "../core/cells";
import type { Change } from "../core/changes";
import { type Planned, SheetPlan } from "../core/plan";
import { TAB_COLORS } from "../core/styles";
import { Listing, type ListingLayout, matcherOf } from "../listing/listing";
import { placeMarginNotes } from "../listing/margin-notes";
import { eveningAfter } from "./evenings";

const TITLE = "Log";
const HINT = "Rolls, experience and rests. Add notes and columns as you like.";
const HEADERS = ["When", "Evening", "Who", "What happened"];
const WIDTHS = [125, 66, 130, 640];
const HEADER_ROW = 3;
const LAYOUT: ListingLayout = { headings: HEADERS, labels: [TITLE, HINT] };

export function readLogSheet(sheet: SheetCells, layout: ListingLayout = LAYOUT): LogContent {
  const listing = new Listing(sheet, layout);
  return {
    rows: listing.rows.map((row) => listing.cellsOn(row)),
    ownColumns: listing.ownColumns,
    jottings: listing.marginNotes(),
  };
}

function append(plan: SheetPlan, listing: Listing, rows: readonly ListedCells[]): void {
  plan.style(area(listing.endRow, listing.firstColumn, rows.length, HEADERS.length), { wrap: true, align: "left" });
  rows.forEach((cells, index) => listing.placeRow(plan, listing.endRow + index, cells));
}

/** Adds the entries that the sheet does not have yet. */
export function addLogRows(plan: SheetPlan, sheet: SheetCells, content: LogContent): void {
  const listing = new Listing(sheet, LAYOUT);
  const isPresent = matcherOf(listing.rows.map((row) => listing.cellsOn(row)));
  listing.addColumns(plan, content.ownColumns ?? []);
  append(
    plan,
    listing,
    content.rows.filter((cells) => !isPresent(cells)),
  );
  placeMarginNotes(plan, sheet, content.jottings);
}

export function planLogSheet(name: string, content: LogContent = { rows: [] }): Planned {
  const plan = new SheetPlan(name);
  plan.heading("log", TITLE, HINT);
  plan.headers(HEADER_ROW, 0, HEADERS, HEADERS.length);
  addLogRows(plan, plan.cells(), content);
  return plan.finish({ widths: WIDTHS, frozenRows: HEADER_ROW + 1, tabColor: TAB_COLORS.campaign, landscape: true });
}

/** How many rows at the end of a long log are read in order to add to it. */
export const LAST_ROWS = 10;

/** The current evening, if the last rows of the log show it. */
export function eveningOn(sheet: SheetCells, lastRows: number = LAST_ROWS): number | undefined {
  const listing = new Listing(sheet, LAYOUT);
  return eveningAfter(listing.rows.slice(-lastRows).map((row) => listing.cellsOn(row)));
}

/** A log with no numbered entry is at its first evening. */
export const currentEvening = (sheet: SheetCells | undefined): number =>
  (sheet && (eveningOn(sheet) ?? eveningOn(sheet, Infinity))) ?? 1;

/** When, who, and what happened. */
export type NewLogRow = readonly CellValue[];

export const logEntriesOf = (rows: readonly NewLogRow[], Evening: number): ListedCells[] =>
  rows.map(([When = "", Who = "", what = ""]) => ({ When, Evening, Who, "What happened": what }));

/** Only the sheet's first and last rows need have been read. */
export function appendedToLog(sheet: SheetCells, rows: readonly NewLogRow[]): Change[] {
  const plan = new SheetPlan(sheet.name);
  append(plan, new Listing(sheet, LAYOUT), logEntriesOf(rows, currentEvening(sheet)));
  return plan.edits();
}
