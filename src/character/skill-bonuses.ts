import { sameName } from "../input/names";
import { aptitude, type Domain, eideticMemory, statusBonus } from "../rules/advantages";
import { NATIVE_BONUSES, NATIVE_KINDS } from "../rules/chance";
import { sum } from "../rules/rounding";
import { skillKey } from "../rules/skill-list";
import type { Factor } from "../rules/stats";
import type { Term } from "../rules/working";
import type { Evaluated } from "./evaluate";
import type { KnownSkill } from "./known-skills";
import { levelOf, type Trait } from "./traits";

export const NATIVE_FIELDS = {
  language: "nativeLanguage",
  culture: "nativeCulture",
  writing: "nativeWriting",
  streetwise: "nativeStreetwise",
} as const;

function aptitudesFor({ name, factor, entry }: KnownSkill, traits: readonly Trait[]): Trait[] {
  return traits.filter(({ kind, pricing, area = "" }) => {
    if (kind !== "aptitude") return false;
    if (pricing === "aptitude III") return sameName(area, factor.code);
    return skillKey(area) === skillKey(name) || (pricing === "aptitude II" && sameName(area, entry.general ?? ""));
  });
}

/** Percentage points that a skill always has, from birth and advantages. */
export function standingBonuses(skill: KnownSkill, { character, traits }: Evaluated): Term[] {
  const terms = aptitudesFor(skill, traits).map(({ name, level }): Term => [name, aptitude(level).chance]);
  for (const kind of NATIVE_KINDS) {
    const native = character[NATIVE_FIELDS[kind]];
    if (!native || skillKey(native) !== skillKey(skill.name)) continue;
    terms.push([`Native ${kind}`, NATIVE_BONUSES[kind]]);
    if (kind !== "writing") terms.push(["Status", statusBonus(levelOf(traits, "status"))]);
  }
  return terms;
}

function domainOf({ code, physicalShare }: Factor): Domain {
  if (physicalShare === 1) return "physical";
  return ["SCF", "KIF", "DVF"].includes(code) ? "magical" : "mental";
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
