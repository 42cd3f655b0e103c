import {
  type Cell,
  dateToExcel,
  ValueType,
  Workbook,
  type WorkbookModel,
  type Worksheet,
} from "@cj-tech-master/excelts";
import { installChartSupport } from "@cj-tech-master/excelts/chart";
import {
  BooleanNumber,
  CellValueType,
  type ICellData,
  type IRange,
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
import { gridHighlight } from "./highlights";
import { areaOf, PIXELS_PER_DIGIT, rangeAt } from "./notation";
import { packResources, type Resources } from "./resources";
import { gridColor, gridStyle } from "./styles";
import { gridValidation } from "./validations";

export interface Opened {
  data: IWorkbookData;
  /** What the file holds that the playground cannot keep. */
  lost: string[];
}

const UNKEPT_PARTS: Record<string, RegExp> = {
  charts: /^xl\/chart(s|sheets)\//,
  macros: /^xl\/(vbaProject|macrosheets)/,
  "pictures and shapes": /^xl\/(media\/|drawings\/drawing)/,
  "pivot tables": /^xl\/pivotTables\//,
  "tables (their cells are kept)": /^xl\/tables\//,
  comments: /^xl\/(comments|threadedComments)/,
  "links to other workbooks": /^xl\/(externalLinks\/|connections)/,
};
const MOST_EMPTY_ROWS = 1000;
const SPARE = { rows: 100, columns: 10 };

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

function readCells(
  sheet: Worksheet,
  styles: Styles,
  lost: Set<string>,
): { cells: ObjectMatrix<ICellData>; spills: Spills } {
  const cells = new ObjectMatrix<ICellData>();
  const ranges = new ObjectMatrix<Spills["ranges"][number][number]>();
  const styleIds = new Map<string, ICellData["s"]>();
  for (let row = 0; row < sheet.rowCount; row++) {
    sheet.findRow(row + 1)?.eachCell({ includeEmpty: true }, (cell, number) => {
      const key = JSON.stringify(cell.style);
      if (!styleIds.has(key)) styleIds.set(key, key === "{}" ? undefined : styles.setValue(gridStyle(cell.style)));
      const held = cell.type === ValueType.Merge ? {} : storedValue(cell);
      const formula = cell.type === ValueType.Merge ? undefined : cell.formula;
      if (styleIds.get(key) || "v" in held)
        cells.setValue(row, number - 1, { ...held, s: styleIds.get(key), f: formula && typedFormula(formula) });
      const { shareType, ref } = cell.model as { shareType?: string; ref?: string };
      if (shareType === "array" && ref?.includes(":")) ranges.setValue(row, number - 1, rangeAt(ref));
      if (cell.hyperlink) lost.add("hyperlinks (their text is kept)");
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

function readSheet(sheet: Worksheet, id: string, styles: Styles, lost: Set<string>): Partial<IWorksheetData> {
  const { cells, spills } = readCells(sheet, styles, lost);
  const [view] = sheet.views ?? [];
  const { xSplit = 0, ySplit = 0 } = view?.state === "frozen" ? view : {};
  const { orientation, printArea, printTitlesRow, fitToPage } = sheet.pageSetup;
  const [firstTitle, lastTitle] = printTitlesRow?.split(":").map(Number) ?? [];
  const page = {
    landscape: orientation === "landscape",
    printArea: printArea ? areaOf(rangeAt(printArea)) : undefined,
    titleRows: firstTitle && lastTitle ? { row: firstTitle - 1, rows: lastTitle - firstTitle + 1 } : undefined,
  };
  const grouping = (outlineLevel?: number): object => (outlineLevel ? { custom: { outlineLevel } } : {});
  const flag = (on: unknown): BooleanNumber => (on ? BooleanNumber.TRUE : BooleanNumber.FALSE);
  const pixels = (size: number | undefined, each: number): number | undefined => size && Math.round(size * each);
  const rowData: IWorksheetData["rowData"] = {};
  for (let row = 0; row < sheet.rowCount; row++) {
    const { height, hidden, outlineLevel } = sheet.findRow(row + 1) ?? {};
    if (height || hidden || outlineLevel)
      rowData[row] = {
        h: pixels(height, 1 / POINTS_PER_PIXEL),
        hd: flag(hidden),
        ia: flag(!height),
        ...grouping(outlineLevel),
      };
  }
  const columnCount = Math.max(26, sheet.columnCount + SPARE.columns);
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
      ...columns.map(({ width, hidden, outlineLevel }) => ({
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
    custom: { spills, ...((fitToPage || printArea) && { page }) },
  };
}

function readRules(sheet: Worksheet, data: Partial<IWorksheetData>, resources: Resources, lost: Set<string>): void {
  const { id = "", rowCount = 0, columnCount = 0 } = data;
  // A rule may reach below the last cell, to cover rows yet to be typed.
  function rangesAt(addresses: string): IRange[] {
    const most = { rowCount: rowCount + MOST_EMPTY_ROWS, columnCount };
    const ranges = addresses.split(" ").map((address) => rangeAt(address, most));
    data.rowCount = Math.max(data.rowCount ?? 0, ...ranges.map(({ endRow }) => endRow + 1));
    return ranges;
  }
  resources.validations[id] = Object.entries(sheet.dataValidations.model).flatMap(([key, rule], index) => {
    const [range] = rangesAt(key.replace("range:", ""));
    const kept = rule && range && gridValidation(rule, `${id}-check-${index}`, range);
    if (!kept) lost.add(`some checks of entries on "${sheet.name}"`);
    return kept ?? [];
  });
  resources.highlights[id] = sheet.conditionalFormattings
    .flatMap(({ ref, rules }) => rules.map((rule) => ({ rule, ranges: rangesAt(ref) })))
    .sort((first, second) => (first.rule.priority ?? 0) - (second.rule.priority ?? 0))
    .flatMap(({ rule, ranges }, index) => {
      const kept = ranges[0] && gridHighlight(rule, ranges[0]);
      if (!kept) lost.add(`some conditional formats on "${sheet.name}"`);
      return kept ? { cfId: `${id}-format-${index}`, stopIfTrue: false, ranges, rule: kept } : [];
    });
  if (typeof sheet.autoFilter === "string") resources.filters[id] = { ref: rangeAt(sheet.autoFilter) };
  if (sheet.sheetProtection?.sheet) lost.add("the protection of sheets");
}

export async function readXlsx(bytes: Uint8Array): Promise<Opened> {
  const parts = [...(await checkedParts(bytes)).keys()];
  // The library refuses a workbook with a chart that it cannot read, although no chart is kept.
  installChartSupport();
  const workbook = new WorkbookWithNames();
  await workbook.xlsx.load(bytes).catch((thrown: unknown) => {
    throw new InputError(`It cannot be read as a workbook (${messageOf(thrown)}).`);
  });
  if (workbook.worksheets.length === 0) throw new InputError("It holds no worksheet.");

  const lost = new Set(
    Object.keys(UNKEPT_PARTS).filter((what) => parts.some((part) => UNKEPT_PARTS[what]?.test(part))),
  );
  const styles = new Styles();
  const resources: Resources = { names: {}, validations: {}, highlights: {}, filters: {} };
  const sheets = workbook.worksheets.map((sheet, index) => {
    const data = readSheet(sheet, `sheet-${index}`, styles, lost);
    readRules(sheet, data, resources, lost);
    return [`sheet-${index}`, data] as const;
  });
  for (const [index, { name, rawText = "", localSheetId }] of workbook.storedNames.entries()) {
    const id = `name-${index}`;
    const scope = localSheetId === undefined ? SCOPE_WORKBOOK_VALUE_DEFINED_NAME : `sheet-${localSheetId}`;
    // Univer tells a reference from a formula by the = sign.
    const formulaOrRefString = typedFormula(rawText).replace(/^=(?=('.*'|[^(]*)![$\w:]+$)/, "");
    if (!name.startsWith("_xl")) resources.names[id] = { id, name, formulaOrRefString, localSheetId: scope };
  }
  const data: IWorkbookData = {
    id: "workbook",
    name: "Bardic Tales",
    appVersion: "",
    locale: LocaleType.EN_US,
    styles: styles.toJSON(),
    sheetOrder: sheets.map(([id]) => id),
    sheets: Object.fromEntries(sheets),
    resources: packResources(resources),
  };
  return { data, lost: [...lost] };
}
