import type { MarginNote, ListedCells } from "../../formats/json/schemas/listing";
import { isEmpty } from "../../input/cells";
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
import { entryAt, placeEntry, valueOf } from "./entries";
import { marginNotesAt } from "./margin-notes";

// A sheet that is one list under one row of headers, to which a GM may add columns and notes: Roster, Foes and Log.

/** About a page. A print area does not grow with its list, and a longer one would print empty pages. */
export const PRINTED_ROWS = 32;

/** A user may type any label as a name, so it is sought only in the marker's column, where the sheet still has one. */
export function locateUnderMarker(sheet: SheetCells, label: string): Position {
  const columns = sheet.values.slice(0, CORNER.rows).map((row) => row.findIndex((cell) => readMarker([[cell]])));
  const column = columns.find((found) => found >= 0);
  const under = column === undefined ? undefined : findLabel(sheet, label, { row: 2, column, columns: 1 });
  return under ?? locate(sheet, label, { row: 2 });
}

export class Listing {
  /** The first header. */
  readonly corner: Position;
  /** Each header's column. A column with no header is called by its letter, and a repeated header is numbered. */
  readonly columns = new Map<string, number>();

  /** No column of the GM's is known by a `reserved` header, though it may be headed so. */
  constructor(
    readonly sheet: SheetCells,
    firstHeader: string,
    reserved: readonly string[] = [],
  ) {
    this.corner = locateUnderMarker(sheet, firstHeader);
    const used = new Set(filledPositions(sheet).flatMap(({ row, column }) => (row >= this.corner.row ? column : [])));
    for (const column of [...used].sort((first, second) => first - second)) {
      const typed = valueAt(sheet, { row: this.corner.row, column });
      const header = isEmpty(typed) ? `Column ${columnName(column)}` : String(typed);
      this.columns.set(
        freeName([...reserved, ...this.columns.keys()], (suffix) => header + suffix),
        column,
      );
    }
  }

  /** Down to the last on which anything is typed. */
  get rows(): number[] {
    return indices(this.corner.row + 1, firstFreeRow(this.sheet) - this.corner.row - 1);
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

  headersBesides(standard: readonly string[]): string[] {
    return [...this.columns.keys()].filter((header) => !standard.includes(header));
  }

  /** What stands above the headers, other than the sheet's own `labels`. */
  jottings(labels: readonly string[], butRow?: number): MarginNote[] {
    const isLabel = (at: Position): boolean => labels.includes(String(valueAt(this.sheet, at)));
    return marginNotesAt(
      this.sheet,
      filledPositions(this.sheet).filter((at) => at.row < this.corner.row && at.row !== butRow && !isLabel(at)),
    );
  }

  /** Adds the headers that it lacks, after the last. */
  addColumns(plan: SheetPlan, headers: readonly string[]): void {
    for (const header of headers) {
      if (this.columnOf(header) !== undefined) continue;
      const column = Math.max(...this.columns.values()) + 1;
      this.columns.set(header, column);
      plan.row(this.corner.row, column, [header], STYLES.header);
    }
  }

  /** Fills only cells that are empty. */
  placeRow(plan: SheetPlan, row: number, cells: ListedCells): void {
    this.addColumns(plan, Object.keys(cells));
    for (const [header, entry] of Object.entries(cells)) {
      const at = { row, column: this.columnOf(header) ?? this.corner.column };
      if (isEmpty(typedAt(this.sheet, at))) placeEntry(plan, at, entry);
    }
  }
}

const rowKey = (cells: ListedCells): string =>
  JSON.stringify(
    Object.entries(cells)
      .map(([header, entry]) => [header, valueOf(entry)])
      .sort(),
  );

/** Gives a test that passes for each of `present` once, so that taking in a file again repeats nothing. */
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
