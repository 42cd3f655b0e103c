import { InputError, messageOf, MissingInput } from "../src/input/errors";
import type { CellValue } from "../src/input/cells";
import type { CellFunction, Invocation, Result } from "./definition";

export type ErrorCode = "#VALUE!" | "#N/A";

function showable(cell: CellValue): CellValue {
  if (typeof cell !== "number") return cell;
  if (!Number.isFinite(cell)) throw new InputError("The result is too large to show.");
  return cell || 0;
}

const shaped = (result: Result): Result =>
  Array.isArray(result) ? result.map((row) => row.map(showable)) : showable(result);

/** Runs a function for a host, which supplies its own kind of cell error. Only these two codes carry a message. */
export function invoke<Failure>(
  cellFunction: CellFunction,
  args: readonly unknown[],
  invocation: Invocation,
  fail: (code: ErrorCode, message: string) => Failure,
): Result | Failure | Promise<Result | Failure> {
  const failure = (thrown: unknown): Failure =>
    fail(thrown instanceof MissingInput ? "#N/A" : "#VALUE!", messageOf(thrown));
  try {
    const result = cellFunction.evaluate(args, invocation);
    return result instanceof Promise ? result.then(shaped).catch(failure) : shaped(result);
  } catch (thrown) {
    return failure(thrown);
  }
}
