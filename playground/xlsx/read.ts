import {
  type Cell,
  dateToExcel,
  type Style,
  ValueType,
  Workbook,
  type WorkbookModel,
  type Worksheet,
} from "@cj-tech-master/excelts";
import {
  BooleanNumber,
  CellValueType,
  type ICellData,
  type IStyleData,
  type IWorkbookData,
  type IWorksheetData,
  LocaleType,
  ObjectMatrix,
  Styles,
} from "@univerjs/core";
import { SCOPE_WORKBOOK_VALUE_DEFINED_NAME } from "@univerjs/sheets";
import { checkedParts } from "../../src/formats/zip-parts";
import { InputError, messageOf } from "../../src/input/errors";
import { positionsIn } from "../../src/sheets/core/cells";
import { POINTS_PER_PIXEL } from "../../src/sheets/core/changes";
import { typedFormula } from "../../src/sheets/core/stored-formulas";
import { cellData, valueOf } from "../univer/cells";
import { freezeOf } from "../univer/new-sheet";
import type { Spills } from "../univer/results";
import { readLinks } from "./links";
import { unkeptFeatures } from "./losses";
import { areaOf, PIXELS_PER_DIGIT, rangeAt } from "./notation";
import { PackageParts } from "./package-parts";
import { readRules } from "./read-rules";
import { packResources, type Resources } from "./resources";
import { gridColor, gridStyle } from "./styles";
import { plainRangesFor } from "./table-references";

export interface Opened {
  data: IWorkbookData;
  /** What the file holds that the playground cannot keep. */
  lost: string[];
}

/** Excel gives a format to all 16,384 columns at once. */
const MOST_EMPTY_COLUMNS = 100;
const SPARE = { rows: 100, columns: 10 };

const sheetId = (position: number): string => `sheet-${position}`;

/** The library would turn each name into a set of cells, which loses whole columns and relative references. */
class WorkbookWithNames extends Workbook {
  storedNames: WorkbookModel["definedNames"] = [];

  override get model(): WorkbookModel {
    return super.model;
  }

  override set model(model: WorkbookModel) {
    this.storedNames = model.definedNames ?? [];
    super.model = { ...model, definedNames: [] };
  }
}

function storedValue(cell: Cell): ICellData {
  const value = cell.formula ? cell.result : cell.value;
  if (value === null || value === undefined) return cell.formula ? { v: "", t: CellValueType.STRING } : {};
  if (value instanceof Date) return { v: Number(dateToExcel(value).toFixed(9)), t: CellValueType.NUMBER };
  if (typeof value === "object" && "error" in value) return { v: value.error, t: CellValueType.STRING };
  const { v, t } = cellData(typeof value === "object" ? cell.text : value);
  return { v: v ?? "", t };
}

interface Reading {
  styleOf: ReturnType<typeof styleReader>;
  withPlainRanges: ReturnType<typeof plainRangesFor>;
}

/** Univer lets a row's or column's format show through a cell's own, and Excel does not. So `under` is switched off. */
function styleReader(styles: Styles): (style?: Partial<Style>, ...under: Partial<Style>[]) => ICellData["s"] {
  const known = new Map<string, ICellData["s"]>();
  return (style = {}, ...under) => {
    const key = JSON.stringify([style, under]);
    if (!known.has(key)) {
      const off = under.flatMap((layer) => Object.keys(gridStyle(layer))).map((part) => [part, null]);
      const own: IStyleData = { ...Object.fromEntries(off), ...gridStyle(style) };
      known.set(key, Object.keys(own).length > 0 ? styles.setValue(own) : undefined);
    }
    return known.get(key);
  };
}

function readCells(
  sheet: Worksheet,
  { styleOf, withPlainRanges }: Reading,
): { cells: ObjectMatrix<ICellData>; spills: Spills } {
  const cells = new ObjectMatrix<ICellData>();
  const ranges = new ObjectMatrix<Spills["ranges"][number][number]>();
  for (let row = 0; row < sheet.rowCount; row++) {
    const line = sheet.findRow(row + 1);
    line?.eachCell({ includeEmpty: true }, (cell, number) => {
      const column = number - 1;
      const s = styleOf(cell.style, line.style, sheet.getColumn(number).style);
      const held = cell.type === ValueType.Merge ? {} : storedValue(cell);
      const formula = cell.type === ValueType.Merge ? undefined : cell.formula;
      const f = formula && withPlainRanges(typedFormula(formula), { sheet: sheet.name, row, column });
      if (s || "v" in held) cells.setValue(row, column, { ...held, s, f });
      const { shareType, ref } = cell.model as { shareType?: string; ref?: string };
      if (shareType === "array" && ref?.includes(":")) ranges.setValue(row, column, rangeAt(ref));
    });
  }

  // The file holds spilled values as plain cells, which would block the formula.
  const spilled = new ObjectMatrix<ICellData>();
  ranges.forValue((_, __, range) => {
    for (const { row, column } of positionsIn(areaOf(range))) {
      const cell = cells.getValue(row, column);
      spilled.setValue(
        row,
        column,
        valueOf(cell) === "" ? { v: "", t: CellValueType.STRING } : { v: cell?.v, t: cell?.t },
      );
      if (cell && !cell.f) cells.setValue(row, column, { s: cell.s });
    }
  });
  return { cells, spills: { ranges: ranges.getMatrix(), cells: spilled.getMatrix() } };
}

/** Univer has no page set-up, so the library's own record of it is kept aside, and handed back on saving. */
function printingOf({ pageSetup, headerFooter }: Worksheet): Pick<Worksheet, "pageSetup" | "headerFooter"> {
  // The library fills these in on reading, and would write them as if the user had chosen them.
  const { firstPageNumber, useFirstPageNumber } = pageSetup as typeof pageSetup & { useFirstPageNumber?: boolean };
  const unset = { copies: undefined, firstPageNumber: useFirstPageNumber ? firstPageNumber : undefined };
  return { pageSetup: { ...pageSetup, ...unset }, headerFooter };
}

function readSheet(sheet: Worksheet, id: string, reading: Reading): Partial<IWorksheetData> {
  const { cells, spills } = readCells(sheet, reading);
  const [view] = sheet.views ?? [];
  const { xSplit = 0, ySplit = 0 } = view?.state === "frozen" ? view : {};
  const grouping = (outlineLevel?: number): object => (outlineLevel ? { custom: { outlineLevel } } : {});
  const flag = (on: unknown): BooleanNumber => (on ? BooleanNumber.TRUE : BooleanNumber.FALSE);
  const pixels = (size: number | undefined, each: number): number | undefined => size && Math.round(size * each);
  const rowData: IWorksheetData["rowData"] = {};
  for (let row = 0; row < sheet.rowCount; row++) {
    const { height, hidden, outlineLevel, style } = sheet.findRow(row + 1) ?? {};
    const s = reading.styleOf(style);
    if (height || hidden || outlineLevel || s)
      rowData[row] = {
        s,
        h: pixels(height, 1 / POINTS_PER_PIXEL),
        hd: flag(hidden),
        ia: flag(!height),
        ...grouping(outlineLevel),
      };
  }
  const columnCount = Math.max(
    26,
    sheet.columnCount + SPARE.columns,
    Math.min(sheet.columns?.length ?? 0, MOST_EMPTY_COLUMNS),
  );
  const columns = (sheet.columns ?? []).slice(0, columnCount);
  return {
    id,
    name: sheet.name,
    rowCount: sheet.rowCount + SPARE.rows,
    columnCount,
    cellData: cells.getMatrix(),
    mergeData: (sheet.model.mergeCells ?? []).map((address) => rangeAt(address)),
    rowData,
    columnData: {
      ...columns.map(({ width, hidden, outlineLevel, style }) => ({
        s: reading.styleOf(style),
        w: pixels(width, PIXELS_PER_DIGIT),
        hd: flag(hidden),
        ...grouping(outlineLevel),
      })),
    },
    defaultRowHeight: pixels(sheet.properties.defaultRowHeight, 1 / POINTS_PER_PIXEL) ?? 20,
    defaultColumnWidth: pixels(sheet.properties.defaultColWidth, PIXELS_PER_DIGIT) ?? 64,
    freeze: freezeOf({ frozenRows: ySplit, frozenColumns: xSplit }),
    showGridlines: flag(view?.showGridLines ?? true),
    hidden: flag(sheet.state !== "visible"),
    tabColor: gridColor(sheet.properties.tabColor) ?? "",
    zoomRatio: (view?.zoomScale ?? 100) / 100,
    custom: { spills, printing: printingOf(sheet), groupButtons: sheet.properties.outlineProperties },
  };
}

async function load(bytes: Uint8Array): Promise<{ file: PackageParts; workbook: WorkbookWithNames }> {
  const parts = await checkedParts(bytes);
  try {
    const file = new PackageParts(parts);
    const workbook = new WorkbookWithNames();
    await workbook.xlsx.loadFromFiles(file.forLibrary(), { ignoreNodes: ["hyperlinks", "dataValidations"] });
    return { file, workbook };
  } catch (thrown) {
    throw new InputError(`It cannot be read as a workbook (${messageOf(thrown)}).`);
  }
}

export async function readXlsx(bytes: Uint8Array): Promise<Opened> {
  const { file, workbook } = await load(bytes);
  const lost = unkeptFeatures(file);
  const styles = new Styles();
  const reading = { styleOf: styleReader(styles), withPlainRanges: plainRangesFor(file.sheets) };
  const resources: Resources = { names: {}, validations: {}, highlights: {}, filters: {} };
  const sheets: IWorkbookData["sheets"] = {};
  for (const [index, { name, rawText = "", localSheetId, hidden }] of workbook.storedNames.entries()) {
    const id = `name-${index}`;
    const scope = localSheetId === undefined ? SCOPE_WORKBOOK_VALUE_DEFINED_NAME : sheetId(localSheetId);
    // Univer tells a reference from a formula by the = sign.
    const formulaOrRefString = reading
      .withPlainRanges(typedFormula(rawText))
      .replace(/^=(?=('.*'|[^(]*)![$\w:]+$)/, "");
    if (!name.startsWith("_xl")) resources.names[id] = { id, name, formulaOrRefString, localSheetId: scope, hidden };
  }
  for (const part of file.sheets) {
    const sheet = workbook.getWorksheet(part.name);
    if (!sheet) throw new InputError(`Its sheet "${part.name}" cannot be read. Open it in Excel and save it again.`);
    const data = readSheet(sheet, sheetId(part.position), reading);
    sheets[sheetId(part.position)] = data;
    lost.push(...readRules(sheet, part, data, resources));
  }
  for (const rule of Object.values(resources.validations).flat())
    if (rule.formula1?.startsWith("=")) rule.formula1 = reading.withPlainRanges(rule.formula1);
  if (file.sheets.length === 0) throw new InputError("It holds no worksheet.");
  for (const part of file.sheets)
    if (!readLinks(part, sheetId(part.position), sheets, resources.names)) lost.push(`broken links on "${part.name}"`);
  const data: IWorkbookData = {
    id: "workbook",
    name: "Bardic Tales",
    appVersion: "",
    locale: LocaleType.EN_US,
    styles: styles.toJSON(),
    sheetOrder: Object.keys(sheets),
    sheets,
    resources: packResources(resources),
  };
  return { data, lost: [...new Set(lost)] };
}
