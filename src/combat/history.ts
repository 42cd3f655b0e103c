import type { FightEvent, LogEntry } from "./events";
import { applyEvent, type Fight, newFight } from "./fight";

export interface History<Entry> {
  /** The entries in force, oldest first. */
  done: Entry[];
  /** What stepping forward would bring back, the next one last. */
  undone: Entry[];
}

export function historyOf<Entry extends { entry: LogEntry }>(log: readonly Entry[]): History<Entry> {
  const done: Entry[] = [];
  let undone: Entry[] = [];
  for (const logged of log) {
    if (logged.entry.type === "back") undone.push(...done.splice(-1));
    else if (logged.entry.type === "forward") done.push(...undone.splice(-1));
    else [done[done.length], undone] = [logged, []];
  }
  return { done, undone };
}

export function replay(log: readonly { entry: LogEntry }[]): Fight {
  const fight = newFight();
  for (const { entry } of historyOf(log).done) applyEvent(fight, entry as FightEvent);
  return fight;
}
