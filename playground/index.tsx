import { IUndoRedoService } from "@univerjs/core";
import { createRoot } from "react-dom/client";
import { addCharacters } from "../src/actions/character/characters";
import { KAY } from "../src/character/library/characters";
import { messageOf } from "../src/input/errors";
import { forgetLast } from "../src/workbook/undo/undo";
import { Pane } from "../taskpane/Pane";
import { createGrid } from "./grid";
import type { OpenGrid } from "./open-workbook";
import { explainErrorsAtTheirCells } from "./page/error-message";
import { FileBar } from "./page/FileBar";
import { printOpenSheet } from "./page/print-sheet";
import { element, followGrid, showMessage } from "./page/status-bar";
import "./playground.css";
import { Autosave, hasCurrentResults } from "./storage/autosave";
import { keepOpenCell } from "./storage/open-cell";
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

/** Univer keeps editing a cell when the user clicks the pane, which would then act without what was just typed. */
function enterOpenCellOnLeaving({ sheets }: OpenGrid): void {
  const enter = (): void => void (sheets.isCellEditing() && sheets.endEditingAsync(true));
  for (const part of ["pane", "status"])
    for (const event of ["pointerdown", "focusin"]) element(part).addEventListener(event, enter, { capture: true });
}

/** Adds Kay to a new workbook, and clears both undo lists so that this cannot be undone. */
async function addStarter({ workbook, sheets, settle, injector }: OpenGrid): Promise<void> {
  const blank = sheets.getActiveSheet();
  await addCharacters(workbook, [KAY]);
  sheets.deleteSheet(blank);
  await settle();
  forgetLast(workbook);
  injector.get(IUndoRedoService).clearUndoRedo(sheets.getId());
}

async function start(): Promise<void> {
  const saved = await loadSaved();
  const grid = createGrid("grid", saved.workbook ?? { name: "Bardic Tales" }, hasCurrentResults(saved));
  const autosave = new Autosave(grid, saved);
  await whenReady(grid);

  if (!saved.workbook) await addStarter(grid);
  returnToOpenSheet(grid);
  enterOpenCellOnLeaving(grid);
  printOpenSheet(grid, element("printed-sheet"));
  explainErrorsAtTheirCells(grid.injector);
  followGrid(grid);
  showMessage(keepOpenCell(grid, () => autosave.revision));
  element("loading").remove();

  createRoot(element("files")).render(<FileBar grid={grid} autosave={autosave} />);
  createRoot(element("pane")).render(<Pane workbook={grid.workbook} helpBase="../" />);
  // For the browser's console, and for tests to read cells that are drawn on a canvas.
  Object.assign(window, { bardicTales: grid });
}

start().catch(
  (thrown: unknown) => (element("loading").textContent = `The playground could not start. ${messageOf(thrown)}`),
);
