import { enduranceRegained, recovered } from "../../rules/health/endurance";
import type { HouseRules } from "../../rules/house/house-rules";
import type { Advanced } from "../events/events";
import { isDown } from "./condition";
import type { Combatant, Fight } from "./fight";
import { isGuard } from "./fighter";

export interface Decision {
  step: "land" | "react" | "act";
  combatant: Combatant;
}

export const isStanding = (combatant: Combatant): boolean => !isDown(combatant, combatant.fighter);

/** The action phase, guards before blows, and then the reaction phase. Undefined when the count is done. */
export function decisionDue({ combatants, count }: Fight): Decision | undefined {
  let landing: Combatant | undefined;
  for (const combatant of combatants) {
    const { activity } = combatant;
    // Someone felled on this count still lands the blow that was due on it.
    if (
      activity.phase !== "acting" ||
      activity.until !== count ||
      isDown(combatant.beforeBlows ?? combatant, combatant.fighter)
    )
      continue;
    if (isGuard(activity.start.action)) return { step: "land", combatant };
    landing ??= combatant;
  }
  if (landing) return { step: "land", combatant: landing };
  for (const combatant of combatants) {
    const { activity } = combatant;
    if (!isStanding(combatant)) continue;
    if (activity.phase === "ready") return { step: "react", combatant };
    if (activity.phase === "reacting" && activity.until === count) return { step: "act", combatant };
  }
  return undefined;
}

/** The next count that needs a decision; Infinity when nobody is doing anything. */
export function nextCount({ combatants }: Fight): number {
  let next = Infinity;
  for (const combatant of combatants) {
    if (combatant.activity.phase !== "ready" && isStanding(combatant)) next = Math.min(next, combatant.activity.until);
  }
  return next;
}

/** Passes time. Recovery in percent is counted from the start of the fight, so that it is rounded only once. */
export function advanceTo(fight: Fight, to: number, rules: HouseRules): Advanced {
  if (rules.percentRecovery === "no") return { type: "advance", to };
  const until = (count: number, pool: number): number => recovered(enduranceRegained(count, false), pool, rules);
  const back = (pool: number): number => until(to, pool) - until(fight.count, pool);
  const regained = fight.combatants.map(({ id, fighter }) => ({ id, end: back(fighter.end), men: back(fighter.men) }));
  return { type: "advance", to, regained };
}

/** Undefined while two sides stand or a blow is still to land; `winner` is undefined when all are down. */
export function outcomeOf(
  fight: Fight,
  due: Decision | undefined = decisionDue(fight),
): { winner?: string } | undefined {
  if (due?.step === "land") return undefined;
  let winner: string | undefined;
  for (const combatant of fight.combatants) {
    if (!isStanding(combatant)) continue;
    if (winner !== undefined && winner !== combatant.side) return undefined;
    winner = combatant.side;
  }
  return { winner };
}
