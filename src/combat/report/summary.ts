import { isAttack } from "../../character/evaluate/action";
import type { Pool } from "../../character/model/figure-names";
import { attempt, InputError } from "../../input/errors";
import { listedUpTo, plain } from "../../input/wording";
import { roundUp, sum } from "../../rules/core/rounding";
import type { HouseRules } from "../../rules/house/house-rules";
import { conditionModifiers, fullOf, leftOf, shockStateAt } from "../state/condition";
import type { Combatant, Fight } from "../state/fight";
import { guardAgainst, isStriking } from "../state/guards";
import { decisionDue, isStanding, outcomeOf } from "../state/turn-order";
import { hasLostTarget } from "../steps/landing";
import { orderedAttack } from "../steps/orders";
import { nameOf } from "./narration";

// Describes the state of a fight, in words that both the board and the pane use.

export const DOWN = "down";

export const isOver = (fight: Fight): boolean => fight.carriedOver || outcomeOf(fight) !== undefined;

/** In whole points, to fit a narrow cell. */
export const poolText = (combatant: Combatant, pool: Pool): string =>
  `${roundUp(leftOf(combatant, pool))}/${plain(fullOf(combatant, pool))}`;

/** The range is shown only while it affects their attack. */
function isShooting(combatant: Combatant): boolean {
  const attack = combatant.onOrders ? orderedAttack(combatant) : combatant.lastAttack?.action;
  return !attack || !!attack.missile;
}

/** The most important first, since a narrow cell cuts off the rest. */
export function statesOf(fight: Fight, combatant: Combatant, rules: HouseRules): string[] {
  const shock = shockStateAt(combatant, fight.count, rules);
  if (!isStanding(combatant)) return shock === "unconscious" ? [DOWN, shock] : [DOWN];
  const now = { ...combatant, beforeBlows: undefined };
  // A bad row on the Rules sheet is reported by the roll that needs it.
  const terms = attempt(() => conditionModifiers(now, "ownChance", fight.count, rules));
  const penalty = terms instanceof InputError ? 0 : sum(terms.map(([, value]) => value));
  const isParrying = fight.combatants.some(
    (other) => isStriking(other, combatant) && guardAgainst(other, combatant)?.action.kind === "parry",
  );
  const drained = (["POW", "MEN"] as const).filter((pool) => leftOf(combatant, pool) < fullOf(combatant, pool));
  return [
    shock !== "alert" && shock,
    penalty !== 0 && `${penalty}%`,
    isParrying && "parry up",
    combatant.defence && "defending",
    ...drained.map((pool) => `${pool} ${poolText(combatant, pool)}`),
    combatant.kata && "in kata",
    combatant.presets.length > 0 && "pre-set",
    ...combatant.situations.map((name) => name.toLowerCase()),
    ...(combatant.activated ?? []).map((skill) => `${skill} active`),
    combatant.range && isShooting(combatant) && `${combatant.range.toLowerCase()} range`,
  ].filter((state): state is string => Boolean(state));
}

export function doingOf(fight: Fight, combatant: Combatant): string {
  const { activity } = combatant;
  if (!isStanding(combatant)) return "";
  if (activity.phase === "ready") return "to react";
  if (activity.phase === "reacting") return `reacting until ${activity.until}`;
  const { action, target } = activity.start;
  if (hasLostTarget(fight, activity.start)) return `${action.name} wasted, until ${activity.until}`;
  return `${action.name}${target === undefined ? "" : ` → ${nameOf(fight, target)}`}, on ${activity.until}`;
}

const blowLandsOn = ({ activity }: Combatant): number =>
  activity.phase === "acting" && isAttack(activity.start.action) ? activity.until : Infinity;

/** The combatants whose blows land soonest, ignoring blows at targets who are already down. */
export function nextToStrike(fight: Fight): Combatant[] {
  const isWasted = ({ activity }: Combatant): boolean =>
    activity.phase !== "acting" || hasLostTarget(fight, activity.start);
  const striking = fight.combatants.filter((one) => isStanding(one) && !isWasted(one) && blowLandsOn(one) < Infinity);
  const soonest = Math.min(...striking.map(blowLandsOn));
  return striking.filter((combatant) => blowLandsOn(combatant) === soonest);
}

/** Undefined while it goes on. A fight that has not begun has no winner. */
export function outcomeText(fight: Fight): string | undefined {
  const outcome = outcomeOf(fight);
  if (!outcome) return undefined;
  if (!fight.begun) return "A fight needs someone standing on each of two sides.";
  return outcome.winner === undefined ? "Nobody is left standing." : `The fight is won by: ${outcome.winner}.`;
}

const STEP_VERBS = { react: "to react", act: "to act", land: "to roll" } as const;

export function statusOf(fight: Fight): string {
  const count = `Count ${fight.count}.`;
  if (fight.carriedOver) return `${count} Finished, and carried over to the sheets.`;
  const outcome = outcomeText(fight);
  if (outcome) return `${count} ${outcome}`;
  const due = decisionDue(fight);
  const next = nextToStrike(fight);
  const names = next.map(({ fighter }) => fighter.name);
  const strikers = listedUpTo(names, 2);
  return [
    count,
    due && `${due.combatant.fighter.name} ${STEP_VERBS[due.step]}.`,
    next[0] && `Next blow: ${strikers}, on ${blowLandsOn(next[0])}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Allies together, in the order in which their sides entered. */
export function bySide({ combatants }: Fight): Combatant[] {
  const sides = [...new Set(combatants.map(({ side }) => side))];
  return combatants.toSorted((first, second) => sides.indexOf(first.side) - sides.indexOf(second.side));
}
