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

// A character keeps its values as its history last knew them. Each action updates those that it changes, so whatever
// else differs was typed into the cells.

/** Stored as `records.lastEvening`. */
interface LastEvening {
  values: TrackedValues;
  /** Typed changes that were entered early, since an action then changed the same thing. The GM has yet to see them. */
  entered: ValueChange[];
}

export interface LedgerEntry {
  /** The date. */
  when: string;
  cause: string;
  /** Also enters every typed change. */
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

/** From now on, what is typed on the sheet of a character in play is noticed. */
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

/** A file needs the record only while it differs from the character, since importing starts it again. */
export function withoutIdleRecord(character: Character, rules: HouseRules): Character {
  return typedChanges(character, rules)?.length === 0 ? withLastEvening(character, undefined) : character;
}

/** A full history makes room: its older half becomes one line for each thing that changed. */
function withinLimit(history: LedgerLine[]): LedgerLine[] {
  if (history.length <= LIMITS.history) return history;
  const summaries = new Map<string, LedgerLine>();
  for (const line of history.slice(0, -LIMITS.history / 2)) {
    const { from } = summaries.get(nameKey(line.skill)) ?? line;
    summaries.set(nameKey(line.skill), withoutBlanks({ ...line, from, cause: "All changes up to this date" }));
  }
  return [...summaries.values(), ...history.slice(-LIMITS.history / 2)].slice(-LIMITS.history);
}

/** The part of a change that is not told by the lines which came with it, as a player's do in a merge. */
function untoldPart(change: ValueChange, brought: readonly LedgerLine[]): ValueChange[] {
  const told = brought.filter(({ skill }) => sameName(skill, change.what));
  const last = told.at(-1)?.to ?? change.from;
  const moved = sum(told.map(({ from = 0, to = 0 }) => Number(to) - Number(from) || 0));
  const from = isBalance(change.key) && last !== change.to ? exact(Number(change.from) + moved) : last;
  return from === change.to ? [] : [{ ...change, from }];
}

/** `after`, with a line in its history for each way in which it differs from `before`. Building a character leaves none. */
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
  const untold = made.flatMap((change) => untoldPart(change, brought));
  return withLastEvening(
    withHistory([...kept, ...linesFor(due, TYPED), ...brought, ...linesFor(untold, entry.cause)]),
    {
      values: { ...now, ...Object.fromEntries(waiting.map(({ key, what, from }) => [key, [what, from]])) },
      entered: entry.endsEvening ? [] : [...entered, ...due].slice(-LIMITS.listEntries),
    },
  );
}
