import { listed } from "../../src/input/wording";
import { download } from "../../taskpane/download";
import type { OpenGrid } from "../open-workbook";
import type { Autosave } from "../storage/autosave";
import { showMessage } from "./status-bar";

export async function saveFile({ sheets, settle, contents }: OpenGrid, valuesOnly: boolean): Promise<void> {
  const { writeXlsx } = await import("../xlsx/write");
  await settle();
  const { bytes, leftOut } = await writeXlsx(contents(), {
    activeSheetId: sheets.getActiveSheet().getSheetId(),
    valuesOnly,
  });
  download(valuesOnly ? "Bardic Tales (values).xlsx" : "Bardic Tales.xlsx", bytes);
  showMessage(leftOut.length > 0 ? `The file is without ${listed(leftOut, "and")}.` : "");
}

export async function openFile(file: File, autosave: Autosave): Promise<void> {
  const { readXlsx } = await import("../xlsx/read");
  const { data, lost } = await readXlsx(new Uint8Array(await file.arrayBuffer()));
  const losses =
    lost.length > 0 ? `The playground cannot keep:\n• ${lost.join("\n• ")}\nThe file itself is not changed.\n\n` : "";
  if (!confirm(`${losses}Replace every sheet in the playground with those of "${file.name}"?`)) return;
  await autosave.replaceWith(data);
  location.reload();
}

export async function startOver(autosave: Autosave): Promise<void> {
  if (!confirm("Delete every sheet in the playground and start over? Save as .xlsx first to keep them.")) return;
  await autosave.replaceWith();
  location.reload();
}
