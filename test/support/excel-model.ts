import { FormulaDataModel } from "@univerjs/engine-formula";
import { sameName } from "../../src/input/names";
import { area, errorAt, formatAt, indices, isFormula, valueAt, valuesIn } from "../../src/sheets/core/cells";
import { asExcelShows, asJson, entered, enteredAsFormula, refuse } from "./excel-cells";

// Excel's object model, as far as the add-in uses it, over headless Univer and as strict as Excel is known to be.

const EVENT_NAMES = ["DataChanged", "Added", "Deleted", "RowSorted", "Calculated"];

function spanning(...areas) {
  const [row, column] = ["row", "column"].map((axis) => Math.min(...areas.map((part) => part[axis])));
  const end = (axis) => Math.max(...areas.map((part) => part[axis] + part[`${axis}s`]));
  return area(row, column, end("row") - row, end("column") - column);
}

/** Formats are accepted and not drawn; Office.js itself checks their names and versions. */
function formatting() {
  return new Proxy(function () {}, {
    get: (_, key) => (key === "then" ? undefined : formatting()),
    apply: formatting,
    set: () => true,
  });
}

export class ExcelModel {
  readonly protectedSheets = new Set();
  /** By sheet, the rows that its filter hides. */
  readonly filteredRows = new Map<string, number[]>();
  private readonly snapshots = new Map();
  private pending = [];

  reportsChanges = false;

  constructor(
    private readonly grid,
    private readonly modes,
  ) {}

  /** Hands what has been written so far to Univer. */
  async flush() {
    const changes = this.pending;
    this.pending = [];
    this.snapshots.clear();
    if (changes.length > 0) await this.grid.workbook.write(changes);
  }

  private async now(change) {
    this.pending.push(change);
    await this.flush();
  }

  private sheetNames() {
    return this.grid.sheets.getSheets().map((sheet) => sheet.getSheetName());
  }

  private async cellsOf(name) {
    if (this.pending.length > 0) await this.flush();
    if (!this.snapshots.has(name))
      this.snapshots.set(
        name,
        asExcelShows((await this.grid.workbook.read([{ sheet: name, formats: true }]))[0], this.modes),
      );
    return this.snapshots.get(name);
  }

  private spillFrom(sheet, { row, column }) {
    const { sheets } = this.grid;
    const spills = this.grid.workbook.injector.get(FormulaDataModel).getArrayFormulaRange();
    const spill = spills[sheets.getId()]?.[sheets.getSheetByName(sheet).getSheetId()]?.[row]?.[column];
    const isBlocked = sheets.getSheetByName(sheet).getSheet().getCellRaw(row, column)?.v === "#SPILL!";
    return spill && !isBlocked
      ? this.range(sheet, area(row, column, spill.endRow - row + 1, spill.endColumn - column + 1))
      : null;
  }

  private cosmetic() {
    if (this.modes.refusesCosmetics) refuse("GeneralException", "There is no printer.");
  }

  private checkShape(block, { rows, columns }) {
    if (block.length !== rows || block.some((row) => row.length !== columns))
      refuse("InvalidArgument", "The array does not match the size of the range.");
  }

  private mapped({ row: top, column: left, rows, columns }, read) {
    return indices(top, rows).map((row) => indices(left, columns).map((column) => read({ row, column })));
  }

  /** Across filtered rows, desktop Excel starts the block again at each run of visible ones. */
  private setCells(sheet, at, cells) {
    if (this.protectedSheets.has(sheet)) refuse("AccessDenied", "The sheet is protected.");
    this.checkShape(cells, at);
    const hidden = at.rows > 1 ? (this.filteredRows.get(sheet) ?? []) : [];
    let next = 0;
    const landed = cells.map((row, offset) => {
      if (!hidden.includes(at.row + offset)) return cells[next++];
      next = 0;
      return row.map(() => null);
    });
    this.pending.push({ type: "cells", sheet, at, cells: landed });
  }

  private checkUndoable() {
    if (this.modes.inUndoGroup) refuse("UndoNotSupported", "This cannot be done in an undo group.");
  }

  private lines(type, sheet, at, axis) {
    if (type === "group" && (axis === "rows" ? at.columns < 16_384 : at.rows < 1_048_576))
      refuse("InvalidArgument", "Only whole rows or columns can be grouped.");
    this.pending.push({ type, sheet, axis, first: axis === "rows" ? at.row : at.column, count: at[axis] });
  }

  /** A workbook keeps one tab in view. */
  private removeFromView(type, name) {
    this.checkUndoable();
    if (this.grid.sheets.getSheets().every((sheet) => sheet.isSheetHidden() || sheet.getSheetName() === name))
      refuse("InvalidOperation", "A workbook must contain at least one visible worksheet.");
    return this.now({ type, sheet: name });
  }

  private range(sheet, at) {
    if (at.rows < 1 || at.columns < 1 || at.row < 0 || at.column < 0) refuse("InvalidArgument", "The range is empty.");
    const usedPart = async () => {
      const { values } = await this.cellsOf(sheet);
      const used = {
        ...at,
        rows: Math.min(at.rows, values.length - at.row),
        columns: Math.min(at.columns, values[0].length - at.column),
      };
      return valuesIn({ values } as never, used)
        .flat()
        .some((cell) => cell !== "")
        ? this.range(sheet, used)
        : null;
    };
    return {
      at,
      RowIndex: at.row,
      ColumnIndex: at.column,
      RowCount: at.rows,
      ColumnCount: at.columns,
      Values: async () => {
        this.modes.cellsRead += at.rows * at.columns;
        return valuesIn(await this.cellsOf(sheet), at);
      },
      GetSpillingToRangeOrNullObject: () => this.spillFrom(sheet, at),
      Formulas: async () =>
        valuesIn({ values: (await this.cellsOf(sheet)).typed } as never, at).map((row) =>
          row.map((cell) => (isFormula(cell) ? cell.formula : cell)),
        ),
      ValueTypes: async () => {
        const cells = await this.cellsOf(sheet);
        return this.mapped(at, (position) => (errorAt(cells, position) ? "Error" : "Unknown"));
      },
      NumberFormat: async () => {
        const cells = await this.cellsOf(sheet);
        return this.mapped(at, (position) => formatAt(cells, position) ?? "General");
      },
      GetEntireRow: () => this.range(sheet, { ...at, column: 0, columns: 16_384 }),
      GetEntireColumn: () => this.range(sheet, { ...at, row: 0, rows: 1_048_576 }),
      Group: (by) => this.lines("group", sheet, at, by === "ByRows" ? "rows" : "columns"),
      setRowHidden: (on) => this.lines(on ? "fold" : "unfold", sheet, at, "rows"),
      Insert: async () => {
        await this.now({ type: "insert rows", sheet, row: at.row, rows: at.rows });
        return this.range(sheet, at);
      },
      Delete: () => this.now({ type: "delete rows", sheet, row: at.row, rows: at.rows }),
      setColumnHidden: (on) => this.lines(on ? "fold" : "unfold", sheet, at, "columns"),
      setHyperlink: () => undefined,
      setFormulas: (block) =>
        this.setCells(
          sheet,
          at,
          block.map((row) => row.map(enteredAsFormula)),
        ),
      setValues: (block) =>
        this.setCells(
          sheet,
          at,
          block.map((row) => row.map(entered)),
        ),
      ValuesAsJson: async () => {
        const cells = await this.cellsOf(sheet);
        return this.mapped(at, (position) => asJson(valueAt(cells, position), errorAt(cells, position)));
      },
      setNumberFormat: (block) => {
        this.checkShape(block, at);
        this.pending.push({ type: "style", sheet, area: at, style: { numberFormat: block[0][0] } });
      },
      _ValidateArraySize: (rows, columns) => this.checkShape(Array(rows).fill(Array(columns)), at),
      GetRow: (offset) => this.range(sheet, { ...at, row: at.row + offset, rows: 1 }),
      GetBoundingRect: (other) => this.range(sheet, spanning(at, other === "A1" ? area(0, 0) : other.at)),
      GetUsedRangeOrNullObject: usedPart,
      Select: () => this.now({ type: "show", sheet, at }),
      DataValidation: {
        setRule: ({ list }) =>
          list.source.length > 255 && refuse("InvalidArgument", "An inline list holds 255 characters."),
        setErrorAlert: () => undefined,
      },
      ConditionalFormats: {
        Add: () => ({
          DataBar: formatting(),
          Custom: {
            Format: formatting(),
            Rule: {
              setFormula: (text) =>
                text.includes("BT.") && refuse("InvalidArgument", "No custom functions in a conditional format."),
            },
          },
        }),
      },
      Merge: () => undefined,
      Format: formatting(),
    };
  }

  private sheet(typed) {
    const name =
      this.sheetNames().find((other) => sameName(other, typed)) ??
      this.grid.sheets.getSheetBySheetId(typed)?.getSheetName() ??
      refuse("ItemNotFound", `No sheet ${typed}.`);
    return {
      Id: this.grid.sheets.getSheetByName(name).getSheetId(),
      Name: name,
      Visibility: this.grid.sheets.getSheetByName(name).isSheetHidden() ? "Hidden" : "Visible",
      setVisibility: (to) =>
        to === "Visible" ? this.now({ type: "unhide sheet", sheet: name }) : this.removeFromView("hide sheet", name),
      Protection: { Protected: this.protectedSheets.has(name) },
      GetRange: () => this.range(name, area(0, 0, 1_048_576, 16_384)),
      GetCell: (row, column) => this.range(name, area(row, column)),
      GetRangeByIndexes: (row, column, rows, columns) => this.range(name, area(row, column, rows, columns)),
      GetUsedRange: async () => {
        const { values } = await this.cellsOf(name);
        return this.range(name, area(0, 0, values.length, values[0].length));
      },
      Delete: () => this.removeFromView("delete sheet", name),
      Activate: () => this.now({ type: "show", sheet: name, at: { row: 0, column: 0 } }),
      setName: (to) => {
        this.checkUndoable();
        this.checkSheetName(to, name);
        return this.now({ type: "rename sheet", sheet: name, to });
      },
      setPosition: (to) => {
        this.checkUndoable();
        return this.now({ type: "move sheet", sheet: name, to });
      },
      AutoFilter: { IsDataFiltered: this.filteredRows.has(name), Apply: () => undefined, Remove: () => undefined },
      setGridlines: () => undefined,
      setTabColor: () => this.cosmetic(),
      FreezePanes: formatting(),
      PageLayout: {
        setOrientation: () => this.cosmetic(),
        setZoom: () => this.cosmetic(),
        SetPrintTitleRows: () => this.cosmetic(),
        SetPrintArea: () => this.cosmetic(),
      },
    };
  }

  private checkSheetName(name, renamed?) {
    if (!/^[^\\/?*:[\]]{1,31}$/.test(name) || /^'|'$/.test(name) || sameName(name, "History"))
      refuse("InvalidArgument", `"${name}" cannot name a sheet.`);
    if (this.sheetNames().some((other) => other !== renamed && sameName(other, name)))
      refuse("ItemAlreadyExists", "That sheet exists.", renamed ? "Worksheet.name" : "WorksheetCollection.add");
  }

  private async addSheet(name) {
    this.checkSheetName(name);
    await this.now({ type: "add sheet", sheet: name, rows: 1000, columns: 60 });
    return this.sheet(name);
  }

  private async addName(name, formula) {
    if (!/^[\p{L}_][\p{L}\p{N}_.]{0,254}$/u.test(name) || /^[A-Z]{1,3}\d*$/i.test(name))
      refuse("InvalidArgument", `"${name}" cannot be a name.`);
    if ((await this.grid.workbook.outline()).names.some((other) => sameName(other.name, name)))
      refuse("ItemAlreadyExists", "That name exists.", "NamedItemCollection.add");
    await this.now({ type: "add name", name, target: { formula } });
    return {};
  }

  get workbook() {
    const { workbook, sheets } = this.grid;
    const active = () => sheets.getActiveSheet().getSheetName();
    const sheet = (name) => this.sheet(name);
    const listen = () => {
      if (this.modes.refusesEvents) refuse("GeneralException", "No events.");
      this.reportsChanges = true;
    };
    return {
      Application: { CalculationState: () => this.grid.settle().then(() => "Done") },
      Worksheets: {
        items: () => this.sheetNames().map(sheet),
        ...Object.fromEntries(EVENT_NAMES.map((event) => [`_Register${event}Event`, listen])),
        GetItem: sheet,
        GetActiveWorksheet: () => sheet(active()),
        Add: (name) => this.addSheet(name),
      },
      Names: {
        items: async () =>
          (await workbook.outline()).names.map(({ name, formula }) => ({ Id: name, Name: name, Formula: formula })),
        GetItem: (name) => ({
          Delete: () => this.now({ type: "delete name", name }),
          setFormula: (formula) => this.now({ type: "repoint name", name, target: { formula } }),
        }),
        Add: (name, formula) => this.addName(name, formula),
      },
      GetActiveCell: async () => {
        const { sheet: name, row, column } = await workbook.activeCell();
        return this.range(name, area(row, column));
      },
      GetSelectedRange: () => {
        const { startRow, startColumn, endRow, endColumn } = sheets.getActiveSheet().getActiveRange().getRange();
        return this.range(active(), area(startRow, startColumn, endRow - startRow + 1, endColumn - startColumn + 1));
      },
    };
  }
}
