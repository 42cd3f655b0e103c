import type { RawGrid } from "../src/input/cells";
import { InputError } from "../src/input/errors";
import type { CellFunction, Parameter } from "./definition";

export const MOST_RESULTS = 10_000;
/** A list shared by all the results is read once for each, so their product has a limit too. */
const MOST_STEPS = 2_000_000;

interface Shape {
  rows: number;
  columns: number;
}

export interface Spread extends Shape {
  /** What the parameters read for one cell of the result; throws for that cell alone. */
  valuesAt(row: number, column: number): unknown[];
}

type Source = (row: number, column: number) => unknown;
type Reader = (parameter: Parameter, argument: unknown) => unknown;

const shapeOf = (argument: unknown): Shape =>
  Array.isArray(argument) ? { rows: argument.length, columns: argument[0]?.length ?? 0 } : { rows: 1, columns: 1 };

export const isSeveral = (argument: unknown): argument is RawGrid =>
  Array.isArray(argument) && (argument.length > 1 || argument[0]?.length > 1);

/** Ranges of one shape pair up, and rows against columns make a table. */
function resultShape(ranges: readonly (Shape & { name: string })[]): Shape {
  const isLine = ({ rows, columns }: Shape): boolean => rows === 1 || columns === 1;
  const fit = (first: Shape, second: Shape): boolean =>
    (first.rows === second.rows && first.columns === second.columns) ||
    (isLine(first) && isLine(second) && (first.rows === 1) !== (second.rows === 1));
  const described = ({ name, rows, columns }: Shape & { name: string }): string => `${name} is ${rows} by ${columns}`;
  for (const first of ranges) {
    const misfit = ranges.find((second) => !fit(first, second));
    if (misfit)
      throw new InputError(
        `${described(first)} and ${described(misfit)}. Give ranges of one shape, or a row and a column.`,
      );
  }
  return {
    rows: Math.max(...ranges.map(({ rows }) => rows)),
    columns: Math.max(...ranges.map(({ columns }) => columns)),
  };
}

/** How many rows a list needs in order to be read row by row; 0 unless the primary is a column. */
function rowsOfPrimary(parameters: readonly Parameter[], args: readonly unknown[]): number {
  const named = parameters.findIndex(({ name }) => name === "primary");
  const { rows, columns } = shapeOf(args[named >= 0 ? named : parameters.findIndex(({ takes }) => !takes)]);
  return rows > 1 && columns === 1 ? rows : 0;
}

/** Lays a call with ranges out as a call for each cell. What is the same for all of them is read once. */
export function spreadOf({ name, parameters }: CellFunction, args: readonly unknown[], read: Reader): Spread {
  const shape = resultShape(
    parameters.flatMap((parameter, index) =>
      !parameter.takes && isSeveral(args[index]) ? { name: parameter.name, ...shapeOf(args[index]) } : [],
    ),
  );
  const results = shape.rows * shape.columns;
  if (results > MOST_RESULTS)
    throw new InputError(`${name} would give ${results} cells; the limit is ${MOST_RESULTS}.`);

  const listRows = rowsOfPrimary(parameters, args);
  const sources = parameters.map((parameter, index): Source => {
    const argument = args[index];
    const { rows, columns } = shapeOf(argument);
    if (isSeveral(argument) && !parameter.takes)
      return (row, column) => read(parameter, argument[rows > 1 ? row : 0]?.[columns > 1 ? column : 0]);
    const byRow = isSeveral(argument) && parameter.takes === "list" && rows === listRows;
    const whole = byRow ? undefined : read(parameter, argument);
    const length = byRow ? columns : Array.isArray(whole) ? whole.length : 1;
    if (length * results > MOST_STEPS)
      throw new InputError(`${parameter.name} is too long to go with each of ${results} results. Use smaller ranges.`);
    return byRow ? (row): unknown => read(parameter, [argument[row]]) : (): unknown => whole;
  });
  return { ...shape, valuesAt: (row, column) => sources.map((source) => source(row, column)) };
}
