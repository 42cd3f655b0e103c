import { type Character, type SkillPackage, withoutBlanks } from "../../character/model/character";
import { withGearHandedOver } from "../../character/packages/packages";
import type { Imported } from "../../formats/imported";
import { type CampaignFile, ruleBookOf } from "../../formats/json/schemas/campaign";
import { settleFactors } from "../../formats/played/own-factors";
import { attempt, InputError } from "../../input/errors";
import { sameName } from "../../input/names";
import { findFactor } from "../../rules/building/stats";
import type { HouseRules } from "../../rules/house/house-rules";
import { type RuleBook, rulesOf, settingIn } from "../../rules/house/rule-book";
import { templateOf } from "../../sheets/character/read";
import type { Snapshot, Wanted } from "../../workbook/snapshot";
import { charactersIn } from "../campaign/members";
import { packageNamesIn } from "../packages/designs";

/** A character or package on its way into a workbook. */
interface Given<Content> {
  content: Content;
  /** Its tab in the campaign that it comes from. */
  tab?: string;
  isPartial?: boolean;
  carriedFights?: string;
}

export interface PlannedImport<Content> extends Given<Content> {
  /** The sheets here that have its name. */
  namesakes: string[];
  /** The one of those that Update would replace. No two arrivals share one. */
  target?: string;
}

export interface ImportPlan {
  campaign?: CampaignFile;
  characters: PlannedImport<Character>[];
  packages: PlannedImport<SkillPackage>[];
  /** The rules afterwards, with any new house factors; `ruleBook` is left out where the Rules sheet stays as it is. */
  rules: HouseRules;
  ruleBook?: RuleBook;
}

export interface ImportChoices {
  /** Replaces the characters and packages of the same names, where otherwise all are added. */
  update?: boolean;
  /** Leaves the Rules sheet as it is, where otherwise a campaign brings its own. */
  keepRules?: boolean;
  /** The sheet to update, where several have the name. */
  prefer?: string;
}

interface NamedSheet {
  sheet: string;
  name: string;
}

/** Of the characters, only the namesakes need be read. */
export function wantedFor(
  imports: readonly Imported[],
  snapshot: Snapshot,
): Required<Pick<Wanted, "kinds" | "sheets">> {
  const arriving = imports.flatMap((imported) =>
    imported.kind === "character"
      ? [imported.character]
      : imported.kind === "campaign"
        ? imported.campaign.characters
        : [],
  );
  return {
    kinds: ["package"],
    sheets: charactersIn(snapshot).flatMap(({ sheet, name }) =>
      arriving.some((one) => sameName(one.name, name)) ? sheet : [],
    ),
  };
}

/** Where names are shared, a tab of the same name is the match, then the sheet that the user prefers, then the first. */
function matched<Content extends { name: string }>(
  given: readonly Given<Content>[],
  present: readonly NamedSheet[],
  prefer: string = "",
): PlannedImport<Content>[] {
  const arrivals = given.map((arrival): PlannedImport<Content> => ({
    ...arrival,
    namesakes: present.filter(({ name }) => sameName(name, arrival.content.name)).map(({ sheet }) => sheet),
  }));
  const taken = new Set<string | undefined>();
  const tests = [
    (sheet: string, tab?: string): boolean => sameName(sheet, tab ?? ""),
    (sheet: string): boolean => sameName(sheet, prefer),
    (): boolean => true,
  ];
  for (const fits of tests) {
    for (const arrival of arrivals) {
      arrival.target ??= arrival.namesakes.find((sheet) => !taken.has(sheet) && fits(sheet, arrival.tab));
      taken.add(arrival.target);
    }
  }
  return arrivals;
}

export function campaignAmong(imports: readonly Imported[]): CampaignFile | undefined {
  const campaigns = imports.flatMap((imported) => (imported.kind === "campaign" ? imported.campaign : []));
  if (campaigns.length > 1) throw new InputError(`There are ${campaigns.length} campaigns. Import them one at a time.`);
  return campaigns[0];
}

/** The snapshot must have what `wantedFor` asks. */
export function planImport(
  imports: readonly Imported[],
  snapshot: Snapshot,
  { keepRules, prefer }: ImportChoices,
): ImportPlan {
  const campaign = campaignAmong(imports);
  let ruleBook = campaign && !keepRules ? ruleBookOf(campaign) : undefined;
  let rules = ruleBook ? rulesOf(ruleBook) : snapshot.rules;
  const characters = (campaign?.characters ?? []).map(({ tab, carriedFights, ...content }): Given<Character> => ({
    content,
    tab,
    carriedFights,
  }));
  const packages = (campaign?.packages ?? []).map(({ tab, ...content }): Given<SkillPackage> => ({ content, tab }));
  for (const imported of imports) {
    if (imported.kind === "package") packages.push({ content: imported.skillPackage });
    if (imported.kind !== "character") continue;
    // An earlier file may have brought the same factor.
    const isNew = ({ code }: { code: string }): boolean => !findFactor(code, rules.factors);
    const settled = settleFactors(imported.character, imported.played?.ownFactors.filter(isNew) ?? [], rules);
    characters.push({ content: withGearHandedOver(settled.character), isPartial: imported.isPartial });
    if (settled.settings.length === 0) continue;
    const { settings, tables } = ruleBook ?? snapshot.ruleBook;
    const others = settings.filter(([key]) => settingIn(settled, String(key)) === undefined);
    ruleBook = { tables, settings: [...others, ...settled.settings] };
    rules = settled.rules;
  }
  return {
    campaign,
    characters: matched(characters, charactersIn(snapshot), prefer),
    packages: matched(packages, packageNamesIn(snapshot), prefer),
    rules,
    ruleBook,
  };
}

/** With the fields that its sheet only stores, where the sheet is in order. */
export function characterNow(snapshot: Snapshot, sheet: string): Character {
  const read = snapshot.character(sheet);
  const whole = attempt(() => templateOf(read, snapshot.rules));
  return whole instanceof InputError ? read.character : whole;
}

/** What cells always speak of, so that their silence means none. */
const ALWAYS_GIVEN = { skills: undefined, adjustments: undefined, weight: undefined, weightDiff: undefined };

/** The character that Update leaves on the sheet. */
export function updated(now: Character, { content, isPartial }: PlannedImport<Character>): Character {
  const kept = isPartial ? { ...now, ...ALWAYS_GIVEN } : { history: now.history, ticked: now.ticked };
  return withoutBlanks({ ...kept, ...withoutBlanks(content) });
}
