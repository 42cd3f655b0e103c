import type { Character } from "../../character/model/character";
import type { UnknownField } from "../../formats/json/unknown-fields";
import type { Field } from "../../formats/tables/detail-fields";
import { fieldsIn } from "../../formats/tables/field-table";
import { skillColumnsIn } from "../../formats/tables/skill-columns";
import { findStatsField } from "../../formats/tables/stats-block";
import { type CellValue, isEmpty, type RawGrid } from "../../input/cells";
import { ErrorCell } from "../../input/error-cell";
import { type Area, errorAt, indices, type Position, type SheetCells, valueAt, valuesIn } from "../core/cells";
import { type Table, tableBetween } from "../core/table";

// Where people type on a character sheet, in the terms that all its layouts share.

export const LIST_NAMES = ["cards", "skills", "gear", "openRows", "history"] as const;
export type ListName = (typeof LIST_NAMES)[number];

/** What each layout keeps in a way of its own. */
export interface Kept extends Pick<Character, "records"> {
  ticked: string[];
  /** The fights whose wounds are already on the sheet. */
  carriedFights: CellValue;
}

export interface Inputs {
  /** Labels and values. */
  stats: Area;
  /** These start at the header row, and take in the row that closes them. */
  skills: Area;
  cards: Area;
  gear: Area;
  history?: Area;
  /** Columns go by a field's key, or for skills by the header. */
  lists: Record<ListName, Table>;
  /** Where each stat and detail is typed, by its key. */
  details: ReadonlyMap<string, Position>;
  notes: Position;
  /** Its gear holds copies of the figures on the Rules sheet. */
  hasCopiedWeapons?: boolean;
  kept(): Kept;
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

/** The list under the first row of `block`; a skill list unless `fields` are given. */
export function listIn(sheet: SheetCells, block: Area, fields?: readonly Field[]): Table {
  const [header = []] = valuesIn(sheet, { ...block, rows: 1 });
  // A column retitled in another unit is read, but cannot be written or carried over as it stands.
  const offsets: (readonly [string, number])[] = fields
    ? [...fieldsIn(header, fields)].flatMap(([key, { column, field }]) =>
        fields.includes(field) ? [[key, column] as const] : [],
      )
    : [...skillColumnsIn(header)];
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
