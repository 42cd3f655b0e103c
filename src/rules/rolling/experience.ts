import { readNumber } from "../../input/cells";
import { type Bounds, RANK } from "../../input/limits";
import type { Die } from "../core/dice";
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

function experienceRollBounds({ experienceOpenRoll }: HouseRules): Bounds {
  return { min: 1, max: experienceOpenRoll === "yes" ? 1000 : 100, whole: true };
}

/** An open roll of 00 is rolled again and added, so any rank can rise. `typed` is the table's own roll, or its total. */
export function experienceRoll(die: Die, rules: HouseRules, typed: number = die(100)): number {
  const { max } = experienceRollBounds(rules);
  let total = typed;
  while (total % 100 === 0 && total < max) total += die(100);
  return total;
}

/** "00" is 100. */
export function readExperienceRoll(text: string, label: string, rules: HouseRules): number {
  return text.trim() === "00" ? 100 : readNumber(text, label, experienceRollBounds(rules));
}
