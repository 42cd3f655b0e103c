import type { ReactionMode } from "../rules/action-time";
import type { Action, Fighter, Losses } from "./fighter";

// An event holds its outcome as well as its dice, so a log replays the same under any rules and in any release.

export interface Joined {
  type: "join";
  id: number;
  side: string;
  fighter: Fighter;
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
  /** The actions in the kata's sequence, when this activates one. */
  sequence?: number;
}

export interface Landed {
  type: "land";
  id: number;
  rolls: Partial<Record<RollKind, number>>;
  level: number;
  endCost: number;
  /** One-off effects on the next reaction. */
  initBonus: number;
  speedPenalty: number;
  lostCounts: number;
  hit?: { target: number; damage: number; shock: number };
}

export interface Adjustment extends Partial<Losses> {
  /** An index into SHOCK_STATES. */
  shock?: number;
  situations?: string[];
  side?: string;
  /** Drops what the combatant is doing, so that they react afresh. */
  interrupt?: boolean;
}

export type FightEvent =
  | Joined
  | Reacted
  | Started
  | Landed
  | { type: "advance"; to: number }
  | { type: "leave"; id: number }
  | { type: "adjust"; id: number; changes: Adjustment }
  | { type: "carry over" };

/** Stepping back and forward are entries too, so that the log only ever grows. */
export type LogEntry = FightEvent | { type: "back" } | { type: "forward" };

export const ROLL_NAMES = {
  reaction: "Reaction (2d6)",
  roll: "Roll",
  second: "Second roll",
  guard: "Defender's roll",
  guardSecond: "Defender's second roll",
  damage: "Damage dice",
  shock: "System shock roll",
  shockSecond: "Second shock roll",
  miss: "Critical miss roll",
  save: "Save roll",
  saveSecond: "Second save roll",
} as const;

export type RollKind = keyof typeof ROLL_NAMES;
