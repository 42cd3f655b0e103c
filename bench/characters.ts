import { KAY } from "../src/character/library/characters";
import type { Character } from "../src/character/model/character";
import { BOOK_FACTOR_CODES } from "../src/rules/building/stats";
import { indices } from "../src/sheets/core/cells";

export const skillName = (index: number): string => `Skill ${index + 1}`;

/** Each skill has five supporting skills, as the busiest rows of played characters do. */
export function characterWith(skills: number, name: string = "Bench"): Character {
  const other = (index: number, step: number): string => skillName((index + step) % skills);
  return {
    name,
    stats: KAY.stats,
    height: KAY.height,
    skills: indices(0, skills).map((index) => ({
      name: skillName(index),
      factor: BOOK_FACTOR_CODES[index % BOOK_FACTOR_CODES.length],
      rank: 1 + (index % 7),
      general: other(index, 1),
      secondaries: [other(index, 2), other(index, 3)],
      tertiaries: [other(index, 4), other(index, 5)],
    })),
    actions: indices(0, 6).map((index) => ({ skill: skillName(index), weapon: "Sword", roll: 43 })),
  };
}
