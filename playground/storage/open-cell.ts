import { cellName } from "../../src/sheets/core/cells";
import type { OpenGrid } from "../open-workbook";

const KEY = "bardic-tales/playground/open cell";

interface OpenCell {
  sheet: string;
  address: string;
  text: string;
}

/**
 * Keeps what is in a cell's editor when the tab closes, and enters it on the next visit. It goes to localStorage, since
 * a closing page cannot wait for the workbook to be stored. Gives a sentence for the user, or "".
 */
export function keepOpenCell({ api, sheets }: OpenGrid, revision: () => number): string {
  let open: OpenCell | undefined;
  api.addEvent(api.Event.SheetEditChanging, ({ worksheet, row, column, value }) => {
    open = { sheet: worksheet.getSheetName(), address: cellName({ row, column }), text: value.toPlainText() };
  });
  addEventListener("pagehide", () => {
    if (open && sheets.isCellEditing()) localStorage.setItem(KEY, JSON.stringify({ ...open, revision: revision() }));
  });
  api.addEvent(api.Event.SheetEditEnded, () => (open = undefined));

  const left = JSON.parse(localStorage.getItem(KEY) ?? "null") as (OpenCell & { revision: number }) | null;
  localStorage.removeItem(KEY);
  if (!left) return "";
  const typing = `You were typing "${left.text}" in ${left.address} on ${left.sheet}.`;
  const sheet = sheets.getSheetByName(left.sheet);
  if (!sheet || left.revision !== revision()) return `${typing} The workbook has changed since, so it was not entered.`;
  sheet.getRange(left.address).setValue(left.text);
  return `${typing} It has been entered.`;
}
