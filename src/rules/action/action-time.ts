import { InputError } from "../../input/errors";
import { exact, roundDown, roundUp } from "../core/rounding";
import type { HouseRules } from "../house/house-rules";

export const REACTION_MODES = ["normal", "preset", "instant"] as const;
export type ReactionMode = (typeof REACTION_MODES)[number];

export const COUNTS_PER_SECOND = 5;
export const DRAW_INCHES = { min: 0, max: 1200 };
const EXTRA_ACTION_COST = 20;
const COUNTS_TO_GRASP = 3;

export interface Reaction {
  counts: number;
  /** Negative initiative, which becomes ACT. */
  overflow: number;
}

export function reaction(twoDice: number, initiative: number, mode: ReactionMode): Reaction {
  const rolled = mode === "normal" ? twoDice : mode === "preset" ? roundUp(twoDice / 2) : 0;
  return { counts: Math.max(0, rolled - initiative), overflow: Math.max(0, initiative - rolled) };
}

export function presetLimit(int: number): number {
  return roundDown(int / 2);
}

/** The ACT that cuts an action from `base` counts to `target`. */
export function wsdCost(base: number, target: number): number {
  if (target > base) throw new InputError(`target is ${target}; it must be from 1 to the base WSD, ${base}.`);
  let cost = 0;
  for (let counts = base; counts > target; counts = Math.ceil(counts / 2)) {
    const half = Math.ceil(counts / 2);
    const halving = (counts === base ? 10 : 20) * (counts % 2 === 1 ? 0.8 : 1);
    // Part of a halving costs its even share, to the nearest point with halves down.
    cost += roundUp((halving * (counts - Math.max(half, target))) / (counts - half) - 0.5);
  }
  return cost;
}

/** The fewest counts that `act` can buy. */
export function reducedWsd(base: number, act: number): number {
  let fewest = 1;
  let affordable = base;
  while (fewest < affordable) {
    const middle = (fewest + affordable) >> 1;
    if (wsdCost(base, middle) <= act) affordable = middle;
    else fewest = middle + 1;
  }
  return affordable;
}

export function extraActions(base: number, act: number): number {
  return Math.max(0, roundDown((act - wsdCost(base, 1)) / EXTRA_ACTION_COST));
}

export function countsToDraw(inches: number): number {
  const short = [2, 4, 8].findIndex((band) => inches <= band);
  return COUNTS_TO_GRASP + (short >= 0 ? short + 1 : roundUp(inches / 12) + 3);
}

/** How many of an attack's last counts a parry may land in. */
export function parryWindow(attackCounts: number): number {
  return roundUp(attackCounts / 2);
}

export function activationCost(counts: number, rules: HouseRules): number {
  return counts * rules.activationCost;
}

export function activationCountsLeft(counts: number, act: number, rules: HouseRules): number {
  return Math.max(0, counts - roundDown(act / rules.activationCost));
}

const TRADES = {
  "chance for ACT": (chance: number) => roundDown(chance / 10),
  "damage for ACT": (damage: number) => roundDown(damage / 3),
  "initiative for ACT": (negativeInitiative: number) => roundDown(negativeInitiative),
  "ACT for chance": (act: number) => roundDown(act) * 2,
  "ACT for damage": (act: number) => exact(roundDown(act) / 3),
  "ACT for passive counts": (act: number) => roundDown(act),
};

export type Trade = keyof typeof TRADES;
export const TRADE_NAMES = Object.keys(TRADES) as Trade[];

export function traded(trade: Trade, amount: number): number {
  return TRADES[trade](amount);
}
