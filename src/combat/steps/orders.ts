import { isAttack } from "../../character/evaluate/action";
import { InputError } from "../../input/errors";
import { reducedWsd } from "../../rules/action/action-time";
import type { Die } from "../../rules/core/dice";
import type { FightEvent, Reacted } from "../events/events";
import { leftOf } from "../state/condition";
import { type Combatant, type Fight, findCombatant } from "../state/fight";
import { type Action, bestParry, isGuard } from "../state/fighter";
import { guardAgainst, isStriking, parryFault } from "../state/guards";
import { type Decision, isStanding } from "../state/turn-order";
import { actFor, decideAction } from "./acting";
import { decideLanding, hasLostTarget } from "./landing";
import { decideReaction, usualMode } from "./reacting";
import type { Referee } from "../../rules/rolling/referee";

export function foesOf(fight: Fight, { side }: Combatant): Combatant[] {
  return fight.combatants.filter((other) => other.side !== side && isStanding(other));
}

/** The attack ordered, or else the first that they have the MEN for. */
export function orderedAttack(actor: Combatant): Action | undefined {
  const { fighter, orders } = actor;
  const usable = (action: Action): boolean =>
    isAttack(action) && (!action.menCost || action.menCost <= leftOf(actor, "MEN"));
  const ordered = orders.action && fighter.actions.find((action) => action.name === orders.action && usable(action));
  return ordered || (fighter.actions.find(usable) ?? fighter.actions.find(isAttack));
}

function orderedTarget(fight: Fight, actor: Combatant, die: Die): Combatant | undefined {
  const foes = foesOf(fight, actor);
  if (foes.length < 2) return foes[0];
  const { target } = actor.orders;
  if (target === "weakest")
    return foes.reduce((weakest, foe) => (leftOf(foe, "HTK") < leftOf(weakest, "HTK") ? foe : weakest));
  const wanted = foes.filter((foe) => (target === "attacker" ? foe.last?.target === actor.id : foe.id === target));
  const choices = wanted.length > 0 ? wanted : foes;
  return choices[die(choices.length) - 1];
}

/** The first blow that would land no later than their own and can still be parried. Nobody parries twice running. */
function parryDue(fight: Fight, actor: Combatant, reaction: Reacted): { action: Action; target: number } | undefined {
  if (!actor.orders.parry || reaction.mode === "preset" || actor.last?.action.kind === "parry") return undefined;
  const threats = fight.combatants.filter((other) => isStriking(other, actor) && isStanding(other));
  const parry = threats.length > 0 ? bestParry(actor.fighter) : undefined;
  if (!parry) return undefined;
  const landing = (action: Action): number => fight.count + reducedWsd(action.wsd, actFor(action, reaction));
  const earliest = landing(parry);
  let soonest = landing(reaction.action) + 1;
  let target: number | undefined;
  for (const threat of threats) {
    const { activity } = threat;
    if (activity.phase !== "acting" || activity.start.action.kind !== "strike") continue;
    if (activity.until < earliest || activity.until >= soonest || guardAgainst(threat, actor)) continue;
    soonest = activity.until;
    target = threat.id;
  }
  return target === undefined ? undefined : { action: parry, target };
}

/** The decision that standing orders make. All ACT is spent on speed, and all levels on damage. */
export function byOrders(fight: Fight, { step, combatant: actor }: Decision, referee: Referee, die: Die): FightEvent {
  if (step === "land") return decideLanding(fight, actor, {}, referee);
  if (actor.activity.phase !== "reacting") {
    const action = orderedAttack(actor);
    if (!action) throw new InputError(`${actor.fighter.name} has no attack.`);
    return decideReaction(fight, actor, { action, mode: usualMode(actor, action) }, referee);
  }
  const { reaction } = actor.activity;
  const parry = parryDue(fight, actor, reaction);
  if (parry) return decideAction(fight, actor, parry, referee);
  const target = isAttack(reaction.action) ? orderedTarget(fight, actor, die)?.id : undefined;
  return decideAction(fight, actor, { target }, referee);
}

/** The action that a player named on reacting, unless its target has fallen or its parry has become useless. */
function asIntended(
  fight: Fight,
  actor: Combatant,
  { action, intent }: Reacted,
  referee: Referee,
): FightEvent | undefined {
  if (!intent) return undefined;
  if (!isAttack(action)) {
    const started = decideAction(fight, actor, { target: intent.target }, referee);
    const lands = fight.count + started.wait + started.counts;
    return action.kind === "parry" && parryFault(fight, actor, started.target, lands) ? undefined : started;
  }
  const named = findCombatant(fight, intent.target);
  const foes = foesOf(fight, actor);
  const target = named && isStanding(named) ? named : foes.length === 1 ? foes[0] : undefined;
  return target && decideAction(fight, actor, { target: target.id }, referee);
}

/** The event that needs nobody's choice; undefined where a player must decide. */
export function unattended(fight: Fight, due: Decision, referee: Referee, die: Die): FightEvent | undefined {
  const { combatant: actor } = due;
  if (actor.onOrders) return byOrders(fight, due, referee, die);
  const { activity } = actor;
  if (activity.phase === "ready") return undefined;
  if (activity.phase === "reacting") return asIntended(fight, actor, activity.reaction, referee);
  const { start } = activity;
  const needsNoRoll = isGuard(start.action) || hasLostTarget(fight, start);
  return needsNoRoll || start.rolled ? decideLanding(fight, actor, {}, referee) : undefined;
}
