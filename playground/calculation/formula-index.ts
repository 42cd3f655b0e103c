import { BooleanNumber, type IRange, ObjectMatrix, type Workbook } from "@univerjs/core";
import type {
  FormulaDataModel,
  IDefinedNamesServiceParam,
  IFormulaData,
  IFormulaDataItem,
  IOtherFormulaData,
  IUnitRowData,
} from "@univerjs/engine-formula";
import { area, indices } from "../../src/sheets/core/cells";
import { rangeOf } from "../univer/cells";
import { definedNameKey, type Region, regionsReadBy, sheetKey } from "./formula-reads";
import { addReader, type ReaderIndex, readersReached } from "./reach";

type SheetFormulas = Record<number, Record<number, IFormulaDataItem>>;
type HiddenRows = Record<number, { hd: BooleanNumber; filtered: boolean }>;
type Reader =
  | { is: "cell"; sheetId: string; key: string; row: number; column: number; formula: string }
  | { is: "name"; key: string }
  /** The formula of a drop-down or a conditional format. */
  | { is: "format"; sheetId: string; id: string };

export interface Changed {
  regions: Region[];
  /** Formats whose own formula is new, by sheet and id. */
  formats: Record<string, Record<string, unknown> | null | undefined | void>;
}

/** The formulas of a workbook and what they read, gathered once for each sheet and kept until it changes. */
export class FormulaIndex {
  private readonly formulas = new Map<string, SheetFormulas>();
  private readonly readers = new Map<string, ReaderIndex<Reader>>();
  private readonly hidden = new Map<string, HiddenRows>();
  private readonly movingReads = new Map<string, Region[]>();

  constructor(
    private readonly model: FormulaDataModel,
    private readonly workbook: Workbook,
  ) {}

  forget(sheetId: string): void {
    for (const cache of [this.formulas, this.readers, this.hidden]) cache.delete(sheetId);
  }

  keyOf(sheetId: string): string {
    return sheetKey(this.workbook.getSheetBySheetId(sheetId)?.getName() ?? "");
  }

  all(): IFormulaData {
    const sheets = this.workbook.getSheetOrders().map((sheetId) => [sheetId, this.formulasOn(sheetId)]);
    return { [this.workbook.getUnitId()]: Object.fromEntries(sheets) };
  }

  /** SUBTOTAL and AGGREGATE leave these out. */
  hiddenRows(): IUnitRowData {
    for (const sheet of this.workbook.getSheets()) {
      if (this.hidden.has(sheet.getSheetId())) continue;
      const rows = indices(0, sheet.getRowCount()).filter((row) => !sheet.getRowVisible(row));
      const entries = rows.map((row) => [row, { hd: BooleanNumber.TRUE, filtered: sheet.getRowFiltered(row) }]);
      this.hidden.set(sheet.getSheetId(), Object.fromEntries(entries));
    }
    return { [this.workbook.getUnitId()]: Object.fromEntries(this.hidden) };
  }

  /** The cell and format formulas that depend on a change, directly or not. */
  reachedBy(
    changed: Changed,
    names: readonly IDefinedNamesServiceParam[],
    allFormats: IOtherFormulaData,
    spillOf: (sheetId: string, row: number, column: number) => IRange | undefined,
  ): [IFormulaData, IOtherFormulaData] {
    const unitId = this.workbook.getUnitId();
    const others: ReaderIndex<Reader> = new Map();
    const formats: Record<string, Record<string, { f: string; ranges: IRange[] }>> = {};
    for (const { name, formulaOrRefString } of names)
      addReader(others, { is: "name", key: definedNameKey(name) }, this.readsOfMoving(formulaOrRefString));
    for (const [sheetId, onSheet] of Object.entries(allFormats[unitId] ?? {})) {
      for (const [id, format] of Object.entries(onSheet ?? {})) {
        if (changed.formats[sheetId]?.[id]) (formats[sheetId] ??= {})[id] = format;
        addReader(others, { is: "format", sheetId, id }, this.readsOfMoving(format.f, sheetId));
      }
    }

    const indexes = [others, ...this.workbook.getSheetOrders().map((sheetId) => this.readersOn(sheetId))];
    const reached = readersReached(changed.regions, indexes, (reader) => {
      if (reader.is !== "cell") return reader.is === "name" ? reader : undefined;
      const { key, sheetId, row, column } = reader;
      return { key, range: spillOf(sheetId, row, column) ?? rangeOf(area(row, column)) };
    });

    const cells: Record<string, SheetFormulas> = {};
    for (const reader of reached) {
      if (reader.is === "cell")
        ((cells[reader.sheetId] ??= {})[reader.row] ??= {})[reader.column] = { f: reader.formula };
      const format = reader.is === "format" && allFormats[unitId]?.[reader.sheetId]?.[reader.id];
      if (format) (formats[reader.sheetId] ??= {})[reader.id] = format;
    }
    return [{ [unitId]: cells }, { [unitId]: formats }];
  }

  private readsOfMoving(formula: string, sheetId?: string): Region[] {
    const sheet = (sheetId && this.workbook.getSheetBySheetId(sheetId)?.getName()) ?? "";
    const cacheKey = `${sheet}\n${formula}`;
    const reads = this.movingReads.get(cacheKey) ?? regionsReadBy(formula, sheet, true);
    this.movingReads.set(cacheKey, reads);
    return reads;
  }

  private formulasOn(sheetId: string): SheetFormulas {
    const formulas = this.formulas.get(sheetId) ?? this.model.getSheetFormulaData(this.workbook.getUnitId(), sheetId);
    this.formulas.set(sheetId, (formulas ?? {}) as SheetFormulas);
    return (formulas ?? {}) as SheetFormulas;
  }

  private readersOn(sheetId: string): ReaderIndex<Reader> {
    const known = this.readers.get(sheetId);
    if (known) return known;
    const index: ReaderIndex<Reader> = new Map();
    const sheet = this.workbook.getSheetBySheetId(sheetId)?.getName() ?? "";
    const key = sheetKey(sheet);
    new ObjectMatrix(this.formulasOn(sheetId)).forValue((row, column, { f, si }) => {
      // A filled-down formula is stored once, so each of its cells is given its own text.
      const formula = (si && this.model.getFormulaStringByCell(row, column, sheetId, this.workbook.getUnitId())) || f;
      const itself = { key, range: rangeOf(area(row, column)) };
      addReader(index, { is: "cell", sheetId, key, row, column, formula }, [itself, ...regionsReadBy(formula, sheet)]);
    });
    this.readers.set(sheetId, index);
    return index;
  }
}
