import { isAttack } from "../../character/evaluate/action";
import { InputError } from "../../input/errors";
import { exact } from "../../rules/core/rounding";
import { enduranceRegained } from "../../rules/health/endurance";
import { type Activity, type Combatant, combatantOf, type Fight, type Kata, SURPRISED } from "../state/fight";
import { isGuard, skillOf, STANDARD_ORDERS } from "../state/fighter";
import type { Adjustment, Advanced, FightEvent, Joined, Landed, Reacted, Started } from "./events";

const READY: Activity = { phase: "ready" };
const NO_EFFECTS = { initBonus: 0, speedPenalty: 0, lostCounts: 0 };
const NONE = [] as const;

function join(fight: Fight, { id, side, fighter, stamp, carries, onOrders }: Joined): void {
  const { wounds, powWounds, endSpent, menSpent } = fighter;
  // Every field is set here, so that all combatants have one shape and the simulator stays quick.
  fight.combatants.push({
    id,
    side,
    fighter,
    carries: carries ?? false,
    onOrders: onOrders ?? false,
    orders: fighter.orders ?? STANDARD_ORDERS,
    wounds,
    powWounds,
    endSpent,
    menSpent,
    shock: 0,
    shockedAt: 0,
    endExpended: 0,
    menExpended: 0,
    chain: 0,
    activity: READY,
    situations: NONE,
    presets: fighter.presets ?? NONE,
    range: fighter.range,
    lastRoll: NO_EFFECTS,
    guardPenalty: 0,
    last: undefined,
    lastAttack: undefined,
    activated: undefined,
    kata: undefined,
    defence: undefined,
    parries: NONE,
    beforeBlows: undefined,
  });
  fight.stamp ||= stamp ?? "";
  fight.nextId = Math.max(fight.nextId, id + 1);
}

function leave(fight: Fight, id: number): void {
  fight.departed.push(...fight.combatants.filter((combatant) => combatant.id === id));
  fight.combatants = fight.combatants.filter((combatant) => combatant.id !== id);
}

function comeBack(fight: Fight, id: number, side: string): void {
  const absent = fight.departed.find((combatant) => combatant.id === id);
  if (!absent) throw new InputError(`Combatant ${id} has not left the fight.`);
  fight.departed = fight.departed.filter((other) => other !== absent);
  const afresh = { activity: READY, kata: undefined, defence: undefined, parries: NONE, beforeBlows: undefined };
  fight.combatants.push({ ...absent, ...afresh, side });
}

function advance(fight: Fight, { to, regained }: Advanced): void {
  const usual = enduranceRegained(to, false) - enduranceRegained(fight.count, false);
  for (const combatant of fight.combatants) {
    const own = regained?.find(({ id }) => id === combatant.id);
    combatant.endSpent = Math.max(0, exact(combatant.endSpent - (own?.end ?? usual)));
    combatant.menSpent = Math.max(0, exact(combatant.menSpent - (own?.men ?? usual)));
    combatant.beforeBlows = undefined;
    // An action that fell due while the combatant was down is lost.
    if (combatant.activity.phase !== "ready" && combatant.activity.until < to) combatant.activity = READY;
  }
  fight.count = to;
}

function react(actor: Combatant, reaction: Reacted, count: number): void {
  actor.activity = { phase: "reacting", from: count, until: count + reaction.counts, reaction };
  actor.lastRoll = NO_EFFECTS;
  actor.guardPenalty = 0;
  actor.chain = reaction.mode === "instant" ? actor.chain + 1 : 0;
  if (reaction.mode === "preset") actor.presets = actor.presets.filter((name) => name !== reaction.action.name);
  if (reaction.mode !== "instant" && actor.kata?.begun) actor.kata = undefined;
}

function start(actor: Combatant, event: Started, count: number): void {
  const from = count + event.wait;
  actor.activity = { phase: "acting", from, until: from + event.counts, start: event, repeats: event.extraActions };
  actor.last = event;
  if (isAttack(event.action)) actor.lastAttack = event;
  if (event.presets) actor.presets = event.presets;
  if (actor.situations.includes(SURPRISED)) actor.situations = actor.situations.filter((name) => name !== SURPRISED);
  if (event.wait === 0) actor.defence = undefined;
}

function rememberInjuries(combatant: Combatant): void {
  const { wounds, powWounds, endSpent, menSpent, shock, shockedAt } = combatant;
  combatant.beforeBlows ??= { wounds, powWounds, endSpent, menSpent, shock, shockedAt };
}

function spend(actor: Combatant, end: number, men: number): void {
  actor.endSpent = exact(actor.endSpent + end);
  actor.endExpended = exact(actor.endExpended + end);
  if (men === 0) return;
  actor.menSpent = exact(actor.menSpent + men);
  actor.menExpended = exact(actor.menExpended + men);
}

function suffer(victim: Combatant, shock: number | undefined, count: number): void {
  if (!shock) return;
  victim.shock = shock;
  victim.shockedAt = count;
}

function kataAfter(kata: Kata | undefined, started: Started, level: number): Kata | undefined {
  const { action, sequence: length = 0, sequences = 1 } = started;
  if (action.kind === "kata")
    return level >= 1 ? { rank: action.rank, length, left: length, later: sequences - 1, begun: false } : undefined;
  if (!kata) return undefined;
  if (kata.left > 1) return { ...kata, left: kata.left - 1, begun: true };
  return kata.later > 0 ? { ...kata, left: kata.length, later: kata.later - 1, begun: false } : undefined;
}

function raiseGuard(actor: Combatant, { action, chanceModifier, target }: Started, count: number): void {
  const guard = { action, chance: action.chance + chanceModifier, at: count, against: target };
  if (action.kind === "active defence") actor.defence = guard;
  else actor.parries = [...actor.parries.filter(({ against }) => against !== target), guard];
}

function land(fight: Fight, actor: Combatant, event: Landed): void {
  const { activity } = actor;
  if (activity.phase !== "acting") throw new InputError(`${actor.fighter.name} has no action to land.`);
  const mental = activity.start.action.kind === "mental strike";
  rememberInjuries(actor);
  spend(actor, mental ? 0 : event.endCost, (mental ? event.endCost : 0) + (event.menCost ?? 0));
  suffer(actor, event.shock, fight.count);
  actor.lastRoll = { initBonus: event.initBonus, speedPenalty: event.speedPenalty, lostCounts: event.lostCounts };
  actor.activity = activity.repeats > 0 ? { ...activity, repeats: activity.repeats - 1 } : READY;
  actor.kata = kataAfter(actor.kata, activity.start, event.level);
  if (activity.start.action.activates && event.level >= 1)
    actor.activated = [...new Set([...(actor.activated ?? []), skillOf(activity.start.action)])];
  actor.range = event.range ?? actor.range;
  actor.defence = undefined;
  if (isGuard(activity.start.action)) raiseGuard(actor, activity.start, fight.count);
  if (event.guard) combatantOf(fight, event.guard.id).guardPenalty = event.guard.speedPenalty;

  if (!event.hit) return;
  const victim = combatantOf(fight, event.hit.target);
  rememberInjuries(victim);
  victim[mental ? "powWounds" : "wounds"] += event.hit.damage;
  suffer(victim, event.hit.shock, fight.count);
}

function adjust(combatant: Combatant, { interrupt, ...changes }: Adjustment, count: number): void {
  Object.assign(combatant, Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)));
  if (changes.shock !== undefined) combatant.shockedAt = count;
  if (interrupt) combatant.activity = READY;
  // Only a change of condition resets this. New orders must not cancel the last blow of someone felled on this count.
  const { wounds, powWounds, endSpent, menSpent, shock, situations } = changes;
  if ([wounds, powWounds, endSpent, menSpent, shock, situations].some((value) => value !== undefined))
    combatant.beforeBlows = undefined;
}

/** Changes `fight` in place, since the simulator applies millions of events. */
export function applyEvent(fight: Fight, event: FightEvent): void {
  if (event.type !== "join") fight.begun = true;
  switch (event.type) {
    case "join":
      return join(fight, event);
    case "leave":
      return leave(fight, event.id);
    case "return":
      return comeBack(fight, event.id, event.side);
    case "advance":
      return advance(fight, event);
    case "react":
      return react(combatantOf(fight, event.id), event, fight.count);
    case "act":
      return start(combatantOf(fight, event.id), event, fight.count);
    case "land":
      return land(fight, combatantOf(fight, event.id), event);
    case "adjust":
      return adjust(combatantOf(fight, event.id), event.changes, fight.count);
    case "carry over":
      fight.carriedOver = true;
      fight.leftOut = event.leftOut ?? NONE;
  }
}
