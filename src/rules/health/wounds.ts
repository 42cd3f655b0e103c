import { roundDown, roundUp, truncate } from "../core/rounding";
import type { HouseRules } from "../house/house-rules";

export const SHOCK_STATES = ["alert", "dazed", "stunned", "double stunned", "unconscious"] as const;
export type ShockState = (typeof SHOCK_STATES)[number];

export const EXERTION_LEVELS = { light: 0, heavy: -1, resting: 2 } as const;
export type Exertion = keyof typeof EXERTION_LEVELS;

/** Whole quarters lost of a pool such as HTK, from 0 to `most`. */
export function quartersLost(lost: number, pool: number, most: number = 4): number {
  if (lost <= 0) return 0;
  return pool <= 0 ? 4 : Math.min(most, roundDown((lost * 4) / pool));
}

export function shockLevel(saveLevel: number, quarters: number, exertion: Exertion = "light"): number {
  return saveLevel - quarters + EXERTION_LEVELS[exertion];
}

export function shockResult(level: number, { shockLevels }: HouseRules): ShockState {
  return SHOCK_STATES[shockLevels.findLastIndex((threshold) => level <= threshold) + 1] ?? "alert";
}

export function combatMedicinePoints(twoDice: number, rank: number): number {
  return twoDice + truncate(rank) * 2;
}

/** The quarter, 1 to 4, that the deepest wound lies in. */
export function woundQuarter(wounds: number, pool: number): number {
  return pool <= 0 ? 4 : Math.min(4, Math.max(1, roundUp((wounds * 4) / pool)));
}

/** Healing points mend the deepest wounds first; a made Health save mends one more at any depth. */
export function woundsAfterHealing(
  wounds: number,
  pool: number,
  points: number,
  savesMade: number,
  rules: HouseRules,
): number {
  let left = wounds;
  let unspent = points;
  while (left > 0) {
    unspent -= rules.healingPoints[woundQuarter(left, pool) - 1] ?? Infinity;
    if (unspent < 0) break;
    left--;
  }
  return Math.max(0, left - savesMade);
}
