import type { ReactionMode } from "../../rules/action/action-time";
import type { Rolls } from "../../rules/rolling/referee";
import type { Action, Fighter, Losses, Orders } from "../state/fighter";

// An event holds its outcome as well as its dice, so a log replays the same under any rules and in any release. A field
// added after the first release is optional, and its absence keeps the old meaning.

export interface Joined {
  type: "join";
  id: number;
  side: string;
  fighter: Fighter;
  /** The fight's unique id, stored with the first combatant to join. */
  stamp?: string;
  /** True if their wounds are carried back to a character sheet. */
  carries?: boolean;
  /** True if they come from the Foes sheet, rather than being a copy of a character with the same name. */
  isFoe?: boolean;
  onOrders?: boolean;
}

/** What a player decided when reacting, so that the tracker need not ask again. */
export interface Intent {
  target?: number;
  /** The pane rolls the action too, without stopping. */
  rolled?: boolean;
}

export interface Reacted {
  type: "react";
  id: number;
  action: Action;
  mode: ReactionMode;
  dice: number;
  counts: number;
  /** Taken off SPD for this action. */
  penalty: number;
  overflow: number;
  intent?: Intent;
}

export interface Started {
  type: "act";
  id: number;
  action: Action;
  target?: number;
  /** Counts held back before the action starts. */
  wait: number;
  counts: number;
  chanceModifier: number;
  damageModifier: number;
  extraActions: number;
  /** The actions in each of the kata's sequences, when this activates one. */
  sequence?: number;
  sequences?: number;
  /** The actions held pre-set from now on. */
  presets?: string[];
  /** True if the target was already down, and is being struck on purpose. */
  onFallen?: boolean;
  rolled?: boolean;
}

export interface Landed {
  type: "land";
  id: number;
  rolls: Rolls;
  level: number;
  /** For a mental strike it comes out of MEN. */
  endCost: number;
  menCost?: number;
  /** One-off effects on the next reaction. */
  initBonus: number;
  speedPenalty: number;
  lostCounts: number;
  /** The actor's own shock, from a spell's blowback. */
  shock?: number;
  /** What came of the miss table, in words, and whether the book leaves the rest to the GM. */
  mishap?: { text: string; gmChooses?: boolean };
  /** The defender's roll, if one was made. */
  guard?: { id: number; skill: string; speedPenalty: number };
  /** The range band of the shot, which becomes the default for the next. */
  range?: string;
  hit?: { target: number; damage: number; shock: number };
}

export interface Adjustment extends Partial<Losses> {
  endExpended?: number;
  menExpended?: number;
  /** An index into SHOCK_STATES. */
  shock?: number;
  situations?: string[];
  side?: string;
  presets?: string[];
  range?: string;
  onOrders?: boolean;
  orders?: Orders;
  /** Drops what the combatant is doing, so that they react afresh. */
  interrupt?: boolean;
}

export interface Advanced {
  type: "advance";
  to: number;
  /** For those who do not regain the book's one point in ten counts. */
  regained?: { id: number; end: number; men: number }[];
}

export type FightEvent =
  | Joined
  | Reacted
  | Started
  | Landed
  | Advanced
  | { type: "leave"; id: number }
  | { type: "return"; id: number; side: string }
  | { type: "adjust"; id: number; changes: Adjustment }
  /** `leftOut` lists those whom the GM unticked, or whose sheets could not be written. */
  | { type: "carry over"; leftOut?: number[] };

/** Stepping back and forward are entries too, so that the log only ever grows. */
export type LogEntry = FightEvent | { type: "back" } | { type: "forward" };
