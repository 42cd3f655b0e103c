import type { Character } from "../../character/model/character";
import { nameKey, sameName } from "../../input/names";
import type { HouseRules } from "../../rules/house/house-rules";
import { STATS } from "../../rules/building/stats";
import type { Imported } from "../imported";
import { copyIn, fingerprint, mergedFrom, type Resident, withMergeRecorded } from "./memory";
import { sharedIdOf } from "./shared-copy";
import { differencesBetween } from "./three-way";

/** A character that has come in a file. */
export interface Returned {
  character: Character;
  /** In the campaign that it comes from. */
  tab?: string;
  carriedFights?: string;
  isPartial?: boolean;
  /** The id of the shared file that it was built in. */
  kit?: string;
  /** It only sat in the same workbook as the player's copy, as the playground's first character does. */
  isBystander?: boolean;
  /** Copies that the player made of its tab. They are left out. */
  twins?: string[];
}

/** A copied tab has the same memory as the one that was sent. Under another name it is another character. */
function withoutTwins(all: readonly Returned[]): Returned[] {
  return all.flatMap((returned) => {
    const copy = copyIn(returned.character);
    if (!copy) return returned;
    const alike = all.filter(({ character }) => copyIn(character)?.id === copy.id);
    const sent = alike.find(({ tab = "" }) => sameName(tab, copy.base.character.name)) ?? alike[0] ?? returned;
    const twins = alike.filter((other) => other !== sent && sameName(other.character.name, sent.character.name));
    if (returned === sent) return { ...returned, twins: twins.map(({ tab = "" }) => tab) };
    const character = { ...returned.character, records: undefined };
    return twins.includes(returned) ? [] : { ...returned, character, isBystander: true };
  });
}

export function returnedIn(imported: Imported): Returned[] {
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
  return hasCopy ? withoutTwins(all) : all;
}

export function copyIdOf({ character, kit }: Returned): string | undefined {
  return copyIn(character)?.id ?? (kit && `${kit}/${nameKey(character.name)}`);
}

/** A copy in which nothing has been changed since it was shared. */
export function isAsSent(character: Character, rules: HouseRules): boolean {
  const copy = copyIn(character);
  return copy !== undefined && differencesBetween(copy.base.character, character, rules).length === 0;
}

/** A player's character on a new sheet of the GM's is a copy no longer. It remembers how it came, for the next time. */
export function asNewcomer(returned: Returned): Character {
  const { character } = returned;
  const id = copyIdOf(returned);
  return id ? withMergeRecorded({ ...character, records: undefined }, id, character) : character;
}

/** The signs that a character here is the one in the file, the surest first. */
function signsOf(returned: Returned, { tab, character }: Resident, all: readonly Resident[]): boolean[] {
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
    // The GM has renamed both the character and its tab.
    !!copy && hasBody(character) && all.filter((other) => hasBody(other.character)).length === 1,
  ];
}

/** The tab of each one's counterpart here, if it has one. No two share one. */
export function counterpartsOf(arrivals: readonly Returned[], residents: readonly Resident[]): (string | undefined)[] {
  const pairs = arrivals.flatMap((returned, index) =>
    residents.flatMap((resident) => {
      const score = signsOf(returned, resident, residents).reduce((total, sign) => 2 * total + Number(sign), 0);
      return score > 0 ? { index, tab: resident.tab, score: score + (returned.isBystander ? 0 : 32) } : [];
    }),
  );
  const tabs: (string | undefined)[] = arrivals.map(() => undefined);
  for (const { index, tab } of pairs.sort((first, second) => second.score - first.score))
    if (!tabs.includes(tab)) tabs[index] ??= tab;
  return tabs;
}
