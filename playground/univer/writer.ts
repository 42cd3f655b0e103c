import { DataValidationRenderMode, Direction, type ICellData, type Injector } from "@univerjs/core";
import type { FUniver } from "@univerjs/core/facade";
import type {} from "@univerjs/sheets-conditional-formatting/facade";
import type {} from "@univerjs/sheets-data-validation/facade";
import type {} from "@univerjs/sheets-filter/facade";
import { CFValueType } from "@univerjs/sheets-conditional-formatting";
import {
  InsertRowByRangeCommand,
  InsertSheetCommand,
  SetColDataCommand,
  SetColHiddenMutation,
  SetColVisibleMutation,
  SetRowDataCommand,
  SetRowHiddenMutation,
  SetRowVisibleMutation,
  SetWorksheetColWidthMutation,
} from "@univerjs/sheets";
import type { FWorkbook, FWorksheet } from "@univerjs/sheets/facade";
import { sameName } from "../../src/input/names";
import { type Area, area, indices, positionsIn } from "../../src/sheets/core/cells";
import { cellsOf, highlightFormula, type Change, type ChangeOf, type PageSetup } from "../../src/sheets/core/changes";
import { SheetNameTaken } from "../../src/workbook/workbook";
import { cellData, type Matrix, rangeOf, styleData } from "./cells";
import { changeName } from "./names";
import { freezeOf, GROUPED, formatsOfNewSheet, newSheetData, printingOf } from "./new-sheet";

type HighlightRule = ReturnType<ReturnType<FWorksheet["newConditionalFormattingRule"]>["whenNumberGreaterThan"]>;

/** These changes do not depend on earlier cells, so the pending cells need not be flushed before them. */
const LEAVES_CELLS: readonly Change["type"][] = ["add name", "list", "highlight", "bar", "page", "hide columns"];

export function sheetNamed(workbook: FWorkbook, name: string): FWorksheet {
  const sheet =
    workbook.getSheetByName(name) ?? workbook.getSheets().find((candidate) => sameName(candidate.getSheetName(), name));
  if (!sheet) throw new Error(`There is no sheet "${name}".`);
  return sheet;
}

function highlightRule(sheet: FWorksheet, { when, area }: ChangeOf<"highlight">): HighlightRule {
  const rule = sheet.newConditionalFormattingRule();
  switch (when.is) {
    case "starting with":
      return rule.whenTextStartsWith(when.text);
    case "equal to":
      return rule.whenTextEqualTo(when.text);
    case "under":
      return rule.whenNumberLessThan(when.number);
    case "over":
      return rule.whenNumberGreaterThan(when.number);
    case "the highest":
      return rule.setRank({ isBottom: false, isPercent: false, value: 1 });
    case "unlike the next cell":
      return rule.whenFormulaSatisfied(highlightFormula(when, area));
  }
}

/** Applies changes to Univer. Cells and styles are gathered and set together, since each command has a high fixed cost. */
export class UniverWriter {
  private readonly pending = new Map<string, Matrix>();

  constructor(
    private readonly injector: Injector,
    private readonly api: FUniver,
    private readonly workbook: FWorkbook,
  ) {}

  write(changes: readonly Change[]): void {
    const builtIn = new Set<Change>();
    for (const [index, change] of changes.entries()) {
      if (builtIn.has(change)) continue;
      if (change.type === "add sheet") {
        const formats = formatsOfNewSheet(change.sheet, changes.slice(index + 1));
        for (const format of formats) builtIn.add(format);
        this.addSheet(change, formats);
      } else if (change.type === "cells") {
        for (const { row, column, input } of cellsOf(change))
          Object.assign(this.pendingCell(change.sheet, row, column), cellData(input));
      } else if (change.type === "style") {
        this.style(change);
      } else {
        if (!LEAVES_CELLS.includes(change.type)) this.flush();
        this.command(change);
      }
    }
    this.flush();
  }

  private addSheet(change: ChangeOf<"add sheet">, formats: readonly Change[]): void {
    if (this.workbook.getSheets().some((sheet) => sameName(sheet.getSheetName(), change.sheet)))
      throw new SheetNameTaken(`There is already a sheet "${change.sheet}".`);
    this.api.syncExecuteCommand(InsertSheetCommand.id, {
      unitId: this.workbook.getId(),
      sheet: newSheetData(change, formats, this.workbook.getWorkbook().getStyles()),
    });
  }

  private flush(): void {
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

  private style({ sheet, area, style }: ChangeOf<"style">): void {
    for (const { row, column } of positionsIn(area)) {
      const cell = this.pendingCell(sheet, row, column);
      cell.s = { ...(cell.s as object), ...styleData(style) };
    }
    if (style.merge) sheetNamed(this.workbook, sheet).getRange(rangeOf(area)).merge();
  }

  /** Univer's facade would copy the row above as it is displayed, turning its conditional formats into fixed ones. */
  private insertRows(sheet: FWorksheet, { row, rows }: Pick<Area, "row" | "rows">): void {
    const inserted = area(row, 0, rows, sheet.getMaxColumns());
    const cellValue: Matrix = {};
    for (const cell of row > 0 ? positionsIn(inserted) : []) {
      const style = sheet.getSheet().getCellRaw(row - 1, cell.column)?.s;
      if (style) (cellValue[cell.row] ??= {})[cell.column] = { s: style };
    }
    this.api.syncExecuteCommand(InsertRowByRangeCommand.id, {
      unitId: this.workbook.getId(),
      subUnitId: sheet.getSheetId(),
      direction: row > 0 ? Direction.DOWN : Direction.UP,
      range: rangeOf(inserted),
      cellValue,
    });
  }

  private page(sheet: FWorksheet, setup: PageSetup): void {
    // The command for a width measures every row again, which takes seconds in all; its mutation does not.
    this.api.syncExecuteCommand(SetWorksheetColWidthMutation.id, {
      unitId: this.workbook.getId(),
      subUnitId: sheet.getSheetId(),
      ranges: [rangeOf({ row: 0, column: 0, rows: 1, columns: setup.widths.length })],
      colWidth: { ...setup.widths },
    });
    sheet.setTabColor(setup.tabColor).setFreeze(freezeOf(setup)).setCustomMetadata(printingOf(setup));
  }

  /** Univer's commands for hiding would move the selection, and be a step of its undo. */
  private lines(sheet: FWorksheet, { type, axis, first, count }: ChangeOf<"group" | "fold" | "unfold">): void {
    const marks = Object.fromEntries(indices(first, count).map((line) => [line, { custom: GROUPED }]));
    const commands = {
      rows: { group: SetRowDataCommand, fold: SetRowHiddenMutation, unfold: SetRowVisibleMutation },
      columns: { group: SetColDataCommand, fold: SetColHiddenMutation, unfold: SetColVisibleMutation },
    };
    const covered =
      axis === "rows" ? area(first, 0, count, sheet.getMaxColumns()) : area(0, first, sheet.getMaxRows(), count);
    this.api.syncExecuteCommand(commands[axis][type].id, {
      unitId: this.workbook.getId(),
      subUnitId: sheet.getSheetId(),
      ...(type === "group" ? { [axis === "rows" ? "rowData" : "columnData"]: marks } : { ranges: [rangeOf(covered)] }),
    });
  }

  private command(change: Exclude<Change, { type: "add sheet" | "cells" | "style" }>): unknown {
    const { workbook } = this;
    if ("name" in change) return changeName(this.injector, workbook.getId(), change);
    const sheet = sheetNamed(workbook, change.sheet);
    switch (change.type) {
      case "delete sheet":
        return workbook.deleteSheet(sheet);
      case "rename sheet":
        return sheet.setName(change.to);
      case "move sheet":
        return workbook.moveSheet(sheet, change.to);
      case "hide sheet":
        return sheet.hideSheet();
      case "unhide sheet":
        return sheet.showSheet();
      case "group":
      case "fold":
      case "unfold":
        return this.lines(sheet, change);
      case "insert rows":
        return this.insertRows(sheet, change);
      case "delete rows":
        return sheet.deleteRows(change.row, change.rows);
      case "row height":
        return sheet.setRowHeightsForced(change.row, change.rows, change.pixels);
      case "hide columns":
        return sheet.hideColumns(change.column, change.columns);
      case "clear style":
        return sheet.getRange(rangeOf(change.area)).clearFormat();
      case "filter":
        sheet.getFilter()?.remove();
        return sheet.getRange(rangeOf(change.area)).createFilter();
      case "bar": {
        const bound = (value: number): { type: CFValueType; value: number } => ({ type: CFValueType.num, value });
        const rule = sheet.newConditionalFormattingRule().setDataBar({
          min: bound(change.least),
          max: bound(change.most),
          positiveColor: change.color,
          nativeColor: change.color,
          isGradient: false,
          isShowValue: true,
        });
        return sheet.addConditionalFormattingRule(rule.setRanges([rangeOf(change.area)]).build());
      }
      case "list": {
        const { source, area } = change;
        const rule = this.api
          .newDataValidation()
          .requireValueInList("formula" in source ? [] : [...source])
          .setAllowBlank(true)
          .setAllowInvalid(true);
        const built = rule
          .setOptions({
            renderMode: area.rows > 1 ? DataValidationRenderMode.TEXT : DataValidationRenderMode.ARROW,
            showErrorMessage: false,
          })
          .build();
        if ("formula" in source) built.rule.formula1 = source.formula;
        return sheet.getRange(rangeOf(area)).setDataValidation(built);
      }
      case "highlight": {
        const rule = highlightRule(sheet, change).setFontColor(change.color).setBackground(change.fill);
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
