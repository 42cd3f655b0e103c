import { applyEvent } from "../../combat/events/apply-event";
import type { FightEvent } from "../../combat/events/events";
import { fightAfter, type History, type NewEntry, stepOf } from "../../combat/events/history";
import { nameOf } from "../../combat/report/narration";
import { combatantOf, copyOf, type Fight } from "../../combat/state/fight";
import { decideOrders, type NewOrders } from "../../combat/steps/adjusting";
import { entryFor, LONGEST_RUN, run, waitsForGm } from "../../combat/steps/running";
import { attempt, InputError } from "../../input/errors";
import { LIMITS } from "../../input/limits";
import { findByName, sameName } from "../../input/names";
import { type Die, freshDie } from "../../rules/core/dice";
import type { HouseRules } from "../../rules/house/house-rules";
import type { SheetCells } from "../../sheets/core/cells";
import { contentOf } from "../../sheets/core/descriptor";
import { FIGHT_SHEET } from "../../sheets/fight/descriptor";
import { historyFromEnds } from "../../sheets/fight/digest";
import { extendedFight, type ReadFight } from "../../sheets/fight/extend";
import { ENDS } from "../../sheets/fight/layout";
import { replayLog } from "../../sheets/fight/replay";
import { endsOf, type Snapshot, takeSnapshot, type Wanted } from "../../workbook/snapshot";
import { type Draft, transact } from "../../workbook/transaction/draft";
import type { Workbook } from "../../workbook/workbook";

export interface OpenFight extends History {
  sheet: string;
  fight: Fight;
  rules: HouseRules;
}

/** What the pane was showing when the GM decided. The entry is refused if the log has grown since. */
export type ShownFight = Pick<OpenFight, "sheet" | "length">;

const endsOfFight = (sheet: string): Wanted => ({
  sheets: [sheet],
  areas: (entry) =>
    sameName(entry.name, sheet) && !entry.isOutdated ? endsOf(entry, ENDS.first, ENDS.last) : undefined,
});

function wholeFight(cells: SheetCells, needsDigest: boolean = false): ReadFight {
  return { cells, history: replayLog(cells.name, contentOf(FIGHT_SHEET, cells)).history, needsDigest };
}

async function fightFromEnds(workbook: Workbook, snapshot: Snapshot, sheet: string): Promise<ReadFight> {
  const cells = snapshot.sheet(sheet, "fight");
  const entry = findByName(snapshot.entries, sheet);
  if (!entry || entry.isOutdated || entry.rows <= ENDS.first + ENDS.last) return wholeFight(cells);
  const history = historyFromEnds(cells);
  if (history) return { cells, history, needsDigest: false };
  return wholeFight((await takeSnapshot(workbook, { sheets: [sheet] })).sheet(sheet, "fight"), true);
}

function opened({ cells, history }: ReadFight, { rules }: Snapshot): OpenFight {
  return { ...history, sheet: cells.name, fight: fightAfter(history), rules };
}

/** Reads only the ends of a long log, so `done` holds its latest entries. */
export async function openFight(workbook: Workbook, sheet: string): Promise<OpenFight> {
  const snapshot = await takeSnapshot(workbook, endsOfFight(sheet));
  return opened(await fightFromEnds(workbook, snapshot, sheet), snapshot);
}

/** Reads every entry of the log, with current sheet names. The snapshot must hold the whole sheet. */
export function wholeFightIn(snapshot: Snapshot, sheet: string): OpenFight {
  return opened(wholeFight(snapshot.sheet(sheet, "fight")), snapshot);
}

/**
 * The log is read again first, so a co-author's entry is never overwritten or contradicted.
 * With `wanted`, those sheets and the whole log are read.
 */
export function extendFight(
  workbook: Workbook,
  seen: ShownFight,
  entriesFor: (open: OpenFight, draft: Draft) => NewEntry[],
  wanted?: Wanted,
): Promise<void> {
  const reading = wanted ? { ...wanted, sheets: [seen.sheet, ...(wanted.sheets ?? [])] } : endsOfFight(seen.sheet);
  return transact(workbook, reading, async (draft, snapshot) => {
    const read = wanted
      ? wholeFight(snapshot.sheet(seen.sheet, "fight"))
      : await fightFromEnds(workbook, snapshot, seen.sheet);
    const open = opened(read, snapshot);
    if (open.length !== seen.length)
      throw new InputError(
        "The fight has moved on since this was shown, so nothing was added. Look at it again, and then decide.",
      );
    const entries = entriesFor(open, draft);
    if (entries[0]?.entry.type !== "carry over") checkRoomFor(open);
    if (entries.length > 0) draft.add(extendedFight(read, entries, snapshot.rules));
  });
}

export const FINISHED = "This fight is finished: its wounds have been carried over.";

function checkRoomFor({ fight, length }: OpenFight): void {
  if (fight.carriedOver) throw new InputError(FINISHED);
  if (length >= LIMITS.fightEntries) {
    throw new InputError(
      `A fight's log holds ${LIMITS.fightEntries.toLocaleString("en")} entries. Carry this one over, and start another.`,
    );
  }
}

function runFrom(fight: Fight, length: number, rules: HouseRules, die: Die): NewEntry[] {
  return run(fight, rules, die, Math.min(LONGEST_RUN, LIMITS.fightEntries - length));
}

const DESCRIPTIONS: Partial<Record<FightEvent["type"], string>> = {
  react: "reaction",
  act: "action",
  land: "roll",
  adjust: "adjustment",
  leave: "leaving",
};

function describe(draft: Draft, fight: Fight, event: FightEvent): void {
  const noun = DESCRIPTIONS[event.type];
  draft.describe(noun && "id" in event ? `${nameOf(fight, event.id)}'s ${noun}` : "a step of the fight");
}

/** One event and no more, such as an adjustment. */
export function appendEvent(
  workbook: Workbook,
  seen: ShownFight,
  event: FightEvent,
  working: string[] = [],
): Promise<void> {
  return extendFight(workbook, seen, ({ fight }, draft) => {
    describe(draft, fight, event);
    return [entryFor(fight, event, working)];
  });
}

/** The same change of orders for several combatants. */
export function giveOrders(
  workbook: Workbook,
  seen: ShownFight,
  ids: readonly number[],
  wanted: NewOrders,
): Promise<void> {
  return extendFight(workbook, seen, ({ fight }, draft) => {
    draft.describe("new orders");
    const events = ids.map((id) => attempt(() => decideOrders(combatantOf(fight, id), wanted)));
    const entries = events.flatMap((event) => (event instanceof InputError ? [] : entryFor(fight, event)));
    if (entries.length === 0) throw new InputError("Those are their orders already.");
    return entries;
  });
}

/** A player's decision, and all that follows until a player must decide again. */
export function playDecision(
  workbook: Workbook,
  seen: ShownFight,
  { event, working }: { event: FightEvent; working: string[] },
  die: Die = freshDie(),
): Promise<void> {
  return extendFight(workbook, seen, ({ fight, length, rules }, draft) => {
    describe(draft, fight, event);
    const after = copyOf(fight);
    applyEvent(after, event);
    return [entryFor(fight, event, working), ...(waitsForGm(event) ? [] : runFrom(after, length + 1, rules, die))];
  });
}

export function runFight(workbook: Workbook, seen: ShownFight, die: Die = freshDie()): Promise<void> {
  return extendFight(workbook, seen, ({ fight, length, rules }, draft) => {
    draft.describe(`the run from count ${fight.count}`);
    return runFrom(fight, length, rules, die);
  });
}

/** Back cannot remove the combatants who were there at the start. */
export function canStep(open: OpenFight, direction: "back" | "forward"): boolean {
  return !open.fight.carriedOver && (direction === "back" ? open.fight.begun : open.undone.length > 0);
}

export function stepFight(workbook: Workbook, seen: ShownFight, direction: "back" | "forward"): Promise<void> {
  return extendFight(workbook, seen, (open, draft) => {
    if (open.fight.carriedOver) throw new InputError(FINISHED);
    if (!canStep(open, direction)) throw new InputError(`There is nothing to step ${direction} to.`);
    draft.describe(`a step ${direction} in the fight`);
    return stepOf(open, direction).map(({ number }) => ({
      entry: { type: direction },
      count: open.fight.count,
      headline: `Entry ${number} is ${direction === "back" ? "taken back" : "restored"}.`,
      working: [],
    }));
  });
}
