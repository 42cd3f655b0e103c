import { pause } from "../../input/events";
import { errorAt, resultPositions, type SheetCells } from "../../sheets/core/cells";
import { markerOn, type SheetDescriptor } from "../../sheets/core/descriptor";
import { SHEET_KINDS } from "../../sheets/core/kinds";
import { DESCRIPTORS } from "../../sheets/descriptors";
import { type Snapshot, takeSnapshot, type Wanted } from "../../workbook/snapshot";
import type { Progress } from "../../workbook/transaction/commit";
import { Draft, transactUnguarded } from "../../workbook/transaction/draft";
import { tabMovesFor } from "../../workbook/transaction/reversal";
import type { Workbook } from "../../workbook/workbook";
import { addInCallsOn } from "../maintenance/add-in-calls";
import { figuresChangedByUpgrade } from "./changed-figures";
import { oldTabsIn, retiredCells } from "./old-tabs";
import { draftOwnFormulas } from "./own-formulas";
import { rebuild, type Rebuilt } from "./rebuild";

export interface UpgradePlan {
  /** Those rebuilt, in the order of their tabs. */
  sheets: string[];
  /** About formulas of the user's that need a look. */
  warnings: string[];
}

export interface UpgradeReport extends UpgradePlan {
  /** A line for each figure that differs now. Undefined if the results have not come. */
  changed?: string[];
}

const EVERYTHING: Wanted = { all: true, formats: true, spills: true };
const PAUSE_MS = 1000;
/** How much of a tab's name is kept, to leave room for " (old) 99". */
const NAME_KEPT = 22;

/** The outdated sheets, each after those that its formulas read. The Rules sheet in use comes before its copies. */
function oldSheetsOf(snapshot: Snapshot): Pick<Rebuilt, "descriptor" | "old">[] {
  const { outdated, rulesSheet } = snapshot;
  return SHEET_KINDS.flatMap((kind) => {
    const descriptor: SheetDescriptor = DESCRIPTORS[kind];
    return snapshot
      .sheetsOf(kind)
      .filter(({ name }) => outdated.includes(name))
      .sort((one, other) => Number(other === rulesSheet) - Number(one === rulesSheet))
      .map((old) => ({ descriptor, old }));
  });
}

/** A new sheet takes the old one's place, with any that were split off it next. The old tabs go to the end. */
function draftTabOrder(draft: Draft, rebuilt: readonly Rebuilt[]): void {
  const names = draft.snapshot.entries.map(({ name }) => name);
  const rebuiltFrom = new Map(rebuilt.map((sheet) => [sheet.old.name, sheet]));
  const wanted = names.flatMap((name) => [
    name,
    ...(rebuiltFrom.get(name)?.planned.slice(0, -1) ?? []).map((split) => split.name),
  ]);
  const tabs = [
    ...names.map((name) => rebuiltFrom.get(name)?.oldTab ?? name),
    ...draft.changes.flatMap((change) => (change.type === "add sheet" ? change.sheet : [])),
  ];
  draft.add(tabMovesFor(wanted, tabs));
}

/** Each old tab is renamed, made values and hidden. A new sheet takes its name, its place and its defined names. */
function draftUpgrade(draft: Draft, snapshot: Snapshot): UpgradePlan {
  const { outdated, outline, entries } = snapshot;
  const oldSheets = oldSheetsOf(snapshot).map((sheet) => ({
    ...sheet,
    oldTab: draft.claimSheetName(`${sheet.old.name.slice(0, NAME_KEPT)} (old)`),
  }));
  draft.describe("the upgrade");
  draft.add(oldSheets.map(({ old, oldTab }) => ({ type: "rename sheet", sheet: old.name, to: oldTab })));
  const rebuilt = oldSheets.map((sheet) => ({ ...sheet, planned: rebuild(draft, sheet.descriptor, sheet.old) }));
  const warnings = draftOwnFormulas(draft, rebuilt);
  for (const sheet of rebuilt) draft.edit(sheet.oldTab, retiredCells(sheet));
  draftTabOrder(draft, rebuilt);
  if (outdated.includes(outline.activeSheet)) draft.show(outline.activeSheet);
  // A tab that the GM had hidden stays out of sight.
  const hidden = entries.filter(({ isHidden }) => isHidden).map(({ name }) => name);
  draft.add(
    rebuilt.map(({ old, oldTab }) => ({ type: "hide sheet", sheet: hidden.includes(old.name) ? old.name : oldTab })),
  );
  return { sheets: outdated, warnings };
}

/** Every sheet but the old tabs, once its results are there. Undefined if they do not come. */
async function calculatedSheets(workbook: Workbook, patienceMs: number): Promise<readonly SheetCells[] | undefined> {
  const outline = await workbook.outline();
  const oldTabs = oldTabsIn(outline);
  const sheets = outline.sheets.map(({ name }) => name).filter((name) => !oldTabs.includes(name));
  for (let waited = 0; waited <= patienceMs; waited += PAUSE_MS) {
    if (waited > 0) await pause(PAUSE_MS);
    await workbook.calculated();
    const { loaded } = await takeSnapshot(workbook, { sheets, spills: true });
    const ours = loaded.filter(markerOn);
    if (ours.some((sheet) => addInCallsOn(sheet).some(({ isStuck }) => isStuck))) return undefined;
    if (!loaded.some((sheet) => resultPositions(sheet).some((cell) => errorAt(sheet, cell) === "busy"))) return loaded;
  }
  return undefined;
}

/** What an upgrade would do. Nothing is written. */
export async function previewUpgrade(workbook: Workbook): Promise<UpgradePlan> {
  const snapshot = await takeSnapshot(workbook, EVERYTHING);
  return draftUpgrade(new Draft(snapshot), snapshot);
}

/** Rebuilds every sheet of an older layout, all or none, and waits for the results. */
export async function upgradeWorkbook(
  workbook: Workbook,
  onProgress?: Progress,
  patienceMs: number = 120_000,
): Promise<UpgradeReport> {
  await workbook.calculated();
  const { plan, before } = await transactUnguarded(
    workbook,
    EVERYTHING,
    (draft, snapshot) => ({ plan: draftUpgrade(draft, snapshot), before: snapshot.loaded }),
    onProgress,
  );
  // The upgrade is written by now, so a failure to read it back must not pass for a failure to upgrade.
  const after = await calculatedSheets(workbook, patienceMs).catch(() => undefined);
  return { ...plan, changed: after && figuresChangedByUpgrade(before, after) };
}
