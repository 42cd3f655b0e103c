import type { Character } from "../../character/model/character";
import { withChangesEntered, withoutUnchangedRecord } from "../../character/record/ledger";
import type { Imported } from "../../formats/imported";
import { checked } from "../../formats/json/json-files";
import { type CampaignFile, campaignSchema, ruleBookOf } from "../../formats/json/schemas/campaign";
import { checkRoom } from "../../formats/list-limits";
import { MERGED } from "../../formats/sharing/ledger-lines";
import { logRows } from "../../formats/sharing/merge-report";
import { freeName } from "../../input/names";
import { withLogRows } from "../../sheets/log/file-log";
import { timestamp, today } from "../../workbook/transaction/draft";
import { type ImportChoices, type ImportPlan, planImport } from "./import-plan";

/** Takes the characters and what they need, and leaves the GM's rules, packages and other sheets as they are. */
export const CHARACTERS_ONLY: ImportChoices = { update: true, keepRules: true, onlyCharacters: true };

/** Each character's tab. One that a file gives none goes by its name, as it would in a workbook. */
export function tabsOf({ characters }: CampaignFile): string[] {
  const tabs: string[] = [];
  for (const { tab, name } of characters) tabs.push(tab ?? freeName(tabs, (suffix) => name + suffix));
  return tabs;
}

/**
 * Merges a player's copy into a campaign file, as `importAll` does for a workbook. An undecided clash keeps the GM's
 * value.
 */
export function mergeIntoCampaign(
  campaign: CampaignFile,
  imports: readonly Imported[],
  choices: Pick<ImportChoices, "decide" | "prefer"> = {},
): { campaign: CampaignFile; plan: ImportPlan } {
  const tabs = tabsOf(campaign);
  const here = {
    ruleBook: ruleBookOf(campaign),
    existing: campaign.characters.map((character, index) => ({ tab: tabs[index] ?? "", character })),
    hasCharacters: tabs.length > 0,
    packages: [],
  };
  const plan = planImport(imports, here, { ...choices, ...CHARACTERS_ONLY });
  const mergeOn = new Map(plan.characters.flatMap(({ target }) => (target ? [[target.sheet, target.merge]] : [])));
  function merged(tab: string, character: Character): Character {
    const after = mergeOn.get(tab)?.after;
    const entry = { when: today(), cause: MERGED };
    return after
      ? withoutUnchangedRecord(withChangesEntered(character, after, plan.rules, entry), plan.rules)
      : character;
  }
  const characters = [
    ...here.existing.map(({ tab, character }) => merged(tab, character)),
    ...plan.characters.flatMap(({ character, target }) => (target ? [] : character)),
  ];
  for (const character of characters) checkRoom(character);
  const { settings, tables } = plan.ruleBook;
  const rules = plan.ruleBook === here.ruleBook ? {} : { rules: Object.fromEntries(settings), tables };
  const logged = withLogRows(campaign, logRows([...mergeOn.values()], timestamp()));
  return { campaign: checked({ ...logged, characters, ...rules }, campaignSchema), plan };
}
