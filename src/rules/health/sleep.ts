import { roundDown, roundUp, truncate } from "../core/rounding";

export const MEAL_SIZES = ["light", "normal", "heavy"] as const;
export type MealSize = (typeof MEAL_SIZES)[number];
export const MEALS_A_DAY = 3;
export const HOURS_A_DAY = 24;

/** One meal, and one more for each whole hour, up to three in any day. */
export function mealsAllowed(hours: number): number {
  const earlierDays = Math.max(0, roundUp(hours / HOURS_A_DAY) - 1);
  return earlierDays * MEALS_A_DAY + Math.min(MEALS_A_DAY, 1 + roundDown(hours - earlierDays * HOURS_A_DAY));
}

/** `exhaustedIfShaken` is the percentage of exhaustion that a WILL save out of the stupor counts as. */
export const MEALS: Record<
  MealSize,
  Record<"exhaustion" | "stunnedMinutes" | "dazedMinutes" | "exhaustedIfShaken", number>
> = {
  light: { exhaustion: 1, stunnedMinutes: 0, dazedMinutes: 15, exhaustedIfShaken: 50 },
  normal: { exhaustion: 2, stunnedMinutes: 0, dazedMinutes: 30, exhaustedIfShaken: 50 },
  heavy: { exhaustion: 3, stunnedMinutes: 15, dazedMinutes: 30, exhaustedIfShaken: 75 },
};

export function hoursOfSleepNeeded(con: number, dsc: number): number {
  return Math.max(0, truncate(8 - (con + dsc - 20) / 4));
}

const FRESH_HOURS = 12;
const HOURS_IN_A_BLOCK = 6;

/** `exhaustion` is lost as EXT and again as MEXT. Each save is a SYS save as if half wounded. */
export function stayingAwake(
  hoursAwake: number,
  hoursShort: number,
): Record<"tiredAfter" | "exhaustion" | "saves", number> {
  const tiredAfter = Math.max(0, FRESH_HOURS - hoursShort);
  const tiredHours = Math.max(0, roundDown(hoursAwake - tiredAfter));
  const blocks = roundDown(tiredHours / HOURS_IN_A_BLOCK);
  const inWholeBlocks = (HOURS_IN_A_BLOCK * blocks * (blocks + 1)) / 2;
  return { tiredAfter, exhaustion: inWholeBlocks + (tiredHours % HOURS_IN_A_BLOCK) * (blocks + 1), saves: blocks };
}

export function fatigueClockAfterSleep(hoursAwake: number, slept: number, needed: number): number {
  return slept > 0 && slept >= needed / 2 ? 0 : Math.max(0, hoursAwake - slept);
}

/** Waking passes through stunned and dazed, 10 to 20 counts each; a made WILL save skips a stage. */
export function wakingCounts(savesMade: number): { least: number; most: number } {
  const stages = Math.max(0, 2 - savesMade);
  return { least: stages * 10, most: stages * 20 };
}
