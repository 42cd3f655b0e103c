import { RANK } from "../input/limits";
import type { HouseRules } from "./house-rules";
import { exact, roundDown, roundNearest } from "./rounding";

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
