import { isAttack } from "../../character/evaluate/action";
import { InputError } from "../../input/errors";
import { reaction, type ReactionMode, reducedWsd } from "../../rules/action/action-time";
import { kataBonuses } from "../../rules/action/kata";
import { initiativePoints, SPEED_PENALTIES } from "../../rules/action/speed";
import { TWO_D6 } from "../../rules/core/dice";
import { added, describeWorking, type Term } from "../../rules/core/working";
import type { Intent, Reacted } from "../events/events";
import { costWarning, shockStateAt } from "../state/condition";
import { type Combatant, type Fight, findCombatant, SURPRISED } from "../state/fight";
import { type Action, isGuard } from "../state/fighter";
import { parryCounts, parryFault } from "../state/guards";
import { isStanding } from "../state/turn-order";
import { actFor } from "./acting";
import type { Referee } from "../../rules/rolling/referee";

export interface ReactionChoice {
  action: Action;
  mode: ReactionMode;
  intent?: Intent;
  speedModifier?: number;
  /** The GM's own figure for the counts. */
  counts?: number;
}

/** Instant inside a kata's sequence, pre-set where one is held for the action, and otherwise normal. */
export function usualMode({ kata, presets }: Combatant, action: Action): ReactionMode {
  if (kata?.begun) return "instant";
  return presets.includes(action.name) ? "preset" : "normal";
}

function speedTerms(fight: Fight, actor: Combatant, choice: ReactionChoice, referee: Referee): Term[] {
  const state = shockStateAt(actor, fight.count, referee.rules);
  const terms: Term[] = [
    ["skill", choice.action.spd],
    ["last roll", -Math.max(actor.lastRoll.speedPenalty, actor.guardPenalty)],
    ["modifier", choice.speedModifier ?? 0],
  ];
  if (state !== "alert" && state !== "unconscious") terms.push([state, -SPEED_PENALTIES[state]]);
  if (actor.situations.includes(SURPRISED)) terms.push(["surprised", -SPEED_PENALTIES.surprised]);
  if (actor.kata?.begun && choice.mode !== "instant") terms.push(["broken kata", -SPEED_PENALTIES["broken kata"]]);
  return terms;
}

/**
 * Why a parry will fail. A parry can be delayed, so only being too late or facing a mental strike is certain this
 * early.
 */
function foreseenFault(fight: Fight, actor: Combatant, event: Reacted): string | undefined {
  const attacker = findCombatant(fight, event.intent?.target);
  if (attacker?.activity.phase !== "acting" || !isAttack(attacker.activity.start.action)) return undefined;
  const earliest = fight.count + event.counts + reducedWsd(event.action.wsd, actFor(event.action, event));
  return parryFault(fight, actor, attacker.id, Math.max(earliest, parryCounts(attacker)?.first ?? 0));
}

export function decideReaction(fight: Fight, actor: Combatant, choice: ReactionChoice, referee: Referee): Reacted {
  const { action, mode } = choice;
  const named = findCombatant(fight, choice.intent?.target);
  // An attack on someone already down must be confirmed when acting, or it would look like a target lost in the
  // meantime.
  const intent = named && !isStanding(named) ? undefined : choice.intent;
  const { lastRoll, kata } = actor;
  if (mode === "preset" && !actor.presets.includes(action.name)) {
    throw new InputError(
      `${actor.fighter.name} holds no pre-set for ${action.name}. Declare one on acting after a normal reaction, or give one under Adjust.`,
    );
  }

  const speed = added(speedTerms(fight, actor, choice, referee));
  const inKata = kata && !action.hasKata && (mode === "instant" || !kata.begun);
  const bonus = (action.initBonus ?? 0) + lastRoll.initBonus + (inKata ? kataBonuses(kata.rank).initiative : 0);
  const initiative = initiativePoints(speed.value, bonus).value;
  const dice = mode === "instant" ? 0 : referee.roll("reaction", TWO_D6);
  const rolled = reaction(dice, initiative, mode);
  const counts = choice.counts ?? rolled.counts + lastRoll.lostCounts;
  const event: Reacted = {
    type: "react",
    id: actor.id,
    action,
    mode,
    dice,
    counts,
    penalty: action.spd - speed.value,
    overflow: rolled.overflow,
    intent,
  };

  referee.tell?.(`SPD ${describeWorking(speed)}; INIT ${initiative}${bonus ? `, with a bonus of ${bonus}` : ""}.`);
  referee.tell?.(
    `${{ normal: `2d6 of ${dice}`, preset: `Half a 2d6 of ${dice}`, instant: "An instant 0" }[mode]} less INIT is ${rolled.counts - rolled.overflow}` +
      `${rolled.overflow ? `, which gives ${rolled.overflow} ACT` : ""}${lastRoll.lostCounts ? `; the fumble adds ${lastRoll.lostCounts}` : ""}` +
      `${choice.counts === undefined ? "" : `; the GM makes it ${counts}`}.`,
  );
  const fault = referee.warn && action.kind === "parry" ? foreseenFault(fight, actor, event) : undefined;
  if (fault) referee.warn?.(`The parry will not be rolled: ${fault}.`);
  const tooCostly = referee.warn && costWarning(actor, action.endCost, action.menCost);
  if (tooCostly) referee.warn?.(tooCostly);
  return event;
}

/** What a player most likely does next: the same again, but after a guard or an activation, the last attack. */
export function likelyAction({ fighter: { actions }, last, lastAttack }: Combatant): Action | undefined {
  const isRepeated = last && !isGuard(last.action) && last.action.kind !== "kata" && !last.action.activates;
  const { name } = (isRepeated ? last : lastAttack)?.action ?? {};
  // Look the action up again, to drop any overrides that were typed for its last use.
  return actions.find((action) => action.name === name) ?? actions[0];
}
