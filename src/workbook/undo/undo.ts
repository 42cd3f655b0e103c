import { InputError } from "../../input/errors";
import { listen } from "../../input/events";
import { findByName } from "../../input/names";
import { cachedWorkbook } from "../cache";
import { takeSnapshot } from "../snapshot";
import { queueAction } from "../transaction/action-queue";
import { commit, type Committed } from "../transaction/commit";
import { reversalOf, rowAreas } from "../transaction/reversal";
import type { Workbook } from "../workbook";
import { reasonUndoIsBlocked } from "./edited-since";
import { logThatLostEntry } from "./lost-entries";

const ACTIONS_KEPT = 50;
/** A co-author's edit arrives within seconds, so it can only have collided with the latest actions. */
const ACTIONS_AT_RISK = 5;

interface Done extends Committed {
  description: string;
}

interface UndoStack {
  /** Newest first. */
  actions: readonly Done[];
  descriptions: readonly string[];
  /** Actions that the host's own undo has reversed, and its redo may restore. The next to be redone is first. */
  redoable: readonly Done[];
  listeners: Set<() => void>;
}

const stacks = new WeakMap<Workbook, UndoStack>();

function stackOf(workbook: Workbook): UndoStack {
  const stack = stacks.get(workbook) ?? { actions: [], descriptions: [], redoable: [], listeners: new Set() };
  stacks.set(workbook, stack);
  return stack;
}

function keep(workbook: Workbook, actions: readonly Done[], redoable: readonly Done[] = []): void {
  const stack = stackOf(workbook);
  stack.actions = actions.slice(0, ACTIONS_KEPT);
  stack.redoable = redoable;
  stack.descriptions = stack.actions.map(({ description }) => description);
  for (const listener of [...stack.listeners]) listener();
}

function drop(workbook: Workbook, action: Done): void {
  keep(
    workbook,
    stackOf(workbook).actions.filter((other) => other !== action),
  );
}

/** Records an action for undo. Deleting a sheet cannot be undone, so that clears the list instead. */
export function remember(workbook: Workbook, description: string, committed: Committed): void {
  const { summary, deletedSheets } = committed;
  if (deletedSheets.length > 0) keep(workbook, []);
  else if (summary.sheets.length + summary.names.length > 0)
    keep(workbook, [{ ...committed, description }, ...stackOf(workbook).actions]);
}

/** The actions that can be taken back, newest first. It is the same array until it changes. */
export const undoList = (workbook: Workbook): readonly string[] => stackOf(workbook).descriptions;

/** Returns a function that unsubscribes. */
export function onUndoListChange(workbook: Workbook, listener: () => void): () => void {
  return listen(stackOf(workbook).listeners, listener);
}

/** Drops the newest action from the list without undoing it, so that the one before it can be undone. */
export function forgetLast(workbook: Workbook): void {
  keep(workbook, stackOf(workbook).actions.slice(1));
}

async function isUndoneByHost(view: Workbook, action: Done): Promise<boolean> {
  const now = await view.outline();
  // If a tab that the action added still exists, it has not been undone, and no cell need be read.
  if (action.summary.sheets.some(({ name, formerName }) => !formerName && findByName(now.sheets, name))) return false;
  return (await reasonUndoIsBlocked(view, action, now))?.isTakenBack ?? false;
}

/** Brings the undo list up to date after an edit, which may have been the host's Ctrl+Z or Ctrl+Y. */
export function followHostUndo(workbook: Workbook): Promise<void> {
  const view = cachedWorkbook(workbook);
  return queueAction(workbook, async () => {
    for (;;) {
      const { actions, redoable } = stackOf(workbook);
      const [newest] = actions;
      const [next] = redoable;
      if (next && !(await reasonUndoIsBlocked(view, next, await view.outline())))
        keep(workbook, [next, ...actions], redoable.slice(1));
      else if (newest && (await isUndoneByHost(view, newest))) keep(workbook, actions.slice(1), [newest, ...redoable]);
      else return;
    }
  });
}

/** Warns of each recent action whose log entry a co-author has overwritten, and drops it from the undo list. */
export function lostEntryWarnings(workbook: Workbook): Promise<string[]> {
  const view = cachedWorkbook(workbook);
  return queueAction(workbook, async () => {
    const warnings: string[] = [];
    for (const action of stackOf(workbook).actions.slice(0, ACTIONS_AT_RISK)) {
      const sheet = await logThatLostEntry(view, action, await view.outline());
      if (sheet === undefined) continue;
      drop(workbook, action);
      warnings.push(
        `A co-author wrote on "${sheet}" at the same time, and your entry for ${action.description} is no longer in its log. Look at the sheet before you enter it again.`,
      );
    }
    return warnings;
  });
}

/** Takes back the newest action, whole or not at all. Gives its description. */
export function undoLast(workbook: Workbook): Promise<string> {
  return queueAction(workbook, async () => {
    const [action] = stackOf(workbook).actions;
    if (!action) throw new InputError("There is nothing to undo.");
    // The rows to restore go in the snapshot, so that the commit notices if they move after the check below.
    const altered = action.summary.sheets.filter(({ formerName }) => formerName !== undefined);
    const snapshot = await takeSnapshot(workbook, {
      sheets: altered.map(({ name }) => name),
      areas: ({ name, columns }) => rowAreas(findByName(altered, name)?.written.map(({ row }) => row) ?? [], columns),
    });
    const obstacle = await reasonUndoIsBlocked(workbook, action, snapshot.outline);
    if (!obstacle) await commit(workbook, snapshot, reversalOf(action.summary, action.overwritten, snapshot.outline));
    else if (!obstacle.isTakenBack)
      throw new InputError(`${obstacle.reason}, so "${action.description}" cannot be undone. Nothing was changed.`);
    drop(workbook, action);
    return action.description;
  });
}
