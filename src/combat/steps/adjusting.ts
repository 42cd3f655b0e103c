import { InputError } from "../../input/errors";
import { sameJson } from "../../input/same-json";
import { exact } from "../../rules/core/rounding";
import type { Adjustment, FightEvent } from "../events/events";
import type { Combatant } from "../state/fight";
import { checkPresetCount } from "../state/fighter";

/** The GM's changes as an event, leaving out what is so already. END or MEN set here counts toward exhaustion. */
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
