import { type IWorkbookData } from "@univerjs/core";
import { messageOf } from "../../src/input/errors";
import type { OpenGrid } from "../open-workbook";
import { changesWorkbook, sheetsChangedBy } from "../univer/mutations";
import { forgetWorkbook, type Saved, storeWorkbook } from "./storage";

/** A digest of the cell functions, set by the build. */
declare const FUNCTIONS_BUILD: string;

const SAVE_AFTER_MS = 300;
/** A long calculation does not keep an edit from being saved. */
const WAIT_FOR_RESULTS_MS = 1000;

const pause = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

export const hasCurrentResults = ({ calculatedBy }: Saved): boolean => calculatedBy === FUNCTIONS_BUILD;

/** Saves shortly after each change, and reports how that stands. */
export class Autosave {
  private revision: number;
  private readonly changedSheets: Set<string>;
  private isStale = false;
  private isStopped = false;
  private hasFailed = false;
  private saving?: Promise<void>;

  constructor(
    private readonly grid: OpenGrid,
    saved: Saved,
    private readonly report: (state: string) => void,
  ) {
    this.revision = saved.revision;
    this.changedSheets = new Set(saved.workbook ? saved.unsaved : grid.sheets.getWorkbook().getSheetOrders());
    grid.api.addEvent(grid.api.Event.CommandExecuted, (command) => {
      if (!changesWorkbook(command)) return;
      for (const sheetId of sheetsChangedBy(command)) this.changedSheets.add(sheetId);
      this.saveSoon();
    });
    addEventListener("beforeunload", (event) => {
      if (!this.isStopped && (this.saving || this.hasFailed)) event.preventDefault();
    });
    report("Saved in this browser");
  }

  /** Puts another workbook, or none, in the place of the stored one. The page must then be loaded again. */
  async replaceWith(workbook?: IWorkbookData): Promise<void> {
    this.isStopped = true;
    await this.saving;
    try {
      await (workbook ? storeWorkbook(workbook, workbook.sheetOrder, { revision: this.revision }) : forgetWorkbook());
    } catch (thrown) {
      this.isStopped = false;
      throw thrown;
    }
  }

  private saveSoon(): void {
    this.isStale = true;
    if (this.saving || this.isStopped) return;
    this.report("Saving…");
    this.saving = this.saveUntilCurrent()
      .then(
        () => this.report("Saved in this browser"),
        (thrown: unknown) => this.report(`Not saved: ${messageOf(thrown)}.`),
      )
      .finally(() => (this.saving = undefined));
  }

  private async saveUntilCurrent(): Promise<void> {
    while (this.isStale && !this.isStopped) {
      await pause(SAVE_AFTER_MS);
      const isSettled = (await Promise.race([this.grid.settle(), pause(WAIT_FOR_RESULTS_MS)])) !== undefined;
      this.isStale = !isSettled;
      const sheets = [...this.changedSheets];
      this.changedSheets.clear();
      const facts = { revision: this.revision, calculatedBy: isSettled ? FUNCTIONS_BUILD : undefined };
      try {
        await storeWorkbook(this.grid.contents(), sheets, facts);
        this.hasFailed = false;
      } catch (thrown) {
        for (const sheetId of sheets) this.changedSheets.add(sheetId);
        this.hasFailed = true;
        throw thrown;
      }
      this.revision++;
    }
  }
}
