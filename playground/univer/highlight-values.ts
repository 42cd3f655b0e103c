import { CellValueType, type ICellData, ICommandService, type Injector } from "@univerjs/core";
import {
  ErrorType,
  FormulaDataModel,
  type ISetFormulaCalculationResultMutation,
  SetFormulaCalculationResultMutation,
} from "@univerjs/engine-formula";
import {
  ConditionalFormattingRuleModel,
  ConditionalFormattingViewModel,
  type IConditionFormattingRule,
} from "@univerjs/sheets-conditional-formatting";
import { valueOf } from "./cells";

// The private parts of Univer's view model through which a rule gets its cells.
interface RuleRunner {
  _context: {
    unitId: string;
    subUnitId: string;
    rule: IConditionFormattingRule;
    getCellValue: (row: number, column: number) => ICellData;
  };
}

interface RuleRunners {
  /** By workbook, sheet and rule. */
  _calculateUnitManagers: Map<string, Map<string, Map<string, RuleRunner>>>;
  _createRuleCalculateUnitInstance(...rule: unknown[]): RuleRunner | undefined;
}

/**
 * Stands in for a non-number. An error fails every comparison, whereas a blank counts as 0 and text exceeds any number.
 */
const NO_NUMBER: ICellData = { v: ErrorType.NA, t: CellValueType.STRING };

function showSpillsTo({ _context: context }: RuleRunner, formulas: FormulaDataModel): void {
  const { unitId, subUnitId, rule, getCellValue } = context;
  const comparesNumbers = "subType" in rule.rule && rule.rule.subType === "number";
  context.getCellValue = (row, column) => {
    const own = getCellValue(row, column);
    const spilled = formulas.getArrayFormulaCellData()[unitId]?.[subUnitId]?.[row]?.[column];
    const cell = spilled && valueOf(own) === "" ? spilled : own;
    return comparesNumbers && typeof valueOf(cell) !== "number" ? NO_NUMBER : cell;
  };
}

/** Univer's highlights and bars do not see what a formula spilled. This shows it to them, and compares only numbers. */
export function showSpillsToHighlights(injector: Injector): void {
  const viewModel = injector.get(ConditionalFormattingViewModel);
  const formulas = injector.get(FormulaDataModel);
  const runners = viewModel as unknown as RuleRunners;
  for (const sheets of runners._calculateUnitManagers.values())
    for (const rules of sheets.values()) for (const runner of rules.values()) showSpillsTo(runner, formulas);
  const create = runners._createRuleCalculateUnitInstance.bind(runners);
  runners._createRuleCalculateUnitInstance = (...rule) => {
    const runner = create(...rule);
    if (runner) showSpillsTo(runner, formulas);
    return runner;
  };

  injector.get(ICommandService).onCommandExecuted(({ id, params }) => {
    if (id !== SetFormulaCalculationResultMutation.id) return;
    for (const [unitId, sheets] of Object.entries((params as ISetFormulaCalculationResultMutation).unitData)) {
      for (const sheetId of Object.keys(sheets ?? {})) {
        for (const { cfId } of injector.get(ConditionalFormattingRuleModel).getSubunitRules(unitId, sheetId) ?? [])
          viewModel.markRuleDirty(unitId, sheetId, cfId);
      }
    }
  });
}
