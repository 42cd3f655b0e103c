import { InputError } from "../../input/errors";
import { findByName } from "../../input/names";
import { viewOf } from "../cache";
import { takeSnapshot } from "../snapshot";
import { queueAction } from "../transaction/action-queue";
import { commit, type Committed } from "../transaction/commit";
import { reversalOf, rowAreas } from "../transaction/reversal";
import type { Workbook } from "../workbook";
import { reasonUndoIsBlocked } from "./edited-since";
import { logThatLostEntry } from "./lost-entries";

const ACTIONS_KEPT = 50;
/** A co-author's edit arrives within seconds, so it can only have crossed the latest actions. */
const ACTIONS_AT_RISK = 5;

interface Done extends Committed {
  description: string;
}

interface UndoStack {
  /** Newest first. */
  actions: readonly Done[];
  descriptions: readonly string[];
  /** Taken back by the host's own undo, which may do them again. The next to return is first. */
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

/** A deleted sheet cannot be brought back, so nothing up to its deletion can be undone. */
export function remember(workbook: Workbook, description: string, committed: Committed): void {
  const { summary, deletedSheets } = committed;
  if (deletedSheets.length > 0) keep(workbook, []);
  else if (summary.sheets.length + summary.names.length > 0)
    keep(workbook, [{ ...committed, description }, ...stackOf(workbook).actions]);
}

/** The actions that can be taken back, newest first. It is the same array until it changes. */
export const undoList = (workbook: Workbook): readonly string[] => stackOf(workbook).descriptions;

/** Gives a function that stops the listening. */
export function onUndoListChange(workbook: Workbook, listener: () => void): () => void {
  const { listeners } = stackOf(workbook);
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Lets the newest action stand, so that the one before it can be undone. */
export function forgetLast(workbook: Workbook): void {
  keep(workbook, stackOf(workbook).actions.slice(1));
}

async function isUndoneByHost(view: Workbook, action: Done): Promise<boolean> {
  const now = await view.outline();
  // A tab that it added and is still there settles the matter, with no cell read.
  if (action.summary.sheets.some(({ name, formerName }) => !formerName && findByName(now.sheets, name))) return false;
  return (await reasonUndoIsBlocked(view, action, now))?.isTakenBack ?? false;
}

/** After an edit, which may have been Ctrl+Z or Ctrl+Y: lists only the actions that still stand. */
export function followHostUndo(workbook: Workbook): Promise<void> {
  const view = viewOf(workbook);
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

/** After a co-author's edit: a warning for each recent action whose entry in a log is gone. It leaves the undo list. */
export function lostEntryWarnings(workbook: Workbook): Promise<string[]> {
  const view = viewOf(workbook);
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
    // With the rows to put back in the snapshot, the commit notices if they move after the check below.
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
