import { findWord } from "../../input/cells";
import { SPEED_PENALTIES } from "../action/speed";
import type { Term } from "../core/working";
import type { HouseRules } from "../house/house-rules";
import { EACH_QUARTER } from "../house/tables";
import { quartersLost, SHOCK_STATES, type ShockState } from "./wounds";

/** All that alters every roll and save: whole quarters wounded and exhausted, and shock. */
export interface Strain {
  wounded: number;
  exhausted: number;
  shock: ShockState;
}

/** The rows of the Situations table that are looked up by these very names. */
export const CONDITION_ROWS = [EACH_QUARTER, "Dazed", "Stunned", "Double stunned"];

export const FRESH: Strain = { wounded: 0, exhausted: 0, shock: "alert" };

/** Where wounds do not put anyone down, the penalty goes on growing past the whole pool. */
export function quartersWounded(
  { wounds = 0, powWounds = 0 }: { wounds?: number; powWounds?: number },
  { htk, pow }: { htk: number; pow: number },
  rules: HouseRules,
): number {
  const most = rules.downAtHtk === "yes" ? 4 : Infinity;
  return Math.max(quartersLost(wounds, htk, most), quartersLost(powWounds, pow, most));
}

type Fatigue = Partial<Record<"endSpent" | "menSpent" | "ext" | "mext" | "metaExt", number>>;

/** `end` and `men` are the pools when fresh. */
export function quartersExhausted(
  { endSpent = 0, menSpent = 0, ext = 0, mext = 0, metaExt = 0 }: Fatigue,
  { end, men }: { end: number; men: number },
): number {
  return Math.max(quartersLost(endSpent + ext + metaExt, end), quartersLost(menSpent + mext + metaExt, men));
}

/** What strain does to a roll by the one who bears it, or to a roll against them. */
export function conditionTerms(
  { wounded, exhausted, shock }: Strain,
  column: "ownChance" | "chanceToBeHit",
  { situations }: HouseRules,
): Term[] {
  const terms: Term[] = [];
  const each = wounded + exhausted > 0 ? (situations.find(EACH_QUARTER)?.[column] ?? 0) : 0;
  if (wounded > 0) terms.push([`Wounded ${wounded}/4`, wounded * each]);
  if (exhausted > 0) terms.push([`Exhausted ${exhausted}/4`, exhausted * each]);
  const state = shock === "alert" ? undefined : situations.find(shock);
  if (state) terms.push([state.name, state[column]]);
  return terms;
}

/** The state of shock that a situation's name stands for, if it is one. */
export const shockNamed = (situation: string): ShockState | undefined => findWord(situation, SHOCK_STATES);

/** The SPD that a situation such as Dazed or Surprised costs. */
export function speedLostTo(situation: string): number {
  const cause = findWord(situation, ["dazed", "stunned", "double stunned", "surprised"]);
  return cause ? SPEED_PENALTIES[cause] : 0;
}
