import type { SkillPackage } from "../../character/model/character";
import { COMPARED } from "../../character/packages/comparison";
import type { ComparisonContent } from "../../formats/json/schemas/comparison";
import { InputError } from "../../input/errors";
import { findByName } from "../../input/names";
import { COMPARISON_SHEET } from "../../sheets/comparison/descriptor";
import { comparisonCells } from "../../sheets/comparison/sheet";
import { contentOf } from "../../sheets/core/descriptor";
import { takeSnapshot } from "../../workbook/snapshot";
import { transact } from "../../workbook/transaction/draft";
import type { Workbook } from "../../workbook/workbook";
import { packageNamesIn } from "./designs";
import { draftPackage } from "./packages";

/** The sheets of the packages that are being compared. */
export async function comparedPackages(workbook: Workbook): Promise<string[]> {
  const [sheet] = (await takeSnapshot(workbook, { kinds: ["comparison"] })).sheetsOf("comparison");
  return sheet ? contentOf(COMPARISON_SHEET, sheet).packages : [];
}

/** Shows the packages on the workbook's comparison sheet, made now if it has none. Gives that sheet's name. */
export function comparePackages(
  workbook: Workbook,
  { packages, character }: ComparisonContent,
  fromLibrary: readonly SkillPackage[] = [],
): Promise<string> {
  const sheets = character === undefined ? [] : [character];
  return transact(workbook, { kinds: ["package", "comparison"], sheets }, (draft, snapshot) => {
    const count = packages.length + fromLibrary.length;
    if (count < COMPARED.least || count > COMPARED.most)
      throw new InputError(
        `Tick ${COMPARED.least} to ${COMPARED.most} packages to compare; ${count} ${count === 1 ? "is" : "are"} ticked.`,
      );
    draft.describe("the comparison of packages");
    draft.rulesSheet();
    const own = packageNamesIn(snapshot);
    const added = fromLibrary.map((design) => findByName(own, design.name)?.sheet ?? draftPackage(draft, design));
    const content = { packages: [...packages, ...added], character };
    const [existing] = snapshot.sheetsOf("comparison");
    if (existing) draft.edit(existing.name, comparisonCells(existing, content, draft));
    const { name } = existing ?? draft.create(COMPARISON_SHEET, "Compare", content);
    draft.show(name);
    return name;
  });
}
