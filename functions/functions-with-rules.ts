import type { FunctionWithRules } from "../src/actions/formulas/missing-rules";
import { CELL_FUNCTIONS } from "./catalogue";
import { invoke } from "./invoke";
import { givenRules } from "./parameters";

/** The functions whose rules may be left out, by name, for Check workbook. */
export const FUNCTIONS_WITH_RULES = new Map(
  CELL_FUNCTIONS.flatMap((cellFunction): [string, FunctionWithRules][] => {
    const { name, parameters, cancellable } = cellFunction;
    const place = parameters.findIndex((parameter) => parameter.name === "rules" && parameter.optional);
    const resultOf = (args: readonly unknown[]): unknown => invoke(cellFunction, args, {}, (code) => code);
    const described = { place, followsNames: parameters[place] === givenRules, ...(!cancellable && { resultOf }) };
    return place < 0 ? [] : [[name, described]];
  }),
);
