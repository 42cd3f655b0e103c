import type { CellValue } from "../src/input/cells";
import { ErrorCell } from "../src/input/error-cell";
import { InputError, messageOf, MissingInput } from "../src/input/errors";
import type { CellFunction, Invocation, Parameter, Result } from "./definition";
import { isSeveral, spreadOf } from "./spread";

/** All that a custom function may return. In Excel only the first two carry a message. */
const ERROR_CODES = ["#VALUE!", "#N/A", "#DIV/0!", "#NUM!", "#NULL!"] as const;
export type ErrorCode = (typeof ERROR_CODES)[number];

/** A result in which the whole, or any cell, may be the host's own kind of error. */
export type Shown<Failure> = CellValue | Failure | (CellValue | Failure)[][];

/** An argument that is itself an error hands its code on, as it does through Excel's own functions. */
class PassedError extends InputError {
  constructor(
    name: string,
    readonly code: string,
  ) {
    const cure =
      code === "#NAME?" ? "Check the spelling of the name, such as bt_Kay" : "Put right the cell that it comes from";
    super(`${name} is the error ${code}. ${cure}.`);
  }
}

function codeOf(thrown: unknown): ErrorCode {
  if (thrown instanceof PassedError) return ERROR_CODES.find((code) => code === thrown.code) ?? "#VALUE!";
  return thrown instanceof MissingInput ? "#N/A" : "#VALUE!";
}

function readArgument(parameter: Parameter, argument: unknown): unknown {
  if (isSeveral(argument)) return parameter.read(argument);
  const cell: unknown = (Array.isArray(argument) ? argument[0]?.[0] : argument) ?? null;
  if (cell instanceof ErrorCell && !parameter.takesErrors) throw new PassedError(parameter.name, cell.code);
  return parameter.read(cell);
}

function showable(cell: CellValue): CellValue {
  if (typeof cell !== "number") return cell;
  if (!Number.isFinite(cell)) throw new InputError("The result is too large to show.");
  return cell || 0;
}

const shaped = (result: Result): Result =>
  Array.isArray(result) ? result.map((row) => row.map(showable)) : showable(result);

/**
 * Runs a function for a host, which supplies its own kind of cell error. An argument is a matrix, a bare value, or null
 * when left out. A range in place of one value gives a result for each cell.
 */
export function invoke<Failure>(
  cellFunction: CellFunction,
  args: readonly unknown[],
  invocation: Invocation,
  fail: (code: ErrorCode, message: string) => Failure,
): Shown<Failure> | Promise<Shown<Failure>> {
  const { name, parameters, spills } = cellFunction;
  const failure = (thrown: unknown): Failure => fail(codeOf(thrown), messageOf(thrown));

  function forEachCell(): Shown<Failure> {
    const { rows, columns, valuesAt } = spreadOf(cellFunction, args, readArgument);
    function cellAt(row: number, column: number): CellValue | Failure {
      try {
        return showable(cellFunction.run(valuesAt(row, column), invocation) as CellValue);
      } catch (thrown) {
        return failure(thrown);
      }
    }
    return Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (__, column) => cellAt(row, column)),
    );
  }

  try {
    const ranged = parameters.find(({ takes }, index) => !takes && isSeveral(args[index]));
    if (ranged && spills) throw new InputError(`${ranged.name} takes one value, since ${name} gives a table for it.`);
    if (ranged) return forEachCell();
    const values = parameters.map((parameter, index) => readArgument(parameter, args[index]));
    const result = cellFunction.run(values, invocation);
    return result instanceof Promise ? result.then(shaped).catch(failure) : shaped(result);
  } catch (thrown) {
    return failure(thrown);
  }
}
