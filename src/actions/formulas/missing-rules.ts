import { attempt, InputError } from "../../input/errors";
import { sameJson } from "../../input/same-json";
import { ruleDifferences, STANDARD_RULE_BOOK } from "../../rules/house/rule-book";
import { cellName, type Placed, type SheetCells } from "../../sheets/core/cells";
import { RULES_NAME } from "../../sheets/core/function-names";
import { type Snapshot, takeSnapshot } from "../../workbook/snapshot";
import { transact } from "../../workbook/transaction/draft";
import type { Workbook } from "../../workbook/workbook";
import { addInCallsOn } from "../maintenance/add-in-calls";
import { everySheet } from "../maintenance/check";
import { argumentValue, type Call, callsIn } from "./formula-arguments";

/** A cell function that takes the house rules. */
export interface FunctionWithRules {
  /** The index of its `rules` argument. */
  place: number;
  /** True if an argument such as bt_Kay already gives it the workbook's rules. */
  followsNames: boolean;
  /** Calls the function. It is absent for functions that are too slow to try. */
  resultOf?(args: readonly unknown[]): unknown;
}
export type FunctionsWithRules = ReadonlyMap<string, FunctionWithRules>;

/** A formula that follows the standard rules, where the workbook's would give another result. */
export interface MissingRules {
  sheet: string;
  cell: string;
  formula: string;
  /** False where the formula could not be tried both ways. */
  isCertain: boolean;
  repair: Placed;
}

/** Whether passing bt_Rules would change the call's result; undefined if that cannot be worked out. */
function wouldChange(
  { args }: Call,
  called: FunctionWithRules,
  sheet: SheetCells,
  snapshot: Snapshot,
): boolean | undefined {
  const values = Array.from({ length: called.place }, (_, place) => argumentValue(args[place] ?? "", sheet, snapshot));
  if (called.resultOf && !values.includes(undefined))
    return !sameJson(called.resultOf(values), called.resultOf([...values, argumentValue(RULES_NAME, sheet, snapshot)]));
  return called.followsNames && args.some((argument) => /\bbt_/i.test(argument)) ? false : undefined;
}

function withRules(formula: string, { args, end }: Call, place: number): string {
  if (args.length <= place)
    return `${formula.slice(0, end)}${",".repeat(place - args.length + 1)} ${RULES_NAME}${formula.slice(end)}`;
  const after = args
    .slice(place + 1)
    .map((argument) => `,${argument}`)
    .join("");
  return formula.slice(0, end - after.length) + RULES_NAME + formula.slice(end - after.length);
}

function missingRulesIn(snapshot: Snapshot, functions: FunctionsWithRules): MissingRules[] {
  const isStandard = (): boolean => ruleDifferences(snapshot.ruleBook, STANDARD_RULE_BOOK).length === 0;
  if (!snapshot.rulesAreNamed || snapshot.outdated.length > 0 || isStandard()) return [];
  const leavingOut = (formula: string): { call: Call; called: FunctionWithRules }[] =>
    callsIn(formula).flatMap((call) => {
      const called = functions.get(call.name);
      return called && !call.args[called.place]?.trim() ? { call, called } : [];
    });
  return snapshot.loaded.flatMap((sheet) =>
    addInCallsOn(sheet).flatMap(({ row, column, formula }) => {
      const changes = leavingOut(formula).map(({ call, called }) => wouldChange(call, called, sheet, snapshot));
      if (changes.every((change) => change === false)) return [];
      // One call at a time, since each addition moves the calls after it.
      const mended = changes.reduce((text) => {
        const [next] = leavingOut(text);
        return next ? withRules(text, next.call, next.called.place) : text;
      }, formula);
      const repair = { row, column, input: { formula: mended } };
      return { sheet: sheet.name, cell: cellName(repair), formula, isCertain: changes.includes(true), repair };
    }),
  );
}

export async function findMissingRules(workbook: Workbook, functions: FunctionsWithRules): Promise<MissingRules[]> {
  const snapshot = await takeSnapshot(workbook, await everySheet(workbook));
  const found = attempt(() => missingRulesIn(snapshot, functions));
  // Rules that cannot be read are reported by the rest of the check.
  return found instanceof InputError ? [] : found;
}

/** Leaves alone a formula that has changed since the user saw it. Gives how many were mended. */
export async function addMissingRules(
  workbook: Workbook,
  functions: FunctionsWithRules,
  agreed: readonly MissingRules[],
): Promise<number> {
  return transact(workbook, await everySheet(workbook), (draft, snapshot) => {
    const found = missingRulesIn(snapshot, functions).filter((now) => agreed.some((seen) => sameJson(seen, now)));
    draft.describe(`adding ${RULES_NAME} to formulas`);
    for (const { sheet, repair } of found) draft.edit(sheet, [repair]);
    return found.length;
  });
}
