import type { Imported } from "../../formats/imported";
import { MERGED } from "../../formats/sharing/ledger-lines";
import { checkDecided, logRows, takenChanges } from "../../formats/sharing/merge-report";
import { InputError } from "../../input/errors";
import { counted, listed } from "../../input/wording";
import { SHEET_KINDS } from "../../sheets/core/kinds";
import { linksIn } from "../../sheets/listing/linked-rows";
import { withLogRows } from "../../sheets/log/file-log";
import { currentEvening } from "../../sheets/log/log";
import { takeSnapshot } from "../../workbook/snapshot";
import type { Progress } from "../../workbook/transaction/commit";
import { type Draft, timestamp, transact } from "../../workbook/transaction/draft";
import type { Workbook } from "../../workbook/workbook";
import { draftRuleBook } from "../campaign/house-rules";
import { draftRoster, ROSTER_KINDS } from "../campaign/roster";
import { draftCharacters, editCharacter } from "../character/characters";
import { packageNamesIn } from "../packages/designs";
import { draftPackage, freePackageName, replacePackage } from "../packages/packages";
import { draftCampaignSheets, draftTabs, type ImportedTab } from "./campaign-import";
import { destinationOf, wantedFor } from "./destination";
import {
  campaignAmong,
  type ImportChoices,
  planImport,
  type PlannedCharacter,
  type PlannedPackage,
} from "./import-plan";

function draftMerges(draft: Draft, arrivals: readonly PlannedCharacter[]): void {
  const merging = arrivals.flatMap(({ target, ...arrival }) => (target ? { ...arrival, ...target } : []));
  for (const { fault } of merging) if (fault) throw new InputError(`${fault} Put that right first.`);
  checkDecided(
    merging.map(({ merge }) => merge),
    "Choose which to keep.",
  );
  for (const { sheet, merge, character, carriedFights } of merging) {
    // When the file's wounds are taken, so is its record of the fights that caused them.
    const receipt = carriedFights && merge.after.wounds === character.wounds ? { carriedFights } : {};
    editCharacter(draft, sheet, () => merge.after, { ...receipt, cause: MERGED });
  }
}

function placeCharacters(draft: Draft, arrivals: readonly PlannedCharacter[]): ImportedTab[] {
  const newcomers = arrivals.filter(({ target }) => !target);
  const links = draftCharacters(
    draft,
    newcomers.map(({ character }) => character),
    newcomers,
  );
  draftMerges(draft, arrivals);
  return arrivals.map((arrival) => {
    const { character, tab = character.name, target } = arrival;
    const sheet = target?.sheet ?? links[newcomers.indexOf(arrival)]?.sheet ?? "";
    return { name: character.name, tab, sheet, isNew: !target };
  });
}

/** Characters refer to a package by name, so a new package whose name is taken gets a different one. */
function placePackages(draft: Draft, arrivals: readonly PlannedPackage[], update?: boolean): ImportedTab[] {
  const taken = packageNamesIn(draft.snapshot).map(({ name }) => name);
  return arrivals.map(({ design: content, tab = content.name, target }) => {
    if (update && target !== undefined) {
      replacePackage(draft, target, content);
      return { name: content.name, tab, sheet: target, isNew: false };
    }
    const name = freePackageName(content.name, taken);
    taken.push(name);
    return {
      name,
      tab,
      sheet: draftPackage(draft, { ...content, name }, name === content.name ? tab : name),
      isNew: true,
    };
  });
}

function joinRoster(draft: Draft, characters: readonly ImportedTab[]): void {
  const links = linksIn(draft).filter((link) => characters.some(({ sheet, isNew }) => isNew && sheet === link.sheet));
  if (links.length > 0) draftRoster(draft, links);
}

function inWords(characters: readonly ImportedTab[], packages: readonly ImportedTab[], isCampaign: boolean): string {
  const only = characters[0] ?? packages[0];
  if (only && characters.length + packages.length === 1 && !isCampaign)
    return only.isNew ? `${only.name} is on the new sheet "${only.sheet}".` : `"${only.sheet}" is updated.`;
  function sentence(verb: string, isNew: boolean): string[] {
    const parts = Object.entries({ character: characters, package: packages }).flatMap(([noun, importedTabs]) => {
      const { length } = importedTabs.filter((imported) => imported.isNew === isNew);
      return length > 0 ? counted(length, noun) : [];
    });
    return parts.length > 0 ? [`${verb} ${listed(parts)}.`] : [];
  }
  return [...sentence("Updated", false), ...sentence("Added", true)].join(" ") || "The campaign is imported.";
}

/** Puts what some files hold into the workbook, as one action. Gives a sentence on what it did. */
export async function importAll(
  workbook: Workbook,
  imports: readonly Imported[],
  choices: ImportChoices = {},
  onProgress?: Progress,
): Promise<string> {
  const { kinds, sheets } = wantedFor(imports, await takeSnapshot(workbook), choices);
  const wanted = campaignAmong(imports)
    ? { kinds: SHEET_KINDS, formats: true }
    : { kinds: [...kinds, ...ROSTER_KINDS], sheets, logs: choices.update };
  return transact(
    workbook,
    wanted,
    (draft, snapshot) => {
      const here = destinationOf(snapshot, choices.update ? sheets : []);
      const { campaign, rules, ruleBook, ...arrivals } = planImport(imports, here, choices);
      draft.rules = rules;
      const characters = placeCharacters(draft, arrivals.characters);
      const packages = placePackages(draft, arrivals.packages, choices.update);
      const importedTabs = [...characters, ...packages];
      const [first, second] = importedTabs;
      const merges = arrivals.characters.flatMap(({ target }) => target?.merge ?? []);
      const logged = logRows(merges, timestamp());
      const evening = currentEvening(draft.sheetsOf("log")[0]);
      const shown = campaign
        ? draftCampaignSheets(draft, withLogRows(campaign, logged, evening), { characters, packages })
        : first?.sheet;
      if (!campaign && snapshot.namesOf("roster").length > 0) joinRoster(draft, characters);
      if (!campaign) draft.log(logged);
      if (ruleBook !== here.ruleBook) draftRuleBook(draft, ruleBook);
      if (campaign) draftTabs(draft, campaign, importedTabs);
      if (shown) draft.show(shown);
      const what = campaign ? "a campaign" : second ? counted(importedTabs.length, "sheet") : first?.name;
      draft.describe(`${choices.update ? "merge" : "import"} of ${what}`);
      const taken = merges.flatMap(takenChanges).length;
      if (merges.length > 0 && !second && !campaign)
        return `${what}: ${taken ? `${counted(taken, "change")} merged` : "nothing to change"}.`;
      return inWords(characters, packages, campaign !== undefined);
    },
    onProgress,
  );
}
