import { type CellValue, isEmpty } from "../../input/cells";
import { columnsIn, type Heading, keyOf, labelOf } from "../../input/columns";
import { type Area, area, firstFreeRow, indices, locate, lostLabel, type SheetCells, valueAt } from "./cells";

/** Where a table is on its sheet now. Users insert rows and columns, so it is found again at each read. */
export interface Table<Key extends string = string> {
  headerRow: number;
  /** The rows between the headers and `endRow`. */
  rows: number[];
  /** The row of its end label, or else the first after everything typed on the sheet. */
  endRow: number;
  columns: ReadonlyMap<Key, number>;
}

export function tableBetween<Key extends string>(
  headerRow: number,
  endRow: number,
  columns: ReadonlyMap<Key, number>,
): Table<Key> {
  return { headerRow, endRow, columns, rows: indices(headerRow + 1, endRow - headerRow - 1) };
}

/**
 * Seeks the first header `within` an area, the others along its row, and the end label under it.
 * @throws InputError naming a label that the sheet has lost.
 */
export function findTable<Key extends string>(
  sheet: SheetCells,
  headings: readonly Heading<Key>[],
  endLabel?: string,
  within?: Partial<Area>,
): Table<Key> {
  const { row, column } = locate(sheet, labelOf(headings[0] ?? ""), within);
  const endRow =
    endLabel === undefined ? firstFreeRow(sheet) : locate(sheet, endLabel, { row, column, columns: 1 }).row;
  const columns = columnsIn(sheet.values[row]?.map((cell, at) => (at < column ? "" : cell)) ?? [], headings);
  const lost = headings.find((heading) => !columns.has(keyOf(heading)));
  if (lost) throw lostLabel(sheet, labelOf(lost));
  return tableBetween(row, endRow, columns);
}

/** From the headers to the end label, so that a row inserted anywhere between them counts. */
export function tableArea({ headerRow, endRow, columns }: Table): Area {
  const first = Math.min(...columns.values());
  return area(headerRow, first, endRow - headerRow + 1, Math.max(...columns.values()) - first + 1);
}

export function columnOf<Key extends string>({ columns }: Table<Key>, key: Key): number {
  const column = columns.get(key);
  if (column === undefined) throw new Error(`The table has no column "${key}".`);
  return column;
}

/** The filled cells of one row, by their columns' keys. */
export function entriesInRow(sheet: SheetCells, { columns }: Table, row: number): Record<string, CellValue> {
  const cells = [...columns].map(([key, column]) => [key, valueAt(sheet, { row, column })] as const);
  return Object.fromEntries(cells.filter(([, value]) => !isEmpty(value)));
}
