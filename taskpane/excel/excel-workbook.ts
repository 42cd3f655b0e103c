import type { CellValue } from "../../src/input/cells";
import { messageOf } from "../../src/input/errors";
import { listen, pause } from "../../src/input/events";
import { findByName } from "../../src/input/names";
import { listed } from "../../src/input/wording";
import type { Position, SheetCells } from "../../src/sheets/core/cells";
import { type Change, shiftsCells } from "../../src/sheets/core/changes";
import { CORNER } from "../../src/sheets/core/kinds";
import {
  type ChangeCause,
  type ChangeListener,
  checkSelectionSize,
  type Outline,
  type OutlinedSheet,
  type ReadRequest,
  requestOf,
  SheetNameTaken,
  type Tabs,
  type Workbook,
} from "../../src/workbook/workbook";
import { usedRangeOf } from "./ranges";
import { readCells } from "./read-cells";
import { type Refusal, writeChanges } from "./write-changes";

const POLL_MS = 200;

const ADVICE: Record<string, string> = {
  InvalidOperationInCellEditMode: "A cell is being edited. Press Enter or Esc in the sheet, and try again.",
  AccessDenied: "The sheet or workbook is protected, or read-only. Unprotect it, and try again.",
  InvalidSelection: "Select one block of cells, and try again.",
};

function explain(thrown: unknown): never {
  if (!(thrown instanceof OfficeExtension.Error)) throw thrown;
  if (thrown.code === "ItemAlreadyExists" && /^Worksheet(Collection)?\./.test(thrown.debugInfo.errorLocation ?? ""))
    throw new SheetNameTaken("Someone has just added a sheet of the same name.");
  throw new Error(ADVICE[thrown.code] ?? `Excel could not do that: ${messageOf(thrown)}`, { cause: thrown });
}

/** Queues the loads for a sheet's outline, and returns a function that gives the outline after the sync. */
function outlineOf(sheet: Excel.Worksheet, known?: OutlinedSheet): () => OutlinedSheet {
  const protection = sheet.protection.load("protected");
  const state = (): Pick<OutlinedSheet, "name" | "isProtected" | "isHidden"> => ({
    name: sheet.name,
    isProtected: protection.protected,
    isHidden: sheet.visibility !== "Visible",
  });
  if (known) return () => ({ ...known, ...state() });
  const corner = sheet.getRangeByIndexes(0, 0, CORNER.rows, CORNER.columns).load("values");
  const used = usedRangeOf(sheet).load("rowCount,columnCount");
  return () => ({ ...state(), corner: corner.values, rows: used.rowCount, columns: used.columnCount });
}

const onlySheetChangedBy = (change: Change): string | undefined =>
  "sheet" in change && !shiftsCells(change) ? change.sheet : undefined;

export class ExcelWorkbook implements Workbook {
  private readonly listeners = new Set<ChangeListener>();
  private readonly warningListeners = new Set<(warning: string) => void>();
  /** The kinds of formatting that the user has already been warned about. */
  private readonly refused = new Set<string>();
  /** Excel's events identify a sheet by id, not by name. */
  private namesById = new Map<string, string>();
  private isListening = false;
  private isWriting = false;

  outline(unchanged: readonly OutlinedSheet[] = []): Promise<Outline> {
    return this.run(async (context) => {
      const { worksheets, names } = context.workbook;
      const active = worksheets.getActiveWorksheet().load("name");
      worksheets.load("items/id,items/name,items/visibility");
      names.load("items/name,items/formula");
      await context.sync();
      this.namesById = new Map(worksheets.items.map(({ id, name }) => [id, name]));
      const sheets = worksheets.items.map((sheet) => outlineOf(sheet, findByName(unchanged, sheet.name)));
      await context.sync();
      return {
        sheets: sheets.map((loaded) => loaded()),
        names: names.items.map(({ name, formula }) => ({ name, formula: String(formula) })),
        activeSheet: active.name,
      };
    });
  }

  tabs(): Promise<Tabs> {
    return this.run(async (context) => {
      const worksheets = context.workbook.worksheets.load("items/name");
      const active = worksheets.getActiveWorksheet().load("name");
      await context.sync();
      return { names: worksheets.items.map(({ name }) => name), active: active.name };
    });
  }

  read(sheets: readonly (string | ReadRequest)[]): Promise<SheetCells[]> {
    return this.run((context) => readCells(context, sheets.map(requestOf)));
  }

  async write(changes: readonly Change[]): Promise<void> {
    try {
      this.warnOf(await this.run((context) => writeChanges(context, changes), true));
    } finally {
      // Excel's own change event comes too late for the read that follows a write.
      for (const sheet of new Set(changes.map(onlySheetChangedBy))) this.tell("edit", sheet);
    }
  }

  /** Excel's undo groups are not used: deleting, renaming, moving or hiding a tab fails inside one. */
  async asOneStep(writing: () => Promise<void>): Promise<void> {
    this.isWriting = true;
    await writing().finally(() => (this.isWriting = false));
  }

  /** Does not wait while the state is "Pending", which under manual calculation never ends. */
  async calculated(): Promise<void> {
    async function isCalculating(context: Excel.RequestContext): Promise<boolean> {
      const application = context.workbook.application.load("calculationState");
      await context.sync();
      return application.calculationState === "Calculating";
    }
    while (await this.run(isCalculating, true)) await pause(POLL_MS);
  }

  activeCell(): Promise<Position & { sheet: string }> {
    return this.run(async (context) => {
      const cell = context.workbook.getActiveCell();
      const sheet = context.workbook.worksheets.getActiveWorksheet();
      cell.load("rowIndex,columnIndex");
      sheet.load("name");
      await context.sync();
      return { sheet: sheet.name, row: cell.rowIndex, column: cell.columnIndex };
    });
  }

  selectedCells(): Promise<CellValue[][]> {
    return this.run(async (context) => {
      const used = context.workbook.getSelectedRange().getUsedRangeOrNullObject(true);
      used.load("rowCount,columnCount");
      await context.sync();
      if (used.isNullObject) return [];
      checkSelectionSize(used.rowCount * used.columnCount);
      used.load("values");
      await context.sync();
      return used.values;
    });
  }

  onSelectionChange(listener: () => void): () => void {
    const { document } = Office.context;
    const event = Office.EventType.DocumentSelectionChanged;
    document.addHandlerAsync(event, listener);
    return () => document.removeHandlerAsync(event, { handler: listener });
  }

  onChange(listener: ChangeListener): () => void {
    if (!this.isListening) void this.followEvents();
    return listen(this.listeners, listener);
  }

  onWarning(listener: (warning: string) => void): () => void {
    return listen(this.warningListeners, listener);
  }

  /** Once writing has begun, waiting for a cell edit to end is better than stopping halfway. */
  private run<Result>(
    batch: (context: Excel.RequestContext) => Promise<Result>,
    delayForCellEdit: boolean = this.isWriting,
  ): Promise<Result> {
    return Excel.run({ delayForCellEdit }, batch).catch(explain);
  }

  private tell(cause: ChangeCause, sheet?: string): void {
    for (const listener of [...this.listeners]) listener(cause, sheet);
  }

  private warnOf(refusals: readonly Refusal[]): void {
    const fresh = refusals.filter(({ kind }) => !this.refused.has(kind) && this.refused.add(kind));
    if (fresh.length === 0) return;
    const what = listed(fresh.map(({ kind }) => `the ${kind}`));
    const warning = `Excel refused to set ${what} ("${fresh[0]?.reason}"). A sheet may look plainer, but its cells are complete.`;
    for (const listener of this.warningListeners) listener(warning);
  }

  private async followEvents(): Promise<void> {
    this.isListening = true;
    const edited = async ({ source }: { source: string }, id: string = ""): Promise<void> =>
      this.tell(source === "Remote" ? "co-author" : "edit", this.namesById.get(id));
    try {
      await this.run(async (context) => {
        const { onChanged, onAdded, onDeleted, onRowSorted, onCalculated } = context.workbook.worksheets;
        // Inserting or deleting cells can rewrite formulas all over the workbook.
        onChanged.add((event) => edited(event, event.changeType === "RangeEdited" ? event.worksheetId : undefined));
        onRowSorted.add((event) => edited(event, event.worksheetId));
        for (const event of [onAdded, onDeleted]) event.add((details: { source: string }) => edited(details));
        onCalculated.add(async ({ worksheetId }) => this.tell("calculation", this.namesById.get(worksheetId)));
        await context.sync();
      }, true);
      // Something may have changed before the handlers were registered.
      this.tell("calculation");
    } catch {
      // Without the events, a move of the selection is the best sign of an edit.
      this.onSelectionChange(() => this.tell("edit"));
    }
  }
}
