import { nameKey } from "../../input/names";
import { STATS } from "../../rules/building/stats";
import type { HouseRules } from "../../rules/house/house-rules";
import { skillKey } from "../../rules/house/skill-key";
import { purseOf } from "../evaluate/budget";
import { evaluate } from "../evaluate/evaluate";
import type { Character } from "../model/character";

/** The fields whose changes go into a character's history. */
export const TRACKED_FIELDS = ["stats", "packages", "advantages", "skills", "purse", "awardedPoints"] as const;

/** The history's label and the value of each tracked thing. The key tells a skill from a stat of the same name. */
export type TrackedValues = Record<string, [what: string, value: number | string]>;

export interface ValueChange {
  key: string;
  what: string;
  from: number | string;
  to: number | string;
}

/** These are spent and earned, so changes made in two places add up. */
export const isBalance = (key: string): boolean => key === "purse" || key === "points";

export function trackedValuesOf(character: Character, rules: HouseRules): TrackedValues {
  const evaluated = evaluate(character, rules);
  const { stats, packages = [], advantages = [], skills = [], awardedPoints = 0 } = character;
  return Object.fromEntries([
    ...STATS.map((stat) => [`stat ${stat}`, [stat, stats[stat]]]),
    ...packages.map(({ name, type }) => [`package ${nameKey(name)}`, [`Package: ${name}`, type]]),
    ...advantages.map(({ name, level }) => [`advantage ${nameKey(name)}`, [name, level]]),
    // The rank that counts replaces the typed one, except for a skill that has no factor.
    ...[...skills, ...evaluated.skills.values()].map(({ name, rank = 0 }) => [`skill ${skillKey(name)}`, [name, rank]]),
    ["purse", ["Purse", purseOf(evaluated)]],
    ["points", ["Awarded points left", awardedPoints]],
  ]);
}

export function changesBetween(before: TrackedValues, after: TrackedValues): ValueChange[] {
  return Object.entries({ ...before, ...after }).flatMap(([key, [what, value]]) => {
    const absent = typeof value === "number" ? 0 : "none";
    const from = before[key]?.[1] ?? absent;
    const to = after[key]?.[1] ?? absent;
    return from === to ? [] : { key, what, from, to };
  });
}
