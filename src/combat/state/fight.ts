import { InputError } from "../../input/errors";
import type { Landed, Reacted, Started } from "../events/events";
import type { Action, Fighter, Losses, Orders } from "./fighter";

export interface Injuries extends Losses {
  shock: number;
  shockedAt: number;
}

export type Activity =
  | { phase: "ready" }
  | { phase: "reacting"; from: number; until: number; reaction: Reacted }
  | { phase: "acting"; from: number; until: number; start: Started; repeats: number };

export interface Guard {
  action: Action;
  chance: number;
  at: number;
  against?: number;
}

export interface Kata {
  rank: number;
  /** Actions in a sequence, and those still to come in this one. */
  length: number;
  left: number;
  /** Sequences paid for after this one. */
  later: number;
  /** True in the middle of a sequence, where a rolled reaction would break the kata. */
  begun: boolean;
}

export interface Combatant extends Injuries {
  id: number;
  side: string;
  fighter: Fighter;
  carries: boolean;
  onOrders: boolean;
  orders: Orders;
  activity: Activity;
  situations: readonly string[];
  presets: readonly string[];
  range?: string;
  /** The total spent, including what has been recovered. Exhaustion is worked out from these. */
  endExpended: number;
  menExpended: number;
  lastRoll: Pick<Landed, "initBonus" | "speedPenalty" | "lostCounts">;
  /** What a failed parry or defence takes off the next reaction. */
  guardPenalty: number;
  /** The action last started. */
  last?: Started;
  lastAttack?: Started;
  /** The support skills that have been activated in this fight. */
  activated?: readonly string[];
  /** Instant attacks since the last rolled reaction. */
  chain: number;
  kata?: Kata;
  defence?: Guard;
  /** The latest parry against each attacker. It counts only if it fell within the blow's parry window. */
  parries: readonly Guard[];
  /** Their injuries before this count's blows, which all land at the same moment. */
  beforeBlows?: Injuries;
}

export interface Fight {
  /** The fight's unique id, which a copy of its tab shares. */
  stamp: string;
  count: number;
  combatants: Combatant[];
  /** Those who have left, as they were then. */
  departed: Combatant[];
  /** Ids are never reused, even after a combatant has left. */
  nextId: number;
  /** True once anything other than joining has happened. */
  begun: boolean;
  carriedOver: boolean;
  /** Those whose wounds can still be carried over, though the fight is closed. */
  leftOut: readonly number[];
}

export const SURPRISED = "Surprised";

export function newFight(): Fight {
  return {
    stamp: "",
    count: 0,
    combatants: [],
    departed: [],
    nextId: 1,
    begun: false,
    carriedOver: false,
    leftOut: [],
  };
}

export function findCombatant(fight: Fight, id: number | undefined): Combatant | undefined {
  return fight.combatants.find((combatant) => combatant.id === id);
}

export function combatantOf(fight: Fight, id: number): Combatant {
  const combatant = findCombatant(fight, id);
  if (!combatant) throw new InputError(`Combatant ${id} is not in the fight.`);
  return combatant;
}

export const everyoneIn = ({ combatants, departed }: Fight): Combatant[] => [...combatants, ...departed];

/** Those whose wounds Carry over would write to a sheet. */
export function carriersIn(fight: Fight): Combatant[] {
  return everyoneIn(fight).filter(({ carries, id }) => carries && (!fight.carriedOver || fight.leftOut.includes(id)));
}

/**
 * A copy that events can be applied to. It can be shallow, as events replace a combatant's fields and never mutate
 * them.
 */
export function copyOf(fight: Fight): Fight {
  const copies = (combatants: readonly Combatant[]): Combatant[] => combatants.map((combatant) => ({ ...combatant }));
  return { ...fight, combatants: copies(fight.combatants), departed: copies(fight.departed) };
}
