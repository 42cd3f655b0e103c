import { MissingInput } from "../../input/errors";
import { roundDown } from "../core/rounding";
import type { HouseRules } from "../house/house-rules";

export interface Roll {
  first: number;
  /** Counts only after a first roll of 01. */
  second?: number;
  doubleTime?: boolean;
}

export function criticalSuccessNumber(successNumber: number): number {
  return roundDown(successNumber / 4);
}

export function criticalFailureNumber(successNumber: number, doubleTime: boolean = false): number {
  return successNumber + (doubleTime ? 100 : 50);
}

function plainLevel(successNumber: number, roll: number, doubleTime: boolean | undefined): number {
  if (roll <= successNumber / 4) return 3 + roundDown((successNumber / 4 - roll) / 10);
  if (roll <= successNumber / 2) return 2;
  if (roll <= successNumber) return 1;
  const pastCritical = roll - criticalFailureNumber(successNumber, doubleTime);
  return pastCritical < 0 ? 0 : -1 - roundDown(pastCritical / 10);
}

export function successLevel(successNumber: number, { first, second, doubleTime }: Roll, rules: HouseRules): number {
  if (first !== 1) return plainLevel(successNumber, first, doubleTime);
  if (successNumber <= 0) {
    if (second !== undefined) return plainLevel(successNumber + 100, second, doubleTime);
    throw new MissingInput(`A 01 against a chance of ${successNumber} needs a second roll, from 1 to 100.`);
  }
  const bare = plainLevel(successNumber, 1, doubleTime);
  if (second === undefined) return bare;
  return Math.max(bare, roundDown((successNumber / 4 + 100 - second) / 10) + rules.secondRollBonus);
}

export function contestLevel(activeLevel: number, passiveLevel: number): number {
  return activeLevel - passiveLevel;
}

export function withPiercing(level: number): number {
  return level >= 1 ? level + 1 : level;
}
