import { exact, roundDown, roundUp, truncate } from "../core/rounding";
import { added, type Term, type Working } from "../core/working";
import type { HouseRules } from "../house/house-rules";
import { supportBonus } from "../rolling/chance";

export const GAITS = ["walk", "jog", "run", "dash"] as const;
export type Gait = (typeof GAITS)[number];

// The book and the archive give nothing for a jog but its speed, so it turns and tires as a run.
const PACES: Record<Gait, { fifths: number; turn: number; effortRow: number }> = {
  walk: { fifths: 1, turn: 30, effortRow: 0 },
  jog: { fifths: 2, turn: 15, effortRow: 1 },
  run: { fifths: 3, turn: 15, effortRow: 1 },
  dash: { fifths: 5, turn: 5, effortRow: 2 },
};

/** Feet a count. `activeRank` is the Movement skill's rank while it is activated. */
export function gaitSpeed(mvm: number, gait: Gait, activeRank: number = 0): Working {
  const { fifths } = PACES[gait];
  return added([
    [`MVM × ${fifths} / 5`, (mvm * fifths) / 5],
    ["Active Movement skill", (truncate(activeRank) / 4) * (fifths / 5)],
  ]);
}

export function activeMovementCounts(rank: number): number {
  return truncate(rank) * 3;
}

export function turnDegrees(gait: Gait): number {
  return PACES[gait].turn;
}

export function countsPerEndurance(gait: Gait, rules: HouseRules): number {
  return rules.gaitCounts[PACES[gait].effortRow] ?? Infinity;
}

export function countsToReach(speed: number, rules: HouseRules): number {
  return Math.max(0, roundUp(speed / rules.accelerationStep)) * rules.accelerationCounts;
}

/** Rows gained by an acceleration roll. A critical failure loses one, and calls for a save against falling. */
export function accelerationRows(level: number): number {
  return Math.max(-1, level);
}

export function jumpFeet(mvm: number, encumbranceLevel: number, runUpYards: number, activeRank: number): number {
  const standing = Math.max(0, truncate(mvm - encumbranceLevel));
  return Math.min(standing + roundDown(runUpYards), standing * 2 + truncate(activeRank));
}

export interface Shot {
  shooterMoving: boolean;
  targetSpeed: number;
  speedDifference: number;
  /** Degrees between the target's path and the line of fire. */
  angle: number;
  manoeuvring: boolean;
  unstable: boolean;
  tracked: boolean;
  shootWhileMoveRank: number;
}

const MOVING_PENALTY = -40;

export function movingShotModifier(shot: Shot): Working {
  const tracking = shot.tracked ? 0.5 : 1;
  const crossing = shot.angle <= 45 ? (shot.angle * 2) / 100 : 1;
  const terms: Term[] = [["Difference in speed", exact(-10 * shot.speedDifference * crossing * tracking)]];
  if (shot.targetSpeed > 1 || shot.manoeuvring) terms.push(["Target moving", MOVING_PENALTY * tracking]);
  if (shot.shooterMoving) terms.push(["Shooter moving", MOVING_PENALTY + supportBonus(shot.shootWhileMoveRank)]);
  if (shot.unstable) terms.push(["Unstable platform", MOVING_PENALTY]);
  return added(terms);
}
