import type { RosterContent } from "../../formats/json/schemas/roster";
import { findWord } from "../../input/cells";
import { findByName, nameKey, tidy } from "../../input/names";
import type { SheetCells } from "../core/cells";
import { entryValue } from "../listing/entries";
import { isLinkFormula, type LinkedRow, linkedRows, type NamedLink } from "../listing/linked-rows";
import { Listing } from "../listing/listing";
import { CHARACTER_HEADER, MEMBER_KEYS, ROSTER_LAYOUT, type RosterLayout } from "./layout";
import { type Member, type Membership, NEWCOMER, STATUSES } from "./member";

export type RosterRow = RosterContent["rows"][number];

/** One for each of the listing's rows. */
function rowsOf(listing: Listing, computed: readonly string[]): RosterRow[] {
  const { sheet, headerRow, firstColumn } = listing;
  const sheetOn = new Map(linkedRows(sheet, headerRow).map(({ row, sheet: read }) => [row, read]));
  return listing.rows.map((row) => {
    const read = sheetOn.get(row);
    if (read !== undefined) return { sheet: read, cells: listing.cellsOn(row, [CHARACTER_HEADER, ...computed]) };
    const ours = computed.filter((key) => isLinkFormula(sheet, { row, column: listing.columnOf(key) ?? -1 }));
    const cells = listing.cellsOn(row, ours);
    if (isLinkFormula(sheet, { row, column: firstColumn }))
      cells[CHARACTER_HEADER] = entryValue(cells[CHARACTER_HEADER]);
    return { cells };
  });
}

export function readRosterSheet(sheet: SheetCells, layout: RosterLayout = ROSTER_LAYOUT): RosterContent {
  const listing = new Listing(sheet, layout);
  const rows = rowsOf(listing, layout.computed);
  const [first] = rows;
  const isButtonRow = first?.sheet === undefined && Object.keys(first?.cells ?? {}).length === 0;
  return { rows: rows.slice(isButtonRow ? 1 : 0), ownColumns: listing.ownColumns, jottings: listing.marginNotes() };
}

type Named = Pick<Member, "sheet" | "name">;

export const asShown = (links: readonly NamedLink[]): Named[] =>
  links.map(({ sheet, shownAs }) => ({ sheet, name: shownAs }));

/**
 * Relinks rows that were pasted as values. Such a row has figures, and the name of a character who has no other row.
 */
export function withPastedRowsLinked(rows: readonly RosterRow[], characters: readonly Named[]): RosterRow[] {
  const linked = new Set(rows.flatMap(({ sheet }) => (sheet === undefined ? [] : nameKey(sheet))));
  let rowless = characters.filter(({ sheet }) => !linked.has(nameKey(sheet)));
  return rows.map((row) => {
    const { [CHARACTER_HEADER]: name, ...cells } = row.cells;
    const hasFigures = ROSTER_LAYOUT.computed.some((key) => typeof entryValue(cells[key]) === "number");
    const owner = row.sheet === undefined && hasFigures && findByName(rowless, String(entryValue(name)));
    if (!owner) return row;
    rowless = rowless.filter((other) => other !== owner);
    const typed = Object.entries(cells).filter(([key]) => !ROSTER_LAYOUT.computed.includes(key));
    return { sheet: owner.sheet, cells: Object.fromEntries(typed) };
  });
}

/** The rows that belong to characters, those pasted as values too. */
export function characterRows(listing: Listing, links: readonly NamedLink[]): (LinkedRow & { isPasted: boolean })[] {
  const read = rowsOf(listing, ROSTER_LAYOUT.computed);
  return withPastedRowsLinked(read, asShown(links)).flatMap(({ sheet }, index) =>
    sheet === undefined
      ? []
      : { row: listing.headerRow + 1 + index, sheet, isPasted: read[index]?.sheet === undefined },
  );
}

/** By the key of each character's tab, in the roster's order. */
export function membershipsIn(rows: readonly RosterRow[]): Map<string, Membership> {
  const memberships = new Map<string, Membership>();
  for (const { sheet, cells } of rows) {
    if (sheet === undefined || memberships.has(nameKey(sheet))) continue;
    const text = (header: string): string => tidy(String(entryValue(cells[header])));
    const typed = text(MEMBER_KEYS.status);
    const status = findWord(typed, STATUSES);
    memberships.set(nameKey(sheet), {
      player: text(MEMBER_KEYS.player),
      group: text(MEMBER_KEYS.group),
      status: status ?? NEWCOMER.status,
      ...(typed !== "" && !status && { unknownStatus: typed }),
    });
  }
  return memberships;
}
