import { isAttack } from "../../character/evaluate/action";
import { parryWindow } from "../../rules/action/action-time";
import { isDown } from "./condition";
import type { Combatant, Fight, Guard } from "./fight";

export interface ParryWindow {
  first: number;
  last: number;
}

/** The counts on which a parry of this combatant's blow must land. A mental strike has none. */
export function parryCounts({ activity }: Combatant): ParryWindow | undefined {
  if (activity.phase !== "acting" || activity.start.action.kind !== "strike") return undefined;
  return { first: activity.until - parryWindow(activity.start.counts) + 1, last: activity.until };
}

export function isStriking({ activity }: Combatant, target: Combatant): boolean {
  return activity.phase === "acting" && activity.start.target === target.id && isAttack(activity.start.action);
}

/** The guard that is up against this blow, if any. */
export function guardAgainst(attacker: Combatant, target: Combatant): Guard | undefined {
  if (target.parries.length === 0 && !target.defence) return undefined;
  const window = parryCounts(attacker);
  if (!window || isDown(target.beforeBlows ?? target, target.fighter)) return undefined;
  const answers = ({ at, against = attacker.id }: Guard): boolean => at >= window.first && against === attacker.id;
  return target.parries.findLast(answers) ?? target.defence;
}

function faultAgainst(attacker: Combatant, defender: Combatant, lands: number): string | undefined {
  const { name } = attacker.fighter;
  if (!isStriking(attacker, defender)) return `${name} has no blow on its way to ${defender.fighter.name}`;
  const window = parryCounts(attacker);
  if (!window) return `${name}'s is a mental strike, which cannot be parried`;
  if (lands >= window.first && lands <= window.last) return undefined;
  return `count ${lands} misses the parry window, counts ${window.first} to ${window.last}`;
}

/** Why a parry that lands on this count would not be rolled, as things stand. */
export function parryFault(
  fight: Fight,
  defender: Combatant,
  against: number | undefined,
  lands: number,
): string | undefined {
  const faults = fight.combatants
    .filter((other) => (against === undefined ? isStriking(other, defender) : other.id === against))
    .map((attacker) => faultAgainst(attacker, defender, lands));
  if (faults.includes(undefined)) return undefined;
  return faults[0] ?? `no blow is on its way to ${defender.fighter.name}`;
}
