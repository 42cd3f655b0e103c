import { CommandType, type IWorkbookData } from "@univerjs/core";
import type { FWorkbook } from "@univerjs/sheets/facade";
import { del, get, update } from "idb-keyval";
import { messageOf } from "../src/input/errors";

const KEY = "bardic-tales/playground";
const STORAGE_VERSION = 1;
const SAVE_AFTER_MS = 300;

interface Stored {
  version: number;
  /** Rises with each save, so that one tab cannot overwrite another's work unseen. */
  revision: number;
  workbook: string;
}

export async function loadSaved(): Promise<{ revision: number; workbook?: IWorkbookData }> {
  const stored = await get<Stored>(KEY);
  if (!stored) return { revision: 0 };
  if (stored.version > STORAGE_VERSION)
    throw new Error("This browser holds a workbook from a newer release of the playground. It has been left as it is.");
  return { revision: stored.revision, workbook: JSON.parse(stored.workbook) as IWorkbookData };
}

/** Saves shortly after each edit, and reports how that stands. Gives a function that forgets the workbook. */
export function keepSaved(
  sheets: FWorkbook,
  loadedRevision: number,
  report: (state: string) => void,
): () => Promise<void> {
  let revision = loadedRevision;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function save(): Promise<void> {
    const [turn, workbook] = [timer, JSON.stringify(sheets.save())];
    let overtaken = false;
    await update<Stored | undefined>(KEY, (stored) => {
      overtaken = (stored?.revision ?? 0) !== revision;
      return overtaken ? stored : { version: STORAGE_VERSION, revision: ++revision, workbook };
    });
    if (overtaken) throw new Error("another tab has changed this workbook. Export what you need, and reload");
    if (timer !== turn) return;
    timer = undefined;
    report("Saved in this browser");
  }

  const subscription = sheets.onCommandExecuted(({ type, id }, options) => {
    // Results are worked out again on loading, so they are no reason to save.
    if (type !== CommandType.MUTATION || id.startsWith("doc.") || options?.onlyLocal || options?.fromFormula) return;
    clearTimeout(timer);
    report("Saving…");
    timer = setTimeout(
      () => save().catch((thrown: unknown) => report(`Not saved: ${messageOf(thrown)}.`)),
      SAVE_AFTER_MS,
    );
  });
  addEventListener("beforeunload", (event) => timer !== undefined && event.preventDefault());
  report("Saved in this browser");

  return () => {
    subscription.dispose();
    clearTimeout(timer);
    timer = undefined;
    return del(KEY);
  };
}
