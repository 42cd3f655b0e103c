import { evaluate } from "../../character/evaluate/evaluate";
import { changedFigures, type Moves } from "../../character/report/changed-figures";
import { problemsOf } from "../../character/report/problems";
import type { Imported } from "../../formats/imported";
import { ruleBookOf } from "../../formats/json/schemas/campaign";
import { rulesUsedBy } from "../../formats/sharing/carried-rules";
import { type Change, packageChanges } from "../../formats/sharing/changes";
import type { Merge } from "../../formats/sharing/merge";
import { priceOf } from "../../formats/sharing/merge-report";
import { isAsSent } from "../../formats/sharing/incoming";
import { attempt, InputError } from "../../input/errors";
import type { HouseRules } from "../../rules/house/house-rules";
import { type RuleBook, type RuleDifference, ruleDifferences, rulesOf } from "../../rules/house/rule-book";
import { readPackageSheet } from "../../sheets/package/read";
import { takeSnapshot } from "../../workbook/snapshot";
import type { Workbook } from "../../workbook/workbook";
import { destinationOf, wantedFor } from "./destination";
import { type ImportChoices, type ImportPlan, planImport, type PlannedCharacter } from "./import-plan";

/** What a merge would make of one character here. */
export interface MergePreview extends Merge {
  sheet: string;
  /** Why the existing sheet cannot be read, which blocks the merge. */
  fault?: string;
  cost?: string;
  warnings: string[];
  moves: Moves;
}

/** How the rules in the files compare with the workbook's. */
export interface RulesPreview {
  differences: RuleDifference[];
  /** The rows and factors that the workbook lacks, and will be given. */
  added: string[];
  /** The figures of each character that differ between the file's rules and the workbook's. */
  moves: { name: string; moves: Moves }[];
}

export interface ImportPreviewData extends Pick<ImportPlan, "isReturnedCopy" | "keepsRules"> {
  /** The workbook's current rules. */
  rules: HouseRules;
  merges: MergePreview[];
  /** The characters that have no counterpart here. */
  newcomers: string[];
  /** The packages that are here already. */
  packages: { sheet: string; changes: Change[]; fault?: string }[];
  houseRules: RulesPreview;
  /** True if taking the campaign's rules could change existing characters, so the user must choose. */
  needsRuleChoice: boolean;
}

export function mergePreviewOf(
  { target, character, duplicateTabs = [] }: PlannedCharacter,
  rules: HouseRules,
): MergePreview[] {
  if (!target) return [];
  const { sheet, merge, fault } = target;
  const was = evaluate(merge.before, rules);
  const now = evaluate(merge.after, rules);
  const { cost, warnings } = priceOf(merge, rules);
  const known = [...problemsOf(was), ...warnings];
  const problems = problemsOf(now).filter((problem) => !known.includes(problem) && !/pool is overspent/.test(problem));
  const isUnused = merge.basis !== "new copy" && isAsSent(character, rules);
  const copied = duplicateTabs.map(
    (tab) => `"${tab}" in the file is a second tab for this character, and is left out.`,
  );
  const unused = isUnused ? ["Nothing in this copy has changed since it was shared. Is it the right file?"] : [];
  return [
    {
      ...merge,
      sheet,
      fault,
      cost,
      warnings: [...unused, ...copied, ...warnings, ...problems],
      moves: changedFigures(was, now),
    },
  ];
}

export function rulesPreviewOf(
  { campaign, looseItems, ruleBook, keepsRules, rules }: ImportPlan,
  here: RuleBook,
): RulesPreview {
  if (campaign) return { differences: ruleDifferences(here, ruleBookOf(campaign)), added: [], moves: [] };
  const differences = looseItems
    .flatMap(({ item, theirs }) =>
      ruleDifferences(rulesUsedBy(item, keepsRules ? ruleBook : here), rulesUsedBy(item, theirs)),
    )
    .filter(({ name, isAddition }, index, all) => !isAddition && all.findIndex((one) => one.name === name) === index);
  const known = rulesOf(here).factors.map(({ code }) => code);
  return {
    differences,
    added: [
      ...ruleDifferences(ruleBook, here).flatMap(({ name, isAddition }) => (isAddition ? name : [])),
      ...rules.factors.flatMap(({ code }) => (known.includes(code) ? [] : `the factor ${code}`)),
    ],
    moves: looseItems.flatMap(({ item, theirs }) => {
      if (!("stats" in item)) return [];
      const moves = changedFigures(evaluate(item, rulesOf(theirs)), evaluate(item, rules));
      return moves.figures.length + moves.skills.length > 0 ? { name: item.name, moves } : [];
    }),
  };
}

export async function previewImport(
  workbook: Workbook,
  imports: readonly Imported[],
  choices: ImportChoices = {},
): Promise<ImportPreviewData> {
  const wanted = wantedFor(imports, await takeSnapshot(workbook), choices);
  const snapshot = await takeSnapshot(workbook, wanted);
  const here = destinationOf(snapshot, wanted.sheets);
  const plan = planImport(imports, here, choices);
  const { campaign, characters, rules, isReturnedCopy, keepsRules } = plan;
  const houseRules = rulesPreviewOf(plan, here.ruleBook);
  return {
    rules: snapshot.rules,
    isReturnedCopy,
    keepsRules,
    merges: characters.flatMap((planned) => mergePreviewOf(planned, rules)),
    newcomers: characters.flatMap(({ character, target }) => (target ? [] : character.name)),
    packages: plan.packages.flatMap(({ design, target: sheet }) => {
      if (sheet === undefined) return [];
      const now = attempt(() => readPackageSheet(snapshot.sheet(sheet, "package"), snapshot.rules));
      if (now instanceof InputError) return { sheet, changes: [], fault: now.message };
      return { sheet, changes: packageChanges(now, design, rules) };
    }),
    houseRules,
    needsRuleChoice: !!campaign && here.hasCharacters && houseRules.differences.length > 0,
  };
}
