import {
  CommandType,
  generateRandomId,
  type ICellData,
  type Injector,
  IUndoRedoService,
  type Nullable,
} from "@univerjs/core";
import type { FUniver } from "@univerjs/core/facade";
import { ERROR_TYPE_SET, type ErrorType } from "@univerjs/engine-formula";
import { SetRangeValuesMutation, SetWorksheetActiveOperation } from "@univerjs/sheets";
import type { FWorkbook, FWorksheet } from "@univerjs/sheets/facade";
import type { CellValue } from "../../src/input/cells";
import { findByName } from "../../src/input/names";
import {
  area,
  cellName,
  contains,
  indices,
  type Position,
  type SheetCells,
  valuesIn,
} from "../../src/sheets/core/cells";
import { type Change, isViewChange } from "../../src/sheets/core/changes";
import { CORNER } from "../../src/sheets/core/kinds";
import { type FoundCell, sheetFrom } from "../../src/workbook/found-cells";
import {
  type ChangeListener,
  type Tabs,
  checkSelectionSize,
  type Outline,
  type OutlinedSheet,
  type ReadRequest,
  requestOf,
  type Workbook,
} from "../../src/workbook/workbook";
import { rangeOf, valueOf } from "./cells";
import { spilledValues, type SpilledValues } from "./spills";
import { sheetNamed, UniverWriter } from "./writer";

const SELECTION_COMMANDS = [
  "sheet.operation.set-selections",
  "sheet.operation.set-worksheet-active",
  "sheet.mutation.set-worksheet-name",
];

/** The mutations that can alter what is read. Univer also has some for widths, rules and its own bookkeeping. */
const EDIT =
  /^sheet\.mutation\.(set-range-values|move-|reorder-range|(insert|remove)-(row|col|sheet)|set-worksheet-(name|order|hidden))|defined-name/;

const MOVING: readonly Change["type"][] = ["add sheet", "unhide sheet", "insert rows", "delete rows"];

const isErrorText = (value: CellValue): boolean => ERROR_TYPE_SET.has(value as ErrorType);

export interface Grid {
  api: FUniver;
  sheets: FWorkbook;
  workbook: UniverWorkbook;
}

export class UniverWorkbook implements Workbook {
  private readonly spilled: SpilledValues;
  /** Cached by sheet id until the sheet changes, since measuring a sheet walks all its cells. */
  private readonly extents = new Map<string, { rows: number; columns: number }>();
  /**
   * Univer's undo of a renamed or deleted tab leaves stale results, so such a change clears its history, as in Excel.
   */
  private historyIsBroken = false;
  private isOneStep = false;

  constructor(
    private readonly injector: Injector,
    private readonly api: FUniver,
    private readonly workbook: FWorkbook,
    private readonly onShow: (at: Position) => void = () => undefined,
    private readonly settle: () => Promise<unknown>,
  ) {
    this.spilled = spilledValues(injector, workbook.getId());
    api.addEvent(api.Event.CommandExecuted, ({ id, params }) => {
      if (!EDIT.test(id)) return;
      if (params?.subUnitId) this.extents.delete(params.subUnitId);
      else if (!/insert-sheet|defined-name/.test(id)) this.extents.clear();
    });
  }

  async outline(unchanged: readonly OutlinedSheet[] = []): Promise<Outline> {
    const cornerOf = (sheet: FWorksheet): CellValue[][] =>
      indices(0, CORNER.rows).map((row) =>
        indices(0, CORNER.columns).map((column) => valueOf(sheet.getSheet().getCellRaw(row, column))),
      );
    return {
      sheets: this.workbook.getSheets().map((sheet) => ({
        name: sheet.getSheetName(),
        corner: findByName(unchanged, sheet.getSheetName())?.corner ?? cornerOf(sheet),
        isProtected: false,
        isHidden: sheet.isSheetHidden(),
        ...this.extentOf(sheet),
      })),
      names: this.workbook
        .getDefinedNames()
        .map((name) => ({ name: name.getName(), formula: `=${name.getFormulaOrRefString().replace(/^=/, "")}` })),
      activeSheet: this.workbook.getActiveSheet().getSheetName(),
    };
  }

  async tabs(): Promise<Tabs> {
    return {
      names: this.workbook.getSheets().map((sheet) => sheet.getSheetName()),
      active: this.workbook.getActiveSheet().getSheetName(),
    };
  }

  async read(sheets: readonly (string | ReadRequest)[]): Promise<SheetCells[]> {
    return sheets.map(requestOf).map((request) => this.cellsOf(sheetNamed(this.workbook, request.sheet), request));
  }

  async write(changes: readonly Change[]): Promise<void> {
    const open = this.workbook.getActiveSheet();
    const selected = open.getActiveRange();
    const isUndoable = this.isOneStep && !changes.every(isViewChange);
    if (isUndoable) this.returnHereOn("undoMutations");
    new UniverWriter(this.injector, this.api, this.workbook).write(changes);
    const shown = changes.findLast((change) => change.type === "show");
    if (shown) this.onShow(shown.at);
    // Unlike Excel, Univer selects a new sheet or row, so the selection is put back.
    else if (changes.some(({ type }) => MOVING.includes(type)) && this.workbook.getSheetBySheetId(open.getSheetId())) {
      open.activate();
      selected?.activate();
    }
    if (this.workbook.getActiveSheet().isSheetHidden())
      this.workbook
        .getSheets()
        .find((sheet) => !sheet.isSheetHidden())
        ?.activate();
    if (isUndoable) this.returnHereOn("redoMutations");
    this.historyIsBroken ||= changes.some(({ type }) => type === "rename sheet" || type === "delete sheet");
  }

  async asOneStep(writing: () => Promise<void>): Promise<void> {
    const history = this.injector.get(IUndoRedoService);
    const group = history.beginUndoRedoGroup(this.workbook.getId(), generateRandomId(), "append");
    this.historyIsBroken = false;
    this.isOneStep = true;
    try {
      await writing();
    } finally {
      this.isOneStep = false;
      group.dispose();
      if (this.historyIsBroken) history.clearUndoRedo(this.workbook.getId());
    }
  }

  async calculated(): Promise<void> {
    await this.settle();
  }

  async activeCell(): Promise<Position & { sheet: string }> {
    const sheet = this.workbook.getActiveSheet();
    const cell = sheet.getActiveCell();
    return { sheet: sheet.getSheetName(), row: cell?.getRow() || 0, column: cell?.getColumn() || 0 };
  }

  async selectedCells(): Promise<CellValue[][]> {
    const sheet = this.workbook.getActiveSheet();
    const cells = this.cellsOf(sheet);
    const { startRow, startColumn, endRow, endColumn } = sheet.getActiveRange()?.getRange() ?? rangeOf(area(0, 0));
    // Whole columns or rows, chosen through the name box, have NaN for their other two bounds.
    const row = startRow || 0;
    const column = startColumn || 0;
    const rows = Math.min(endRow + 1 || Infinity, cells.values.length) - row;
    const columns = Math.min(endColumn + 1 || Infinity, cells.values[0]?.length ?? 0) - column;
    checkSelectionSize(rows * columns);
    return valuesIn(cells, { row, column, rows, columns });
  }

  onSelectionChange(listener: () => void): () => void {
    const subscription = this.workbook.onCommandExecuted(({ id }) => SELECTION_COMMANDS.includes(id) && listener());
    return () => subscription.dispose();
  }

  onChange(listener: ChangeListener): () => void {
    const subscription = this.api.addEvent(this.api.Event.CommandExecuted, ({ id, type, params, options }) => {
      if (type !== CommandType.MUTATION || !EDIT.test(id)) return;
      // Any other change can rewrite formulas and names all over the workbook.
      const sheet = id === SetRangeValuesMutation.id ? this.workbook.getSheetBySheetId(params.subUnitId) : undefined;
      listener(options?.fromFormula || options?.onlyLocal ? "calculation" : "edit", sheet?.getSheetName());
    });
    return () => subscription.dispose();
  }

  /** Univer's undo and redo go to the last cells that they write. This brings the user back to the sheet now open. */
  private returnHereOn(direction: "undoMutations" | "redoMutations"): void {
    const params = { unitId: this.workbook.getId(), subUnitId: this.workbook.getActiveSheet().getSheetId() };
    this.injector.get(IUndoRedoService).pushUndoRedo({
      unitID: params.unitId,
      undoMutations: [],
      redoMutations: [],
      [direction]: [{ id: SetWorksheetActiveOperation.id, params }],
    });
  }

  private filledCells(sheet: FWorksheet, { areas, formats }: Partial<ReadRequest> = {}): FoundCell[] {
    const isWanted = (position: Position): boolean => areas?.some((part) => contains(part, position)) ?? true;
    const styles = this.workbook.getWorkbook().getStyles();
    const matrix = sheet.getSheet().getCellMatrix();
    const formatAt = ({ row, column }: Position): string | undefined =>
      formats ? styles.getStyleByCell(matrix.getValue(row, column))?.n?.pattern : undefined;
    const found = new Map<string, FoundCell>();
    // The fields are named one by one, since spreading an object into each cell takes several times as long.
    for (const spill of this.spilled(sheet.getSheetId())) {
      if (!isWanted(spill)) continue;
      const { row, column, value } = spill;
      found.set(cellName(spill), {
        row,
        column,
        value,
        input: "",
        isError: isErrorText(value),
        format: formatAt(spill),
      });
    }
    const take = (row: number, column: number, cell: Nullable<ICellData>): void => {
      const formula = cell?.f || (cell?.si && sheet.getRange(row, column).getFormula());
      const own = valueOf(cell);
      const at = { row, column };
      if ((!formula && own === "") || !isWanted(at)) return;
      const value = own === "" ? (found.get(cellName(at))?.value ?? "") : own;
      const isError = Boolean(formula) && isErrorText(value);
      found.set(cellName(at), {
        row,
        column,
        value,
        input: formula ? { formula } : value,
        isError,
        format: formatAt(at),
      });
    };
    matrix.forEach((row, cells) => {
      if (areas && !areas.some((part) => contains(part, { row, column: part.column }))) return;
      for (const [column, cell] of Object.entries(cells ?? {})) take(row, Number(column), cell);
    });
    return [...found.values()];
  }

  private cellsOf(sheet: FWorksheet, request: Partial<ReadRequest> = {}): SheetCells {
    return sheetFrom(sheet.getSheetName(), this.filledCells(sheet, request), !request.areas);
  }

  private extentOf(sheet: FWorksheet): { rows: number; columns: number } {
    const known = this.extents.get(sheet.getSheetId());
    if (known) return known;
    const extent = { rows: 1, columns: 1 };
    this.extents.set(sheet.getSheetId(), extent);
    function reach({ row, column }: Position): void {
      extent.rows = Math.max(extent.rows, row + 1);
      extent.columns = Math.max(extent.columns, column + 1);
    }
    for (const spill of this.spilled(sheet.getSheetId())) reach(spill);
    sheet
      .getSheet()
      .getCellMatrix()
      .forValue((row, column, cell) => {
        if (cell?.f || cell?.si || valueOf(cell) !== "") reach({ row, column });
      });
    return extent;
  }
}
