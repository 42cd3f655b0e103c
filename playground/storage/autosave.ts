import { type IWorkbookData } from "@univerjs/core";
import { messageOf } from "../../src/input/errors";
import { listen, pause } from "../../src/input/events";
import type { OpenGrid } from "../open-workbook";
import { changesWorkbook, sheetsChangedBy } from "../univer/mutations";
import { ChangedElsewhere, forgetWorkbook, onChangeInAnotherTab, type Saved, storeWorkbook } from "./storage";

/** A digest of the cell functions, set by the build. */
declare const FUNCTIONS_BUILD: string;

const SAVE_AFTER_MS = 300;
/** A long calculation does not keep an edit from being saved. */
const WAIT_FOR_RESULTS_MS = 1000;

export const hasCurrentResults = ({ calculatedBy }: Saved): boolean => calculatedBy === FUNCTIONS_BUILD;

export interface SavingState {
  text: string;
  /** Stale: another tab has stored a newer workbook. Unsaved: the browser refused this one. */
  trouble?: "stale" | "unsaved";
}

const SAVED: SavingState = { text: "Saved in this browser" };
const STALE: SavingState = { text: new ChangedElsewhere().message, trouble: "stale" };

function failure(thrown: unknown): SavingState {
  if (thrown instanceof ChangedElsewhere) return STALE;
  return { text: `Not saved. ${messageOf(thrown)} Use Save as .xlsx to keep your work.`, trouble: "unsaved" };
}

/** Saves shortly after each change, and reports its status. */
export class Autosave {
  state = SAVED;
  revision: number;
  private readonly listeners = new Set<() => void>();
  private readonly changedSheets: Set<string>;
  private hasChanges = false;
  private isStopped = false;
  private hasFailed = false;
  private saving?: Promise<void>;

  constructor(
    private readonly grid: OpenGrid,
    saved: Saved,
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
    onChangeInAnotherTab(() => this.report(STALE));
  }

  readonly subscribe = (listener: () => void): (() => void) => listen(this.listeners, listener);

  /** Replaces the stored workbook, or clears it if none is given. The page must then be reloaded. */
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

  private report(state: SavingState): void {
    if (this.state !== STALE) this.state = state;
    for (const listener of this.listeners) listener();
  }

  private saveSoon(): void {
    this.hasChanges = true;
    if (this.saving || this.isStopped) return;
    if (!this.state.trouble) this.report({ text: "Saving…" });
    this.saving = this.saveUntilCurrent()
      .then(
        () => this.report(SAVED),
        (thrown: unknown) => this.report(failure(thrown)),
      )
      .finally(() => (this.saving = undefined));
  }

  private async saveUntilCurrent(): Promise<void> {
    while (this.hasChanges && !this.isStopped) {
      await pause(SAVE_AFTER_MS);
      const isSettled = (await Promise.race([this.grid.settle(), pause(WAIT_FOR_RESULTS_MS)])) !== undefined;
      this.hasChanges = !isSettled;
      const sheets = [...this.changedSheets];
      this.changedSheets.clear();
      const facts = { revision: this.revision, calculatedBy: isSettled ? FUNCTIONS_BUILD : undefined };
      try {
        // After Start over in another tab, the revisions alone could agree by chance.
        if (this.state === STALE) throw new ChangedElsewhere();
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
