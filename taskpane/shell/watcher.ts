import { messageOf } from "../../src/input/errors";
import { listen } from "../../src/input/events";
import type { Position } from "../../src/sheets/core/cells";
import { cachedWorkbook } from "../../src/workbook/cache";
import { followHostUndo, lostEntryWarnings, undoList } from "../../src/workbook/undo/undo";
import type { ChangeCause, Outline, Workbook } from "../../src/workbook/workbook";

export type ActiveCell = Position & { sheet: string };

export interface Watched {
  /** Rises with every edit of the workbook, whoever makes it. */
  revision: number;
  /** How often an action has been taken back. */
  undos: number;
  outline?: Outline;
  cell?: ActiveCell;
  error?: string;
  /**
   * The sheets whose latest edit was this user's. The pane writes unprompted only to these, or each co-author's pane
   * would too.
   */
  ownEdits: readonly string[];
  /** Shown until the user dismisses them. */
  warnings: readonly string[];
  /** True while an action or a reading is under way. */
  working: boolean;
}

type Reader = () => Promise<void>;

// A held arrow key or a paste sends a burst of events, of which only the last matters.
const SETTLE_MS = 120;

/** Waits for the next paint. In the playground an action blocks the page, so the busy indicator must be drawn first. */
const drawn = (): Promise<void> => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Subscribes to the workbook's events. An edit makes the visible views read again, and a selection reads one cell. */
export class Watcher {
  state: Watched = { revision: 0, undos: 0, ownEdits: [], warnings: [], working: false };
  /** The cached, read-only workbook that the views display. */
  readonly view: Workbook;
  private readonly subscribers = new Set<() => void>();
  private readonly visitors = new Set<(sheet: string) => void>();
  private readonly readers = new Set<Reader>();
  private readonly timers = new Map<string, ReturnType<typeof setTimeout>>();
  /** The selection after the last action or move by the user. */
  private settled?: ActiveCell;
  private actions = 0;
  private jobs = 0;
  private coAuthorHasEdited = false;

  constructor(private readonly workbook: Workbook) {
    this.view = cachedWorkbook(workbook);
  }

  readonly subscribe = (subscriber: () => void): (() => void) => listen(this.subscribers, subscriber);

  /** Reports the sheet on which the user selects a cell. It does not fire for a sheet that an action opens. */
  onVisit(visitor: (sheet: string) => void): () => void {
    return listen(this.visitors, visitor);
  }

  /** Reads now, and again after every edit. */
  keepReading(reader: Reader): () => void {
    void this.track(reader);
    return listen(this.readers, reader);
  }

  /** Returns a function that stops watching. */
  start(): () => void {
    const stops = [
      this.view.onSelectionChange(() => this.soon("selection", () => this.followSelection())),
      this.view.onChange((cause, sheet) => this.changed(cause, sheet)),
      this.workbook.onWarning?.((warning) => this.warn([warning])),
    ];
    // The workbook may have changed while the pane was closed.
    this.update({ revision: this.state.revision + 1 });
    void this.track(() => this.refresh());
    return () => {
      for (const stop of stops) stop?.();
      this.cancelTimers();
    };
  }

  /** Resolves only when the views have reread the workbook, so that the next press never acts on stale data. */
  act<Result>(action: () => Promise<Result>): Promise<Result> {
    return this.track(async () => {
      this.actions++;
      try {
        await drawn();
        return await action();
      } finally {
        this.actions--;
        await this.refresh();
        this.settled = this.state.cell;
      }
    });
  }

  undone(): void {
    this.update({ undos: this.state.undos + 1 });
  }

  dismissWarnings(): void {
    this.update({ warnings: [] });
  }

  private warn(warnings: readonly string[]): void {
    if (warnings.length > 0) this.update({ warnings: [...this.state.warnings, ...warnings] });
  }

  private changed(cause: ChangeCause, sheet?: string): void {
    this.soon("change", () => this.refresh());
    if (cause === "calculation") return;
    const others = this.state.ownEdits.filter((name) => name !== sheet);
    this.update({
      revision: this.state.revision + 1,
      ownEdits: cause === "edit" && sheet ? [...others, sheet] : others,
    });
    if (cause === "edit") this.soon("edit", () => this.followUndo());
    else this.coAuthorHasEdited = true;
  }

  /** Checks whether the edit was Ctrl+Z. If the check fails, the pane's Undo finds out later. */
  private async followUndo(): Promise<void> {
    const standing = undoList(this.workbook).length;
    await followHostUndo(this.workbook).catch(() => undefined);
    if (undoList(this.workbook).length < standing) this.undone();
  }

  private update(change: Partial<Watched>): void {
    this.state = { ...this.state, ...change };
    for (const subscriber of this.subscribers) subscriber();
  }

  private showWork(): void {
    this.update({ working: this.jobs + this.timers.size > 0 });
  }

  private async track<Result>(job: () => Promise<Result>): Promise<Result> {
    this.jobs++;
    this.showWork();
    try {
      return await job();
    } finally {
      this.jobs--;
      this.showWork();
    }
  }

  /** Debounces a read. It is skipped during an action, which may be half written and ends with a refresh anyway. */
  private soon(cause: string, read: Reader): void {
    if (this.actions > 0) return;
    clearTimeout(this.timers.get(cause));
    const due = (): void => {
      this.timers.delete(cause);
      void this.track(read);
    };
    this.timers.set(cause, setTimeout(due, SETTLE_MS));
    this.showWork();
  }

  private cancelTimers(): void {
    for (const timer of this.timers.values()) clearTimeout(timer);
    this.timers.clear();
  }

  private async refresh(): Promise<void> {
    const overview = Promise.all([this.view.outline(), this.view.activeCell()]).then(
      ([outline, cell]) => this.update({ outline, cell, error: undefined }),
      (thrown: unknown) => this.update({ error: messageOf(thrown) }),
    );
    await Promise.all([overview, this.lookForLostEntries(), ...[...this.readers].map((read) => read())]);
  }

  private async lookForLostEntries(): Promise<void> {
    if (!this.coAuthorHasEdited) return;
    this.coAuthorHasEdited = false;
    // Excel refuses to be read while a cell is being edited, so the next refresh tries again.
    await lostEntryWarnings(this.workbook).then(
      (warnings) => this.warn(warnings),
      () => (this.coAuthorHasEdited = true),
    );
  }

  private async followSelection(): Promise<void> {
    const was = this.settled;
    // Excel refuses while a cell is being edited, and the end of the editing brings another event.
    const cell = await this.view.activeCell().catch(() => undefined);
    if (!cell || (cell.sheet === was?.sheet && cell.row === was.row && cell.column === was.column)) return;
    this.settled = cell;
    const known = this.state.outline?.sheets.some(({ name }) => name === cell.sheet);
    if (known && !this.state.error) this.update({ cell });
    else await this.refresh();
    for (const visitor of this.visitors) visitor(cell.sheet);
  }
}
