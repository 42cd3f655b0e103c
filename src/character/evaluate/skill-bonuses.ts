import { sameName } from "../../input/names";
import { aptitude, domainOf, eideticMemory, statusBonus } from "../../rules/building/advantages";
import { sum } from "../../rules/core/rounding";
import type { Term } from "../../rules/core/working";
import type { HouseRules } from "../../rules/house/house-rules";
import { skillKey } from "../../rules/house/skill-key";
import { NATIVE_BONUSES, NATIVE_KINDS } from "../../rules/rolling/chance";
import { type Character, withoutBlanks } from "../model/character";
import { levelOf, type Trait } from "../model/traits";
import type { Evaluated } from "./evaluate";
import type { KnownSkill } from "./known-skills";

export const NATIVE_FIELDS = {
  language: "nativeLanguage",
  culture: "nativeCulture",
  writing: "nativeWriting",
  streetwise: "nativeStreetwise",
} as const;

/** Names as native the skills of the character's native package that the Rules sheet marks so. */
export function withNativeSkills(character: Character, rules: HouseRules): Character {
  const born = character.packages?.find(({ type }) => type === "native")?.skills ?? [];
  const named = NATIVE_KINDS.map((kind) => [
    NATIVE_FIELDS[kind],
    character[NATIVE_FIELDS[kind]] ?? born.find(({ name }) => rules.skills.findUsable(name)?.does === kind)?.name,
  ]);
  return { ...character, ...withoutBlanks(Object.fromEntries(named)) };
}

function aptitudesFor({ name, factor, entry, taught }: KnownSkill, traits: readonly Trait[]): Trait[] {
  return traits.filter(({ kind, pricing, area = "" }) => {
    if (kind !== "aptitude") return false;
    if (pricing === "aptitude III") return sameName(area, factor.code);
    return (
      skillKey(area) === skillKey(name) ||
      (pricing === "aptitude II" && sameName(area, entry.general ?? taught.general ?? ""))
    );
  });
}

/** Percentage points that a skill always has, from birth and advantages. */
export function standingBonuses(skill: KnownSkill, { character, traits }: Evaluated): Term[] {
  const terms = aptitudesFor(skill, traits).map(({ name, level }): Term => [name, aptitude(level).chance]);
  for (const kind of NATIVE_KINDS) {
    const native = character[NATIVE_FIELDS[kind]];
    if (!native || skillKey(native) !== skillKey(skill.name)) continue;
    terms.push([`Native ${kind}`, NATIVE_BONUSES[kind]], ["Status", statusBonus(levelOf(traits, "status"), kind)]);
  }
  return terms;
}

/** XPM with the aptitudes and eidetic memory that bear on one skill. */
export function experienceModifierFor(skill: KnownSkill, { figures, traits }: Evaluated): number {
  const fromMemory = traits
    .filter(({ kind }) => kind === "eidetic memory")
    .map(({ level, domain }) => eideticMemory(level)[domain === domainOf(skill.factor) ? "ownXpm" : "otherXpm"]);
  return (
    figures.value("XPM") + sum(fromMemory) + sum(aptitudesFor(skill, traits).map(({ level }) => aptitude(level).xpm))
  );
}
