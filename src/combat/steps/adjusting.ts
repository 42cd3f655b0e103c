import { InputError } from "../../input/errors";
import { sameJson } from "../../input/same-json";
import { exact } from "../../rules/core/rounding";
import type { Adjustment, FightEvent } from "../events/events";
import type { Combatant } from "../state/fight";
import { checkPresetCount, type Orders } from "../state/fighter";

/** The GM's changes as an event, without values that are unchanged. END or MEN set here counts toward exhaustion. */
export function decideAdjustment(combatant: Combatant, wanted: Adjustment): FightEvent {
  const now: Record<string, unknown> = { ...combatant, range: combatant.range ?? "", interrupt: false };
  const isNew = ([key, value]: [string, unknown]): boolean =>
    value !== undefined && (key === "shock" || !sameJson(value, now[key]));
  const changes: Adjustment = Object.fromEntries(Object.entries(wanted).filter(isNew));
  const { fighter } = combatant;
  if (Object.keys(changes).length === 0) throw new InputError(`That changes nothing for ${fighter.name}.`);
  checkPresetCount(fighter, changes.presets ?? []);
  if (changes.endSpent !== undefined)
    changes.endExpended = Math.max(0, exact(combatant.endExpended + changes.endSpent - combatant.endSpent));
  if (changes.menSpent !== undefined)
    changes.menExpended = Math.max(0, exact(combatant.menExpended + changes.menSpent - combatant.menSpent));
  return { type: "adjust", id: combatant.id, changes };
}

/** Only the fields that the GM changed. Each combatant keeps its own value for the rest. */
export interface NewOrders {
  onOrders?: boolean;
  /** An `action` of "" is the main attack. */
  orders?: Partial<Orders>;
  range?: string;
}

/** A combatant who lacks the ordered attack keeps their own, and the range is ignored for one with no missile. */
export function decideOrders(combatant: Combatant, { onOrders, orders: changed, range }: NewOrders): FightEvent {
  const { actions } = combatant.fighter;
  const { action, target, parry } = { ...combatant.orders, ...changed };
  const isKnown = !action || actions.some(({ name }) => name === action);
  const orders = { action: (isKnown ? action : combatant.orders.action) || undefined, target, parry };
  const isNew = (["action", "target", "parry"] as const).some((key) => orders[key] !== combatant.orders[key]);
  const shoots = actions.some(({ missile }) => missile);
  return decideAdjustment(combatant, {
    onOrders,
    orders: isNew ? orders : undefined,
    range: shoots ? range : undefined,
  });
}
