import type { CellValue } from "../../input/cells";
import { STANDARD_TABLES } from "../../rules/house/standard-tables";
import { forEachTable, keyIn, TABLE_NAMES, type TableName } from "../../rules/house/tables";
import {
  cellName,
  type CellInput,
  formula,
  isFormula,
  locate,
  type Placed,
  type SheetCells,
  typedAt,
} from "../core/cells";
import { call, RULES_NAME } from "../core/function-names";
import { markerText } from "../core/kinds";
import type { Computed } from "../core/plan";
import { quoted, ref } from "../core/references";
import { joinedBlock } from "./joined";
import { cellsInRow, rulesLayoutOf, type TableLayout } from "./layout";

export const CHANGED = "changed";

const STANDARD_BY_KEY = forEachTable(
  (table) => new Map(STANDARD_TABLES[table].map((row) => [keyIn(table, row.cells), row])),
);

/** Names a standard row's source for as long as its cells are untouched; empty for a row of the GM's own. */
export function sourceCell(table: TableName, { columns }: TableLayout, row: number, cells: CellValue[]): CellInput {
  const standard = STANDARD_BY_KEY[table].get(keyIn(table, cells));
  if (!standard) return "";
  const untouched = columns.map((column, index) => {
    const cell = standard.cells[index] ?? "";
    return `${cellName({ row, column })}=${typeof cell === "string" ? quoted(cell) : cell}`;
  });
  return formula(`IF(AND(${untouched.join(",")}),${quoted(standard.source)},"${CHANGED}")`);
}

/** The warning at the top, the links to the tables, and the cell that carries the tables to the functions. */
export function fixedFormulas(sheet: SheetCells): Placed[] {
  const { settings, tables } = rulesLayoutOf(sheet);
  const { column } = settings;
  // Rows may have been inserted at the top.
  const markerRow = locate(sheet, markerText("rules")).row;
  const targets = [
    { title: "House rules", row: settings.row - 1 },
    ...TABLE_NAMES.map((title) => ({ title, row: tables[title].whole.row })),
  ];
  const links = targets.map(({ title, row }, index) => ({
    row: markerRow - 1,
    column: column + 1 + index,
    input: formula(`HYPERLINK("#A"&ROW(${ref({ row, column })}),"${title}")`),
  }));
  const joined = TABLE_NAMES.map((table) => joinedBlock(table, ref(tables[table].whole))).join("&");
  return [
    ...links,
    { row: markerRow + 1, column, input: formula(call("RULESCHECK", RULES_NAME)) },
    { row: settings.row + settings.rows - 1, column: column + 1, input: formula(joined) },
  ];
}

export function sourceCells(sheet: SheetCells): Placed[] {
  const { tables } = rulesLayoutOf(sheet);
  return TABLE_NAMES.flatMap((name) => {
    const table = tables[name];
    return table.rows.map((row) => ({
      row,
      column: table.sourceColumn,
      input: sourceCell(name, table, row, cellsInRow(sheet, table, row)),
    }));
  });
}

/** A Source cell is only a label, so a GM may type over it or leave it empty. */
export function rulesFormulas(sheet: SheetCells): Computed {
  const sources = sourceCells(sheet).filter((cell) => isFormula(cell.input) && isFormula(typedAt(sheet, cell)));
  return { formulas: [...fixedFormulas(sheet), ...sources], spills: [] };
}
