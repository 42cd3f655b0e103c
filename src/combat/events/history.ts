import { copyOf, type Fight, newFight } from "../state/fight";
import { applyEvent } from "./apply-event";
import type { FightEvent, LogEntry } from "./events";

/** A line of the log. */
export interface Logged {
  number: number;
  entry: LogEntry;
  count: number;
  headline: string;
  working: string[];
  /** True if nobody chose it: it followed from standing orders, an earlier decision, or time passing. */
  unattended?: boolean;
  /** On a join, the character sheet that the wounds will be carried back to. */
  sheet?: string;
}

export type NewEntry = Omit<Logged, "number">;

/** The result of replaying the first `length` entries of a log. */
export interface History {
  length: number;
  /** The fight before the first of `done`. */
  base: Fight;
  /** The latest entries that have not been stepped back, oldest first. */
  done: Logged[];
  /** What stepping forward would bring back, the next one last. */
  undone: Logged[];
}

const emptyHistory = (): History => ({ length: 0, base: newFight(), done: [], undone: [] });

/** True while `done` still reaches back to the start. */
export const isWhole = ({ base }: History): boolean => base.nextId === 1;

/** Replays more entries. Undefined if they step back past the start of `done`, which needs the whole log. */
export function continued(history: History, log: readonly Logged[]): History | undefined {
  const done = [...history.done];
  const undone = [...history.undone];
  for (const logged of log) {
    const { type } = logged.entry;
    if (type === "back" && done.length === 0 && !isWhole(history)) return undefined;
    if (type === "back") undone.push(...done.splice(-1));
    else if (type === "forward") done.push(...undone.splice(-1));
    else {
      done.push(logged);
      undone.length = 0;
    }
  }
  return { length: history.length + log.length, base: history.base, done, undone };
}

export const historyOf = (log: readonly Logged[]): History => continued(emptyHistory(), log) ?? emptyHistory();

const isEvent = (entry: LogEntry): entry is FightEvent => entry.type !== "back" && entry.type !== "forward";

export function fightAfter({ base, done }: Pick<History, "base" | "done">): Fight {
  const fight = copyOf(base);
  for (const { entry } of done) if (isEvent(entry)) applyEvent(fight, entry);
  return fight;
}

/** The same history with all but the last `kept` entries folded into its base. */
export function folded(history: History, kept: number): History {
  const { base, done } = history;
  return { ...history, base: fightAfter({ base, done: done.slice(0, -kept) }), done: done.slice(-kept) };
}

/** The entries that one press of Back or Forward covers: a decision, and the empty counts after it. */
export function stepOf({ done, undone }: History, direction: "back" | "forward"): Logged[] {
  const isDecision = ({ entry }: Logged): boolean => entry.type !== "advance";
  if (direction === "back") return done.slice(Math.max(0, done.findLastIndex(isDecision))).toReversed();
  const coming = undone.toReversed();
  const next = coming.findIndex((logged, index) => index > 0 && isDecision(logged));
  return next < 0 ? coming : coming.slice(0, next);
}

/** The entries, newest first, without those that only pass time. */
export function latestOf({ done }: History): Logged[] {
  return done.filter(({ entry }) => entry.type !== "advance").toReversed();
}
