import type { CellValue } from "../input/cells";
import type { CellInput, Position, SheetCells } from "../sheets/core/cells";

export interface FoundCell extends Position {
  value: CellValue;
  input: CellInput;
  isError: boolean;
  format?: string;
}

/**
 * Arranges the filled cells that a host found into grids. When only part was read, the other rows stay empty arrays.
 */
export function sheetFrom(name: string, found: readonly FoundCell[], isWhole: boolean): SheetCells {
  const extent = (axis: keyof Position): number => found.reduce((most, cell) => Math.max(most, cell[axis] + 1), 1);
  const columns = extent("column");
  const filledRows = new Set(found.map(({ row }) => row));
  const blank = (): CellValue[][] =>
    Array.from({ length: extent("row") }, (_, row) =>
      isWhole || filledRows.has(row) ? Array<CellValue>(columns).fill("") : [],
    );
  const sheet: Required<SheetCells> = { name, values: blank(), typed: blank(), errors: [], formats: [] };
  for (const { row, column, value, input, isError, format } of found) {
    (sheet.values[row] ??= [])[column] = value;
    (sheet.typed[row] ??= [])[column] = input;
    if (isError) (sheet.errors[row] ??= [])[column] = true;
    if (format && format !== "General") (sheet.formats[row] ??= [])[column] = format;
  }
  return sheet;
}
