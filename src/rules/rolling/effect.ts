import { InputError } from "../../input/errors";
import { exact, roundDown } from "../core/rounding";
import type { HouseRules } from "../house/house-rules";

export function effectMultiplier(levels: number): number {
  return Math.max(0, levels) / 2;
}

export function enduranceMultiplier(levels: number): number {
  return 2 / (Math.max(0, levels) + 2);
}

export function initiativeFromLevels(levels: number): number {
  return Math.max(0, levels) * 2;
}

/** What a critical failure takes off the save that follows it. */
export function savePenalty(level: number): number {
  return Math.min(0, level) * 20;
}

/** The levels that remain for effect. */
export function levelsOnEffect(level: number, onEndurance: number, onInitiative: number): number {
  const available = Math.max(0, level);
  const spent = onEndurance + onInitiative;
  if (spent <= available) return available - spent;
  throw new InputError(`${spent} levels are spent on END and INIT, but SL ${level} gives only ${available}.`);
}

export function damageThrough(base: number, levels: number, absorption: number, rules: HouseRules): number {
  const multiplier = effectMultiplier(levels);
  if (multiplier === 0) return 0;
  if (rules.absorptionOrder === "before levels") return Math.max(0, roundDown((base - absorption) * multiplier));
  return Math.max(0, exact(roundDown(base * multiplier) - absorption));
}
