import type { Combatant, Fight } from "../../../src/combat/state/fight";
import type { Action } from "../../../src/combat/state/fighter";
import { isStriking } from "../../../src/combat/state/guards";
import { isStanding } from "../../../src/combat/state/turn-order";
import { foesOf } from "../../../src/combat/steps/orders";
import { SHOCK_STATES } from "../../../src/rules/health/wounds";
import type { Option } from "../../components/fields";

export const SHOCK_OPTIONS: Option[] = SHOCK_STATES.map((state, index) => [String(index), state]);

export const actionOption = ({ name, chance }: Action): Option => [name, `${name} (${chance}%)`];

/** Standing foes come first. "ally" and "down" are part of the text, so that they show in the closed drop-down too. */
export function targetOptions(fight: Fight, actor: Combatant): Option[] {
  const foes = foesOf(fight, actor);
  const rest = fight.combatants.filter((other) => other !== actor && !foes.includes(other));
  return [...foes, ...rest].map((other) => {
    const marks = [other.side === actor.side && "ally", !isStanding(other) && "down"].filter(Boolean);
    return [String(other.id), other.fighter.name + (marks.length > 0 ? ` (${marks.join(", ")})` : "")];
  });
}

const landsOn = ({ activity }: Combatant): number => (activity.phase === "ready" ? Infinity : activity.until);

/** For a parry, the attacker whose blow lands first. Otherwise the intended or last target, if still standing. */
export function likelyTarget(fight: Fight, actor: Combatant, action: Action | undefined): string {
  const foes = foesOf(fight, actor);
  const [attacker] = foes.filter((foe) => isStriking(foe, actor)).sort((one, other) => landsOn(one) - landsOn(other));
  const meant = actor.activity.phase === "reacting" ? actor.activity.reaction.intent?.target : undefined;
  const before =
    foes.find(({ id }) => id === meant) ?? foes.find(({ id }) => id === (actor.lastAttack ?? actor.last)?.target);
  return String(((action?.kind === "parry" ? (attacker ?? before) : (before ?? attacker)) ?? foes[0])?.id ?? "");
}
