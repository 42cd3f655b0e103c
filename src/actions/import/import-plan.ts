import type { Character, SkillPackage } from "../../character/model/character";
import { withGearHandedOver } from "../../character/packages/packages";
import type { Imported } from "../../formats/imported";
import { type CampaignFile, ruleBookOf } from "../../formats/json/schemas/campaign";
import { settleFactors } from "../../formats/played/own-factors";
import { withFactorsAdded, withRulesFor } from "../../formats/sharing/carried-rules";
import type { Change } from "../../formats/sharing/changes";
import { copyIn, type ExistingCharacter } from "../../formats/sharing/copy-records";
import { type Decision, type Merge, mergeCharacter } from "../../formats/sharing/merge";
import {
  asNewcomer,
  counterpartsOf,
  isAsSent,
  type IncomingCharacter,
  incomingCharactersIn,
} from "../../formats/sharing/incoming";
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
  /** The existing characters that an imported one might match. `fault` says why a sheet cannot be read. */
  existing: readonly (ExistingCharacter & { fault?: string })[];
  hasCharacters: boolean;
  packages: readonly { sheet: string; name: string }[];
}

export interface ImportChoices {
  /** Merges each character into its counterpart, and replaces packages of the same names. Otherwise all are added. */
  update?: boolean;
  /**
   * Keep the destination's rules. By default a campaign replaces them, and other files do so only in a blank workbook.
   */
  keepRules?: boolean;
  /** The sheet to merge the first character into, where the one that was found is not wanted. */
  prefer?: string;
  /** Settles a clash, or overrules the usual decision on a change. */
  decide?: (change: Change, sheet: string) => Decision | undefined;
  /** Import only the characters of a campaign, as is done for a player's copy. */
  onlyCharacters?: boolean;
}

export interface PlannedCharacter extends IncomingCharacter {
  /** The existing character that it matches, and the result of merging them. */
  target?: { sheet: string; merge: Merge; fault?: string };
}

export interface PlannedPackage {
  design: SkillPackage;
  tab?: string;
  /** The existing sheet with the same package name. No two imported packages share a target. */
  target?: string;
}

export interface ImportPlan {
  /** Set when a whole campaign is imported, with its rules and other sheets. */
  campaign?: CampaignFile;
  /** True if the campaign file is a copy that a player has returned, so only its characters are imported. */
  isReturnedCopy: boolean;
  characters: PlannedCharacter[];
  packages: PlannedPackage[];
  /** The characters and packages imported without their campaign, each with the rules that it was made under. */
  looseItems: { item: Character | SkillPackage; theirs: RuleBook }[];
  /** The rules after the import. If nothing changes, this is the destination's own object. */
  ruleBook: RuleBook;
  rules: HouseRules;
  keepsRules: boolean;
}

export function campaignAmong(imports: readonly Imported[]): CampaignFile | undefined {
  const campaigns = imports.flatMap((imported) => (imported.kind === "campaign" ? imported.campaign : []));
  if (campaigns.length > 1) throw new InputError(`There are ${campaigns.length} campaigns. Import them one at a time.`);
  return campaigns[0];
}

/**
 * Matches packages to existing sheets by name. Among several of one name, the one with the same tab name is preferred.
 */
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

function looseItemsIn(imported: Imported): ImportPlan["looseItems"] {
  if (imported.kind === "campaign")
    return imported.campaign.characters.map((item) => ({ item, theirs: ruleBookOf(imported.campaign) }));
  const item = imported.kind === "character" ? imported.character : imported.skillPackage;
  return imported.ruleBook ? [{ item, theirs: imported.ruleBook }] : [];
}

/** A player's own workbook may have factors of its own. Each becomes a house factor, or counts as a known one. */
function withOwnFactorsResolved(imports: readonly Imported[], book: RuleBook): { imports: Imported[]; book: RuleBook } {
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
  const arrivals = files.flatMap(incomingCharactersIn);
  const found = counterpartsOf(arrivals, here.existing);
  const targets = found.map((tab, index) => {
    const chosen = index === 0 ? prefer || tab : tab === prefer ? undefined : tab;
    return here.existing.find((match) => match.tab === chosen);
  });
  const theirRules = rulesOf(given ? ruleBookOf(given) : here.ruleBook);
  // A copy is from a player if it has been edited since it was shared, or is being merged into the GM's original.
  const isFromPlayer = ({ character }: IncomingCharacter, index: number): boolean =>
    !isBlank &&
    (!isAsSent(character, theirRules) || (!!update && !!targets[index] && !copyIn(targets[index].character)));
  const fromPlayer = arrivals.map(isFromPlayer);
  const isReturnedCopy = !!given && (!!choices.onlyCharacters || (!!sharedIdOf(given) && fromPlayer.includes(true)));
  const campaign = isReturnedCopy ? undefined : given;

  const keepsRules = choices.keepRules ?? !(campaign || isBlank);
  const looseItems = files.filter(({ kind }) => kind !== "campaign" || isReturnedCopy).flatMap(looseItemsIn);
  const { imports, book } = withOwnFactorsResolved(
    files,
    looseItems.reduce(
      (rules, { item, theirs }) => withRulesFor(item, rules, theirs, !keepsRules && !campaign),
      campaign && !keepsRules ? ruleBookOf(campaign) : here.ruleBook,
    ),
  );
  const rules = rulesOf(book);

  const characters = imports.flatMap(incomingCharactersIn).map((returned, index): PlannedCharacter => {
    const match = targets[index];
    const target = match && {
      sheet: match.tab,
      fault: match.fault,
      merge: mergeCharacter(match.character, returned, rules, (change) => decide?.(change, match.tab)),
    };
    const isReturned = isReturnedCopy || (!campaign && fromPlayer[index]);
    return {
      ...returned,
      character: withGearHandedOver(isReturned ? asNewcomer(returned) : returned.character),
      target,
    };
  });
  const designs = [
    ...(campaign?.packages ?? []).map(({ tab, ...design }) => ({ design, tab })),
    ...imports.flatMap((imported) => (imported.kind === "package" ? { design: imported.skillPackage } : [])),
  ];
  const ruleBook = sameJson(book, here.ruleBook) ? here.ruleBook : book;
  const packages = withTargets(designs, here.packages);
  return { campaign, isReturnedCopy, characters, packages, looseItems, ruleBook, rules, keepsRules };
}
