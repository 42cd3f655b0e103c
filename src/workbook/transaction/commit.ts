import { InputError, messageOf } from "../../input/errors";
import { findByName, sameName } from "../../input/names";
import { listed } from "../../input/wording";
import { firstFreeRow } from "../../sheets/core/cells";
import type { Change } from "../../sheets/core/changes";
import { sheetNameFor } from "../../sheets/core/naming";
import type { Snapshot } from "../snapshot";
import { type Outline, SheetNameTaken, type Workbook } from "../workbook";
import { inBatches } from "./batches";
import { type ChangeSummary, summariseChanges, isRowChange } from "./change-summary";
import { type Overwritten, reversalOf } from "./reversal";
import { readTargets } from "./target-check";

export type Progress = (done: number, total: number) => void;

/** What was written, and what it replaced. */
export interface Committed {
  summary: ChangeSummary;
  overwritten: Overwritten;
  deletedSheets: string[];
}

// Requests must stay under 2 MB. Office.js wraps each property that it sets in a few hundred bytes.
const BATCH_BYTES = 1_500_000;
const BYTES_PER_CHANGE = 4000;

const bytesOf = (change: Change): number => BYTES_PER_CHANGE + new TextEncoder().encode(JSON.stringify(change)).length;

/** Row changes and renames get batches of their own, so that after a failure we can tell which of them were applied. */
function batchesOf(changes: readonly Change[]): Change[][] {
  const runs: Change[][] = [];
  changes.forEach((change, index) => {
    const last = changes[index - 1];
    const follows =
      last && ![last, change].some(isRowChange) && (last.type === "rename sheet") === (change.type === "rename sheet");
    if (follows) runs.at(-1)?.push(change);
    else runs.push([change]);
  });
  return runs.flatMap((run) => inBatches(run, bytesOf, BATCH_BYTES));
}

const nameGivenBy = (change: Change): string[] =>
  change.type === "add sheet" ? [change.sheet] : change.type === "rename sheet" ? [change.to] : [];

/**
 * Deleting a sheet cannot be undone, so deletions come last. If a new sheet needs its name, it is renamed until then.
 */
function withDeletionsLast(changes: readonly Change[], outline: Outline): { steps: Change[]; deletions: string[] } {
  const given = changes.flatMap(nameGivenBy);
  const taken = [...outline.sheets.map(({ name }) => name), ...given];
  const deletions: string[] = [];
  const steps = changes.flatMap((change, index): Change[] => {
    if (change.type !== "delete sheet") return [change];
    const { sheet } = change;
    const wanted = changes.slice(index).flatMap(nameGivenBy);
    const to = wanted.some((name) => sameName(name, sheet)) ? sheetNameFor(sheet, [...taken, ...deletions]) : sheet;
    deletions.push(to);
    return to === sheet ? [] : [{ type: "rename sheet", sheet, to }];
  });
  return { steps, deletions };
}

async function deleteSheets(workbook: Workbook, sheets: readonly string[]): Promise<void> {
  const remove = (names: readonly string[]): Promise<void> =>
    workbook.write(names.map((sheet) => ({ type: "delete sheet", sheet })));
  if (sheets.length === 0) return;
  await remove(sheets).catch(async () => {
    const { names } = await workbook.tabs();
    const left = sheets.filter((sheet) => names.includes(sheet));
    await remove(left).catch((failure: unknown) => {
      const which = listed(left.map((sheet) => `"${sheet}"`));
      throw new Error(`${messageOf(failure)} All is done but deleting ${which}, which you can do yourself.`);
    });
  });
}

function checkUnprotected({ entries }: Snapshot, { sheets }: ChangeSummary): void {
  const locked = entries.find(
    ({ name, isProtected }) => isProtected && sheets.some(({ formerName = "" }) => sameName(formerName, name)),
  );
  if (locked)
    throw new InputError(
      `The sheet "${locked.name}" is protected. Unprotect it (Review > Unprotect Sheet), and try again. Nothing was changed.`,
    );
}

/**
 * The filled height of the sheet that a row change affects. Comparing it later shows whether the change was applied.
 */
async function filledHeight(workbook: Workbook, [change]: readonly Change[]): Promise<number | undefined> {
  if (!change || !isRowChange(change)) return undefined;
  const [sheet] = await workbook.read([change.sheet]);
  return sheet && firstFreeRow(sheet);
}

/**
 * The part of a failed batch that the host may have applied. Reverting a cell or name that was never written is
 * harmless.
 */
function appliedPartOf(batch: readonly Change[], now: Outline, failure: unknown): Change[] {
  const present = batch.flatMap(nameGivenBy).filter((name) => findByName(now.sheets, name));
  const firstMissing = batch.findIndex((change) => nameGivenBy(change).some((name) => !present.includes(name)));
  const kept = firstMissing < 0 ? [...batch] : batch.slice(0, firstMissing);
  if (!(failure instanceof SheetNameTaken)) return kept;
  // The name was taken by a co-author's sheet, which the rollback must not delete.
  return kept.slice(
    0,
    Math.max(
      0,
      kept.findLastIndex((change) => nameGivenBy(change).length > 0),
    ),
  );
}

async function takeBack(
  workbook: Workbook,
  kept: readonly Change[],
  overwritten: Overwritten,
  now: Outline,
): Promise<void> {
  const { steps, deletions } = withDeletionsLast(reversalOf(summariseChanges(kept), overwritten, now), now);
  for (const batch of batchesOf(steps)) await workbook.write(batch);
  await deleteSheets(workbook, deletions);
}

async function writeAll(
  workbook: Workbook,
  steps: readonly Change[],
  overwritten: Overwritten,
  onProgress?: Progress,
): Promise<void> {
  const batches = batchesOf(steps);
  for (const [index, batch] of batches.entries()) {
    onProgress?.(index, batches.length);
    let height: number | undefined;
    try {
      height = await filledHeight(workbook, batch);
      await workbook.write(batch);
    } catch (failure) {
      let outcome = "Nothing was changed.";
      try {
        const now = await workbook.outline();
        const wasRefused =
          batch.some(isRowChange) && (height === undefined || height === (await filledHeight(workbook, batch)));
        const kept = [...batches.slice(0, index).flat(), ...(wasRefused ? [] : appliedPartOf(batch, now, failure))];
        await takeBack(workbook, kept, overwritten, now);
      } catch (second) {
        outcome = `Taking the change back failed too (${messageOf(second)}), so look over the newest sheets.`;
      }
      throw new Error(`${messageOf(failure)} ${outcome}`, { cause: failure });
    }
  }
}

/** Writes all of `changes` or, as far as the host allows, none. */
export async function commit(
  workbook: Workbook,
  snapshot: Snapshot,
  changes: readonly Change[],
  onProgress?: Progress,
): Promise<Committed> {
  const { steps, deletions } = withDeletionsLast(changes, snapshot.outline);
  const summary = summariseChanges(steps);
  checkUnprotected(snapshot, summary);
  const overwritten = await readTargets(workbook, snapshot, summary);
  if (changes.length > 0) {
    await workbook.asOneStep(async () => {
      await writeAll(workbook, steps, overwritten, onProgress);
      await deleteSheets(workbook, deletions);
    });
  }
  return { summary, overwritten, deletedSheets: deletions };
}
