import { findWord } from "../../input/cells";
import { sameName } from "../../input/names";
import { plain } from "../../input/wording";
import { type Stat, STAT_NAMES, STATS } from "../../rules/building/stats";
import { sum } from "../../rules/core/rounding";
import { skillKey } from "../../rules/house/skill-key";
import type { Evaluated } from "../evaluate/evaluate";
import { knownSkillsOf } from "../evaluate/known-skills";
import type { Requirement, SkillPackage } from "../model/character";

export const requirementLabel = ({ name, level }: Requirement): string => `${name} ${plain(level)}`;

export const statNamed = (name: string): Stat | undefined =>
  STATS.find((code) => findWord(name, [code, STAT_NAMES[code]]));

/** What the character has without the package, since a package cannot meet its own requirement. */
function levelWithout(packageName: string, { character, skills, traits, rules }: Evaluated, name: string): number {
  const stat = statNamed(name);
  if (stat) return character.stats[stat];
  // The book's "Sorcery Aptitude" is also met by "Aptitude II: Sorcery".
  const held = traits.filter((trait) => sameName(trait.name, name) || sameName(`${trait.area} Aptitude`, name));
  if (!skills.has(skillKey(name))) return sum(held.map(({ level }) => level));
  const packages = character.packages?.filter((taken) => !sameName(taken.name, packageName));
  return knownSkillsOf({ ...character, packages }, rules).get(skillKey(name))?.rank ?? 0;
}

export function unmetRequirements(
  evaluated: Evaluated,
  { name, requirements = [] }: SkillPackage,
): (Requirement & { has: number })[] {
  return requirements
    .map((required) => ({ ...required, has: levelWithout(name, evaluated, required.name) }))
    .filter(({ has, level }) => has < level);
}

export function requirementWarnings(evaluated: Evaluated, design: SkillPackage): string[] {
  const who = evaluated.character.name || "the character";
  return unmetRequirements(evaluated, design).map(
    (unmet) =>
      `"${design.name}" requires ${requirementLabel(unmet)}, and ${who} has ${unmet.has === 0 ? "none" : plain(unmet.has)}.`,
  );
}
