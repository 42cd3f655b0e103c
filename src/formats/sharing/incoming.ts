import type { Character } from "../../character/model/character";
import { nameKey, sameName } from "../../input/names";
import type { HouseRules } from "../../rules/house/house-rules";
import { STATS } from "../../rules/building/stats";
import type { Imported } from "../imported";
import { copyIn, fingerprint, mergedFrom, type ExistingCharacter, withMergeRecorded } from "./copy-records";
import { sharedIdOf } from "./shared-copy";
import { differencesBetween } from "./three-way";

/** A character read from an imported file. */
export interface IncomingCharacter {
  character: Character;
  /** Its tab's name in the campaign that it comes from. */
  tab?: string;
  carriedFights?: string;
  isPartial?: boolean;
  /** The id of the shared new-character kit that it was built in. */
  kit?: string;
  /** True if it merely shared a workbook with the player's copy, as the playground's first character does. */
  isBystander?: boolean;
  /** The tabs that the player duplicated from it, which are not imported. */
  duplicateTabs?: string[];
}

/** Drops duplicates of a shared character's tab. A duplicate that has been given another name is a new character. */
function withoutDuplicateTabs(all: readonly IncomingCharacter[]): IncomingCharacter[] {
  return all.flatMap((returned) => {
    const copy = copyIn(returned.character);
    if (!copy) return returned;
    const alike = all.filter(({ character }) => copyIn(character)?.id === copy.id);
    const sent = alike.find(({ tab = "" }) => sameName(tab, copy.base.character.name)) ?? alike[0] ?? returned;
    const duplicateTabs = alike.filter(
      (other) => other !== sent && sameName(other.character.name, sent.character.name),
    );
    if (returned === sent) return { ...returned, duplicateTabs: duplicateTabs.map(({ tab = "" }) => tab) };
    const character = { ...returned.character, records: undefined };
    return duplicateTabs.includes(returned) ? [] : { ...returned, character, isBystander: true };
  });
}

export function incomingCharactersIn(imported: Imported): IncomingCharacter[] {
  if (imported.kind === "package") return [];
  if (imported.kind === "character") return [{ character: imported.character, isPartial: imported.isPartial }];
  const kit = sharedIdOf(imported.campaign);
  const hasCopy = kit !== undefined && imported.campaign.characters.some(copyIn);
  const all = imported.campaign.characters.map(({ tab, carriedFights, ...character }) => ({
    character,
    tab,
    carriedFights,
    kit,
    isBystander: hasCopy && !copyIn(character),
  }));
  return hasCopy ? withoutDuplicateTabs(all) : all;
}

export function copyIdOf({ character, kit }: IncomingCharacter): string | undefined {
  return copyIn(character)?.id ?? (kit && `${kit}/${nameKey(character.name)}`);
}

/** A copy in which nothing has been changed since it was shared. */
export function isAsSent(character: Character, rules: HouseRules): boolean {
  const copy = copyIn(character);
  return copy !== undefined && differencesBetween(copy.base.character, character, rules).length === 0;
}

/** Turns a player's copy into the GM's own character, recording the merge so that the next one can start from it. */
export function asNewcomer(returned: IncomingCharacter): Character {
  const { character } = returned;
  const id = copyIdOf(returned);
  return id ? withMergeRecorded({ ...character, records: undefined }, id, character) : character;
}

/** The evidence that an existing character is the one in the file, strongest first. */
function matchEvidence(
  returned: IncomingCharacter,
  { tab, character }: ExistingCharacter,
  all: readonly ExistingCharacter[],
): boolean[] {
  const copy = copyIn(returned.character);
  const sent = copy?.base.character ?? returned.character;
  // A character built in a kit is new, though the GM may have an NPC of that name.
  const isNamesake = sameName(sent.name, character.name) && (!!copy || !returned.kit || character.role !== "NPC");
  const hasTab = copy ? copy.tab === fingerprint(tab) : isNamesake && sameName(returned.tab ?? "", tab);
  const hasBody = ({ stats, height, role }: Character): boolean =>
    STATS.every((stat) => stats[stat] === sent.stats[stat]) && height === sent.height && role === sent.role;
  return [
    mergedFrom(character, copyIdOf(returned)) !== undefined,
    isNamesake && hasTab,
    isNamesake,
    hasTab,
    // The same stats, in case the GM has renamed both the character and its tab.
    !!copy && hasBody(character) && all.filter((other) => hasBody(other.character)).length === 1,
  ];
}

/** The tab of the existing character that each imported one matches, if any. No tab is matched twice. */
export function counterpartsOf(
  arrivals: readonly IncomingCharacter[],
  existing: readonly ExistingCharacter[],
): (string | undefined)[] {
  const pairs = arrivals.flatMap((returned, index) =>
    existing.flatMap((candidate) => {
      const score = matchEvidence(returned, candidate, existing).reduce((total, sign) => 2 * total + Number(sign), 0);
      return score > 0 ? { index, tab: candidate.tab, score: score + (returned.isBystander ? 0 : 32) } : [];
    }),
  );
  const tabs: (string | undefined)[] = arrivals.map(() => undefined);
  for (const { index, tab } of pairs.sort((first, second) => second.score - first.score))
    if (!tabs.includes(tab)) tabs[index] ??= tab;
  return tabs;
}
