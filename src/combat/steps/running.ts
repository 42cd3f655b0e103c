import { attempt, InputError } from "../../input/errors";
import type { Die } from "../../rules/core/dice";
import type { HouseRules } from "../../rules/house/house-rules";
import { applyEvent } from "../events/apply-event";
import type { FightEvent, LogEntry } from "../events/events";
import type { NewEntry } from "../events/history";
import { headlineOf } from "../report/narration";
import { copyOf, type Fight } from "../state/fight";
import { advanceTo, type Decision, decisionDue, nextCount, outcomeOf } from "../state/turn-order";
import { unattended } from "./orders";
import { type Referee, type Roller, rollerOf, type Rolls } from "../../rules/rolling/referee";

/** Run stops after this many entries, so that a fight which nobody can win does not fill the log. */
export const LONGEST_RUN = 300;

export function entryFor(fight: Fight, event: FightEvent, working: string[] = []): NewEntry {
  const count = event.type === "advance" ? event.to : fight.count;
  return { entry: event, count, headline: headlineOf(fight, event), working };
}

export interface NarratedEvent<Event> {
  event: Event;
  working: string[];
  warnings: string[];
}

/** Makes a decision and records its working. A landing also stores the dice that were rolled. */
export function narrated<Event extends FightEvent | undefined>(
  decide: (referee: Referee) => Event,
  rules: HouseRules,
  roller: (used: Rolls) => Roller,
): NarratedEvent<Event> {
  const working: string[] = [];
  const warnings: string[] = [];
  const used: Rolls = {};
  const event = decide({
    rules,
    roll: roller(used),
    tell: (line) => working.push(line),
    warn: (line) => warnings.push(line),
  });
  if (event?.type === "land") event.rolls = used;
  return { event, working, warnings };
}

/** The next entry that needs nobody's choice; undefined when the fight is decided or a player must decide. */
function nextUnattended(fight: Fight, rules: HouseRules, die: Die): NewEntry | undefined {
  const due = decisionDue(fight);
  if (outcomeOf(fight, due)) return undefined;
  const { event, working } = narrated(
    (referee) => (due ? unattended(fight, due, referee, die) : advanceTo(fight, nextCount(fight), rules)),
    rules,
    (used) => rollerOf({}, die, used),
  );
  return event && { ...entryFor(fight, event, working), unattended: true };
}

/** Play stops after a critical miss whose effect the book leaves to the GM. */
export const waitsForGm = (entry: LogEntry): boolean => entry.type === "land" && !!entry.mishap?.gmChooses;

/** What happens until a player or the GM must decide, in at most `most` entries. `from` is left as it is. */
export function run(from: Fight, rules: HouseRules, die: Die, most: number = LONGEST_RUN): NewEntry[] {
  const fight = copyOf(from);
  const entries: NewEntry[] = [];
  while (entries.length < most) {
    const next = attempt(() => nextUnattended(fight, rules, die));
    // The entries so far are kept, and the pane shows why the next step cannot be taken.
    if (!next || next instanceof InputError) break;
    entries.push(next);
    if (waitsForGm(next.entry)) break;
    applyEvent(fight, next.entry as FightEvent);
  }
  return entries;
}

/** Whether Run would stop at this decision. Orders that cannot be followed need a player too. */
export function needsPlayer(fight: Fight, due: Decision, rules: HouseRules): boolean {
  const lowest: Die = () => 1;
  const event = attempt(() => unattended(fight, due, { rules, roll: rollerOf({}, lowest, {}) }, lowest));
  return event === undefined || event instanceof InputError;
}
