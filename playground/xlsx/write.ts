import { type CellValue as FileValue, type Style, Workbook, type Worksheet } from "@cj-tech-master/excelts";
import { type ICellData, type IStyleData, type IWorkbookData, type IWorksheetData, ObjectMatrix } from "@univerjs/core";
import { ERROR_TYPE_SET, type ErrorType, LexerTreeBuilder } from "@univerjs/engine-formula";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { cellName, positionsIn } from "../../src/sheets/core/cells";
import { type PageSetup, POINTS_PER_PIXEL } from "../../src/sheets/core/changes";
import { ref } from "../../src/sheets/core/references";
import { mayUseArrays } from "../../src/sheets/core/stored-formulas";
import { valueOf } from "../univer/cells";
import { spillsOf } from "../univer/results";
import { withCriteria } from "./filters";
import { fileHighlight } from "./highlights";
import { fileLinks } from "./links";
import { addressOf, areaOf, asStored, PIXELS_PER_DIGIT } from "./notation";
import { type Resources, resourcesOf } from "./resources";
import { fileColor, fileStyle } from "./styles";
import { fileValidation } from "./validations";

type SheetData = Partial<IWorksheetData>;
type StyleReference = ICellData["s"];

export interface Written {
  bytes: Uint8Array;
  /** What the file does not hold, each with its place. */
  leftOut: string[];
}

export interface Writing {
  activeSheetId?: string;
  /** LibreOffice calculates every spilling formula on opening, and so shows the figures only of a file with none. */
  valuesOnly?: boolean;
}

/** Excel calculates a whole workbook on opening if it is marked with an engine older than its own, as the library's are. */
const CURRENT_ENGINE = 'calcId="191029"';
const UNIVER_FONT: IStyleData = { ff: "Arial", fs: 11 };
/** The errors that every reader of the format knows. Excel itself stores the newer ones as #VALUE!. */
const STORABLE_ERRORS = /^#(N\/A|REF!|NAME\?|DIV\/0!|NULL!|VALUE!|NUM!)$/;

function resultOf(cell: ICellData | undefined): FileValue {
  const value = valueOf(cell);
  if (!ERROR_TYPE_SET.has(value as ErrorType)) return value;
  return { error: STORABLE_ERRORS.test(String(value)) ? value : "#VALUE!" } as FileValue;
}

/** Univer stores a filled-down formula in its first cell alone. */
function formulaReader(cells: ObjectMatrix<ICellData>): (row: number, column: number, cell: ICellData) => string {
  const firsts = new Map<string, { row: number; column: number; formula: string }>();
  cells.forValue((row, column, cell) => {
    if (cell?.f && cell.si) firsts.set(cell.si, { row, column, formula: cell.f });
  });
  const lexer = new LexerTreeBuilder();
  return (row, column, { f, si }) => {
    const first = !f && si ? firsts.get(si) : undefined;
    return first ? lexer.moveFormulaRefOffset(first.formula, column - first.column, row - first.row) : (f ?? "");
  };
}

type StyleWriter = (...layers: StyleReference[]) => Partial<Style>;

/** Univer lays a cell's style over its column's, its row's and its sheet's. A file gives each cell the whole. */
function styleWriter(styles: IWorkbookData["styles"], sheetStyle: StyleReference): StyleWriter {
  const resolved = (style: StyleReference): IStyleData => (typeof style === "string" ? styles[style] : style) ?? {};
  const known = new Map<string, Partial<Style>>();
  return (...layers) => {
    const key = JSON.stringify(layers);
    const inFile =
      known.get(key) ?? fileStyle(Object.assign({}, UNIVER_FONT, ...[sheetStyle, ...layers].map(resolved)));
    known.set(key, inFile);
    return inFile;
  };
}

function writeCells(sheet: Worksheet, data: SheetData, styleOf: StyleWriter, valuesOnly: boolean): void {
  const styleAt = (row: number, column: number, own?: StyleReference): Partial<Style> =>
    styleOf(data.rowData?.[row]?.s, data.columnData?.[column]?.s, own);
  const spills = spillsOf(data);
  new ObjectMatrix(spills.ranges).forValue((_, __, range) => {
    for (const { row, column } of positionsIn(areaOf(range))) {
      // An empty text is stored too. Left out, it would count as 0 until the formula is calculated again.
      const value = resultOf(spills.cells[row]?.[column]);
      if (value !== "" || !valuesOnly)
        Object.assign(sheet.getCell(row + 1, column + 1), { value, style: styleAt(row, column) });
    }
  });
  const merged = new Set(data.mergeData?.map(({ startRow, startColumn }) => `${startRow},${startColumn}`));
  const cells = new ObjectMatrix(data.cellData);
  const formulaAt = formulaReader(cells);
  cells.forValue((row, column, cell) => {
    if (!cell) return;
    const target = sheet.getCell(row + 1, column + 1);
    target.style = styleAt(row, column, cell.s);
    const formula = asStored(formulaAt(row, column, cell));
    if (formula && valuesOnly) {
      if (valueOf(cell) !== "") target.value = resultOf(cell);
    } else if (formula) {
      const spill = spills.ranges[row]?.[column];
      const array = {
        shareType: "array",
        isDynamicArray: true,
        ref: spill ? addressOf(spill) : cellName({ row, column }),
      };
      const result = resultOf(spills.cells[row]?.[column] ?? cell);
      // Excel allows no array formula in merged cells.
      const isArray = (spill || mayUseArrays(formula)) && !merged.has(`${row},${column}`);
      target.value = { formula, result, ...(isArray && array) } as FileValue;
    } else if (valueOf(cell) !== "") {
      target.value = valueOf(cell);
    }
  });
  for (const range of data.mergeData ?? []) sheet.mergeCellsWithoutStyle(addressOf(range));
}

const deepestGroup = (lines: SheetData["rowData" | "columnData"] = {}): number =>
  Object.values(lines).reduce((most, { custom }) => Math.max(most, custom?.outlineLevel ?? 0), 0);

function addSheet(workbook: Workbook, data: SheetData, styleOf: StyleWriter): Worksheet {
  const { xSplit = 0, ySplit = 0 } = data.freeze ?? {};
  const { landscape, printArea, titleRows } = (data.custom?.page ?? {}) as Partial<PageSetup>;
  const usualWidth = data.defaultColumnWidth ?? 88;
  const usualHeight = data.defaultRowHeight ?? 24;
  const view = { showGridLines: data.showGridlines !== 0, zoomScale: Math.round((data.zoomRatio ?? 1) * 100) };
  const sheet = workbook.addWorksheet(data.name, {
    state: data.hidden ? "hidden" : "visible",
    properties: {
      outlineLevelCol: deepestGroup(data.columnData),
      outlineLevelRow: deepestGroup(data.rowData),
      outlineProperties: data.custom?.groupButtons,
      tabColor: fileColor(data.tabColor),
      defaultRowHeight: usualHeight * POINTS_PER_PIXEL,
      defaultColWidth: usualWidth / PIXELS_PER_DIGIT,
    },
    views: [xSplit > 0 || ySplit > 0 ? { state: "frozen", xSplit, ySplit, ...view } : view],
    pageSetup: {
      orientation: landscape ? "landscape" : "portrait",
      ...(data.custom?.page !== undefined && { fitToPage: true, fitToWidth: 1, fitToHeight: 0 }),
      ...(printArea && { printArea: ref(printArea).replaceAll("$", "") }),
      ...(titleRows && { printTitlesRow: `${titleRows.row + 1}:${titleRows.row + titleRows.rows}` }),
    },
  });
  Object.assign(sheet, data.custom?.printing);
  for (const [index, { w, hd, s, custom }] of Object.entries(data.columnData ?? {}))
    if (w || hd || s || custom)
      Object.assign(sheet.getColumn(Number(index) + 1), {
        width: (w ?? usualWidth) / PIXELS_PER_DIGIT,
        hidden: Boolean(hd),
        outlineLevel: custom?.outlineLevel ?? 0,
        style: s ? styleOf(s) : {},
      });
  for (const [index, { h, hd, s, custom }] of Object.entries(data.rowData ?? {})) {
    // The library leaves out an empty row unless it has a height.
    const pixels = h ?? ((hd || s || custom) && !data.cellData?.[Number(index)] ? usualHeight : undefined);
    Object.assign(sheet.getRow(Number(index) + 1), {
      height: pixels && pixels * POINTS_PER_PIXEL,
      hidden: Boolean(hd),
      outlineLevel: custom?.outlineLevel ?? 0,
      style: s ? styleOf(s) : {},
    });
  }
  return sheet;
}

/** Gives what it had to leave out. */
function writeRules(sheet: Worksheet, sheetId: string, { validations, highlights, filters }: Resources): string[] {
  const leftOut: string[] = [];
  for (const rule of validations[sheetId] ?? []) {
    const inFile = fileValidation(rule);
    for (const address of rule.ranges.map(addressOf)) {
      if (inFile) sheet.dataValidations.add(`range:${address}`, inFile);
      else leftOut.push(`the drop-down or check of ${sheet.name}!${address}`);
    }
  }
  for (const [index, { rule, ranges }] of (highlights[sheetId] ?? []).entries()) {
    const inFile = ranges[0] && fileHighlight(rule, ranges[0]);
    const address = ranges.map(addressOf).join(" ");
    if (inFile) sheet.addConditionalFormatting({ ref: address, rules: [{ ...inFile, priority: index + 1 }] });
    else leftOut.push(`the conditional format of ${sheet.name}!${address}`);
  }
  const filter = filters[sheetId];
  if (filter) sheet.autoFilter = addressOf(filter.ref);
  if (filter?.filterColumns?.some(({ colorFilters }) => colorFilters))
    leftOut.push(`the filter by colour on ${sheet.name}`);
  else for (const row of filter?.cachedFilteredOut ?? []) sheet.getRow(row + 1).hidden = true;
  return leftOut;
}

function fileNames(
  { sheetOrder, sheets }: IWorkbookData,
  { names, filters }: Resources,
): Workbook["definedNames"]["model"] {
  // Without this name, sorting under a filter crashes older versions of Excel.
  const filterNames = sheetOrder.flatMap((id) => {
    const filter = filters[id];
    const formulaOrRefString = filter && ref(areaOf(filter.ref), sheets[id]?.name);
    return formulaOrRefString
      ? { name: "_xlnm._FilterDatabase", formulaOrRefString, localSheetId: id, hidden: true }
      : [];
  });
  return [...Object.values(names), ...filterNames].map(({ name, formulaOrRefString, localSheetId, hidden }) => {
    const scope = sheetOrder.indexOf(localSheetId ?? "");
    const formulaExpression = asStored(formulaOrRefString);
    return { name, ranges: [], formulaExpression, hidden, localSheetId: scope < 0 ? undefined : scope };
  });
}

/** Adds to the library's file what it has no option for. */
function finished(bytes: Uint8Array, { sheetOrder, sheets }: IWorkbookData, { names, filters }: Resources): Uint8Array {
  const parts = unzipSync(bytes);
  const edit = (path: string, change: (xml: string) => string): unknown =>
    (parts[path] = strToU8(change(strFromU8(parts[path] ?? new Uint8Array()))));
  // With filterPrivacy, Excel would strip the author from every comment.
  edit("xl/workbook.xml", (xml) => xml.replace(/calcId="\d+"/, CURRENT_ENGINE).replace(' filterPrivacy="1"', ""));
  for (const [index, id] of sheetOrder.entries()) {
    const links = fileLinks(id, sheets, names);
    if (links.relationships) edit(`xl/worksheets/_rels/sheet${index + 1}.xml.rels`, () => links.relationships);
    edit(`xl/worksheets/sheet${index + 1}.xml`, (xml) =>
      withCriteria(xml, filters[id])
        .replace(/<(printOptions|pageMargins|pageSetup |headerFooter|\/worksheet)/, (next) => links.xml + next)
        // The library marks every group as folded, even one whose rows or columns show.
        .replace(/(<(?:row|col) (?![^>]*hidden="1")[^>]*) collapsed="1"/g, "$1"),
    );
  }
  return zipSync(parts);
}

/** Every result is stored, and none is marked for calculation, so a reader without the add-in sees the figures. */
export async function writeXlsx(
  data: IWorkbookData,
  { activeSheetId, valuesOnly = false }: Writing = {},
): Promise<Written> {
  const workbook = new Workbook();
  const resources = resourcesOf(data);
  const leftOut = data.sheetOrder.flatMap((sheetId) => {
    const sheetData = data.sheets[sheetId] ?? {};
    const styleOf = styleWriter(data.styles, sheetData.defaultStyle);
    const sheet = addSheet(workbook, sheetData, styleOf);
    writeCells(sheet, sheetData, styleOf, valuesOnly);
    return writeRules(sheet, sheetId, resources);
  });
  workbook.definedNames.model = fileNames(data, resources);
  const activeTab = Math.max(0, data.sheetOrder.indexOf(activeSheetId ?? ""));
  workbook.views = [{ x: 0, y: 0, width: 28_800, height: 17_000, firstSheet: 0, activeTab, visibility: "visible" }];
  return { bytes: finished(await workbook.xlsx.writeBuffer({ zip: { level: 0 } }), data, resources), leftOut };
}
