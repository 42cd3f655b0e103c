import { BooleanNumber } from "@univerjs/core";
import {
  ArrayValueObject,
  AsyncObject,
  BaseFunction,
  type BaseValueObject,
  BooleanValueObject,
  ErrorType,
  ErrorValueObject,
  FunctionType,
  type IFunctionInfo,
  NumberValueObject,
  StringValueObject,
} from "@univerjs/engine-formula";
import { CELL_FUNCTIONS } from "../functions/catalogue";
import type { CellFunction, Result } from "../functions/definition";
import { type ErrorCode, invoke } from "../functions/invoke";
import type { CellValue } from "../src/input/cells";
import { cellName } from "../src/sheets/cells";

export interface FunctionOptions {
  /** What an empty cell arrives as: null as in Excel on the web, or 0 as on the desktop. */
  emptyCell?: 0 | null;
  onCall?: (call: { cell: string; sheetId: string; cells: number }) => void;
}

/** Univer drops an error's message, so it rides in the cell's custom data. */
export const MESSAGE_KEY = "bardicTalesMessage";

function errorObject(code: ErrorCode, message: string): BaseValueObject {
  return ErrorValueObject.create(code === "#N/A" ? ErrorType.NA : ErrorType.VALUE, message).withCustomData({
    [MESSAGE_KEY]: message,
  });
}

// Built one by one, since Univer's own conversion would turn the text "3/4" into a date.
function valueObject(value: CellValue): BaseValueObject {
  if (typeof value === "number") return NumberValueObject.create(value);
  return typeof value === "boolean" ? BooleanValueObject.create(value) : StringValueObject.create(value);
}

function resultObject(result: Result | BaseValueObject): BaseValueObject {
  if (!Array.isArray(result)) return typeof result === "object" ? result : valueObject(result);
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

function cellsIn(argument: BaseValueObject): (BaseValueObject | undefined)[][] {
  if (!argument.isArray()) return [[argument]];
  const array = argument as ArrayValueObject;
  return Array.from({ length: array.getRowCount() }, (_, row) =>
    Array.from({ length: array.getColumnCount() }, (__, column) => array.get(row, column) ?? undefined),
  );
}

function executorFor(cellFunction: CellFunction, { emptyCell = null, onCall }: FunctionOptions): typeof BaseFunction {
  return class extends BaseFunction {
    override isAsync(): boolean {
      return cellFunction.cancellable === true;
    }

    override calculate(...given: BaseValueObject[]): BaseValueObject | AsyncObject {
      const { name, parameters } = cellFunction;
      const required = parameters.filter(({ optional }) => !optional).length;
      if (given.length < required || given.length > parameters.length)
        return errorObject("#N/A", `${name} takes ${required} to ${parameters.length} arguments, not ${given.length}.`);
      const grids = given.map(cellsIn);
      // Excel does not call a function that is given an error; it passes the error on.
      const failed = grids.flat(2).find((cell) => cell?.isError());
      if (failed) return failed;
      const misfit = parameters.find(({ takesRange }, index) => !takesRange && (grids[index]?.flat().length ?? 1) > 1);
      if (misfit) return errorObject("#VALUE!", `${misfit.name} takes one value, not a range.`);

      const args = grids.map((grid, index) => {
        if (given[index]?.isNull() && !given[index].isArray()) return null;
        const values = grid.map((row) => row.map((cell) => (!cell || cell.isNull() ? emptyCell : cell.getValue())));
        return parameters[index]?.takesRange ? values : values[0]?.[0];
      });
      onCall?.({
        cell: cellName({ row: this.row, column: this.column }),
        sheetId: this.subUnitId ?? "",
        cells: grids.flat(2).length,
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
