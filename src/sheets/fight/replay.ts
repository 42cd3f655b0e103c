import { fightAfter, type History, historyOf, type Logged } from "../../combat/events/history";
import type { FightContent } from "../../formats/json/schemas/fight";
import { attempt, InputError } from "../../input/errors";
import { checkedLog } from "./log";

export interface ReplayedLog {
  history: History;
  last?: Logged;
}

/** Checks every event, and that together they make a fight. */
export function replayLog(name: string, content: FightContent): ReplayedLog {
  const log = checkedLog(name, content.log);
  const history = historyOf(log);
  const fight = attempt(() => fightAfter(history));
  if (fight instanceof InputError) {
    throw new InputError(
      `The events on "${name}" have been changed, and no longer make a fight (${fight.message}). Undo that change.`,
    );
  }
  return { history, last: log.at(-1) };
}
