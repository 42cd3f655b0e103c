import { BooleanNumber, type Nullable } from "@univerjs/core";
import {
  ArrayValueObject,
  AsyncObject,
  BaseFunction,
  type BaseValueObject,
  BooleanValueObject,
  type ErrorType,
  ErrorValueObject,
  FunctionType,
  type IFunctionInfo,
  NumberValueObject,
  StringValueObject,
} from "@univerjs/engine-formula";
import { CELL_FUNCTIONS } from "../../functions/catalogue";
import { type CellFunction, signatureOf } from "../../functions/definition";
import { type ErrorCode, invoke, type Shown } from "../../functions/invoke";
import type { CellValue, RawGrid } from "../../src/input/cells";
import { ErrorCell } from "../../src/input/error-cell";
import { counted, listed } from "../../src/input/wording";
import { cellName, indices } from "../../src/sheets/core/cells";

export interface FunctionOptions {
  /** What an empty cell arrives as: null as in Excel on the web, or 0 as on the desktop. */
  emptyCell?: 0 | null;
  onCall?: (call: { cell: string; sheetId: string; cells: number; bytes: number }) => void;
}

/** Univer drops an error's message, so it is stored in the cell's custom data. */
export const MESSAGE_KEY = "bardicTalesMessage";

function errorObject(code: ErrorCode, message: string): BaseValueObject {
  // Without a message, Univer would hand out one shared object for the code.
  return ErrorValueObject.create(code as ErrorType, message).withCustomData({ [MESSAGE_KEY]: message });
}

// Built one by one, since Univer's own conversion would turn the text "3/4" into a date.
function valueObject(value: CellValue | BaseValueObject): BaseValueObject {
  if (typeof value === "object") return value;
  if (typeof value === "number") return NumberValueObject.create(value);
  return typeof value === "boolean" ? BooleanValueObject.create(value) : StringValueObject.create(value);
}

function resultObject(result: Shown<BaseValueObject>): BaseValueObject {
  if (!Array.isArray(result)) return valueObject(result);
  const calculateValueList = result.map((row) => row.map(valueObject));
  return ArrayValueObject.create({
    calculateValueList,
    rowCount: result.length,
    columnCount: result[0]?.length ?? 0,
    unitId: "",
    sheetId: "",
    row: -1,
    column: -1,
  });
}

function cellsIn(argument: BaseValueObject, emptyCell: 0 | null): RawGrid {
  function cellOf(cell: Nullable<BaseValueObject>): unknown {
    if (!cell || cell.isNull()) return emptyCell;
    return cell.isError() ? new ErrorCell(String(cell.getValue())) : cell.getValue();
  }
  if (!argument.isArray()) return [[cellOf(argument)]];
  const array = argument as ArrayValueObject;
  const columns = indices(0, array.getColumnCount());
  return indices(0, array.getRowCount()).map((row) => columns.map((column) => cellOf(array.get(row, column))));
}

/** Checks the number of arguments. Excel does that as a formula is typed, but Univer does not. */
function countFault(cellFunction: CellFunction, count: number): string | undefined {
  const { name, parameters } = cellFunction;
  const missing = parameters.slice(count).filter(({ optional }) => !optional);
  if (missing.length === 0 && count <= parameters.length) return undefined;
  const fault =
    missing.length > 0
      ? `also needs ${listed(missing.map((parameter) => parameter.name))}`
      : `takes at most ${counted(parameters.length, "argument")}, not ${count}`;
  return `${name} ${fault}. Write ${signatureOf(cellFunction)}.`;
}

function executorFor(cellFunction: CellFunction, { emptyCell = null, onCall }: FunctionOptions): typeof BaseFunction {
  return class extends BaseFunction {
    override isAsync(): boolean {
      return cellFunction.cancellable === true;
    }

    override calculate(...given: BaseValueObject[]): BaseValueObject | AsyncObject {
      const fault = countFault(cellFunction, given.length);
      if (fault) return errorObject("#N/A", fault);
      const args = given.map((argument) =>
        argument.isNull() && !argument.isArray() ? null : cellsIn(argument, emptyCell),
      );
      onCall?.({
        cell: cellName({ row: this.row, column: this.column }),
        sheetId: this.subUnitId ?? "",
        cells: args.reduce((cells, grid) => cells + (grid ? grid.length * (grid[0]?.length ?? 0) : 1), 0),
        bytes: new TextEncoder().encode(JSON.stringify(args)).length,
      });
      const result = invoke(cellFunction, args, {}, errorObject);
      return result instanceof Promise ? new AsyncObject(result.then(resultObject)) : resultObject(result);
    }
  };
}

export function univerFunctions(options: FunctionOptions = {}): [typeof BaseFunction, string][] {
  return CELL_FUNCTIONS.map((cellFunction) => [executorFor(cellFunction, options), cellFunction.name]);
}

export const FUNCTION_DESCRIPTIONS: IFunctionInfo[] = CELL_FUNCTIONS.map(({ name, description, parameters }) => ({
  functionName: name,
  functionType: FunctionType.User,
  description,
  abstract: description,
  functionParameter: parameters.map((parameter) => ({
    name: parameter.name,
    detail: parameter.description,
    example: parameter.name,
    require: parameter.optional ? BooleanNumber.FALSE : BooleanNumber.TRUE,
    repeat: BooleanNumber.FALSE,
  })),
}));
