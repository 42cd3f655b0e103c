import { createRoot } from "react-dom/client";
import { KAY } from "../src/character/library/characters";
import { messageOf } from "../src/input/errors";
import { addCharacters } from "../src/workbook/characters";
import { Pane } from "../taskpane/Pane";
import { selectedErrorMessage } from "./error-message";
import { createGrid } from "./grid";
import { keepSaved, loadSaved } from "./storage";
import type { Grid } from "./univer-workbook";

const element = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

function whenReady({ api }: Grid): Promise<void> {
  return new Promise((resolve) =>
    api.addEvent(api.Event.LifeCycleChanged, ({ stage }) => stage >= api.Enum.LifecycleStages.Rendered && resolve()),
  );
}

async function start(): Promise<void> {
  const saved = await loadSaved();
  const grid = createGrid("grid", saved.workbook ?? { name: "Bardic Tales" });
  const { api, sheets, workbook } = grid;
  await whenReady(grid);

  const forget = keepSaved(sheets, saved.revision, (state) => (element("saved").textContent = state));
  if (!saved.workbook) await addCharacters(workbook, [KAY]);
  element("start-over").addEventListener("click", () => {
    if (confirm("Delete every sheet in the playground and start over? Export the campaign first to keep it."))
      void forget().then(() => location.reload());
  });

  const showError = (): void => void (element("cell-message").textContent = selectedErrorMessage(sheets));
  workbook.onSelectionChange(showError);
  api.getFormula().calculationResultApplied(showError);

  createRoot(element("pane")).render(<Pane workbook={workbook} helpBase="../" />);
  // For the browser's console, and for tests to read cells that are drawn on a canvas.
  Object.assign(window, { bardicTales: grid });
}

start().catch(
  (thrown: unknown) => (element("cell-message").textContent = `The playground could not start. ${messageOf(thrown)}`),
);
