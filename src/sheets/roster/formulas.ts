import { area, formula, type SheetCells } from "../core/cells";
import type { SheetContext } from "../core/descriptor";
import type { Computed } from "../core/plan";
import { ref } from "../core/references";
import { expectedFormulas, linkedName, namedLinks, type RowFormulas, whileLinked } from "../listing/linked-rows";
import { Listing } from "../listing/listing";
import { ROSTER_COLUMNS, ROSTER_LAYOUT, ROSTER_ROWS } from "./layout";
import { characterRows } from "./read";

/** No formula reads another cell of the roster or spills, so rows can be sorted and columns deleted. */
export function rosterFormulas(listing: Listing): RowFormulas {
  const columns = ROSTER_COLUMNS.map(({ key, expression }) => ({ column: listing.columnOf(key), expression }));
  return (link, row) => [
    { row, column: listing.firstColumn, input: linkedName(link) },
    ...columns.flatMap(({ column, expression }) =>
      expression && column !== undefined ? { row, column, input: formula(whileLinked(link, expression(link))) } : [],
    ),
  ];
}

interface ColumnReferences {
  /** Whole columns, which stay as they are however many rows the GM deletes. */
  names: string;
  cells: string;
  /** Without the headings, for a drop-down. */
  entries: string;
}

/** For another sheet. Undefined if the GM has deleted the column. */
export function rosterColumn(sheet: SheetCells, key: string): ColumnReferences | undefined {
  const listing = new Listing(sheet, ROSTER_LAYOUT);
  const column = listing.columnOf(key);
  if (column === undefined) return undefined;
  const under = (at: number): string => ref(area(listing.headerRow + 1, at, ROSTER_ROWS), sheet.name);
  const whole = (at: number): string => under(at).replace(/\$\d+:(\$[A-Z]+)\$\d+$/, ":$1");
  return { names: whole(listing.firstColumn), cells: whole(column), entries: under(column) };
}

export function computedOnRoster(sheet: SheetCells, context: SheetContext): Computed {
  const listing = new Listing(sheet, ROSTER_LAYOUT);
  const links = namedLinks(context);
  return {
    formulas: expectedFormulas(sheet, characterRows(listing, links), links, rosterFormulas(listing)),
    spills: [],
  };
}
