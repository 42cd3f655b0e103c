import type { RosterContent } from "../../formats/json/schemas/roster";
import { findWord } from "../../input/cells";
import { nameKey, tidy } from "../../input/names";
import type { SheetCells } from "../core/cells";
import { markerText } from "../core/kinds";
import { valueOf } from "../listing/entries";
import { isLinkFormula, linkedRows } from "../listing/linked-rows";
import { Listing } from "../listing/listing";
import {
  CHARACTER_HEADER,
  COMPUTED_HEADERS,
  MEMBER_HEADERS,
  OWN_BAND,
  ROSTER_COLUMNS,
  ROSTER_HINT,
  ROSTER_TITLE,
} from "./layout";
import { type Membership, NEWCOMER, STATUSES } from "./member";

const LABELS = [
  ROSTER_TITLE,
  ROSTER_HINT,
  OWN_BAND,
  markerText("roster"),
  ...ROSTER_COLUMNS.flatMap(({ band }) => band ?? []),
];

/** Of any layout, given the headers of the columns that it works out and the labels above them. */
export function rosterContent(listing: Listing, computed: readonly string[], labels: readonly string[]): RosterContent {
  const { sheet, corner } = listing;
  const sheetOn = new Map(linkedRows(sheet, corner.row).map(({ row, sheet: read }) => [row, read]));
  const rows = listing.rows.map((row) => {
    const read = sheetOn.get(row);
    if (read !== undefined) return { sheet: read, cells: listing.cellsOn(row, [CHARACTER_HEADER, ...computed]) };
    const ours = computed.filter((header) => isLinkFormula(sheet, { row, column: listing.columnOf(header) ?? -1 }));
    const cells = listing.cellsOn(row, ours);
    if (isLinkFormula(sheet, { row, column: corner.column }))
      cells[CHARACTER_HEADER] = valueOf(cells[CHARACTER_HEADER]);
    return { cells };
  });
  const standard = [CHARACTER_HEADER, ...computed, ...ROSTER_COLUMNS.map(({ header }) => header)];
  return { rows, ownColumns: listing.headersBesides(standard), jottings: listing.jottings(labels) };
}

export function readRosterSheet(sheet: SheetCells): RosterContent {
  const content = rosterContent(new Listing(sheet, CHARACTER_HEADER), COMPUTED_HEADERS, LABELS);
  const [first, ...rest] = content.rows;
  const isButtonRow = first?.sheet === undefined && Object.keys(first?.cells ?? {}).length === 0;
  return isButtonRow ? { ...content, rows: rest } : content;
}

/** By the key of each character's tab, in the roster's order. */
export function membershipsIn({ rows }: RosterContent): Map<string, Membership> {
  const memberships = new Map<string, Membership>();
  for (const { sheet, cells } of rows) {
    if (sheet === undefined || memberships.has(nameKey(sheet))) continue;
    const text = (header: string): string => tidy(String(valueOf(cells[header])));
    const typed = text(MEMBER_HEADERS.status);
    const status = findWord(typed, STATUSES);
    memberships.set(nameKey(sheet), {
      player: text(MEMBER_HEADERS.player),
      group: text(MEMBER_HEADERS.group),
      status: status ?? NEWCOMER.status,
      ...(typed !== "" && !status && { unknownStatus: typed }),
    });
  }
  return memberships;
}
