import type { MarginNote, ListedCells } from "../../formats/json/schemas/listing";
import { isEmpty } from "../../input/cells";
import { columnsIn, type Heading, keyOf, labelOf } from "../../input/columns";
import { freeName, sameName } from "../../input/names";
import {
  columnName,
  filledPositions,
  findLabel,
  firstFreeRow,
  indices,
  locate,
  type Position,
  type SheetCells,
  typedAt,
  valueAt,
} from "../core/cells";
import { CORNER, readMarker } from "../core/kinds";
import type { SheetPlan } from "../core/plan";
import { STYLES } from "../core/styles";
import type { Table } from "../core/table";
import { entryAt, placeEntry, entryValue } from "./entries";
import { marginNotesAt } from "./margin-notes";

// A sheet that is one list under one row of headers, to which a GM may add columns and notes: Roster, Foes and Log.

/** About a page. A print area does not grow with its list, and a longer one would print empty pages. */
export const PRINTED_ROWS = 32;

/** A user may type any label as a name, so the label is sought first in the marker's column. */
export function locateUnderMarker(sheet: SheetCells, label: string): Position {
  const columns = sheet.values.slice(0, CORNER.rows).map((row) => row.findIndex((cell) => readMarker([[cell]])));
  const column = columns.find((found) => found >= 0);
  const under = column === undefined ? undefined : findLabel(sheet, label, { row: 2, column, columns: 1 });
  return under ?? locate(sheet, label, { row: 2 });
}

/** The standard columns and labels of one layout of a list. */
export interface ListingLayout {
  /** The keys are what the sheet's content and files call each column. The first is never missing. */
  headings: readonly Heading[];
  /** The sheet's own text above the headers. */
  labels: readonly string[];
}

export class Listing implements Table {
  readonly headerRow: number;
  readonly endRow: number;
  readonly rows: number[];
  /** A column of the GM's is keyed by its header, or by its letter if it has none. A repeated header is numbered. */
  readonly columns = new Map<string, number>();
  readonly firstColumn: number;
  private readonly keys: string[];

  constructor(
    readonly sheet: SheetCells,
    readonly layout: ListingLayout,
  ) {
    this.keys = layout.headings.map(keyOf);
    const { row, column: firstColumn } = locateUnderMarker(sheet, labelOf(layout.headings[0] ?? ""));
    this.headerRow = row;
    this.firstColumn = firstColumn;
    this.endRow = firstFreeRow(sheet);
    this.rows = indices(row + 1, this.endRow - row - 1);
    const standard = new Map([...columnsIn(sheet.values[row] ?? [], layout.headings)].map(([key, at]) => [at, key]));
    const used = new Set(filledPositions(sheet).flatMap((cell) => (cell.row >= row ? cell.column : [])));
    for (const column of [...used].sort((first, second) => first - second)) {
      const typed = valueAt(sheet, { row, column });
      const header = isEmpty(typed) ? `Column ${columnName(column)}` : String(typed);
      const key = standard.get(column) ?? freeName([...this.keys, ...this.columns.keys()], (suffix) => header + suffix);
      this.columns.set(key, column);
    }
  }

  /** Undefined if the GM has deleted it. */
  columnOf(header: string): number | undefined {
    return this.columns.get(header) ?? [...this.columns].find(([other]) => sameName(other, header))?.[1];
  }

  cellsOn(row: number, without: readonly string[] = []): ListedCells {
    return Object.fromEntries(
      [...this.columns].flatMap(([header, column]) => {
        const entry = without.includes(header) ? undefined : entryAt(this.sheet, { row, column });
        return entry === undefined ? [] : [[header, entry]];
      }),
    );
  }

  get ownColumns(): string[] {
    return [...this.columns.keys()].filter((key) => !this.keys.includes(key));
  }

  /** What the GM has typed above the headers. */
  marginNotes(butRow?: number): MarginNote[] {
    const above = filledPositions(this.sheet).filter(({ row }) => row < this.headerRow && row !== butRow);
    return marginNotesAt(this.sheet, above, this.layout.labels);
  }

  /** Adds the columns that it lacks, after the last. */
  addColumns(plan: SheetPlan, keys: readonly string[]): void {
    for (const key of keys) {
      if (this.columnOf(key) !== undefined) continue;
      const column = Math.max(...this.columns.values()) + 1;
      this.columns.set(key, column);
      const heading = this.layout.headings[this.keys.indexOf(key)] ?? key;
      plan.row(this.headerRow, column, [labelOf(heading)], STYLES.header);
    }
  }

  /** Fills only cells that are empty. */
  placeRow(plan: SheetPlan, row: number, cells: ListedCells): void {
    this.addColumns(plan, Object.keys(cells));
    for (const [header, entry] of Object.entries(cells)) {
      const at = { row, column: this.columnOf(header) ?? this.firstColumn };
      if (isEmpty(typedAt(this.sheet, at))) placeEntry(plan, at, entry);
    }
  }
}

/**
 * Returns a function that maps old column keys to new. A GM's column is numbered if a later layout has `taken` its
 * header.
 */
export function ownColumnsApart(ownColumns: readonly string[], taken: readonly string[]): (key: string) => string {
  const others = (key: string): string[] => [...taken, ...ownColumns.filter((other) => other !== key)];
  return (key) => (ownColumns.includes(key) ? freeName(others(key), (suffix) => key + suffix) : key);
}

export const rekeyed = (cells: ListedCells, keyFor: (key: string) => string): ListedCells =>
  Object.fromEntries(Object.entries(cells).map(([key, entry]) => [keyFor(key), entry]));

const rowKey = (cells: ListedCells): string =>
  JSON.stringify(
    Object.entries(cells)
      .map(([header, entry]) => [header, entryValue(entry)])
      .sort(),
  );

/** Returns a test that matches each of `present` once, so that importing a file again duplicates nothing. */
export function matcherOf(present: readonly ListedCells[]): (cells: ListedCells) => boolean {
  const left = new Map<string, number>();
  for (const key of present.map(rowKey)) left.set(key, (left.get(key) ?? 0) + 1);
  return (cells) => {
    const key = rowKey(cells);
    const count = left.get(key) ?? 0;
    left.set(key, count - 1);
    return count > 0;
  };
}
