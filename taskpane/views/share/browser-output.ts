import { readPage } from "../../../src/actions/export/sharing";
import type { CampaignFile } from "../../../src/formats/json/schemas/campaign";
import type { Workbook } from "../../../src/workbook/workbook";

const NOT_FETCHED = "A part of the add-in could not be fetched. Check the connection, and try again.";

export async function fetchText(url: string): Promise<string> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Error(NOT_FETCHED);
  return response.text();
}

/** The worker is playground/xlsx/worker.ts. It is large, and so is fetched only for this. */
export function workbookBytes(campaign: CampaignFile, site: string): Promise<Uint8Array> {
  const worker = new Worker(`${site}xlsx-worker.js`);
  return new Promise<Uint8Array>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<{ bytes?: Uint8Array; error?: string }>): void =>
      data.bytes ? resolve(data.bytes) : reject(new Error(data.error));
    worker.onerror = ({ message }): void => reject(new Error(message || NOT_FETCHED));
    worker.postMessage(campaign);
  }).finally(() => worker.terminate());
}

/** Prints a character, or the booklet. The frame stays until the next page is printed, since some browsers do not wait for their print dialog. */
export async function printPage(workbook: Workbook, sheet?: string): Promise<void> {
  const { text } = await readPage(workbook, sheet);
  document.getElementById("printed")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { id: "printed", srcdoc: text, inert: true });
  frame.style.cssText = "position: fixed; width: 0; height: 0; border: 0";
  frame.onload = (): void => frame.contentWindow?.print();
  document.body.append(frame);
}
