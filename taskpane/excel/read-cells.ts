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
import { type FoundCell, sheetFrom } from "../../src/workbook/found-cells";
import type { ReadRequest } from "../../src/workbook/workbook";
import { rangeOf, usedRangeOf } from "./ranges";

/** Excel reports text that starts with = in the same way as a formula, but then its value is that text too. */
function typedIn(entered: CellValue, value: CellValue | undefined): CellInput {
  return typeof entered === "string" && entered.startsWith("=") && entered !== value ? { formula: entered } : entered;
}

function cellsIn(range: Excel.Range, at: Position, withFormats: boolean = false): FoundCell[] {
  const { values, formulas, valueTypes } = range;
  return values.flatMap((cells: CellValue[], row) =>
    cells.flatMap((value, column) => {
      const input = typedIn(formulas[row]?.[column], value);
      if (value === "" && input === "") return [];
      const isError = valueTypes[row]?.[column] === "Error";
      const format = withFormats ? range.numberFormat[row]?.[column] : undefined;
      return { row: at.row + row, column: at.column + column, value, input, isError, format };
    }),
  );
}

/** Formulas with a value next to them that seems typed, and may have spilled from them. */
function possibleSpills(cells: readonly FoundCell[]): FoundCell[] {
  const plain = new Set(cells.filter(({ input }) => !isFormula(input) && input !== "").map(cellName));
  return cells.filter(
    ({ row, column, input }) =>
      isFormula(input) && [area(row + 1, column), area(row, column + 1)].some((next) => plain.has(cellName(next))),
  );
}

function spillOf(sheet: Excel.Worksheet, { row, column }: Position): () => Area[] {
  const spill = sheet.getCell(row, column).getSpillingToRangeOrNullObject().load("rowCount,columnCount");
  return () => (spill.isNullObject ? [] : [area(row, column, spill.rowCount, spill.columnCount)]);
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
    return { request, cells, spills: request.spills ? possibleSpills(cells).map((cell) => spillOf(sheet, cell)) : [] };
  });
  if (found.some(({ spills }) => spills.length > 0)) await context.sync();
  return found.map(({ request, cells, spills }) => {
    const areas = spills.flatMap((spill) => spill());
    for (const cell of cells)
      if (!isFormula(cell.input) && areas.some((spill) => contains(spill, cell))) cell.input = "";
    return sheetFrom(request.sheet, cells, !request.areas);
  });
}
