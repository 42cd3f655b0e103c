import { attempt, InputError } from "../../input/errors";
import { counted } from "../../input/wording";
import {
  type RuleBook,
  type RuleDifference,
  ruleDifferences,
  rulesOf,
  STANDARD_RULE_BOOK,
  withDefaults,
} from "../../rules/house/rule-book";
import { ruleBookChanges } from "../../sheets/rules/edits";
import { listsOf } from "../../sheets/rules/lists";
import { takeSnapshot } from "../../workbook/snapshot";
import { type Draft, transact } from "../../workbook/transaction/draft";
import type { Workbook } from "../../workbook/workbook";
import { factorsLostUnder } from "../packages/designs";

/** Makes the rules equal `book`. It may insert rows, so call it after planning any sheet that refers to them. */
export function draftRuleBook(draft: Draft, book: RuleBook): void {
  const rules = draft.rulesSheet();
  draft.add(ruleBookChanges(rules, listsOf(rules, draft), book));
}

/**
 * How the workbook's rules differ from `book`, or from the defaults. Against the defaults, added rows are not listed.
 */
export async function compareRules(workbook: Workbook, book?: RuleBook): Promise<RuleDifference[]> {
  const differences = ruleDifferences((await takeSnapshot(workbook)).ruleBook, book ?? STANDARD_RULE_BOOK);
  return book ? differences : differences.filter(({ isAddition }) => !isAddition);
}

/** Describes the skills that would lose their house factor if the rules in `names` were restored to their defaults. */
export async function lostByRestoring(workbook: Workbook, names: readonly string[]): Promise<string[]> {
  const { ruleBook } = await takeSnapshot(workbook);
  const now = attempt(() => rulesOf(ruleBook));
  const after = attempt(() => rulesOf(withDefaults(ruleBook, names)));
  if (after instanceof InputError) return [`The rules could then not be used: ${after.message}`];
  // Reading every character is slow, so it is done only when a factor would be removed.
  if (now instanceof InputError || now.factors.length === after.factors.length) return [];
  return factorsLostUnder(await takeSnapshot(workbook, { kinds: ["character", "package"] }), after);
}

export function restoreRules(workbook: Workbook, names: readonly string[]): Promise<void> {
  return transact(workbook, {}, (draft, snapshot) => {
    if (names.length === 0) throw new InputError("Tick the rules to restore.");
    draft.describe(`restoring ${names.length === 1 ? names[0] : counted(names.length, "rule")}`);
    draftRuleBook(draft, withDefaults(snapshot.ruleBook, names));
  });
}
