import { skillKey } from "../../rules/house/skill-key";
import { type Character, withoutBlanks } from "./character";

/** Sets a skill's typed rank. A skill with no row gets one, with any factor that its package gave it. */
export function withRank(character: Character, name: string, rank: number): Character {
  const { skills = [], packages = [] } = character;
  const isNamed = (skill: { name: string }): boolean => skillKey(skill.name) === skillKey(name);
  const [counted] = skills.filter(isNamed).sort((first, second) => (second.rank ?? 0) - (first.rank ?? 0));
  if (counted) return { ...character, skills: skills.map((skill) => (skill === counted ? { ...skill, rank } : skill)) };
  const factor = packages.flatMap((taken) => taken.skills).find(isNamed)?.factor;
  return { ...character, skills: [...skills, withoutBlanks({ name, factor, rank })] };
}
