import { messageOf } from "../../src/input/errors";
import { listed } from "../../src/input/wording";
import { download } from "../../taskpane/download";
import type { OpenGrid } from "../open-workbook";
import type { Autosave } from "../storage/autosave";
import { element, showMessage, whileShowing } from "./status-bar";

async function saveFile({ sheets, settle, contents }: OpenGrid, valuesOnly: boolean): Promise<void> {
  const { writeXlsx } = await import("../xlsx/write");
  await settle();
  const { bytes, leftOut } = await writeXlsx(contents(), {
    activeSheetId: sheets.getActiveSheet().getSheetId(),
    valuesOnly,
  });
  download(valuesOnly ? "Bardic Tales (values).xlsx" : "Bardic Tales.xlsx", bytes);
  showMessage(leftOut.length > 0 ? `The file is without ${listed(leftOut, "and")}.` : "");
}

async function openFile(file: File, autosave: Autosave): Promise<void> {
  const { readXlsx } = await import("../xlsx/read");
  const { data, lost } = await readXlsx(new Uint8Array(await file.arrayBuffer()));
  const losses =
    lost.length > 0 ? `The playground cannot keep its ${listed(lost, "and")}. The file itself is not changed.\n\n` : "";
  if (!confirm(`${losses}Replace every sheet in the playground with those of "${file.name}"?`)) return;
  await autosave.replaceWith(data);
  location.reload();
}

async function startOver(autosave: Autosave): Promise<void> {
  if (!confirm("Delete every sheet in the playground and start over? Save as .xlsx first to keep them.")) return;
  await autosave.replaceWith();
  location.reload();
}

/** Makes the status bar's buttons work, one at a time. */
export function connectFileButtons(grid: OpenGrid, autosave: Autosave): void {
  let isBusy = false;
  function run(doing: string, failure: string, work: () => Promise<void>): void {
    if (isBusy) return;
    isBusy = true;
    void whileShowing(doing, work())
      .catch((thrown: unknown) => showMessage(`${failure} ${messageOf(thrown)}`))
      .finally(() => (isBusy = false));
  }
  const onFirstClick = (id: string, act: () => void): void =>
    element(id).addEventListener("click", ({ detail }) => detail < 2 && act());

  const chooser = element("chosen-file") as HTMLInputElement;
  onFirstClick("save-file", () => run("Writing the file…", "No file was saved.", () => saveFile(grid, false)));
  onFirstClick("save-values", () => run("Writing the file…", "No file was saved.", () => saveFile(grid, true)));
  onFirstClick("start-over", () => run("Clearing…", "Nothing was changed.", () => startOver(autosave)));
  onFirstClick("open-file", () => chooser.click());
  chooser.addEventListener("change", () => {
    const [file] = chooser.files ?? [];
    chooser.value = "";
    if (file) run("Reading the file…", `"${file.name}" was not opened.`, () => openFile(file, autosave));
  });
}
