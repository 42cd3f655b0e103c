import { exact } from "../core/rounding";
import { quartersLost, SHOCK_STATES } from "../health/wounds";
import type { HouseRules } from "../house/house-rules";
import { contestLevel } from "../rolling/success";
import { SPEED_PENALTIES } from "./speed";

export const UNCONSCIOUS = SHOCK_STATES.indexOf("unconscious");

/** What a roll at this level takes off SPD at the next reaction. */
export function speedPenaltyAfter(level: number): number {
  return level >= 1 ? 0 : SPEED_PENALTIES[level < 0 ? "critical failure" : "failed"];
}

/** The level of a blow that met a parry or defence. */
export function guardedLevel(own: number, guard: number, rules: HouseRules): number {
  const net = contestLevel(own, guard);
  return own < 1 && rules.attackNeedsSuccess === "yes" ? Math.min(0, net) : net;
}

export function isCriticalMiss(own: number, net: number, rules: HouseRules): boolean {
  return own < 0 || net <= rules.contestFumble;
}

/** PAB and MAB need the victim to see the blow coming, and never add to it. */
export function ownAbsorption(figure: number, surprised: boolean): number {
  return surprised ? 0 : Math.max(0, figure);
}

/** The quarters at which `damage` calls for a shock save, or 0. Someone whom it fells makes none. */
export function shockQuarters(lost: number, damage: number, pool: number, fightsOn: boolean): number {
  if (lost + damage >= pool && !fightsOn) return 0;
  const quarters = quartersLost(lost + damage, pool, Infinity);
  return quarters > quartersLost(lost, pool, Infinity) ? quarters : 0;
}

/** Shock short of unconsciousness wears off a step at a time. `shock` is an index into SHOCK_STATES. */
export function easedShock(shock: number, countsSince: number, rules: HouseRules): number {
  return shock === UNCONSCIOUS ? shock : Math.max(0, shock - Math.floor(countsSince / rules.shockRecovery));
}

export function spellCost(base: number, perPointOfDamage: number, damage: number): number {
  return exact(base + perPointOfDamage * damage);
}
