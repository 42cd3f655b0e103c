import { type CellValue, isEmpty } from "../../input/cells";
import { InputError } from "../../input/errors";

export interface Formula {
  formula: string;
}

/** A string is always text, whatever it starts with; "" clears the cell. */
export type CellInput = CellValue | Formula;

/** Rows and columns count from 0. */
export interface Position {
  row: number;
  column: number;
}

export interface Area extends Position {
  rows: number;
  columns: number;
}

export interface Placed extends Position {
  input: CellInput;
}

/** A sheet from A1 to its last used cell. */
export interface SheetCells {
  name: string;
  values: CellValue[][];
  /** What was entered: "" in an empty cell and in one that a formula spilled into. */
  typed: CellInput[][];
  /** Sparse. True where the host holds an error, which its text alone cannot tell. */
  errors?: boolean[][];
  /** Sparse. The number formats of filled cells, where they were asked for. */
  formats?: string[][];
}

export const isFormula = (input: CellInput | null | undefined): input is Formula =>
  typeof input === "object" && input !== null;
export const formula = (expression: string): Formula => ({ formula: `=${expression}` });
export const area = (row: number, column: number, rows: number = 1, columns: number = 1): Area => ({
  row,
  column,
  rows,
  columns,
});
export const cellArea = ({ row, column }: Position): Area => area(row, column);
export const below = ({ row, column }: Position, rows: number = 1): Position => ({ row: row + rows, column });
export const beside = ({ row, column }: Position, columns: number = 1): Position => ({ row, column: column + columns });

// These run over whole sheets, where Array.from and flatMap take several times as long as a loop.

export function indices(first: number, count: number): number[] {
  const numbers: number[] = [];
  for (let offset = 0; offset + 1 <= count; offset++) numbers.push(first + offset);
  return numbers;
}

export function positionsIn({ row: top, column: left, rows, columns }: Area): Position[] {
  const positions: Position[] = [];
  for (let row = top; row < top + rows; row++)
    for (let column = left; column < left + columns; column++) positions.push({ row, column });
  return positions;
}

function positionsWhere<Cell>(grid: Cell[][], test: (cell: Cell, row: number, column: number) => boolean): Position[] {
  const positions: Position[] = [];
  grid.forEach((cells, row) =>
    cells.forEach((cell, column) => test(cell, row, column) && positions.push({ row, column })),
  );
  return positions;
}

/** Every cell with something entered in it, row by row. */
export const filledPositions = ({ typed }: SheetCells): Position[] => positionsWhere(typed, (input) => input !== "");

export function formulasOn(sheet: SheetCells): (Position & Formula)[] {
  return filledPositions(sheet).flatMap((cell) => {
    const input = typedAt(sheet, cell);
    return isFormula(input) ? { ...cell, ...input } : [];
  });
}

/** The cells that hold a formula, or a value that one spilled. */
export function resultPositions({ values, typed }: SheetCells): Position[] {
  return positionsWhere(values, (value = "", row, column) => (typed[row]?.[column] ?? "") !== value);
}

export function valueAt({ values }: SheetCells, { row, column }: Position): CellValue {
  return values[row]?.[column] ?? "";
}

export function typedAt({ typed }: SheetCells, { row, column }: Position): CellInput {
  return typed[row]?.[column] ?? "";
}

/** Such as "0%" or "yyyy-mm-dd". */
export function formatAt({ formats }: SheetCells, { row, column }: Position): string | undefined {
  return formats?.[row]?.[column];
}

/** Excel may translate an error's text, but only #NAME? ends in a question mark. */
export function errorAt(sheet: SheetCells, position: Position): "busy" | "unknown name" | "other" | undefined {
  if (!sheet.errors?.[position.row]?.[position.column]) return undefined;
  const text = String(valueAt(sheet, position));
  if (text.endsWith("?")) return "unknown name";
  return /^#(BUSY|GETTING_DATA)/.test(text) ? "busy" : "other";
}

/**
 * Throws if any of the cells is still calculating, since it cannot then be printed, exported or turned into a value.
 */
export function checkSettled(sheet: SheetCells, cells: readonly Position[]): void {
  const busy = cells.find((cell) => errorAt(sheet, cell) === "busy");
  if (busy) throw new InputError(`${sheet.name}!${cellName(busy)} is still calculating. Try again in a moment.`);
}

/** A copy of the sheet with these cells put in. A formula has no value yet. */
export function withPlaced(sheet: SheetCells, placed: readonly Placed[]): SheetCells {
  const values = [...sheet.values];
  const typed = [...sheet.typed];
  for (const row of new Set(placed.map((cell) => cell.row))) {
    values[row] = [...(values[row] ?? [])];
    typed[row] = [...(typed[row] ?? [])];
  }
  for (const { row, column, input } of placed) {
    (typed[row] ??= [])[column] = input;
    (values[row] ??= [])[column] = isFormula(input) ? "" : input;
  }
  return { ...sheet, values, typed };
}

export function valuesIn(sheet: SheetCells, { row, column, rows, columns }: Area): CellValue[][] {
  const inColumns = indices(column, columns);
  return indices(row, rows).map((inRow) => inColumns.map((inColumn) => sheet.values[inRow]?.[inColumn] ?? ""));
}

export function contains({ row, column, rows, columns }: Area, position: Position): boolean {
  return (
    position.row >= row && position.row < row + rows && position.column >= column && position.column < column + columns
  );
}

/** The first row after everything typed on the sheet. */
export function firstFreeRow({ typed }: SheetCells): number {
  return typed.findLastIndex((row) => !row.every(isEmpty)) + 1;
}

export function findLabel({ values }: SheetCells, label: string, within: Partial<Area> = {}): Position | undefined {
  const { row: top = 0, column: left = 0, rows = Infinity, columns = Infinity } = within;
  for (let row = top; row < Math.min(values.length, top + rows); row++) {
    const column = values[row]?.indexOf(label, left) ?? -1;
    if (column >= 0 && column < left + columns) return { row, column };
  }
  return undefined;
}

export const lostLabel = ({ name }: SheetCells, label: string): InputError =>
  new InputError(
    `The sheet "${name}" has lost its label "${label}". Undo the change, or type the label back where it was.`,
  );

/** Blocks are found by their labels, since users insert rows and columns. */
export function locate(sheet: SheetCells, label: string, within?: Partial<Area>): Position {
  const found = findLabel(sheet, label, within);
  if (found) return found;
  throw lostLabel(sheet, label);
}

/** An edit of an input cell, refused where it would destroy a formula of the user's. */
export function edit(sheet: SheetCells, position: Position, input: CellValue): Placed[] {
  if (valueAt(sheet, position) === input) return [];
  if (isFormula(typedAt(sheet, position))) {
    throw new InputError(
      `${sheet.name}!${cellName(position)} holds a formula of yours, which this would overwrite. Replace it with its value first.`,
    );
  }
  return [{ ...position, input }];
}

export function placedRow({ row, column }: Position, inputs: readonly CellInput[]): Placed[] {
  return inputs.map((input, offset) => ({ row, column: column + offset, input }));
}

export function columnName(column: number): string {
  return (column >= 26 ? columnName(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));
}

export function cellName({ row, column }: Position): string {
  return `${columnName(column)}${row + 1}`;
}
