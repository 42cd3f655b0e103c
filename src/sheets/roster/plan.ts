import type { RosterContent } from "../../formats/json/schemas/roster";
import { keyOf, labelOf } from "../../input/columns";
import { sameName } from "../../input/names";
import { type Area, area, firstFreeRow, indices, type SheetCells } from "../core/cells";
import { type Planned, SheetPlan } from "../core/plan";
import { COLORS, STYLES, TAB_COLORS, widthFor } from "../core/styles";
import { linkFinder, type NamedLink, renewedNames } from "../listing/linked-rows";
import { Listing, matcherOf, PRINTED_ROWS } from "../listing/listing";
import { placeMarginNotes } from "../listing/margin-notes";
import { rosterFormulas } from "./formulas";
import {
  CHARACTER_HEADER,
  MEMBER_KEYS,
  OWN_BAND,
  ROSTER_COLUMNS,
  ROSTER_HINT,
  ROSTER_LAYOUT,
  ROSTER_ROWS,
  ROSTER_TITLE,
} from "./layout";
import { NEWCOMER, STATUSES } from "./member";
import { asShown, characterRows, readRosterSheet, type RosterRow, withPastedRowsLinked } from "./read";

const HEADER_ROW = 3;
/** The filter buttons have an empty row of their own, since they would cover the narrow headers. */
const BUTTON_ROW = HEADER_ROW + 1;
/** Spare columns inside the filter, so that a column the GM adds there is sorted with its rows. */
const SPARE_COLUMNS = 6;
/** The colour of the empty part of a bar. */
const LOST = "#f59a9f";
const NAME_STYLE = { ...STYLES.textResult, bold: true, color: COLORS.brand, underline: true };

/** `content`, with a row for each of `links` that has none there or on the sheet. */
export function withNewcomers(content: RosterContent, links: readonly NamedLink[], sheet?: SheetCells): RosterContent {
  const rows = [...content.rows, ...(sheet ? readRosterSheet(sheet).rows : [])];
  const listed = withPastedRowsLinked(rows, asShown(links)).flatMap((row) => row.sheet ?? []);
  const newcomers = links
    .filter((link) => !listed.some((tab) => sameName(tab, link.sheet)))
    .map((link) => ({ sheet: link.sheet, cells: { [MEMBER_KEYS.status]: NEWCOMER.status } }));
  return {
    ...content,
    rows: content.rows.toSpliced(content.rows.findLastIndex((row) => row.sheet) + 1, 0, ...newcomers),
  };
}

function styleLinkedRows(plan: SheetPlan, listing: Listing, rows: readonly number[]): void {
  for (const first of rows.filter((row) => !rows.includes(row - 1))) {
    const last = rows.find((row) => row >= first && !rows.includes(row + 1)) ?? first;
    for (const [key, column] of listing.columns) {
      const style = ROSTER_COLUMNS.find((standard) => standard.key === key)?.style ?? STYLES.input;
      plan.style(area(first, column, last - first + 1), key === CHARACTER_HEADER ? NAME_STYLE : style);
    }
  }
}

/** Straight after the last character if there is room, so that a GM's notes further down do not push new rows away. */
function firstRowFor(count: number, listing: Listing, lastLinked: number): number {
  const isFree = (row: number): boolean => Object.keys(listing.cellsOn(row)).length === 0;
  return indices(lastLinked + 1, count).every(isFree) ? lastLinked + 1 : firstFreeRow(listing.sheet);
}

/**
 * Adds the rows of `content` that the sheet lacks, and fills empty cells of those it has. A row that was pasted as
 * values gets its formulas back. Nothing else is overwritten.
 */
export function addRosterRows(
  plan: SheetPlan,
  sheet: SheetCells,
  content: RosterContent,
  links: readonly NamedLink[],
): void {
  const listing = new Listing(sheet, ROSTER_LAYOUT);
  const present = characterRows(listing, links);
  const given = withPastedRowsLinked(content.rows, asShown(links));
  const rowOf = ({ sheet: tab = "" }: RosterRow): number | undefined =>
    present.find((linked) => sameName(linked.sheet, tab))?.row;
  const isNoted = matcherOf(readRosterSheet(sheet).rows.flatMap((row) => (row.sheet ? [] : [row.cells])));
  const added = given.filter((row) => (row.sheet ? rowOf(row) === undefined : !isNoted(row.cells)));
  const first = firstRowFor(added.length, listing, present.at(-1)?.row ?? listing.headerRow + 1);
  const linkOf = linkFinder(links);
  const formulasOf = rosterFormulas(listing);

  listing.addColumns(plan, content.ownColumns ?? []);
  styleLinkedRows(
    plan,
    listing,
    added.flatMap((row, index) => (linkOf(row.sheet) ? first + index : [])),
  );
  added.forEach(({ sheet: tab, cells }, index) => {
    const link = linkOf(tab);
    if (link) plan.place(formulasOf(link, first + index));
    listing.placeRow(plan, first + index, link || tab === undefined ? cells : { [CHARACTER_HEADER]: tab, ...cells });
  });
  for (const row of given) {
    const at = rowOf(row);
    if (at !== undefined) listing.placeRow(plan, at, row.cells);
  }
  for (const { row, sheet: tab, isPasted } of present) {
    const link = linkOf(tab);
    if (link && isPasted) plan.place(formulasOf(link, row));
  }
  plan.place(renewedNames(sheet, present, links, formulasOf));
  placeMarginNotes(plan, sheet, content.jottings);
}

const columnOf = (key: string): number => ROSTER_LAYOUT.headings.map(keyOf).indexOf(key);

function markStates(plan: SheetPlan): void {
  const under = (key: string): Area => area(BUTTON_ROW + 1, columnOf(key), ROSTER_ROWS);
  for (const { key, bar } of ROSTER_COLUMNS) {
    if (!bar) continue;
    plan.bar(under(key), bar);
    plan.highlight(under(key), { is: "under", number: 1 }, COLORS.ink, LOST);
  }
  plan.highlight(under("Penalty"), { is: "under", number: 0 });
  plan.highlight(under("Problems"), { is: "over", number: 0 });
  const status = under(MEMBER_KEYS.status);
  plan.list(status, STATUSES);
  plan.highlight(status, { is: "equal to", text: "dead" });
  plan.highlight(status, { is: "equal to", text: "away" }, COLORS.muted, COLORS.resultLine);
}

export function planRosterSheet(name: string, content: RosterContent, links: readonly NamedLink[]): Planned {
  const plan = new SheetPlan(name);
  plan.heading("roster", ROSTER_TITLE, ROSTER_HINT);
  plan.headers(HEADER_ROW, 0, ROSTER_LAYOUT.headings.map(labelOf));
  plan.row(HEADER_ROW - 1, 0, ["", ...ROSTER_COLUMNS.map(({ band = "" }) => band), OWN_BAND]);
  addRosterRows(plan, plan.cells(), content, links);

  const columns = new Listing(plan.cells(), ROSTER_LAYOUT).columns.size + SPARE_COLUMNS;
  const widths = [
    widthFor(
      links.map(({ shownAs }) => shownAs),
      130,
      220,
    ),
    ...ROSTER_COLUMNS.map(({ width }) => width),
  ];
  plan.style(area(HEADER_ROW - 1, 0, 1, columns), STYLES.band);
  plan.style(area(HEADER_ROW, 0, 2, columns), { ...STYLES.header, size: 9, wrap: true });
  plan.rowHeight(HEADER_ROW, 32);
  plan.filter(area(BUTTON_ROW, 0, ROSTER_ROWS, columns));
  markStates(plan);
  return plan.finish({
    widths: [...widths, ...Array<number>(columns - widths.length).fill(110)],
    frozenRows: BUTTON_ROW + 1,
    frozenColumns: 1,
    tabColor: TAB_COLORS.campaign,
    printArea: area(0, 0, Math.max(PRINTED_ROWS, firstFreeRow(plan.cells())), columnOf(MEMBER_KEYS.status) + 1),
    landscape: true,
  });
}
