import { createRoot } from "react-dom/client";
import { addCharacters } from "../src/actions/character/characters";
import { KAY } from "../src/character/library/characters";
import { messageOf } from "../src/input/errors";
import { forgetLast } from "../src/workbook/undo/undo";
import { Pane } from "../taskpane/Pane";
import { createGrid } from "./grid";
import type { OpenGrid } from "./open-workbook";
import { connectFileButtons } from "./page/file-buttons";
import { element, followGrid, showMessage } from "./page/status-bar";
import { Autosave, hasCurrentResults } from "./storage/autosave";
import { loadSaved } from "./storage/storage";

const OPEN_SHEET = "bardic-tales/playground/open sheet";

function whenReady({ api }: OpenGrid): Promise<void> {
  return new Promise((resolve) =>
    api.addEvent(api.Event.LifeCycleChanged, ({ stage }) => stage >= api.Enum.LifecycleStages.Rendered && resolve()),
  );
}

function returnToOpenSheet({ sheets }: OpenGrid): void {
  sheets.getSheetByName(localStorage.getItem(OPEN_SHEET) ?? "")?.activate();
  addEventListener("pagehide", () => localStorage.setItem(OPEN_SHEET, sheets.getActiveSheet().getSheetName()));
}

/** Univer leaves a cell open when the user turns to the pane, which would then act without what was just typed. */
function enterOpenCellOnLeaving({ sheets }: OpenGrid): void {
  const enter = (): void => void (sheets.isCellEditing() && sheets.endEditingAsync(true));
  for (const part of ["pane", "status"])
    for (const event of ["pointerdown", "focusin"]) element(part).addEventListener(event, enter, { capture: true });
}

async function start(): Promise<void> {
  const saved = await loadSaved();
  const grid = createGrid("grid", saved.workbook ?? { name: "Bardic Tales" }, hasCurrentResults(saved));
  const autosave = new Autosave(grid, saved, (state) => (element("saved").textContent = state));
  await whenReady(grid);

  returnToOpenSheet(grid);
  enterOpenCellOnLeaving(grid);
  followGrid(grid);
  connectFileButtons(grid, autosave);
  if (!saved.workbook) {
    await addCharacters(grid.workbook, [KAY]);
    forgetLast(grid.workbook);
  }

  createRoot(element("pane")).render(<Pane workbook={grid.workbook} helpBase="../" />);
  // For the browser's console, and for tests to read cells that are drawn on a canvas.
  Object.assign(window, { bardicTales: grid });
}

start().catch((thrown: unknown) => showMessage(`The playground could not start. ${messageOf(thrown)}`));
