import type { IWorkbookData } from "@univerjs/core";
import { createStore, entries, promisifyRequest } from "idb-keyval";

const HEAD = "bardic-tales/playground";
const sheetRecord = (id: string): string => `${HEAD}/sheet/${id}`;
const isOurs = (key: IDBValidKey): boolean => String(key).startsWith(HEAD);
/** Version 1 kept the sheets inside the head, without what their formulas had spilled. */
const STORAGE_VERSION = 2;

const store = createStore("keyval-store", "keyval");

interface Head {
  version: number;
  /** Rises with each save, so that one tab cannot overwrite another's work unseen. */
  revision: number;
  /** JSON. Each sheet has a record of its own, so that an edit saves only the sheets that it changed. */
  workbook: string;
  /** The build whose functions calculated the results. It is absent if the save happened during a calculation. */
  calculatedBy?: string;
}

export interface Saved extends Pick<Head, "revision" | "calculatedBy"> {
  workbook?: IWorkbookData;
  /** Sheets that lack a record of their own. */
  unsaved: string[];
}

export class ChangedElsewhere extends Error {
  override message = "Another tab has changed this workbook, so nothing more is saved here. Reload to see its changes.";
}

/** Tells other browser tabs of a save. A page does not receive its own messages. */
const tabs = new BroadcastChannel(HEAD);

export const onChangeInAnotherTab = (listener: () => void): void => tabs.addEventListener("message", listener);

/** Waits for a write to end, and tells the other tabs. */
function completion(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(tabs.postMessage("changed"));
    transaction.onabort = () => reject(transaction.error);
  });
}

/** The browser's own errors often have no message, so they are given one. */
async function write(change: (records: IDBObjectStore) => Promise<void>): Promise<void> {
  await store("readwrite", async (records) => {
    try {
      await change(records);
    } catch (thrown) {
      // Otherwise the sheets deleted so far would stay deleted.
      records.transaction.abort();
      throw thrown;
    }
    await completion(records.transaction);
  }).catch((thrown: unknown) => {
    if (thrown instanceof ChangedElsewhere) throw thrown;
    const { name = "no reason given", message = "" } = (thrown ?? {}) as Partial<Error>;
    throw new Error(
      name === "QuotaExceededError"
        ? "This browser's storage is full."
        : `This browser refused to store it (${message || name}).`,
    );
  });
}

export async function loadSaved(): Promise<Saved> {
  const records = new Map(await entries<string, unknown>(store));
  const head = records.get(HEAD) as Head | undefined;
  if (!head) return { revision: 0, unsaved: [] };
  if (head.version > STORAGE_VERSION)
    throw new Error("This browser holds a workbook from a newer release of the playground. It has been left as it is.");
  const workbook = JSON.parse(head.workbook) as IWorkbookData;
  const unsaved = Object.keys(workbook.sheets);
  for (const id of workbook.sheetOrder) workbook.sheets[id] ??= JSON.parse(records.get(sheetRecord(id)) as string);
  return { ...head, workbook, unsaved };
}

/** Stores the head and the `changed` sheets, all or none. `revision` is the last that this tab loaded or stored. */
export function storeWorkbook(
  workbook: IWorkbookData,
  changed: Iterable<string>,
  { revision, ...facts }: Pick<Head, "revision" | "calculatedBy">,
): Promise<void> {
  const head: Head = {
    ...facts,
    version: STORAGE_VERSION,
    revision: revision + 1,
    workbook: JSON.stringify({ ...workbook, sheets: {} }),
  };
  const kept = new Set([HEAD, ...workbook.sheetOrder.map(sheetRecord)]);
  const sheets = [...changed].flatMap((id) =>
    kept.has(sheetRecord(id)) ? { key: sheetRecord(id), json: JSON.stringify(workbook.sheets[id]) } : [],
  );
  return write(async (records) => {
    const stored = await promisifyRequest<Head | undefined>(records.get(HEAD));
    if ((stored?.revision ?? 0) !== revision) throw new ChangedElsewhere();
    for (const key of await promisifyRequest(records.getAllKeys()))
      if (isOurs(key) && !kept.has(String(key))) records.delete(key);
    for (const { key, json } of sheets) records.put(json, key);
    records.put(head, HEAD);
  });
}

export function forgetWorkbook(): Promise<void> {
  return write(async (records) => {
    for (const key of await promisifyRequest(records.getAllKeys())) if (isOurs(key)) records.delete(key);
  });
}
