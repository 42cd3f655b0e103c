import type { Character, SkillPackage } from "../../character/model/character";
import type { Imported } from "../../formats/imported";
import { attempt, InputError } from "../../input/errors";
import { counted, listed } from "../../input/wording";
import { SHEET_KINDS } from "../../sheets/core/kinds";
import { linksIn } from "../../sheets/listing/linked-rows";
import { takeSnapshot } from "../../workbook/snapshot";
import type { Progress } from "../../workbook/transaction/commit";
import { type Draft, transact } from "../../workbook/transaction/draft";
import type { Workbook } from "../../workbook/workbook";
import { draftRuleBook } from "../campaign/house-rules";
import { draftRoster, ROSTER_KINDS } from "../campaign/roster";
import { draftCharacters, editCharacter, replaceCharacter } from "../character/characters";
import { packageNamesIn } from "../packages/designs";
import { draftPackage, freePackageName, replacePackage } from "../packages/packages";
import { draftCampaignSheets, draftTabs, type ImportedTab } from "./campaign-import";
import {
  type PlannedImport,
  planImport,
  campaignAmong,
  characterNow,
  type ImportChoices,
  updated,
  wantedFor,
} from "./import-plan";

function updateCharacter(draft: Draft, sheet: string, arrival: PlannedImport<Character>): void {
  const now = attempt(() => characterNow(draft.snapshot, sheet));
  replaceCharacter(draft, sheet, now instanceof InputError ? arrival.content : updated(now, arrival));
  // A campaign's wounds come with its record of the fights that gave them.
  if (arrival.carriedFights) editCharacter(draft, sheet, (same) => same, arrival);
}

function placeCharacters(draft: Draft, arrivals: readonly PlannedImport<Character>[], update?: boolean): ImportedTab[] {
  const newcomers = arrivals.filter(({ target }) => !update || target === undefined);
  const links = draftCharacters(
    draft,
    newcomers.map(({ content }) => content),
    newcomers,
  );
  return arrivals.map((arrival) => {
    const { content, tab = content.name, target = "" } = arrival;
    const link = links[newcomers.indexOf(arrival)];
    if (!link) updateCharacter(draft, target, arrival);
    return { name: content.name, tab, sheet: link?.sheet ?? target, isNew: link !== undefined };
  });
}

/** Characters hold a package by its name, so one added beside its namesake gets a name of its own. */
function placePackages(
  draft: Draft,
  arrivals: readonly PlannedImport<SkillPackage>[],
  update?: boolean,
): ImportedTab[] {
  const taken = packageNamesIn(draft.snapshot).map(({ name }) => name);
  return arrivals.map(({ content, tab = content.name, target }) => {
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
    const parts = Object.entries({ character: characters, package: packages }).flatMap(([noun, placings]) => {
      const { length } = placings.filter((placing) => placing.isNew === isNew);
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
  const { kinds, sheets } = wantedFor(imports, await takeSnapshot(workbook));
  const wanted = campaignAmong(imports)
    ? { kinds: SHEET_KINDS, formats: true }
    : { kinds: [...kinds, ...ROSTER_KINDS], sheets };
  return transact(
    workbook,
    wanted,
    (draft, snapshot) => {
      const { campaign, rules, ruleBook, ...arrivals } = planImport(imports, snapshot, choices);
      draft.rules = rules;
      const characters = placeCharacters(draft, arrivals.characters, choices.update);
      const packages = placePackages(draft, arrivals.packages, choices.update);
      const placings = [...characters, ...packages];
      const [first, second] = placings;
      const shown = campaign ? draftCampaignSheets(draft, campaign, { characters, packages }) : first?.sheet;
      if (!campaign && snapshot.namesOf("roster").length > 0) joinRoster(draft, characters);
      if (ruleBook) draftRuleBook(draft, ruleBook);
      if (campaign) draftTabs(draft, campaign, placings);
      if (shown) draft.show(shown);
      const what = campaign ? "a campaign" : second ? counted(placings.length, "sheet") : first?.name;
      draft.describe(`${choices.update ? "update" : "import"} of ${what}`);
      return inWords(characters, packages, campaign !== undefined);
    },
    onProgress,
  );
}
