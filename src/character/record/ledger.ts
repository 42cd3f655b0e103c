import { LIMITS } from "../../input/limits";
import { nameKey, sameName } from "../../input/names";
import { sameJson } from "../../input/same-json";
import { exact, sum } from "../../rules/core/rounding";
import type { HouseRules } from "../../rules/house/house-rules";
import { type Character, type LedgerLine, withoutBlanks } from "../model/character";
import { isBeingBuilt } from "../play/experience";
import {
  changesBetween,
  isBalance,
  TRACKED_FIELDS,
  type TrackedValues,
  trackedValuesOf,
  type ValueChange,
} from "./tracked-values";

// A character stores its values as of its last history entry. Each action updates the values that it changes, so any
// other difference must have been typed by hand.

/** Stored as `records.lastEvening`. */
interface LastEvening {
  values: TrackedValues;
  /**
   * Typed changes already in the history, because an action then changed the same value, but not yet shown to the GM.
   */
  entered: ValueChange[];
}

export interface LedgerEntry {
  /** The date. */
  when: string;
  cause: string;
  /** If true, every typed change is added to the history too. */
  endsEvening?: boolean;
}

export const TYPED = "Typed on the sheet";

/** Undefined where the record is missing or damaged. */
function lastEveningOf({ records }: Character): LastEvening | undefined {
  const { values, entered } = (records?.lastEvening ?? {}) as Partial<LastEvening>;
  const isSound = values && Object.values(values).every(Array.isArray) && Array.isArray(entered);
  return isSound && entered.every((change) => change?.what) ? { values, entered } : undefined;
}

function withLastEvening({ records, ...character }: Character, lastEvening: LastEvening | undefined): Character {
  return { ...character, ...withoutBlanks({ records: withoutBlanks({ ...records, lastEvening }) }) };
}

/** Starts tracking typed changes, for a character in play. */
export function withRecordStarted(character: Character, rules: HouseRules): Character {
  if (!character.inPlay || lastEveningOf(character)) return character;
  return withLastEvening(character, { values: trackedValuesOf(character, rules), entered: [] });
}

/** What has been typed into the cells since the last evening. Undefined until the character's record has started. */
export function typedChanges(character: Character, rules: HouseRules): ValueChange[] | undefined {
  const record = lastEveningOf(character);
  if (!record || isBeingBuilt(character)) return undefined;
  return [...record.entered, ...changesBetween(record.values, trackedValuesOf(character, rules))];
}

/** Drops the record if it shows no changes, since importing the file would start an identical one. */
export function withoutUnchangedRecord(character: Character, rules: HouseRules): Character {
  return typedChanges(character, rules)?.length === 0 ? withLastEvening(character, undefined) : character;
}

/** When the history is full, its older half is condensed to one line for each thing that changed. */
function withinLimit(history: LedgerLine[]): LedgerLine[] {
  if (history.length <= LIMITS.history) return history;
  const summaries = new Map<string, LedgerLine>();
  for (const line of history.slice(0, -LIMITS.history / 2)) {
    const { from } = summaries.get(nameKey(line.skill)) ?? line;
    summaries.set(nameKey(line.skill), withoutBlanks({ ...line, from, cause: "All changes up to this date" }));
  }
  return [...summaries.values(), ...history.slice(-LIMITS.history / 2)].slice(-LIMITS.history);
}

/** The part of a change not explained by the history lines that came with it, as in a merge. */
function unexplainedPart(change: ValueChange, brought: readonly LedgerLine[]): ValueChange[] {
  const told = brought.filter(({ skill }) => sameName(skill, change.what));
  const last = told.at(-1)?.to ?? change.from;
  const moved = sum(told.map(({ from = 0, to = 0 }) => Number(to) - Number(from) || 0));
  const from = isBalance(change.key) && last !== change.to ? exact(Number(change.from) + moved) : last;
  return from === change.to ? [] : [{ ...change, from }];
}

/**
 * `after`, with a history line for each difference from `before`. Nothing is recorded while a character is being built.
 */
export function withChangesEntered(
  before: Character,
  after: Character,
  rules: HouseRules,
  entry: LedgerEntry,
): Character {
  const record = lastEveningOf(before);
  const withHistory = (history: LedgerLine[]): Character =>
    history.length === 0 ? after : { ...after, history: withinLimit(history) };
  const isUntouched = !entry.endsEvening && TRACKED_FIELDS.every((field) => sameJson(before[field], after[field]));
  if (isUntouched || isBeingBuilt(after))
    return withRecordStarted(withLastEvening(withHistory(after.history ?? []), record), rules);

  const was = trackedValuesOf(before, rules);
  const now = trackedValuesOf(after, rules);
  const { values = was, entered = [] } = record ?? {};
  const made = changesBetween(was, now);
  const typed = changesBetween(values, was);
  const due = typed.filter(({ key }) => entry.endsEvening || made.some((change) => change.key === key));
  const waiting = typed.filter((change) => !due.includes(change));

  const linesFor = (changes: readonly ValueChange[], cause: string): LedgerLine[] =>
    changes.map(({ what, from, to }) => ({ when: entry.when, skill: what, from, to, cause }));
  const kept = after.history?.slice(0, before.history?.length ?? 0) ?? [];
  const brought = after.history?.slice(kept.length) ?? [];
  const untold = made.flatMap((change) => unexplainedPart(change, brought));
  return withLastEvening(
    withHistory([...kept, ...linesFor(due, TYPED), ...brought, ...linesFor(untold, entry.cause)]),
    {
      values: { ...now, ...Object.fromEntries(waiting.map(({ key, what, from }) => [key, [what, from]])) },
      entered: entry.endsEvening ? [] : [...entered, ...due].slice(-LIMITS.listEntries),
    },
  );
}
