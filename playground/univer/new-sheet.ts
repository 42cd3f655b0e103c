import {
  BooleanNumber,
  type IColumnData,
  type ICellData,
  type IFreeze,
  type IRowData,
  type IWorksheetData,
  type Styles,
  VerticalAlign,
} from "@univerjs/core";
import { indices, positionsIn } from "../../src/sheets/core/cells";
import { type Change, type ChangeOf, type PageSetup, shiftsCells } from "../../src/sheets/core/changes";
import { type Matrix, rangeOf, styleData } from "./cells";

// A new sheet is created with its formatting in place, which is several times faster than a command for each format.

const ROW_HEIGHT = 21;
const TITLE_HEIGHT = 32;
const BUILT_IN: readonly Change["type"][] = ["style", "page", "row height", "hide columns", "group", "fold", "unfold"];

/** Univer has no groups, so their rows and columns carry this mark for a saved file. */
export const GROUPED = { outlineLevel: 1 };

export const freezeOf = ({ frozenRows = 0, frozenColumns = 0 }: Partial<PageSetup>): IFreeze => ({
  ySplit: frozenRows,
  startRow: frozenRows || -1,
  xSplit: frozenColumns,
  startColumn: frozenColumns || -1,
});

/** Univer has no page set-up, so it is kept aside for a saved file. */
export const printingOf = ({ landscape, printArea, titleRows }: PageSetup): Record<string, unknown> => ({
  page: { landscape, printArea, titleRows },
});

/** The formatting changes that follow a sheet's creation and can be built into it. */
export function formatsOfNewSheet(sheet: string, following: readonly Change[]): Change[] {
  const own = following.filter((change) => "sheet" in change && change.sheet === sheet);
  const end = own.findIndex((change) => shiftsCells(change) || change.type === "clear style");
  return (end < 0 ? own : own.slice(0, end)).filter(({ type }) => BUILT_IN.includes(type));
}

function styledCells(changes: readonly ChangeOf<"style">[], known: Styles): Matrix {
  const cells: Matrix = {};
  for (const { area, style } of changes) {
    const layered = new Map<ICellData["s"], ICellData["s"]>();
    for (const { row, column } of positionsIn(area)) {
      const cell = ((cells[row] ??= {})[column] ??= {});
      if (!layered.has(cell.s)) layered.set(cell.s, known.setValue({ ...known.get(cell.s), ...styleData(style) }));
      cell.s = layered.get(cell.s);
    }
  }
  return cells;
}

export function newSheetData(
  { sheet, rows, columns }: ChangeOf<"add sheet">,
  formats: readonly Change[],
  known: Styles,
): Partial<IWorksheetData> {
  const styles = formats.filter((format) => format.type === "style");
  const setup = formats.findLast((format) => format.type === "page")?.setup;
  const rowData: Record<number, Partial<IRowData>> = { 0: { h: TITLE_HEIGHT, ia: BooleanNumber.FALSE } };
  const columnData: Record<number, Partial<IColumnData>> = { ...setup?.widths.map((pixels) => ({ w: pixels })) };
  for (const format of formats) {
    if (format.type === "row height")
      for (const row of indices(format.row, format.rows))
        rowData[row] = { ...rowData[row], h: format.pixels, ia: BooleanNumber.FALSE };
    if (format.type === "hide columns")
      for (const column of indices(format.column, format.columns)) (columnData[column] ??= {}).hd = BooleanNumber.TRUE;
    if ("axis" in format) {
      const lines = format.axis === "rows" ? rowData : columnData;
      const hd = format.type === "fold" ? BooleanNumber.TRUE : BooleanNumber.FALSE;
      for (const line of indices(format.first, format.count))
        Object.assign((lines[line] ??= {}), format.type === "group" ? { custom: GROUPED } : { hd });
    }
  }
  return {
    name: sheet,
    rowCount: Math.max(rows, ...Object.keys(rowData).map((row) => Number(row) + 1)),
    columnCount: Math.max(columns, ...Object.keys(columnData).map((column) => Number(column) + 1)),
    showGridlines: BooleanNumber.FALSE,
    defaultRowHeight: ROW_HEIGHT,
    defaultStyle: { fs: 10, vt: VerticalAlign.MIDDLE },
    rowData,
    columnData,
    cellData: styledCells(styles, known),
    mergeData: styles.filter(({ style }) => style.merge).map(({ area }) => rangeOf(area)),
    ...(setup && { tabColor: setup.tabColor, freeze: freezeOf(setup), custom: printingOf(setup) }),
  };
}
