import type { Area } from "../../src/sheets/core/cells";
import {
  type Change,
  type ChangeOf,
  highlightFormula,
  type PageSetup,
  POINTS_PER_PIXEL,
  type Style,
} from "../../src/sheets/core/changes";
import { linesOf, rangeOf, rowsOf } from "./ranges";

/** An Office.js call that only formats a sheet. Calls of one `kind` tend to be refused together. */
export interface FormatCall {
  /** Its name in a warning to the user. */
  kind: string;
  sheet: string;
  queue: (sheet: Excel.Worksheet) => unknown;
}

/** Excel may refuse to remove a filter that does not exist, so this kind of refusal is not reported. */
export const OLD_FILTER = "old filter";

const FONT = { name: "Arial", size: 10 };
const ALIGNMENTS = { left: "Left", center: "Center", right: "Right" } as const;
const EDGES = ["EdgeTop", "EdgeBottom", "EdgeLeft", "EdgeRight"] as const;

function bordersOf({ format }: Excel.Range, { rows, columns }: Area): Excel.RangeBorder[] {
  return [
    ...EDGES,
    ...(rows > 1 ? (["InsideHorizontal"] as const) : []),
    ...(columns > 1 ? (["InsideVertical"] as const) : []),
  ].map((edge) => format.borders.getItem(edge));
}

function applyStyle(
  range: Excel.Range,
  area: Area,
  { bold, italic, underline, size, color, fill, align, wrap, grid, numberFormat, merge }: Style,
): void {
  const { format } = range;
  if (merge) range.merge();
  if (bold !== undefined) format.font.bold = bold;
  if (italic !== undefined) format.font.italic = italic;
  if (underline) format.font.underline = "Single";
  if (size) format.font.size = size;
  if (color) format.font.color = color;
  if (fill) format.fill.color = fill;
  if (align) format.horizontalAlignment = ALIGNMENTS[align];
  if (wrap) format.set({ wrapText: true, verticalAlignment: "Top" });
  if (numberFormat)
    range.numberFormat = Array.from({ length: area.rows }, () => Array<string>(area.columns).fill(numberFormat));
  if (grid) for (const border of bordersOf(range, area)) border.set({ style: "Continuous", color: grid });
}

/** Clearing "Formats" would remove conditional formats too. The top border stays, as the row above shares it. */
function clearStyle(range: Excel.Range, area: Area): void {
  const { format } = range;
  format.fill.clear();
  format.font.set({ ...FONT, bold: false, italic: false, underline: "None", color: "#000000" });
  format.horizontalAlignment = "General";
  for (const border of bordersOf(range, area).slice(1)) border.style = "None";
}

function applyWidths(sheet: Excel.Worksheet, widths: readonly number[]): void {
  widths.forEach((pixels, column) => {
    if (pixels === widths[column - 1]) return;
    const run = widths.slice(column).findIndex((other) => other !== pixels);
    sheet.getRangeByIndexes(0, column, 1, run < 0 ? widths.length - column : run).format.columnWidth =
      pixels * POINTS_PER_PIXEL;
  });
}

function applyFreeze(sheet: Excel.Worksheet, { frozenRows = 0, frozenColumns = 0 }: PageSetup): void {
  if (frozenRows > 0 && frozenColumns > 0)
    sheet.freezePanes.freezeAt(sheet.getRangeByIndexes(0, 0, frozenRows, frozenColumns));
  else if (frozenRows > 0) sheet.freezePanes.freezeRows(frozenRows);
  else if (frozenColumns > 0) sheet.freezePanes.freezeColumns(frozenColumns);
}

function applyPrinting(sheet: Excel.Worksheet, { printArea, landscape, titleRows }: PageSetup): void {
  sheet.pageLayout.orientation = landscape ? "Landscape" : "Portrait";
  // One page wide, and as many long as it takes.
  sheet.pageLayout.zoom = { horizontalFitToPages: 1, verticalFitToPages: 100 };
  if (printArea) sheet.pageLayout.setPrintArea(rangeOf(sheet, printArea));
  if (titleRows) sheet.pageLayout.setPrintTitleRows(rowsOf(sheet, titleRows));
}

function applyList(sheet: Excel.Worksheet, { area, source }: ChangeOf<"list">): void {
  const { dataValidation } = rangeOf(sheet, area);
  dataValidation.rule = {
    list: { inCellDropDown: true, source: "formula" in source ? source.formula : source.join(",") },
  };
  dataValidation.errorAlert = { showAlert: false, style: "Information", title: "", message: "" };
}

function applyHighlight(sheet: Excel.Worksheet, { area, when, color, fill }: ChangeOf<"highlight">): void {
  const { custom } = rangeOf(sheet, area).conditionalFormats.add("Custom");
  custom.rule.formula = highlightFormula(when, area);
  custom.format.font.color = color;
  custom.format.fill.color = fill;
}

function applyBar(sheet: Excel.Worksheet, { area, least, most, color }: ChangeOf<"bar">): void {
  const { dataBar } = rangeOf(sheet, area).conditionalFormats.add("DataBar");
  dataBar.lowerBoundRule = { type: "Number", formula: String(least) };
  dataBar.upperBoundRule = { type: "Number", formula: String(most) };
  dataBar.positiveFormat.set({ fillColor: color, gradientFill: false });
}

function show(sheet: Excel.Worksheet, { at }: ChangeOf<"show">): void {
  sheet.activate();
  sheet.getCell(at.row, at.column).select();
}

/** The formatting calls for a change. If Excel refuses them, the action still succeeds. */
export function formatCallsOf(change: Change): FormatCall[] {
  if (!("sheet" in change)) return [];
  const call = (kind: string, queue: FormatCall["queue"]): FormatCall[] => [{ kind, sheet: change.sheet, queue }];
  switch (change.type) {
    case "add sheet":
      return call("font", (sheet) => sheet.getRange().format.font.set(FONT));
    case "style":
      return call("cell formats", (sheet) => applyStyle(rangeOf(sheet, change.area), change.area, change.style));
    case "clear style":
      return call("cell formats", (sheet) => clearStyle(rangeOf(sheet, change.area), change.area));
    case "list":
      return call("drop-downs", (sheet) => applyList(sheet, change));
    case "highlight":
      return call("highlights", (sheet) => applyHighlight(sheet, change));
    case "bar":
      return call("data bars", (sheet) => applyBar(sheet, change));
    case "filter":
      return [
        ...call(OLD_FILTER, (sheet) => sheet.autoFilter.remove()),
        ...call("filter buttons", (sheet) => sheet.autoFilter.apply(rangeOf(sheet, change.area))),
      ];
    case "row height":
      return call(
        "row heights",
        (sheet) => (rowsOf(sheet, change).format.rowHeight = change.pixels * POINTS_PER_PIXEL),
      );
    case "hide columns":
      return call("hidden columns", (sheet) => (rangeOf(sheet, { ...change, row: 0, rows: 1 }).columnHidden = true));
    case "group":
      return call("groups", (sheet) => linesOf(sheet, change).group(change.axis === "rows" ? "ByRows" : "ByColumns"));
    case "fold":
    case "unfold": {
      const hidden = change.axis === "rows" ? "rowHidden" : "columnHidden";
      return call("folding", (sheet) => (linesOf(sheet, change)[hidden] = change.type === "fold"));
    }
    case "page":
      return [
        ...call("column widths", (sheet) => applyWidths(sheet, change.setup.widths)),
        ...call("frozen panes", (sheet) => applyFreeze(sheet, change.setup)),
        ...call("gridlines", (sheet) => (sheet.showGridlines = false)),
        ...call("tab colour", (sheet) => (sheet.tabColor = change.setup.tabColor)),
        ...call("page set-up", (sheet) => applyPrinting(sheet, change.setup)),
      ];
    case "show":
      return call("selection", (sheet) => show(sheet, change));
    default:
      return [];
  }
}
