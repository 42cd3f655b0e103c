import { type CellValue as FileValue, type Style, Workbook, type Worksheet } from "@cj-tech-master/excelts";
import { type ICellData, type IStyleData, type IWorkbookData, type IWorksheetData, ObjectMatrix } from "@univerjs/core";
import { ERROR_TYPE_SET, type ErrorType, LexerTreeBuilder } from "@univerjs/engine-formula";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { cellName } from "../../src/sheets/core/cells";
import { type PageSetup, POINTS_PER_PIXEL } from "../../src/sheets/core/changes";
import { ref } from "../../src/sheets/core/references";
import { mayUseArrays } from "../../src/sheets/core/stored-formulas";
import { valueOf } from "../univer/cells";
import { spillsOf } from "../univer/results";
import { fileHighlight } from "./highlights";
import { addressOf, asStored, PIXELS_PER_DIGIT } from "./notation";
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

function writeCells(sheet: Worksheet, data: SheetData, styles: IWorkbookData["styles"], valuesOnly: boolean): void {
  const resolved = (style: StyleReference): IStyleData | undefined =>
    (typeof style === "string" ? styles[style] : style) ?? undefined;
  const known = new Map<StyleReference, Partial<Style>>();
  function styleOf(style: StyleReference): Partial<Style> {
    const inFile =
      known.get(style) ?? fileStyle({ ...UNIVER_FONT, ...resolved(data.defaultStyle), ...resolved(style) });
    known.set(style, inFile);
    return inFile;
  }

  const spills = spillsOf(data);
  new ObjectMatrix(spills.cells).forValue((row, column, cell) => {
    if (valueOf(cell) !== "")
      Object.assign(sheet.getCell(row + 1, column + 1), { value: resultOf(cell), style: styleOf(undefined) });
  });
  const cells = new ObjectMatrix(data.cellData);
  const formulaAt = formulaReader(cells);
  cells.forValue((row, column, cell) => {
    if (!cell) return;
    const target = sheet.getCell(row + 1, column + 1);
    target.style = styleOf(cell.s);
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
      target.value = { formula, result, ...((spill || mayUseArrays(formula)) && array) } as FileValue;
    } else if (valueOf(cell) !== "") {
      const hyperlink = cell.p?.body?.customRanges?.[0]?.properties?.url as string | undefined;
      target.value =
        hyperlink && !hyperlink.startsWith("#") ? { text: String(valueOf(cell)), hyperlink } : valueOf(cell);
    }
  });
  for (const merged of data.mergeData ?? []) sheet.mergeCellsWithoutStyle(addressOf(merged));
}

const deepestGroup = (lines: SheetData["rowData" | "columnData"] = {}): number =>
  Object.values(lines).reduce((most, { custom }) => Math.max(most, custom?.outlineLevel ?? 0), 0);

function addSheet(workbook: Workbook, data: SheetData): Worksheet {
  const { xSplit = 0, ySplit = 0 } = data.freeze ?? {};
  const { landscape, printArea, titleRows } = (data.custom?.page ?? {}) as Partial<PageSetup>;
  const usualWidth = data.defaultColumnWidth ?? 88;
  const usualHeight = data.defaultRowHeight ?? 24;
  const showGridLines = data.showGridlines !== 0;
  const sheet = workbook.addWorksheet(data.name, {
    state: data.hidden ? "hidden" : "visible",
    properties: {
      outlineLevelCol: deepestGroup(data.columnData),
      outlineLevelRow: deepestGroup(data.rowData),
      tabColor: fileColor(data.tabColor),
      defaultRowHeight: usualHeight * POINTS_PER_PIXEL,
      defaultColWidth: usualWidth / PIXELS_PER_DIGIT,
    },
    views: [xSplit > 0 || ySplit > 0 ? { state: "frozen", xSplit, ySplit, showGridLines } : { showGridLines }],
    pageSetup: {
      orientation: landscape ? "landscape" : "portrait",
      ...(data.custom?.page !== undefined && { fitToPage: true, fitToWidth: 1, fitToHeight: 0 }),
      ...(printArea && { printArea: ref(printArea).replaceAll("$", "") }),
      ...(titleRows && { printTitlesRow: `${titleRows.row + 1}:${titleRows.row + titleRows.rows}` }),
    },
  });
  for (const [index, { w, hd, custom }] of Object.entries(data.columnData ?? {}))
    if (w || hd || custom)
      Object.assign(sheet.getColumn(Number(index) + 1), {
        width: (w ?? usualWidth) / PIXELS_PER_DIGIT,
        hidden: Boolean(hd),
        outlineLevel: custom?.outlineLevel ?? 0,
      });
  for (const [index, { h, hd, custom }] of Object.entries(data.rowData ?? {})) {
    // The library leaves out an empty row unless it has a height.
    const pixels = h ?? ((hd || custom) && !data.cellData?.[Number(index)] ? usualHeight : undefined);
    Object.assign(sheet.getRow(Number(index) + 1), {
      height: pixels && pixels * POINTS_PER_PIXEL,
      hidden: Boolean(hd),
      outlineLevel: custom?.outlineLevel ?? 0,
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
  return leftOut;
}

function markedAsCalculated(bytes: Uint8Array): Uint8Array {
  const parts = unzipSync(bytes);
  const path = "xl/workbook.xml";
  const text = strFromU8(parts[path] ?? new Uint8Array());
  return zipSync({ ...parts, [path]: strToU8(text.replace(/calcId="\d+"/, CURRENT_ENGINE)) });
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
    const sheet = addSheet(workbook, sheetData);
    writeCells(sheet, sheetData, data.styles, valuesOnly);
    return writeRules(sheet, sheetId, resources);
  });
  workbook.definedNames.model = Object.values(resources.names).map(({ name, formulaOrRefString, localSheetId }) => {
    const scope = data.sheetOrder.indexOf(localSheetId ?? "");
    return {
      name,
      ranges: [],
      formulaExpression: asStored(formulaOrRefString),
      localSheetId: scope < 0 ? undefined : scope,
    };
  });
  const activeTab = Math.max(0, data.sheetOrder.indexOf(activeSheetId ?? ""));
  workbook.views = [{ x: 0, y: 0, width: 28_800, height: 17_000, firstSheet: 0, activeTab, visibility: "visible" }];
  return { bytes: markedAsCalculated(await workbook.xlsx.writeBuffer({ zip: { level: 0 } })), leftOut };
}
