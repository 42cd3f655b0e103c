import type { UnknownField } from "../../formats/json/unknown-fields";
import { type CellValue, isEmpty } from "../../input/cells";
import { SETTING_GROUPS } from "../../rules/house/house-rule-list";
import { END_OF_RULES } from "../../rules/house/packed-rules";
import type { RuleBook } from "../../rules/house/rule-book";
import { forEachTable, headersOf, type TableName } from "../../rules/house/tables";
import { type Area, area, indices, locate, type SheetCells, valueAt, valuesIn } from "../core/cells";
import { ref } from "../core/references";
import { storedFieldsOn } from "../core/stored-json";

// The blocks lie one under another, so that inserting or deleting a whole row touches only one of them.

export interface RulesContent extends RuleBook {
  /** Fields of an imported campaign that no sheet has cells for. */
  otherFields?: UnknownField[];
}

export const SETTING_HEADERS = ["Rule", "Value", "Default", "Source", "What it does"] as const;
export const SOURCE = "Source";
export const OWN_ROWS = "Your own rows";
export const endOf = (table: TableName): string => `End of the ${table.toLowerCase()}`;

export interface TableLayout {
  /** The rows between the headers and the end marker. */
  rows: number[];
  /** In the order of `columnsOf`. */
  columns: number[];
  sourceColumn: number;
  /** From the headers to the end marker, without the Source column. */
  whole: Area;
}

export interface RulesLayout {
  sheet: string;
  /** bt_Rules. Its last row is the end marker, beside which the tables are joined. */
  settings: Area;
  tables: Record<TableName, TableLayout>;
}

export function rulesLayoutOf(sheet: SheetCells): RulesLayout {
  const { row: top, column } = locate(sheet, SETTING_HEADERS[0]);
  // Each label is sought after the one before, since a GM may call a weapon "Spell".
  let reached = top;
  const next = (label: string): number => (reached = locate(sheet, label, { row: reached, column, columns: 1 }).row);
  const settings = area(top + 1, column, next(END_OF_RULES) - top, 2);
  const tables = forEachTable((table): TableLayout => {
    const headers = headersOf(table);
    const row = next(headers[0] ?? "");
    const count = next(endOf(table)) - row - 1;
    const columnOf = (header: string): number => locate(sheet, header, { row, rows: 1 }).column;
    const columns = headers.map(columnOf);
    const whole = area(row, column, count + 2, Math.max(...columns) - column + 1);
    return { rows: indices(row + 1, count), columns, sourceColumn: columnOf(SOURCE), whole };
  });
  return { sheet: sheet.name, settings, tables };
}

/** One column of a table, for formulas and drop-downs on other sheets. */
export function tableColumn({ sheet, tables }: RulesLayout, table: TableName, header: string): string {
  const { whole, columns } = tables[table];
  const column = columns[headersOf(table).indexOf(header)];
  if (column === undefined) throw new Error(`${table} has no column "${header}".`);
  return ref(area(whole.row + 1, column, Math.max(1, whole.rows - 2)), sheet);
}

export function cellsInRow(sheet: SheetCells, { columns }: TableLayout, row: number): CellValue[] {
  return columns.map((column) => valueAt(sheet, { row, column }));
}

const NOT_SETTINGS = new Set<CellValue | undefined>([...Object.keys(SETTING_GROUPS), OWN_ROWS, END_OF_RULES]);

export function settingsIn(sheet: SheetCells, settings: Area): CellValue[][] {
  return valuesIn(sheet, settings).filter((cells) => !cells.every(isEmpty) && !NOT_SETTINGS.has(cells[0]));
}

export function withOtherFields(book: RuleBook, sheet: SheetCells): RulesContent {
  const otherFields = storedFieldsOn(sheet);
  return otherFields.length > 0 ? { ...book, otherFields } : book;
}

export function readRulesSheet(sheet: SheetCells): RulesContent {
  const { settings, tables } = rulesLayoutOf(sheet);
  const rowsOf = (table: TableName): CellValue[][] =>
    tables[table].rows.map((row) => cellsInRow(sheet, tables[table], row)).filter((cells) => !cells.every(isEmpty));
  return withOtherFields({ settings: settingsIn(sheet, settings), tables: forEachTable(rowsOf) }, sheet);
}
