import { BooleanNumber, DataValidationRenderMode, type ICellData, type IRange, VerticalAlign } from "@univerjs/core";
import type { FUniver } from "@univerjs/core/facade";
import type {} from "@univerjs/sheets-conditional-formatting/facade";
import type {} from "@univerjs/sheets-data-validation/facade";
import type { FWorkbook, FWorksheet } from "@univerjs/sheets/facade";
import { sameName } from "../src/input/names";
import { type Area, indices } from "../src/sheets/cells";
import { cellsOf, type Change, type PageSetup } from "../src/sheets/changes";
import { SheetNameTaken } from "../src/workbook/workbook";
import { cellData, styleData } from "./univer-cells";

type Matrix = Record<number, Record<number, ICellData>>;

const ROW_HEIGHT = 21;
const TITLE_HEIGHT = 32;

const rangeOf = ({ row, column, rows, columns }: Area): IRange => ({
  startRow: row,
  startColumn: column,
  endRow: row + rows - 1,
  endColumn: column + columns - 1,
});

export function sheetNamed(workbook: FWorkbook, name: string): FWorksheet {
  const sheet = workbook.getSheets().find((candidate) => sameName(candidate.getSheetName(), name));
  if (!sheet) throw new Error(`There is no sheet "${name}".`);
  return sheet;
}

/** Applies changes to Univer. Cells and styles are gathered and set together, since each command has a high fixed cost. */
export class UniverWriter {
  private readonly pending = new Map<string, Matrix>();

  constructor(
    private readonly api: FUniver,
    private readonly workbook: FWorkbook,
  ) {}

  apply(change: Change): void {
    if (change.type === "cells") {
      for (const { row, column, input } of cellsOf(change))
        Object.assign(this.pendingCell(change.sheet, row, column), cellData(input));
    } else if (change.type === "style") {
      this.style(change);
    } else {
      this.flush();
      this.command(change);
    }
  }

  flush(): void {
    for (const [name, matrix] of this.pending) {
      const sheet = sheetNamed(this.workbook, name);
      const lastRow = Math.max(...Object.keys(matrix).map(Number));
      const lastColumn = Math.max(...Object.values(matrix).map((row) => Math.max(...Object.keys(row).map(Number))));
      if (lastRow >= sheet.getMaxRows()) sheet.setRowCount(lastRow + 200);
      if (lastColumn >= sheet.getMaxColumns()) sheet.setColumnCount(lastColumn + 10);
      sheet.getRange(0, 0).setValues(matrix);
    }
    this.pending.clear();
  }

  private pendingCell(sheet: string, row: number, column: number): ICellData {
    const matrix = this.pending.get(sheet) ?? {};
    this.pending.set(sheet, matrix);
    return ((matrix[row] ??= {})[column] ??= {});
  }

  private style({ sheet, area, style }: Extract<Change, { type: "style" }>): void {
    const data = styleData(style);
    for (const row of indices(area.row, area.rows)) {
      for (const column of indices(area.column, area.columns)) {
        const cell = this.pendingCell(sheet, row, column);
        cell.s = { ...(cell.s as object), ...data };
      }
    }
    if (style.merge) sheetNamed(this.workbook, sheet).getRange(rangeOf(area)).merge();
  }

  private page(sheet: FWorksheet, { widths, frozenRows = 0, frozenColumns = 0, tabColor }: PageSetup): void {
    widths.forEach((width, column) => sheet.setColumnWidth(column, width));
    sheet.setTabColor(tabColor);
    if (frozenRows > 0)
      sheet.setFreeze({
        ySplit: frozenRows,
        startRow: frozenRows,
        xSplit: frozenColumns,
        startColumn: frozenColumns || -1,
      });
  }

  private command(change: Exclude<Change, { type: "cells" | "style" }>): unknown {
    const { workbook } = this;
    if (change.type === "add name") return workbook.insertDefinedName(change.name, change.target.formula.slice(1));
    if (change.type === "delete name") return workbook.deleteDefinedName(change.name);
    if (change.type === "add sheet") {
      if (workbook.getSheets().some((sheet) => sameName(sheet.getSheetName(), change.sheet)))
        throw new SheetNameTaken(`There is already a sheet "${change.sheet}".`);
      const look = {
        showGridlines: BooleanNumber.FALSE,
        defaultRowHeight: ROW_HEIGHT,
        rowData: { 0: { h: TITLE_HEIGHT, ia: BooleanNumber.FALSE } },
        defaultStyle: { fs: 10, vt: VerticalAlign.MIDDLE },
      };
      return workbook.create(change.sheet, change.rows, change.columns, { sheet: look });
    }
    const sheet = sheetNamed(workbook, change.sheet);
    switch (change.type) {
      case "delete sheet":
        return workbook.deleteSheet(sheet);
      case "list": {
        const { source, area } = change;
        const rule = this.api
          .newDataValidation()
          .requireValueInList("formula" in source ? [] : [...source])
          .setAllowBlank(true)
          .setAllowInvalid(true);
        const built = rule
          .setOptions({
            renderMode: area.rows > 20 ? DataValidationRenderMode.TEXT : DataValidationRenderMode.ARROW,
            showErrorMessage: false,
          })
          .build();
        if ("formula" in source) built.rule.formula1 = source.formula;
        return sheet.getRange(rangeOf(area)).setDataValidation(built);
      }
      case "highlight": {
        const rule = sheet
          .newConditionalFormattingRule()
          .whenFormulaSatisfied(change.when.formula)
          .setFontColor(change.color)
          .setBackground(change.fill);
        return sheet.addConditionalFormattingRule(rule.setRanges([rangeOf(change.area)]).build());
      }
      case "page":
        return this.page(sheet, change.setup);
      case "show":
        sheet.activate();
        return sheet.getRange(change.at.row, change.at.column).activate();
    }
  }
}
