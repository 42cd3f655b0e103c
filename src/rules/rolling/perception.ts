import { roundDown, roundNearest, truncate } from "../core/rounding";
import { roundedDown, type Term, type Working } from "../core/working";
import type { HouseRules } from "../house/house-rules";
import { supportBonus } from "./chance";

export const PERCEPTION_MODES = ["passive", "aware", "specific", "light sleep", "heavy sleep"] as const;
export type PerceptionMode = (typeof PERCEPTION_MODES)[number];
export const PERCEPTION_STATS = ["PER", "MPR", "MAP"] as const;
export type PerceptionStat = (typeof PERCEPTION_STATS)[number];

export const AWARENESS_COUNTS = 8;
export const SPECIFIC_PERCEPTION_COUNTS = 4;

const MULTIPLIERS: Record<PerceptionMode, number> = {
  passive: 1 / 2,
  aware: 1,
  specific: 2,
  "light sleep": 1 / 4,
  "heavy sleep": 1 / 8,
};

/** `rank` is that of a specific perception skill, and 0 for a skill already in the stat. */
export function perceptionChance([stat, base]: Term, rank: number, mode: PerceptionMode): Working {
  const multiplier = MULTIPLIERS[mode];
  return roundedDown([
    [`${stat} ${base} × ${multiplier}`, base * multiplier],
    [`Skill × 3 × ${multiplier}`, supportBonus(rank) * multiplier],
  ]);
}

/** The better of the stat and a perception skill as a primary, each at the mode's share. */
export function withSkillAsPrimary(fromStat: Working, [skill, chance]: Term, mode: PerceptionMode): Working {
  const fromSkill = roundedDown([
    [`${skill} as a primary, ${chance} × ${MULTIPLIERS[mode]}`, chance * MULTIPLIERS[mode]],
  ]);
  return fromSkill.value > fromStat.value ? fromSkill : fromStat;
}

/** While holding a pre-set, or focused on another kind of event. */
export function distracted(chance: number): number {
  return roundDown(chance / 2);
}

export function focusDuration(drv: number, rank: number): number {
  return drv + truncate(rank);
}

export function perceptionStatFor(factor: string): PerceptionStat {
  if (["SCF", "DVF"].includes(factor)) return "MAP";
  return ["INF", "SKF", "CTF", "TCF"].includes(factor) ? "MPR" : "PER";
}

/** `count` is how far the action has gone when the roll is made; 0 is the count before it starts. */
export function timingModifier(count: number, passive: boolean): number {
  return -50 + 25 * Math.min(5, Math.max(0, passive ? count - 1 : count));
}

export function withCombatPerception(level: number): number {
  return level + 1;
}

/** Each level dropped tells one more of location, timing and efficacy. */
export function readingOfBlow(
  level: number,
  kinds: number,
  wsd: number,
  rules: HouseRules,
): { level: number; timingError?: number } {
  const read = level - (kinds - 1);
  const error = rules.timingErrors[Math.min(read, rules.timingErrors.length - 1)];
  return { level: read, timingError: error === undefined ? undefined : roundNearest((wsd * error) / 100) };
}

export function isSurprised(level: number, failedBefore: boolean): boolean {
  return level < 0 || (level === 0 && failedBefore);
}
