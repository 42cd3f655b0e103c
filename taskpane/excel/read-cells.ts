import type { CellValue } from "../../src/input/cells";
import {
  type Area,
  area,
  type CellInput,
  cellName,
  contains,
  isFormula,
  type Position,
  type SheetCells,
} from "../../src/sheets/core/cells";
import { mayUseArrays } from "../../src/sheets/core/stored-formulas";
import { type FoundCell, sheetFrom } from "../../src/workbook/found-cells";
import type { ReadRequest } from "../../src/workbook/workbook";
import { rangeOf, usedRangeOf } from "./ranges";

/** Excel reports text that starts with = in the same way as a formula, but then its value is that text too. */
function typedIn(entered: CellValue, value: CellValue | undefined): CellInput {
  return typeof entered === "string" && entered.startsWith("=") && entered !== value ? { formula: entered } : entered;
}

function cellsIn(range: Excel.Range, at: Position, withFormats: boolean = false): FoundCell[] {
  const { values, formulas, valueTypes } = range;
  const found: FoundCell[] = [];
  values.forEach((cells: CellValue[], row) =>
    cells.forEach((value, column) => {
      const input = typedIn(formulas[row]?.[column], value);
      if (value === "" && input === "") return;
      const isError = valueTypes[row]?.[column] === "Error";
      const format = withFormats ? range.numberFormat[row]?.[column] : undefined;
      found.push({ row: at.row + row, column: at.column + column, value, input, isError, format });
    }),
  );
  return found;
}

/** The formulas that may have spilled. A spill can start with empty cells, so any array formula with room counts. */
function possibleSpills(cells: readonly FoundCell[]): FoundCell[] {
  const formulas = new Set(cells.filter(({ input }) => isFormula(input)).map(cellName));
  const plain = new Set(cells.filter(({ input }) => !isFormula(input) && input !== "").map(cellName));
  return cells.filter(({ row, column, input }) => {
    const next = [area(row + 1, column), area(row, column + 1)].map(cellName);
    if (!isFormula(input)) return false;
    return next.some((cell) => plain.has(cell) || (!formulas.has(cell) && mayUseArrays(input.formula)));
  });
}

function spillOf(sheet: Excel.Worksheet, { row, column }: Position): () => Area[] {
  const spill = sheet.getCell(row, column).getSpillingToRangeOrNullObject().load("rowCount,columnCount");
  return () => (spill.isNullObject ? [] : [area(row, column, spill.rowCount, spill.columnCount)]);
}

/**
 * Excel may translate #BUSY!, so one cell with each error's text is asked for its type, and pending cells get the English
 * text. Before ExcelApi 1.16 the text is all that there is to go by.
 */
async function markPending(
  context: Excel.RequestContext,
  found: readonly { sheet: Excel.Worksheet; cells: FoundCell[] }[],
): Promise<void> {
  const errors = found.flatMap(({ sheet, cells }) => cells.flatMap((cell) => (cell.isError ? { sheet, cell } : [])));
  if (errors.length === 0 || !Office.context.requirements.isSetSupported("ExcelApi", "1.16")) return;
  const samples = [...new Map(errors.map((error) => [error.cell.value, error])).values()].map(({ sheet, cell }) => ({
    text: cell.value,
    range: sheet.getCell(cell.row, cell.column).load("values,valuesAsJson"),
  }));
  await context.sync();
  for (const { text, range } of samples) {
    const now = range.valuesAsJson[0]?.[0];
    // If the value has changed since the first read, it was pending then.
    const isPending = range.values[0]?.[0] !== text || (now?.type === "Error" && now.errorType === "Busy");
    if (isPending) for (const { cell } of errors) if (cell.value === text) cell.value = "#BUSY!";
  }
}

export async function readCells(
  context: Excel.RequestContext,
  requests: readonly ReadRequest[],
): Promise<SheetCells[]> {
  const loading = requests.map((request) => {
    const sheet = context.workbook.worksheets.getItem(request.sheet);
    const parts = request.areas?.map((at) => ({ at, range: rangeOf(sheet, at) })) ?? [
      { at: area(0, 0), range: usedRangeOf(sheet) },
    ];
    for (const { range } of parts) range.load(`values,formulas,valueTypes${request.formats ? ",numberFormat" : ""}`);
    return { request, sheet, parts };
  });
  await context.sync();
  const found = loading.map(({ request, sheet, parts }) => {
    const cells = parts.flatMap(({ range, at }) => cellsIn(range, at, request.formats));
    return {
      request,
      sheet,
      cells,
      spills: request.spills ? possibleSpills(cells).map((cell) => spillOf(sheet, cell)) : [],
    };
  });
  if (found.some(({ spills }) => spills.length > 0)) await context.sync();
  await markPending(context, found);
  return found.map(({ request, cells, spills }) => {
    const areas = spills.flatMap((spill) => spill());
    for (const cell of cells)
      if (!isFormula(cell.input) && areas.some((spill) => contains(spill, cell))) cell.input = "";
    return sheetFrom(request.sheet, cells, !request.areas);
  });
}
