import { within } from "../../input/errors";
import { findByName, sameName } from "../../input/names";
import {
  cellName,
  checkSettled,
  errorAt,
  filledPositions,
  findLabel,
  isFormula,
  type Placed,
  type Position,
  positionsIn,
  type SheetCells,
  typedAt,
  valueAt,
} from "../../sheets/core/cells";
import type { Change } from "../../sheets/core/changes";
import { markerOn, olderLayoutOf, type SheetDescriptor } from "../../sheets/core/descriptor";
import { markerText } from "../../sheets/core/kinds";
import { sheetReadBy, sheetsReadBy } from "../../sheets/core/references";
import { DESCRIPTORS } from "../../sheets/descriptors";
import { type Snapshot, takeSnapshot, type Wanted } from "../../workbook/snapshot";
import type { Progress } from "../../workbook/transaction/commit";
import { Draft, perform } from "../../workbook/transaction/draft";
import { movesInto } from "../../workbook/transaction/reversal";
import type { Workbook } from "../../workbook/workbook";
import {
  formulasAt,
  leftBehindOn,
  namesLeft,
  type OldSheet,
  oldSheetsOf,
  type OwnFormula,
  reasonsToKeep,
} from "./upgrade-survey";

export interface UpgradeReport {
  /** Those rebuilt, in the order of their tabs. */
  sheets: string[];
  kept: { sheet: string; keptAs: string; reasons: string[] }[];
}

const EVERYTHING: Wanted = { all: true, formats: true, spills: true };
const RETIRED = "Kept as it was before the upgrade. Nothing typed here counts.";

/** A name that the workbook has is repointed if it was this sheet's, or is broken. One that is another sheet's stays so. */
function withExistingNames(changes: readonly Change[], sheet: string, draft: Draft): Change[] {
  return changes.flatMap((change): Change[] => {
    if (change.type !== "add name") return [change];
    if (draft.changes.some((other) => "target" in other && sameName(other.name, change.name))) return [];
    const existing = findByName(draft.snapshot.outline.names, change.name);
    if (!existing) return [change];
    const isOurs = existing.formula.includes("#REF!") || sameName(sheetReadBy(existing) ?? sheet, sheet);
    return isOurs ? [{ ...change, type: "repoint name", name: existing.name }] : [];
  });
}

function rebuild(draft: Draft, { cells, descriptor, content }: OldSheet): void {
  const { name } = cells;
  olderLayoutOf(cells, descriptor.older)?.splitOff?.(content, draft);
  const planned = within(`"${name}" cannot be upgraded`, () => descriptor.plan(name, content, draft));
  draft.addSheet(descriptor.kind, { ...planned, changes: withExistingNames(planned.changes, name, draft) });
}

/** Points the add-in's formulas on a sheet that stays at the rebuilt sheets. Gives the formulas that are the user's. */
function relink(draft: Draft, sheet: SheetCells): OwnFormula[] {
  const { entries, outdated } = draft.snapshot;
  const readsOld = (cell: Position): boolean =>
    sheetsReadBy(typedAt(sheet, cell)).some((read) => outdated.some((name) => sameName(name, read)));
  const formulas = filledPositions(sheet).filter((cell) => isFormula(typedAt(sheet, cell)));
  const kind = findByName(entries, sheet.name)?.kind;
  const descriptor: SheetDescriptor | undefined = kind && DESCRIPTORS[kind];
  const computed = formulas.some(readsOld) ? descriptor?.computed?.(sheet, draft) : undefined;
  const ours = computed?.formulas.filter(readsOld) ?? [];
  draft.edit(sheet.name, ours);
  const rewritten = new Set(ours.map(cellName));
  return formulasAt(
    sheet,
    formulas.filter((cell) => !rewritten.has(cellName(cell))),
  );
}

/** The results of a kept tab become values, since the tabs that they read are going. */
function frozenResults({ cells, known }: OldSheet): Placed[] {
  const results = known.results.flatMap(positionsIn);
  checkSettled(cells, results);
  return results.flatMap((cell) => {
    const input = valueAt(cells, cell);
    return errorAt(cells, cell) || input === typedAt(cells, cell) ? [] : { ...cell, input };
  });
}

function markerRetired({ cells }: OldSheet): Placed[] {
  const marker = markerOn(cells);
  const at = marker && findLabel(cells, markerText(marker.kind, marker.version));
  return at ? [{ ...at, input: RETIRED }] : [];
}

/** Each old tab steps aside, and takes along whatever points into it. A new one takes its name, place and defined names. */
function draftUpgrade(draft: Draft, snapshot: Snapshot): UpgradeReport {
  const { outdated, entries, loaded, outline } = snapshot;
  const oldSheets = oldSheetsOf(snapshot).map((sheet) => ({
    ...sheet,
    keptAs: draft.claimSheetName(`${sheet.cells.name.slice(0, 22)} (old)`),
  }));
  draft.describe("the upgrade");
  draft.add(oldSheets.map(({ cells, keptAs }) => ({ type: "rename sheet", sheet: cells.name, to: keptAs })));
  for (const sheet of oldSheets) rebuild(draft, sheet);

  const ownFormulas = [
    ...loaded.filter(({ name }) => !outdated.includes(name)).flatMap((sheet) => relink(draft, sheet)),
    ...oldSheets.flatMap((sheet) => formulasAt(sheet.cells, Object.values(leftBehindOn(sheet)).flat())),
    ...namesLeft(
      snapshot,
      draft.changes.filter((change) => "name" in change),
    ),
  ];
  const kept: UpgradeReport["kept"] = [];
  for (const sheet of oldSheets) {
    const { cells, keptAs } = sheet;
    const reasons = reasonsToKeep(sheet, ownFormulas);
    draft.edit(keptAs, [...(reasons.length > 0 ? frozenResults(sheet) : []), ...markerRetired(sheet)]);
    if (reasons.length > 0) kept.push({ sheet: cells.name, keptAs, reasons });
    else draft.add([{ type: "delete sheet", sheet: keptAs }]);
  }

  const order = entries.map(({ name }) => name);
  const tabs = [
    ...order.map((name) => oldSheets.find(({ cells }) => cells.name === name)?.keptAs ?? name),
    ...draft.changes.flatMap((change) => (change.type === "add sheet" ? change.sheet : [])),
  ];
  draft.add(movesInto(order, tabs));
  if (outdated.includes(outline.activeSheet)) draft.show(outline.activeSheet);
  return { sheets: outdated, kept };
}

/** What an upgrade would do. Nothing is written. */
export async function previewUpgrade(workbook: Workbook): Promise<UpgradeReport> {
  const snapshot = await takeSnapshot(workbook, EVERYTHING);
  return draftUpgrade(new Draft(snapshot), snapshot);
}

/** Rebuilds every sheet of an older layout, all or none. */
export function upgradeWorkbook(workbook: Workbook, onProgress?: Progress): Promise<UpgradeReport> {
  return perform(workbook, EVERYTHING, draftUpgrade, onProgress);
}
