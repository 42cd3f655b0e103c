import { sum } from "../../rules/core/rounding";
import { skillKey } from "../../rules/house/skill-key";
import { criticalSuccessNumber } from "../../rules/rolling/success";
import { SPENDING } from "../evaluate/budget";
import type { Evaluated } from "../evaluate/evaluate";
import { type SkillUse, skillUse } from "../evaluate/skill-use";

export const RESULT_HEADERS = ["Rank", "Chance", "CSN", "SPD", "INIT", "ACT", "DAM"] as const;

export function resultsOf({ skill, chance, spd, init, act, dam }: SkillUse): number[] {
  return [skill.rank, chance.value, criticalSuccessNumber(chance.value), spd.value, init.value, act.value, dam.value];
}

/** Each skill once, with the supporting skills named on its row. */
export function skillUsesOf(evaluated: Evaluated): SkillUse[] {
  return [...evaluated.skills.values()].map((skill) => skillUse(evaluated, skill));
}

export function sortedSkillNames({ skills }: Evaluated): string[] {
  return [...skills.values()]
    .map(({ name }) => name)
    .sort((first, second) => skillKey(first).localeCompare(skillKey(second)));
}

export interface Report {
  name: string;
  stats: Record<string, number>;
  figures: Record<string, number>;
  skills: ({ name: string; factor: string } & Record<Lowercase<(typeof RESULT_HEADERS)[number]>, number>)[];
  /** `pool` and `left` are null for a character with no campaign level. */
  budget: { pool: number | null; spent: number; left: number | null };
}

/** A character's figures as plain data. */
export function reportOf(evaluated: Evaluated): Report {
  const { character, figures } = evaluated;
  const ifPooled = (key: string): number | null => figures.workings.get(key)?.value ?? null;
  return {
    name: character.name,
    stats: character.stats,
    figures: Object.fromEntries([...figures.workings].map(([key, { value }]) => [key, value])),
    skills: skillUsesOf(evaluated).map((use) => {
      const [rank = 0, chance = 0, csn = 0, spd = 0, init = 0, act = 0, dam = 0] = resultsOf(use);
      return { name: use.skill.name, factor: use.skill.factor.code, rank, chance, csn, spd, init, act, dam };
    }),
    budget: {
      pool: ifPooled("ISL pool"),
      spent: sum(SPENDING.map((key) => figures.value(key))),
      left: ifPooled("ISL left"),
    },
  };
}
