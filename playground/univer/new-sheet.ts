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
export function looksOfNewSheet(sheet: string, following: readonly Change[]): Change[] {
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
  looks: readonly Change[],
  known: Styles,
): Partial<IWorksheetData> {
  const styles = looks.filter((look) => look.type === "style");
  const setup = looks.findLast((look) => look.type === "page")?.setup;
  const rowData: Record<number, Partial<IRowData>> = { 0: { h: TITLE_HEIGHT, ia: BooleanNumber.FALSE } };
  const columnData: Record<number, Partial<IColumnData>> = { ...setup?.widths.map((pixels) => ({ w: pixels })) };
  for (const look of looks) {
    if (look.type === "row height")
      for (const row of indices(look.row, look.rows))
        rowData[row] = { ...rowData[row], h: look.pixels, ia: BooleanNumber.FALSE };
    if (look.type === "hide columns")
      for (const column of indices(look.column, look.columns)) (columnData[column] ??= {}).hd = BooleanNumber.TRUE;
    if ("axis" in look) {
      const lines = look.axis === "rows" ? rowData : columnData;
      const hd = look.type === "fold" ? BooleanNumber.TRUE : BooleanNumber.FALSE;
      for (const line of indices(look.first, look.count))
        Object.assign((lines[line] ??= {}), look.type === "group" ? { custom: GROUPED } : { hd });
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
