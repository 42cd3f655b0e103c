import { HorizontalAlign } from "@univerjs/core";
import type { FWorksheet } from "@univerjs/sheets/facade";
import { indices } from "../../src/sheets/core/cells";
import { HIDDEN_FORMAT } from "../../src/sheets/core/plan";
import type { OpenGrid } from "../open-workbook";

/** What fits across A4 or Letter paper, on its side. */
const PAGE_PIXELS = 970;

/** The sheet's visible, filled part as a table. Text runs on over the empty cells to its right, as it does on screen. */
function tableOf(open: FWorksheet): HTMLTableElement {
  const sheet = open.getSheet();
  const texts = open.getRange(0, 0, open.getMaxRows(), open.getMaxColumns()).getDisplayValues();
  const textAt = (row: number, column: number): string =>
    sheet.getColVisible(column) && sheet.getComposedCellStyle(row, column).n?.pattern !== HIDDEN_FORMAT
      ? (texts[row]?.[column] ?? "")
      : "";
  const all = indices(0, open.getMaxColumns()).filter((column) => sheet.getColVisible(column));
  const rows = indices(0, texts.length).filter(
    (row) => sheet.getRowVisible(row) && all.some((column) => textAt(row, column)),
  );
  const columns = all.slice(0, all.findLastIndex((column) => rows.some((row) => textAt(row, column))) + 1);

  const table = document.createElement("table");
  const widths = columns.map((column) => sheet.getColumnWidth(column));
  const width = Math.max(
    PAGE_PIXELS,
    widths.reduce((total, each) => total + each, 0),
  );
  Object.assign(table.style, { width: `${width}px`, zoom: PAGE_PIXELS / width });
  for (const each of widths) table.appendChild(document.createElement("col")).style.width = `${each}px`;
  for (const row of rows) {
    const line = table.insertRow();
    let running: HTMLTableCellElement | undefined;
    for (const column of columns) {
      const text = textAt(row, column);
      const { bl, bg, cl, ht } = sheet.getComposedCellStyle(row, column);
      if (running && !text) running.colSpan++;
      else {
        const cell = Object.assign(line.insertCell(), { textContent: text });
        const usual = typeof sheet.getCell(row, column)?.v === "number" ? "right" : "left";
        const textAlign = ht === HorizontalAlign.CENTER ? "center" : ht === HorizontalAlign.RIGHT ? "right" : usual;
        Object.assign(cell.style, { fontWeight: bl ? "bold" : "", background: bg?.rgb, color: cl?.rgb, textAlign });
        running = text && textAlign === "left" ? cell : undefined;
      }
    }
  }
  return table;
}

/** The grid is a canvas, which prints blank, so the open sheet is copied into a table while printing. */
export function printOpenSheet({ sheets }: OpenGrid, holder: HTMLElement): void {
  addEventListener("beforeprint", () => holder.replaceChildren(tableOf(sheets.getActiveSheet())));
  addEventListener("afterprint", () => holder.replaceChildren());
}
