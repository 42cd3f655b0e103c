import { readNumber } from "../../input/cells";
import { type Bounds, RANK } from "../../input/limits";
import { type Die, readPercentile } from "../core/dice";
import { exact, roundDown, roundNearest } from "../core/rounding";
import type { HouseRules } from "../house/house-rules";

export function experienceTarget(rank: number, xpm: number, levelFactor: number): number {
  return roundNearest(10 * rank - xpm - levelFactor / 10);
}

/** The hundredths of a rank tally the misses since the last success, and never carry into a tenth. */
export function rankAfterExperience(rank: number, target: number, roll: number, rules: HouseRules): number {
  const earned = roundDown(rank * 10) / 10;
  const gains = 1 + roundDown((roll - target) / rules.experienceMargin);
  const next =
    roll >= target
      ? earned + gains * rules.experienceGain
      : Math.max(rank, Math.min(rank + rules.experienceMiss, earned + 0.09));
  return Math.min(RANK.max, exact(next));
}

/** An open roll is typed as its total. */
const EXPERIENCE_TOTAL: Bounds = { min: 1, max: 1000, whole: true };

function experienceRollBounds({ experienceOpenRoll }: HouseRules): Bounds {
  return experienceOpenRoll === "yes" ? EXPERIENCE_TOTAL : { ...EXPERIENCE_TOTAL, max: 100 };
}

/** An open roll of 00 is rolled again and added, so any rank can rise. `typed` is the table's own roll, or its total. */
export function experienceRoll(die: Die, rules: HouseRules, typed: number = die(100)): number {
  const { max } = experienceRollBounds(rules);
  let total = typed;
  while (total % 100 === 0 && total < max) total += die(100);
  return total;
}

/** A d100, or the total of an open roll. */
export function readExperienceRoll(cell: unknown, label: string, rules: HouseRules): number {
  return Number(cell) > 100 ? readNumber(cell, label, experienceRollBounds(rules)) : readPercentile(cell, label);
}
