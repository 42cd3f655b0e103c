import type { FUniver } from "@univerjs/core/facade";
import type { FWorkbook, FWorksheet } from "@univerjs/sheets/facade";
import type { CellValue } from "../src/input/cells";
import { type CellInput, indices, type Position, type SheetCells, valuesIn } from "../src/sheets/cells";
import type { Change } from "../src/sheets/changes";
import { CORNER } from "../src/sheets/kinds";
import { checkSelectionSize, type Outline, type Workbook } from "../src/workbook/workbook";
import { valueOf } from "./univer-cells";
import { sheetNamed, UniverWriter } from "./univer-writer";

const SELECTION_COMMANDS = [
  "sheet.operation.set-selections",
  "sheet.operation.set-worksheet-active",
  "sheet.mutation.set-worksheet-name",
];

/** Tells the values that a formula spilled, which Univer keeps apart from the sheet's own cells. */
export type SpilledValues = (sheetId: string) => Iterable<Position & { value: CellValue }>;

export interface Grid {
  api: FUniver;
  sheets: FWorkbook;
  workbook: UniverWorkbook;
}

export class UniverWorkbook implements Workbook {
  constructor(
    private readonly api: FUniver,
    private readonly workbook: FWorkbook,
    private readonly spilled: SpilledValues,
    private readonly onShow: (at: Position) => void = () => undefined,
  ) {}

  async outline(): Promise<Outline> {
    const cornerOf = (sheet: FWorksheet): CellValue[][] =>
      indices(0, CORNER.rows).map((row) =>
        indices(0, CORNER.columns).map((column) => valueOf(sheet.getSheet().getCellRaw(row, column))),
      );
    return {
      sheets: this.workbook
        .getSheets()
        .map((sheet) => ({ name: sheet.getSheetName(), corner: cornerOf(sheet), isProtected: false })),
      names: this.workbook
        .getDefinedNames()
        .map((name) => ({ name: name.getName(), formula: `=${name.getFormulaOrRefString().replace(/^=/, "")}` })),
      activeSheet: this.workbook.getActiveSheet().getSheetName(),
    };
  }

  async read(sheets: readonly string[]): Promise<SheetCells[]> {
    return sheets.map((name) => this.cellsOf(sheetNamed(this.workbook, name)));
  }

  async write(changes: readonly Change[]): Promise<void> {
    new UniverWriter(this.api, this.workbook).write(changes);
    const shown = changes.findLast((change) => change.type === "show");
    if (shown) this.onShow(shown.at);
  }

  async activeCell(): Promise<Position & { sheet: string }> {
    const sheet = this.workbook.getActiveSheet();
    const cell = sheet.getActiveCell();
    return { sheet: sheet.getSheetName(), row: cell?.getRow() ?? 0, column: cell?.getColumn() ?? 0 };
  }

  async selectedCells(): Promise<CellValue[][]> {
    const sheet = this.workbook.getActiveSheet();
    const cells = this.cellsOf(sheet);
    const { startRow = 0, startColumn = 0, endRow = 0, endColumn = 0 } = sheet.getActiveRange()?.getRange() ?? {};
    const [rows, columns] = [
      Math.min(endRow + 1, cells.values.length) - startRow,
      Math.min(endColumn + 1, cells.values[0]?.length ?? 0) - startColumn,
    ];
    checkSelectionSize(rows * columns);
    return valuesIn(cells, { row: startRow, column: startColumn, rows, columns });
  }

  onSelectionChange(listener: () => void): () => void {
    const subscription = this.workbook.onCommandExecuted(({ id }) => SELECTION_COMMANDS.includes(id) && listener());
    return () => subscription.dispose();
  }

  private cellsOf(sheet: FWorksheet): SheetCells {
    const found: (Position & { value: CellValue; input: CellInput })[] = [];
    for (const spill of this.spilled(sheet.getSheetId())) found.push({ ...spill, input: "" });
    sheet
      .getSheet()
      .getCellMatrix()
      .forValue((row, column, cell) => {
        const formula = cell?.f || (cell?.si && sheet.getRange(row, column).getFormula());
        const value = valueOf(cell);
        if (formula || value !== "") found.push({ row, column, value, input: formula ? { formula } : value });
      });
    const [rows, columns] = (["row", "column"] as const).map((axis) =>
      found.reduce((most, cell) => Math.max(most, cell[axis] + 1), 1),
    ) as [number, number];
    const blank = (): CellValue[][] => Array.from({ length: rows }, () => Array<CellValue>(columns).fill(""));
    const [values, typed]: [CellValue[][], CellInput[][]] = [blank(), blank()];
    for (const { row, column, value, input } of found) {
      if (value !== "") values[row]?.splice(column, 1, value);
      typed[row]?.splice(column, 1, input);
    }
    return { name: sheet.getSheetName(), values, typed };
  }
}
