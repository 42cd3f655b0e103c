import { exact, roundDown, roundUp, truncate } from "../core/rounding";
import type { HouseRules } from "../house/house-rules";
import { enduranceMultiplier } from "../rolling/effect";

const COUNTS_PER_ENDURANCE = 10;
export const COUNTS_PER_HOUR = 18_000;

export interface Effort {
  rank?: number;
  /** Success levels spent on END. */
  levels?: number;
  /** Share of full effort, from 0 to 1. */
  share?: number;
}

export function enduranceCost(base: number, { rank = 0, levels = 0, share = 1 }: Effort, rules: HouseRules): number {
  const discounted = rules.rankEndDiscount === "yes" ? base * (1 - 0.05 * truncate(rank)) : base;
  // The cost never reaches zero: where the discount would wipe it out, the book makes it 1.
  const cost = exact(discounted) > 0 ? discounted : Math.min(1, base);
  return exact(cost * enduranceMultiplier(levels) * share);
}

/** EXT from END spent, and M-EXT from EXT and MEXT together, both come at one in ten. */
export function exhaustionFrom(spent: number): number {
  return roundDown(spent / 10);
}

/** `before` and `after` are EXT and MEXT together. Each ten passed on the way up is a point of M-EXT. */
export function metaExhaustionGained(before: number, after: number): number {
  return Math.max(0, exhaustionFrom(after) - exhaustionFrom(before));
}

export function usableEndurance(endurance: number, exhaustion: number, metaExhaustion: number): number {
  return Math.max(0, exact(endurance - exhaustion - metaExhaustion));
}

export function enduranceRegained(counts: number, resting: boolean): number {
  return roundDown((counts * (resting ? 2 : 1)) / COUNTS_PER_ENDURANCE);
}

/** Under the optional rule, each point of the tally is 1% of the character's endurance. */
export function recovered(points: number, endurance: number, rules: HouseRules): number {
  return rules.percentRecovery === "yes" ? roundUp((points * endurance) / 100) : exact(points);
}

export const REST_KINDS = ["sleep", "rest", "meditation", "light sleep", "medium sleep", "deep sleep"] as const;
export type RestKind = (typeof REST_KINDS)[number];

export interface Recovery {
  exhaustion: number;
  metaExhaustion: number;
}

const HOURLY: Record<Exclude<RestKind, "sleep">, Recovery> = {
  rest: { exhaustion: 0.5, metaExhaustion: 0.25 },
  "light sleep": { exhaustion: 2, metaExhaustion: 0.25 },
  "medium sleep": { exhaustion: 4, metaExhaustion: 0.25 },
  meditation: { exhaustion: 4, metaExhaustion: 0.25 },
  "deep sleep": { exhaustion: 8, metaExhaustion: 0.5 },
};

/** "sleep" is an ordinary night: an hour of light sleep, an hour of medium, and then deep. */
export function recoveryFrom(kind: RestKind, hours: number): Recovery {
  const stretches: [Recovery, number][] =
    kind === "sleep"
      ? [
          [HOURLY["light sleep"], Math.min(1, hours)],
          [HOURLY["medium sleep"], Math.min(1, Math.max(0, hours - 1))],
          [HOURLY["deep sleep"], Math.max(0, hours - 2)],
        ]
      : [[HOURLY[kind], hours]];
  const total = (pool: keyof Recovery): number =>
    stretches.reduce((points, [rate, length]) => points + rate[pool] * length, 0);
  return { exhaustion: total("exhaustion"), metaExhaustion: total("metaExhaustion") };
}
