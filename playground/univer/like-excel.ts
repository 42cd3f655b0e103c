import {
  CellValueType,
  DataValidationErrorStyle,
  DataValidationType,
  type Injector,
  InterceptorEffectEnum,
} from "@univerjs/core";
import { DataValidatorRegistryService } from "@univerjs/data-validation";
import {
  deserializeRangeWithSheet,
  ErrorType,
  IFunctionService,
  IHyperlinkEngineFormulaService,
  isReferenceString,
} from "@univerjs/engine-formula";
import { INTERCEPTOR_POINT, InterceptCellContentPriority, SheetInterceptorService } from "@univerjs/sheets";
import type { FWorkbook } from "@univerjs/sheets/facade";
import type { Position } from "../../src/sheets/core/cells";
import { type Change, show } from "../../src/sheets/core/changes";
import { HIDDEN_FORMAT } from "../../src/sheets/core/plan";
import { showSpillsToHighlights } from "./highlight-values";

// Patches the places where Univer differs from Excel in a way that our sheets depend on.

/** Univer gives an entry that is not on a list a red corner, even where the list accepts others. */
function acceptUnlistedEntries(injector: Injector): void {
  const validator = injector.get(DataValidatorRegistryService).getValidatorItem(DataValidationType.LIST);
  if (!validator) return;
  const isListed = validator.isValidType.bind(validator);
  validator.isValidType = async (cell, formula, rule) =>
    rule.errorStyle !== DataValidationErrorStyle.STOP || isListed(cell, formula, rule);
}

/** Univer turns HYPERLINK into rich text, which drops the cell's style, and cannot follow it to a defined name. */
function keepLinksPlain(injector: Injector): void {
  const links = injector.get(IHyperlinkEngineFormulaService);
  const asRichText = links.generateCellValue.bind(links);
  links.generateCellValue = (url, label) =>
    url.startsWith("#")
      ? { v: label, t: CellValueType.STRING, p: null, custom: { link: url.slice(1) } }
      : asRichText(url, label);
}

/** The number format ";;;" hides a cell's contents, but Univer applies it to numbers alone. */
function hideText(injector: Injector): void {
  injector.get(SheetInterceptorService).intercept(INTERCEPTOR_POINT.CELL_CONTENT, {
    displayOnly: true,
    effect: InterceptorEffectEnum.Value,
    priority: InterceptCellContentPriority.NUMFMT,
    handler: (cell, { workbook }, next) =>
      next(cell && workbook.getStyles().getStyleByCell(cell)?.n?.pattern === HIDDEN_FORMAT ? { ...cell, v: "" } : cell),
  });
}

/** Univer's ERROR.TYPE has no number for #SPILL!. */
function numberBlockedSpills(injector: Injector): void {
  const errorType = injector.get(IFunctionService).getExecutor("ERROR.TYPE");
  (errorType as unknown as { _errorTypeValueMap: Map<string, number> })._errorTypeValueMap.set(ErrorType.SPILL, 9);
}

export function behaveLikeExcel(injector: Injector): void {
  acceptUnlistedEntries(injector);
  keepLinksPlain(injector);
  hideText(injector);
  numberBlockedSpills(injector);
  showSpillsToHighlights(injector);
}

/** What a click on a cell of the open sheet does: nothing, unless it holds a HYPERLINK to a cell or a defined name. */
export function followedLink(workbook: FWorkbook, { row, column }: Position): Change[] {
  const open = workbook.getActiveSheet();
  const link: unknown = open.getSheet().getCellRaw(row, column)?.custom?.link;
  if (typeof link !== "string" || !/HYPERLINK\(/i.test(open.getRange(row, column).getFormula())) return [];
  const target = workbook.getDefinedName(link)?.getFormulaOrRefString().replace(/^=/, "") ?? link;
  if (!isReferenceString(target)) return [];
  const { sheetName, range } = deserializeRangeWithSheet(target);
  const sheet = sheetName ? workbook.getSheetByName(sheetName) : open;
  if (!sheet) return [];
  // For a block on another sheet, go to that sheet's top rather than leave the cursor on one of the block's cells.
  const isBlock = range.endRow > range.startRow && sheet.getSheetId() !== open.getSheetId();
  return [show(sheet.getSheetName(), isBlock ? undefined : { row: range.startRow, column: range.startColumn })];
}
