import { DETAIL_SECTIONS, type Field } from "../../formats/tables/detail-fields";
import { fieldsIn } from "../../formats/tables/field-table";
import { skillColumnsIn } from "../../formats/tables/skill-columns";
import { findStatsField } from "../../formats/tables/stats-block";
import { isEmpty } from "../../input/cells";
import { type Area, indices, type Position, type SheetCells, valuesIn } from "../core/cells";

// Where people type on a character sheet, in the terms that all its layouts share.

export const LIST_NAMES = ["cards", "skills", "gear", "openRows", "history"] as const;
export type ListName = (typeof LIST_NAMES)[number];

/** Rows of one kind. Columns go by a field's key, or for skills by the header. */
export interface List {
  rows: number[];
  columns: ReadonlyMap<string, number>;
  /** The row that closes it. */
  end: number;
}

export interface Inputs {
  /** Labels and values. */
  stats: Area;
  /** These three start at the header row, and take in the row that closes them. */
  skills: Area;
  cards: Area;
  gear: Area;
  lists: Record<ListName, List>;
  /** Where each stat and detail is typed, by its key. */
  details: ReadonlyMap<string, Position>;
  texts: { notes: Position; ticked?: Position; carriedFights?: Position };
}

export const IDENTITY_HEADING = "Who and where";
export const STATS_HEADING = "Stats";
export const OPEN_ROWS_HEADING = "Packages, advantages, adjustments";
const HEADINGS = new Set<unknown>([
  IDENTITY_HEADING,
  STATS_HEADING,
  ...Object.keys(DETAIL_SECTIONS),
  OPEN_ROWS_HEADING,
]);

/** The list under the first row of `block`; a skill list unless `fields` are given. */
export function listIn(sheet: SheetCells, block: Area, fields?: readonly Field[]): List {
  const [header = []] = valuesIn(sheet, { ...block, rows: 1 });
  // A column retitled in another unit is read, but cannot be written or carried over as it stands.
  const offsets: (readonly [string, number])[] = fields
    ? [...fieldsIn(header, fields)].flatMap(([key, { column, field }]) =>
        fields.includes(field) ? [[key, column] as const] : [],
      )
    : [...skillColumnsIn(header)];
  return {
    rows: indices(block.row + 1, block.rows - 2),
    columns: new Map(offsets.map(([key, offset]) => [key, block.column + offset])),
    end: block.row + block.rows - 1,
  };
}

/** The value cell of each stat and detail. Every other row but a heading is open to whatever the player types. */
export function statRowsIn(sheet: SheetCells, rows: Area): { cells: Map<string, Position>; openRows: List } {
  const cells = new Map<string, Position>();
  const open: number[] = [];
  valuesIn(sheet, rows).forEach(([label, value], index) => {
    const key = findStatsField(label)?.key;
    if (key && !cells.has(key)) cells.set(key, { row: rows.row + index, column: rows.column + 1 });
    else if (!HEADINGS.has(label) || !isEmpty(value)) open.push(rows.row + index);
  });
  const columns = new Map([
    ["label", rows.column],
    ["value", rows.column + 1],
  ]);
  return { cells, openRows: { rows: open, columns, end: rows.row + rows.rows } };
}

/** As wide as the list's last known column. */
export function spanning(block: Area, { columns }: List): Area {
  return { ...block, columns: Math.max(block.column, ...columns.values()) - block.column + 1 };
}
