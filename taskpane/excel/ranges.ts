import type { Area } from "../../src/sheets/core/cells";
import type { Lines } from "../../src/sheets/core/changes";

export const rangeOf = (sheet: Excel.Worksheet, { row, column, rows, columns }: Area): Excel.Range =>
  sheet.getRangeByIndexes(row, column, rows, columns);

export const rowsOf = (sheet: Excel.Worksheet, { row, rows }: Pick<Area, "row" | "rows">): Excel.Range =>
  sheet.getRangeByIndexes(row, 0, rows, 1).getEntireRow();

export const linesOf = (sheet: Excel.Worksheet, { axis, first, count }: Lines): Excel.Range =>
  axis === "rows"
    ? rowsOf(sheet, { row: first, rows: count })
    : sheet.getRangeByIndexes(0, first, 1, count).getEntireColumn();

export const usedRangeOf = (sheet: Excel.Worksheet): Excel.Range => sheet.getUsedRange(true).getBoundingRect("A1");
