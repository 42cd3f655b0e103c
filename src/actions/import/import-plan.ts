import type { Character, SkillPackage } from "../../character/model/character";
import { withGearHandedOver } from "../../character/packages/packages";
import type { Imported } from "../../formats/imported";
import { type CampaignFile, ruleBookOf } from "../../formats/json/schemas/campaign";
import { settleFactors } from "../../formats/played/own-factors";
import { withFactorsAdded, withRulesFor } from "../../formats/sharing/carried-rules";
import type { Change } from "../../formats/sharing/changes";
import { copyIn, type Resident } from "../../formats/sharing/memory";
import { type Decision, type Merge, mergeCharacter } from "../../formats/sharing/merge";
import { asNewcomer, counterpartsOf, isAsSent, type Returned, returnedIn } from "../../formats/sharing/returned";
import { sharedIdOf } from "../../formats/sharing/shared-copy";
import { InputError } from "../../input/errors";
import { sameName } from "../../input/names";
import { sameJson } from "../../input/same-json";
import { findFactor } from "../../rules/building/stats";
import type { HouseRules } from "../../rules/house/house-rules";
import { type RuleBook, ruleDifferences, rulesOf, STANDARD_RULE_BOOK } from "../../rules/house/rule-book";

/** The workbook or campaign file that files go into. */
export interface Destination {
  ruleBook: RuleBook;
  /** At least those that may be an arrival's counterpart. `fault` is what on its sheet cannot be read. */
  residents: readonly (Resident & { fault?: string })[];
  hasCharacters: boolean;
  packages: readonly { sheet: string; name: string }[];
}

export interface ImportChoices {
  /** Merges each character into its counterpart, and replaces packages of the same names. Otherwise all are added. */
  update?: boolean;
  /** Left out, a campaign brings its own rules, and other files do so only into a blank workbook. */
  keepRules?: boolean;
  /** The sheet to merge the first character into, where the one that was found is not wanted. */
  prefer?: string;
  /** Settles a clash, or overrules the usual decision on a change. */
  decide?: (change: Change, sheet: string) => Decision | undefined;
  /** Takes only the characters of any campaign, as of a player's copy. */
  onlyCharacters?: boolean;
}

export interface PlannedCharacter extends Returned {
  /** Its counterpart here, with what merging would make of it. */
  target?: { sheet: string; merge: Merge; fault?: string };
}

export interface PlannedPackage {
  design: SkillPackage;
  tab?: string;
  /** The sheet here that has its name. No two share one. */
  target?: string;
}

export interface ImportPlan {
  /** One that comes whole, with its rules and other sheets. */
  campaign?: CampaignFile;
  /** The campaign is a player's, so only its characters come. */
  isHomecoming: boolean;
  characters: PlannedCharacter[];
  packages: PlannedPackage[];
  /** Those that come without their campaign, each with the rules that it was made under. */
  travellers: { traveller: Character | SkillPackage; theirs: RuleBook }[];
  /** Afterwards. It is the destination's own where nothing changes. */
  ruleBook: RuleBook;
  rules: HouseRules;
  keepsRules: boolean;
}

export function campaignAmong(imports: readonly Imported[]): CampaignFile | undefined {
  const campaigns = imports.flatMap((imported) => (imported.kind === "campaign" ? imported.campaign : []));
  if (campaigns.length > 1) throw new InputError(`There are ${campaigns.length} campaigns. Import them one at a time.`);
  return campaigns[0];
}

/** Where names are shared, a tab of the same name is the match, and else the first. */
function withTargets(arrivals: readonly PlannedPackage[], present: Destination["packages"]): PlannedPackage[] {
  const free = new Set(present);
  const targets = new Map<PlannedPackage, string>();
  for (const byTab of [true, false]) {
    for (const arrival of arrivals.filter((one) => !targets.has(one))) {
      const { design, tab = "" } = arrival;
      const found = [...free].find(
        ({ name, sheet }) => sameName(name, design.name) && (!byTab || sameName(sheet, tab)),
      );
      if (found && free.delete(found)) targets.set(arrival, found.sheet);
    }
  }
  return arrivals.map((arrival) => ({ ...arrival, target: targets.get(arrival) }));
}

function travellersIn(imported: Imported): ImportPlan["travellers"] {
  if (imported.kind === "campaign")
    return imported.campaign.characters.map((traveller) => ({ traveller, theirs: ruleBookOf(imported.campaign) }));
  const traveller = imported.kind === "character" ? imported.character : imported.skillPackage;
  return imported.ruleBook ? [{ traveller, theirs: imported.ruleBook }] : [];
}

/** A player's own workbook may have factors of its own. Each becomes a house factor, or counts as a known one. */
function withOwnFactorsSettled(imports: readonly Imported[], book: RuleBook): { imports: Imported[]; book: RuleBook } {
  let settled = book;
  const after = imports.map((imported) => {
    if (imported.kind !== "character" || !imported.played) return imported;
    const rules = rulesOf(settled);
    // An earlier file may have brought the same factor.
    const factors = imported.played.ownFactors.filter(({ code }) => !findFactor(code, rules.factors));
    settled = withFactorsAdded(settled, factors);
    return { ...imported, character: settleFactors(imported.character, factors, rules).character };
  });
  return { imports: after, book: settled };
}

export function planImport(files: readonly Imported[], here: Destination, choices: ImportChoices): ImportPlan {
  const { update, prefer, decide } = choices;
  const given = campaignAmong(files);
  const isBlank =
    !here.hasCharacters &&
    here.packages.length === 0 &&
    ruleDifferences(here.ruleBook, STANDARD_RULE_BOOK).length === 0;
  const arrivals = files.flatMap(returnedIn);
  const found = counterpartsOf(arrivals, here.residents);
  const targets = found.map((tab, index) => {
    const chosen = index === 0 ? prefer || tab : tab === prefer ? undefined : tab;
    return here.residents.find((resident) => resident.tab === chosen);
  });
  const theirRules = rulesOf(given ? ruleBookOf(given) : here.ruleBook);
  // The GM's copy on its way out is untouched, and is merged only into an older copy.
  const isFromPlayer = ({ character }: Returned, index: number): boolean =>
    !isBlank &&
    (!isAsSent(character, theirRules) || (!!update && !!targets[index] && !copyIn(targets[index].character)));
  const fromPlayer = arrivals.map(isFromPlayer);
  const isHomecoming = !!given && (!!choices.onlyCharacters || (!!sharedIdOf(given) && fromPlayer.includes(true)));
  const campaign = isHomecoming ? undefined : given;

  const keepsRules = choices.keepRules ?? !(campaign || isBlank);
  const travellers = files.filter(({ kind }) => kind !== "campaign" || isHomecoming).flatMap(travellersIn);
  const { imports, book } = withOwnFactorsSettled(
    files,
    travellers.reduce(
      (rules, { traveller, theirs }) => withRulesFor(traveller, rules, theirs, !keepsRules && !campaign),
      campaign && !keepsRules ? ruleBookOf(campaign) : here.ruleBook,
    ),
  );
  const rules = rulesOf(book);

  const characters = imports.flatMap(returnedIn).map((returned, index): PlannedCharacter => {
    const resident = targets[index];
    const target = resident && {
      sheet: resident.tab,
      fault: resident.fault,
      merge: mergeCharacter(resident.character, returned, rules, (change) => decide?.(change, resident.tab)),
    };
    const isHome = isHomecoming || (!campaign && fromPlayer[index]);
    return { ...returned, character: withGearHandedOver(isHome ? asNewcomer(returned) : returned.character), target };
  });
  const designs = [
    ...(campaign?.packages ?? []).map(({ tab, ...design }) => ({ design, tab })),
    ...imports.flatMap((imported) => (imported.kind === "package" ? { design: imported.skillPackage } : [])),
  ];
  const ruleBook = sameJson(book, here.ruleBook) ? here.ruleBook : book;
  const packages = withTargets(designs, here.packages);
  return { campaign, isHomecoming, characters, packages, travellers, ruleBook, rules, keepsRules };
}
