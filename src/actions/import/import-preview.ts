import { evaluate } from "../../character/evaluate/evaluate";
import type { Character, SkillPackage } from "../../character/model/character";
import { type Moves, changedFigures } from "../../character/report/changed-figures";
import { type Difference, differencesBetween } from "../../formats/differences";
import type { Imported } from "../../formats/imported";
import { ruleBookOf } from "../../formats/json/schemas/campaign";
import { withoutPlaceHolders } from "../../formats/tables/skill-order";
import { attempt, InputError } from "../../input/errors";
import type { HouseRules } from "../../rules/house/house-rules";
import { ruleDifferences } from "../../rules/house/rule-book";
import { readPackageSheet } from "../../sheets/package/read";
import { takeSnapshot } from "../../workbook/snapshot";
import type { Workbook } from "../../workbook/workbook";
import { type PlannedImport, planImport, characterNow, type ImportChoices, updated, wantedFor } from "./import-plan";

/** A sheet that Update would replace, and how it would change. */
export interface Namesake {
  name: string;
  sheet: string;
  /** All the sheets of that name. */
  sheets: string[];
  differences: Difference[];
  moves?: Moves;
  /** What on the sheet cannot be read, and so is not among the differences. */
  fault?: string;
}

/** What an import would do to this workbook. */
export interface ImportPreviewData {
  /** The workbook's own. */
  rules: HouseRules;
  namesakes: Namesake[];
  ruleDifferences: Difference[];
  /** It has no characters, whose figures another campaign's rules would change. */
  isEmpty: boolean;
}

type Comparison = Pick<Namesake, "differences" | "moves" | "fault">;

function namesakesAmong<Content extends Character | SkillPackage>(
  arrivals: readonly PlannedImport<Content>[],
  compare: (sheet: string, arrival: PlannedImport<Content>) => Comparison,
): Namesake[] {
  return arrivals.flatMap((arrival) => {
    const { target: sheet, content, namesakes: sheets } = arrival;
    if (sheet === undefined) return [];
    const compared = attempt(() => compare(sheet, arrival));
    const comparison = compared instanceof InputError ? { differences: [], fault: compared.message } : compared;
    return { name: content.name, sheet, sheets, ...comparison };
  });
}

export async function previewImport(
  workbook: Workbook,
  imports: readonly Imported[],
  choices: ImportChoices = {},
): Promise<ImportPreviewData> {
  const snapshot = await takeSnapshot(workbook, wantedFor(imports, await takeSnapshot(workbook)));
  const { campaign, characters, packages, rules } = planImport(imports, snapshot, choices);
  return {
    rules: snapshot.rules,
    namesakes: [
      ...namesakesAmong(characters, (sheet, arrival) => {
        const { evaluated, badRows } = snapshot.character(sheet);
        const now = characterNow(snapshot, sheet);
        const next = updated(now, arrival);
        return {
          differences: differencesBetween(now, withoutPlaceHolders(next), rules),
          moves: changedFigures(evaluated, evaluate(next, rules)),
          fault: badRows.join("\n") || undefined,
        };
      }),
      ...namesakesAmong(packages, (sheet, { content }) => ({
        differences: differencesBetween(
          readPackageSheet(snapshot.sheet(sheet, "package"), snapshot.rules),
          content,
          rules,
        ),
      })),
    ],
    ruleDifferences: campaign ? ruleDifferences(snapshot.ruleBook, ruleBookOf(campaign)) : [],
    isEmpty: snapshot.namesOf("character").length === 0,
  };
}
