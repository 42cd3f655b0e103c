import { ErrorCell } from "../src/input/error-cell";
import { CELL_FUNCTIONS } from "./catalogue";
import { type CellFunction, type Invocation, spreads } from "./definition";
import { type ErrorCode, invoke, type Shown } from "./invoke";

const MESSAGE_LIMIT = 255;

const isExcelError = (cell: unknown): cell is CustomFunctions.Error =>
  typeof cell === "object" && cell instanceof CustomFunctions.Error;

function excelError(code: ErrorCode, message: string): CustomFunctions.Error {
  return new CustomFunctions.Error(code as CustomFunctions.ErrorCode, message.slice(0, MESSAGE_LIMIT));
}

function withErrorCells(argument: unknown): unknown {
  if (Array.isArray(argument)) return argument.map(withErrorCells);
  return isExcelError(argument) ? new ErrorCell(argument.code) : argument;
}

function call(cellFunction: CellFunction, given: readonly unknown[]): unknown {
  // The invocation is always last. Under cached, older metadata that is where a newer optional argument would be.
  const args = given.slice(0, -1).map(withErrorCells);
  // That metadata also sends single values bare, and expects one back.
  const wantsMatrix = spreads(cellFunction) && args.every((argument) => argument === null || Array.isArray(argument));
  function toExcel(result: Shown<CustomFunctions.Error>): unknown {
    if (isExcelError(result)) throw result;
    return wantsMatrix && !Array.isArray(result) ? [[result]] : result;
  }
  const result = invoke(cellFunction, args, given.at(-1) as Invocation, excelError);
  return result instanceof Promise ? result.then(toExcel) : toExcel(result);
}

for (const cellFunction of CELL_FUNCTIONS) {
  CustomFunctions.associate(cellFunction.id, (...given: unknown[]) => call(cellFunction, given));
}
