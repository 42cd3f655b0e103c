import type { CellValue } from "../../src/input/cells";
import { messageOf } from "../../src/input/errors";
import type { Position, SheetCells } from "../../src/sheets/core/cells";
import type { Change } from "../../src/sheets/core/changes";
import { CORNER } from "../../src/sheets/core/kinds";
import {
  type ChangeCause,
  type ChangeListener,
  checkSelectionSize,
  type Outline,
  type ReadRequest,
  requestOf,
  SheetNameTaken,
  type Tabs,
  type Workbook,
} from "../../src/workbook/workbook";
import { usedRangeOf } from "./ranges";
import { readCells } from "./read-cells";
import { writeChanges } from "./write-changes";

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

async function run<Result>(
  batch: (context: Excel.RequestContext) => Promise<Result>,
  options: Excel.RunOptions = {},
): Promise<Result> {
  try {
    return await Excel.run(options, batch);
  } catch (thrown) {
    return explain(thrown);
  }
}

export class ExcelWorkbook implements Workbook {
  private readonly listeners = new Set<ChangeListener>();
  private isListening = false;
  /** While an action is being written. */
  private step?: Excel.RequestContext;

  outline(): Promise<Outline> {
    return run(async (context) => {
      const { worksheets, names } = context.workbook;
      const active = worksheets.getActiveWorksheet();
      active.load("name");
      worksheets.load("items/name,items/visibility");
      names.load("items/name,items/formula");
      await context.sync();
      const sheets = worksheets.items.map((sheet) => ({
        name: sheet.name,
        isHidden: sheet.visibility !== "Visible",
        corner: sheet.getRangeByIndexes(0, 0, CORNER.rows, CORNER.columns).load("values"),
        used: usedRangeOf(sheet).load("rowCount,columnCount"),
        protection: sheet.protection.load("protected"),
      }));
      await context.sync();
      return {
        sheets: sheets.map(({ corner, used, protection, ...sheet }) => ({
          ...sheet,
          corner: corner.values,
          isProtected: protection.protected,
          rows: used.rowCount,
          columns: used.columnCount,
        })),
        names: names.items.map(({ name, formula }) => ({ name, formula: String(formula) })),
        activeSheet: active.name,
      };
    });
  }

  tabs(): Promise<Tabs> {
    return run(async (context) => {
      const worksheets = context.workbook.worksheets.load("items/name");
      const active = worksheets.getActiveWorksheet().load("name");
      await context.sync();
      return { names: worksheets.items.map(({ name }) => name), active: active.name };
    });
  }

  read(sheets: readonly (string | ReadRequest)[]): Promise<SheetCells[]> {
    return run((context) => readCells(context, sheets.map(requestOf)));
  }

  async write(changes: readonly Change[]): Promise<void> {
    if (!this.step) return this.asOneStep(() => this.write(changes));
    await writeChanges(this.step, changes).catch(explain);
  }

  async asOneStep(writing: () => Promise<void>): Promise<void> {
    const mergeUndoGroup = Office.context.requirements.isSetSupported("ExcelApi", "1.20");
    try {
      // Once writing has begun, waiting for a cell edit to end is better than stopping halfway.
      await run(
        (context) => {
          this.step = context;
          return writing();
        },
        { delayForCellEdit: true, ...(mergeUndoGroup && { mergeUndoGroup }) },
      );
    } finally {
      this.step = undefined;
      // Excel's own report comes later.
      this.tell("edit");
    }
  }

  activeCell(): Promise<Position & { sheet: string }> {
    return run(async (context) => {
      const cell = context.workbook.getActiveCell();
      const sheet = context.workbook.worksheets.getActiveWorksheet();
      cell.load("rowIndex,columnIndex");
      sheet.load("name");
      await context.sync();
      return { sheet: sheet.name, row: cell.rowIndex, column: cell.columnIndex };
    });
  }

  selectedCells(): Promise<CellValue[][]> {
    return run(async (context) => {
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
    this.listeners.add(listener);
    if (!this.isListening) void this.listen();
    return () => this.listeners.delete(listener);
  }

  private tell(cause: ChangeCause): void {
    for (const listener of [...this.listeners]) listener(cause);
  }

  private async listen(): Promise<void> {
    this.isListening = true;
    try {
      await run(
        async (context) => {
          const { onChanged, onAdded, onDeleted, onRowSorted, onCalculated } = context.workbook.worksheets;
          for (const event of [onChanged, onAdded, onDeleted, onRowSorted]) event.add(async () => this.tell("edit"));
          onCalculated.add(async () => this.tell("calculation"));
          await context.sync();
        },
        { delayForCellEdit: true },
      );
      // Something may have changed before Excel began to report.
      this.tell("calculation");
    } catch {
      // Without the events, a move of the selection is the best sign of an edit.
      this.onSelectionChange(() => this.tell("edit"));
    }
  }
}
