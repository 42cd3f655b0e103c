import { findWord } from "../../input/cells";
import { sameName } from "../../input/names";
import { plain } from "../../input/wording";
import { STAT_NAMES, STATS } from "../../rules/building/stats";
import { sum } from "../../rules/core/rounding";
import { skillKey } from "../../rules/house/skill-key";
import type { Evaluated } from "../evaluate/evaluate";
import type { Requirement, SkillPackage } from "../model/character";

export const requirementLabel = ({ name, level }: Requirement): string => `${name} ${plain(level)}`;

/** A stat comes first, since "Strength" is also a skill. */
function levelIn({ character, skills, traits }: Evaluated, name: string): number {
  const stat = STATS.find((code) => findWord(name, [code, STAT_NAMES[code]]));
  if (stat) return character.stats[stat];
  const advantage = sum(traits.filter((trait) => sameName(trait.name, name)).map(({ level }) => level));
  return Math.max(advantage, skills.get(skillKey(name))?.rank ?? 0);
}

/** A sentence for each requirement of the package that the character does not meet. */
export function unmetRequirements(evaluated: Evaluated, { name, requirements = [] }: SkillPackage): string[] {
  return requirements.flatMap((required) => {
    const level = levelIn(evaluated, required.name);
    if (level >= required.level) return [];
    const who = evaluated.character.name || "the character";
    return `"${name}" requires ${requirementLabel(required)}, and ${who} has ${level === 0 ? "none" : plain(level)}.`;
  });
}
