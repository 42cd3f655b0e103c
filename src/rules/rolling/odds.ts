import { sum } from "../core/rounding";
import type { HouseRules } from "../house/house-rules";
import { contestLevel, successLevel } from "./success";

/** Each level that can come up with its probability, best first. */
export type Odds = readonly (readonly [level: number, probability: number])[];

// Ways are counted in whole numbers, out of a hundred first rolls by a hundred second ones.
const WAYS = 100 * 100;

function addWays(ways: Map<number, number>, level: number, count: number): void {
  ways.set(level, (ways.get(level) ?? 0) + count);
}

function levelWays(successNumber: number, rules: HouseRules, doubleTime: boolean): Map<number, number> {
  const ways = new Map<number, number>();
  for (let roll = 1; roll <= 100; roll++) {
    addWays(ways, successLevel(successNumber, { first: 1, second: roll, doubleTime }, rules), 1);
    if (roll > 1) addWays(ways, successLevel(successNumber, { first: roll, doubleTime }, rules), 100);
  }
  return ways;
}

function asOdds(ways: Map<number, number>, outOf: number): Odds {
  return [...ways].sort(([first], [second]) => second - first).map(([level, count]) => [level, count / outOf]);
}

export function rollOdds(successNumber: number, rules: HouseRules, doubleTime: boolean = false): Odds {
  return asOdds(levelWays(successNumber, rules, doubleTime), WAYS);
}

export function contestOdds(
  activeNumber: number,
  passiveNumber: number,
  rules: HouseRules,
  doubleTime: boolean = false,
): Odds {
  const ways = new Map<number, number>();
  const passive = levelWays(passiveNumber, rules, false);
  for (const [activeLevel, activeWays] of levelWays(activeNumber, rules, doubleTime)) {
    for (const [passiveLevel, passiveWays] of passive) {
      addWays(ways, contestLevel(activeLevel, passiveLevel), activeWays * passiveWays);
    }
  }
  return asOdds(ways, WAYS * WAYS);
}

export function chanceOfAtLeast(odds: Odds, least: number): number {
  const total = sum(odds.filter(([level]) => level >= least).map(([, probability]) => probability));
  return Math.round(total * WAYS * WAYS) / (WAYS * WAYS);
}
