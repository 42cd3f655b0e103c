import type { Character } from "../../character/model/character";
import type { UnknownField } from "../../formats/json/unknown-fields";
import { typedColumnsIn, type TypedHeading } from "../../formats/tables/headings";
import { findStatsField } from "../../formats/tables/stats-block";
import { type CellValue, isEmpty, labelKey, type RawGrid } from "../../input/cells";
import { ErrorCell } from "../../input/error-cell";
import { unitInLabel } from "../../input/measures";
import { type Area, errorAt, indices, type Position, type SheetCells, valueAt, valuesIn } from "../core/cells";
import { type Table, tableBetween } from "../core/table";

// The input cells of a character sheet, described in a way that fits every layout.

export const LIST_NAMES = ["cards", "skills", "gear", "openRows", "history"] as const;
export type ListName = (typeof LIST_NAMES)[number];

/** The data that each layout stores differently. */
export interface StoredData extends Pick<Character, "records"> {
  ticked: string[];
  /** A record of the fights whose wounds have been carried over to the sheet. */
  carriedFights: CellValue;
}

export interface Inputs {
  /** Labels and values. */
  stats: Area;
  /** This and the next three areas run from the header row to the closing row. */
  skills: Area;
  cards: Area;
  gear: Area;
  history?: Area;
  /** Columns are keyed by field, or for skills by header. */
  lists: Record<ListName, Table>;
  /** Where each stat and detail is typed, by its key. */
  details: ReadonlyMap<string, Position>;
  notes: Position;
  /** True if the gear list holds copies of the Rules sheet's figures, as layout 1 did. */
  hasCopiedWeapons?: boolean;
  kept(): StoredData;
  /** The fields of an imported file that have no cells. */
  unknownFields(): UnknownField[];
  /** A message for each entry that stands where it does not count. */
  strays(rowName: (row: number) => string): string[];
}

export const rawAt = (sheet: SheetCells, cell: Position): unknown =>
  errorAt(sheet, cell) ? new ErrorCell(String(valueAt(sheet, cell))) : valueAt(sheet, cell);

/** The cells as a custom function receives them. */
export function rawIn(sheet: SheetCells, { row, column, rows, columns }: Area): RawGrid {
  return indices(row, rows).map((inRow) =>
    indices(column, columns).map((inColumn) => rawAt(sheet, { row: inRow, column: inColumn })),
  );
}

/** The list under the first row of `block`. */
export function listIn(sheet: SheetCells, block: Area, headings: readonly TypedHeading[]): Table {
  const [header = []] = valuesIn(sheet, { ...block, rows: 1 });
  // A column retitled in another unit can be read but not written, so it is left out here.
  const offsets = [...typedColumnsIn(header, headings)].filter(([, offset]) => !unitInLabel(labelKey(header[offset])));
  const columns = new Map(offsets.map(([key, offset]) => [key, block.column + offset]));
  return tableBetween(block.row, block.row + block.rows - 1, columns);
}

/** The value cell of each stat and detail. Every other row but a heading is open to whatever the player types. */
export function statRowsIn(
  sheet: SheetCells,
  rows: Area,
  headings: readonly CellValue[],
): { cells: Map<string, Position>; openRows: Table } {
  const cells = new Map<string, Position>();
  const open: number[] = [];
  valuesIn(sheet, rows).forEach(([label = "", value], index) => {
    const key = findStatsField(label)?.key;
    if (key && !cells.has(key)) cells.set(key, { row: rows.row + index, column: rows.column + 1 });
    else if (!headings.includes(label) || !isEmpty(value)) open.push(rows.row + index);
  });
  const columns = new Map([
    ["label", rows.column],
    ["value", rows.column + 1],
  ]);
  return { cells, openRows: { headerRow: rows.row - 1, rows: open, columns, endRow: rows.row + rows.rows } };
}

/** As wide as the list's last known column. */
export function spanning(block: Area, { columns }: Table): Area {
  return { ...block, columns: Math.max(block.column, ...columns.values()) - block.column + 1 };
}
