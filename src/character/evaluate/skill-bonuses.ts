import { sameName } from "../../input/names";
import { aptitude, domainOf, eideticMemory, statusBonus } from "../../rules/building/advantages";
import { sum } from "../../rules/core/rounding";
import type { Term } from "../../rules/core/working";
import type { HouseRules } from "../../rules/house/house-rules";
import { skillKey } from "../../rules/house/skill-key";
import { NATIVE_BONUSES, NATIVE_KINDS, type NativeKind } from "../../rules/rolling/chance";
import type { Character } from "../model/character";
import { distinctSkillNames } from "../model/ticks";
import { levelOf, type Trait } from "../model/traits";
import type { Evaluated } from "./evaluated";
import type { KnownSkill } from "./known-skills";

export const NATIVE_FIELDS = {
  language: "nativeLanguage",
  culture: "nativeCulture",
  writing: "nativeWriting",
  streetwise: "nativeStreetwise",
} as const;

/** The skills of one kind, as the skill list marks them, that the character's native package gives. */
export function nativePackageSkills({ packages }: Character, kind: NativeKind, rules: HouseRules): string[] {
  const given = packages?.find(({ type }) => type === "native")?.skills ?? [];
  return distinctSkillNames(given.map(({ name }) => name)).filter(
    (name) => rules.skills.findUsable(name)?.does === kind,
  );
}

/** The player names each native skill, or else it is the native package's only one of that kind. */
function nativeKindsOf({ name }: KnownSkill, { character, rules }: Evaluated): NativeKind[] {
  const does = rules.skills.findUsable(name)?.does;
  return NATIVE_KINDS.filter((kind) => {
    const named = character[NATIVE_FIELDS[kind]];
    const candidates = named ? [named] : does === kind ? nativePackageSkills(character, kind, rules) : [];
    return candidates.length === 1 && skillKey(candidates[0] ?? "") === skillKey(name);
  });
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
export function standingBonuses(skill: KnownSkill, evaluated: Evaluated): Term[] {
  const { traits } = evaluated;
  const terms = aptitudesFor(skill, traits).map(({ name, level }): Term => [name, aptitude(level).chance]);
  for (const kind of nativeKindsOf(skill, evaluated))
    terms.push([`Native ${kind}`, NATIVE_BONUSES[kind]], ["Status", statusBonus(levelOf(traits, "status"), kind)]);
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
