import { InputError } from "../input/errors";
import { enduranceRegained } from "../rules/endurance";
import { exact } from "../rules/rounding";
import type { Adjustment, FightEvent, Landed, Reacted, Started } from "./events";
import { type Action, type Fighter, isGuard, type Losses } from "./fighter";

export interface Harm extends Losses {
  shock: number;
  shockedAt: number;
}

export type Activity =
  | { phase: "ready" }
  | { phase: "reacting"; from: number; until: number; reaction: Reacted }
  | { phase: "acting"; from: number; until: number; start: Started; repeats: number };

export interface Combatant extends Harm {
  id: number;
  side: string;
  fighter: Fighter;
  activity: Activity;
  situations: readonly string[];
  endExpended: number;
  menExpended: number;
  lastRoll: Pick<Landed, "initBonus" | "speedPenalty" | "lostCounts">;
  /** Instant attacks since the last rolled reaction. */
  chain: number;
  kata?: { rank: number; left: number; begun: boolean };
  guard?: { action: Action; chance: number; at: number; against?: number };
  /** How they stood before this count's blows, which all land together. */
  beforeBlows?: Harm;
}

export interface Fight {
  count: number;
  combatants: Combatant[];
  /** Ids are never reused, even after a combatant has left. */
  nextId: number;
  carriedOver: boolean;
}

const READY: Activity = { phase: "ready" };
const NO_EFFECTS = { initBonus: 0, speedPenalty: 0, lostCounts: 0 };
export const SURPRISED = "Surprised";

export function newFight(): Fight {
  return { count: 0, combatants: [], nextId: 1, carriedOver: false };
}

export function findCombatant(fight: Fight, id: number | undefined): Combatant | undefined {
  return fight.combatants.find((combatant) => combatant.id === id);
}

export function combatantOf(fight: Fight, id: number): Combatant {
  const combatant = findCombatant(fight, id);
  if (!combatant) throw new InputError(`Combatant ${id} is not in the fight.`);
  return combatant;
}

function keepStanding(combatant: Combatant): void {
  const { wounds, powWounds, endSpent, menSpent, shock, shockedAt } = combatant;
  combatant.beforeBlows ??= { wounds, powWounds, endSpent, menSpent, shock, shockedAt };
}

function advance(fight: Fight, to: number): void {
  const regained = enduranceRegained(to, false) - enduranceRegained(fight.count, false);
  for (const combatant of fight.combatants) {
    combatant.endSpent = Math.max(0, exact(combatant.endSpent - regained));
    combatant.menSpent = Math.max(0, exact(combatant.menSpent - regained));
    combatant.beforeBlows = undefined;
    // Whatever fell due while its owner was down is lost.
    if (combatant.activity.phase !== "ready" && combatant.activity.until < to) combatant.activity = READY;
  }
  fight.count = to;
}

function react(actor: Combatant, reaction: Reacted, count: number): void {
  actor.activity = { phase: "reacting", from: count, until: count + reaction.counts, reaction };
  actor.lastRoll = NO_EFFECTS;
  actor.chain = reaction.mode === "instant" ? actor.chain + 1 : 0;
  if (reaction.mode !== "instant" && actor.kata?.begun) actor.kata = undefined;
}

function start(actor: Combatant, event: Started, count: number): void {
  const from = count + event.wait;
  actor.activity = { phase: "acting", from, until: from + event.counts, start: event, repeats: event.extraActions };
  if (actor.situations.includes(SURPRISED)) actor.situations = actor.situations.filter((name) => name !== SURPRISED);
  if (actor.guard?.action.kind === "active defence" && event.wait === 0) actor.guard = undefined;
}

function land(fight: Fight, actor: Combatant, event: Landed): void {
  const { activity, kata } = actor;
  if (activity.phase !== "acting") throw new InputError(`${actor.fighter.name} has no action to land.`);
  const { action, target, chanceModifier, sequence } = activity.start;
  const [spent, expended] =
    action.kind === "mental strike" ? (["menSpent", "menExpended"] as const) : (["endSpent", "endExpended"] as const);
  keepStanding(actor);
  actor[spent] = exact(actor[spent] + event.endCost);
  actor[expended] = exact(actor[expended] + event.endCost);
  actor.lastRoll = { initBonus: event.initBonus, speedPenalty: event.speedPenalty, lostCounts: event.lostCounts };
  actor.activity = activity.repeats > 0 ? { ...activity, repeats: activity.repeats - 1 } : READY;
  actor.guard = isGuard(action)
    ? { action, chance: action.chance + chanceModifier, at: fight.count, against: target }
    : undefined;
  if (action.kind === "kata")
    actor.kata = event.level >= 1 ? { rank: action.rank, left: sequence ?? 0, begun: false } : undefined;
  else if (kata) actor.kata = kata.left > 1 ? { rank: kata.rank, left: kata.left - 1, begun: true } : undefined;

  if (!event.hit) return;
  const victim = combatantOf(fight, event.hit.target);
  keepStanding(victim);
  victim[action.kind === "mental strike" ? "powWounds" : "wounds"] += event.hit.damage;
  if (event.hit.shock > 0) [victim.shock, victim.shockedAt] = [event.hit.shock, fight.count];
}

function adjust(combatant: Combatant, { interrupt, ...changes }: Adjustment, count: number): void {
  Object.assign(combatant, changes);
  if (changes.shock !== undefined) combatant.shockedAt = count;
  if (interrupt) combatant.activity = READY;
  combatant.beforeBlows = undefined;
}

/** Changes `fight` in place, since the simulator applies millions of events. */
export function applyEvent(fight: Fight, event: FightEvent): void {
  switch (event.type) {
    case "join": {
      const { id, side, fighter } = event;
      const { wounds, powWounds, endSpent, menSpent } = fighter;
      fight.combatants.push({
        id,
        side,
        fighter,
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
        situations: [],
        lastRoll: NO_EFFECTS,
        kata: undefined,
        guard: undefined,
        beforeBlows: undefined,
      });
      fight.nextId = Math.max(fight.nextId, id + 1);
      return;
    }
    case "leave":
      fight.combatants = fight.combatants.filter(({ id }) => id !== event.id);
      return;
    case "advance":
      return advance(fight, event.to);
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
  }
}
