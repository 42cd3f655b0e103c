import { errorAt, filledPositions, isFormula, type Position, type SheetCells, typedAt } from "../../sheets/core/cells";
import { FUNCTION_PREFIX } from "../../sheets/core/function-names";
import { withoutTexts } from "../../sheets/core/references";
import { typedFormula } from "../../sheets/core/stored-formulas";

export interface AddInCall extends Position {
  /** As the user would type it. */
  formula: string;
  /** Excel does not know the function: it shows #NAME?, or spells the call as a file stores it. */
  isStuck: boolean;
}

const CALL = new RegExp(`(^|[^\\w.])${FUNCTION_PREFIX.replace(".", "\\.")}[\\w.]+\\(`, "i");
const callsAddIn = (formula: string): boolean => CALL.test(withoutTexts(formula));

export function addInCallsOn(sheet: SheetCells): AddInCall[] {
  return filledPositions(sheet).flatMap((cell) => {
    const input = typedAt(sheet, cell);
    if (!isFormula(input)) return [];
    const formula = typedFormula(input.formula.slice(1));
    const isStuck = errorAt(sheet, cell) === "unknown name" || !callsAddIn(input.formula);
    return callsAddIn(formula) ? { ...cell, formula, isStuck } : [];
  });
}
