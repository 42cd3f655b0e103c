import type { Area } from "../../src/sheets/core/cells";

export const rangeOf = (sheet: Excel.Worksheet, { row, column, rows, columns }: Area): Excel.Range =>
  sheet.getRangeByIndexes(row, column, rows, columns);

export const rowsOf = (sheet: Excel.Worksheet, { row, rows }: Pick<Area, "row" | "rows">): Excel.Range =>
  sheet.getRangeByIndexes(row, 0, rows, 1).getEntireRow();

export const usedRangeOf = (sheet: Excel.Worksheet): Excel.Range => sheet.getUsedRange(true).getBoundingRect("A1");
