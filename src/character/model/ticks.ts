import { skillKey } from "../../rules/house/skill-key";
import type { Character } from "./character";

/** Each skill once, as it is first spelt. */
export function distinctSkillNames(names: readonly string[]): string[] {
  const keys = names.map(skillKey);
  return names.filter((name, index) => keys.indexOf(skillKey(name)) === index);
}

export function withoutSkills(names: readonly string[] = [], unwanted: readonly string[]): string[] {
  const keys = new Set(unwanted.map(skillKey));
  return names.filter((name) => !keys.has(skillKey(name)));
}

/** A skill is ticked once, however often it is rolled or typed. */
export const ticksOf = ({ ticked = [] }: Character): string[] => distinctSkillNames(ticked);

export const isTicked = ({ ticked = [] }: Character, skill: string): boolean =>
  ticked.some((name) => skillKey(name) === skillKey(skill));

export function withTicks(ticked: readonly string[] = [], rolled: readonly string[]): string[] {
  return distinctSkillNames([...ticked, ...rolled]);
}
