import { type IWorkbookData, LocaleType, LogLevel, Univer } from "@univerjs/core";
import { UniverDataValidationPlugin } from "@univerjs/data-validation";
import { UniverFormulaEnginePlugin } from "@univerjs/engine-formula";
import "@univerjs/engine-formula/facade";
import { UniverSheetsPlugin } from "@univerjs/sheets";
import { UniverSheetsConditionalFormattingPlugin } from "@univerjs/sheets-conditional-formatting";
import "@univerjs/sheets-conditional-formatting/facade";
import { UniverSheetsDataValidationPlugin } from "@univerjs/sheets-data-validation";
import "@univerjs/sheets-data-validation/facade";
import { UniverSheetsFilterPlugin } from "@univerjs/sheets-filter";
import "@univerjs/sheets-filter/facade";
import { CalculationMode, UniverSheetsFormulaPlugin } from "@univerjs/sheets-formula";
import "@univerjs/sheets-formula/facade";
import { UniverSheetsSortPlugin } from "@univerjs/sheets-sort";
import "@univerjs/sheets-sort/facade";
import "@univerjs/sheets/facade";

import { type OpenGrid, type Opening, openWorkbook } from "./open-workbook";
import { type FunctionOptions, univerFunctions } from "./univer/functions";

export interface HeadlessGrid extends OpenGrid {
  dispose: () => void;
}

/** The playground's spreadsheet with no page around it, for the command, the tests and the benchmark. */
export function createHeadlessGrid(
  options: FunctionOptions & Opening = {},
  saved: Partial<IWorkbookData> = {},
): HeadlessGrid {
  const univer = new Univer({
    locale: LocaleType.EN_US,
    locales: { [LocaleType.EN_US]: {} },
    logLevel: LogLevel.ERROR,
  });
  univer.registerPlugin(UniverFormulaEnginePlugin, {
    function: univerFunctions(options),
  });
  univer.registerPlugin(UniverSheetsPlugin);
  univer.registerPlugin(UniverSheetsFormulaPlugin, { initialFormulaComputing: CalculationMode.NO_CALCULATION });
  for (const plugin of [
    UniverDataValidationPlugin,
    UniverSheetsDataValidationPlugin,
    UniverSheetsConditionalFormattingPlugin,
    UniverSheetsSortPlugin,
    UniverSheetsFilterPlugin,
  ])
    univer.registerPlugin(plugin);
  return { ...openWorkbook(univer, saved, options), dispose: () => univer.dispose() };
}
