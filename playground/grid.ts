import { IConfigService, type IWorkbookData, LocaleType, mergeLocales, Univer } from "@univerjs/core";
import { ENGINE_FORMULA_PLUGIN_CONFIG_KEY } from "@univerjs/engine-formula";
import { UniverSheetsConditionalFormattingPreset } from "@univerjs/preset-sheets-conditional-formatting";
import formattingLocale from "@univerjs/preset-sheets-conditional-formatting/locales/en-US";
import { CalculationMode, UniverSheetsCorePreset } from "@univerjs/preset-sheets-core";
import coreLocale from "@univerjs/preset-sheets-core/locales/en-US";
import { UniverSheetsDataValidationPreset } from "@univerjs/preset-sheets-data-validation";
import validationLocale from "@univerjs/preset-sheets-data-validation/locales/en-US";
import { UniverSheetsFilterPreset } from "@univerjs/preset-sheets-filter";
import filterLocale from "@univerjs/preset-sheets-filter/locales/en-US";
import { UniverSheetsHyperLinkPreset } from "@univerjs/preset-sheets-hyper-link";
import linkLocale from "@univerjs/preset-sheets-hyper-link/locales/en-US";
import { UniverSheetsSortPreset } from "@univerjs/preset-sheets-sort";
import sortLocale from "@univerjs/preset-sheets-sort/locales/en-US";

import "@univerjs/preset-sheets-core/lib/index.css";
import "@univerjs/preset-sheets-conditional-formatting/lib/index.css";
import "@univerjs/preset-sheets-data-validation/lib/index.css";
import "@univerjs/preset-sheets-filter/lib/index.css";
import "@univerjs/preset-sheets-hyper-link/lib/index.css";
import "@univerjs/preset-sheets-sort/lib/index.css";
import { area } from "../src/sheets/core/cells";
import { followedLink } from "./univer/like-excel";
import { type OpenGrid, openWorkbook } from "./open-workbook";
import { styleInsertedRows } from "./page/inserted-rows";
import { sortLikeExcel } from "./page/sorting";
import { rangeOf } from "./univer/cells";
import { FUNCTION_DESCRIPTIONS, univerFunctions } from "./univer/functions";

const NARROW_PIXELS = 600;
const ROWS_ABOVE_SHOWN_CELL = 3;
// Univer handles typing and scrolling only in its pauses.
const FORMULAS_BETWEEN_PAUSES = 25;

export function createGrid(container: string, saved: Partial<IWorkbookData>, trustsResults: boolean): OpenGrid {
  const univer = new Univer({
    locale: LocaleType.EN_US,
    locales: {
      [LocaleType.EN_US]: mergeLocales(
        coreLocale,
        formattingLocale,
        validationLocale,
        sortLocale,
        filterLocale,
        linkLocale,
      ),
    },
  });
  const presets = [
    UniverSheetsCorePreset({
      container,
      ribbonType: "simple",
      // In a narrow window the slider would leave no room for the tabs.
      footer: { zoomSlider: innerWidth > NARROW_PIXELS },
      sheets: { disableForceStringAlert: true, disableForceStringMark: true },
      formula: {
        function: univerFunctions(),
        description: FUNCTION_DESCRIPTIONS,
        initialFormulaComputing: CalculationMode.NO_CALCULATION,
      },
    }),
    // A search box in the drop-down would take keys from a name being typed into the cell.
    UniverSheetsDataValidationPreset({ showEditOnDropdown: false, showSearchOnDropdown: false }),
    UniverSheetsConditionalFormattingPreset(),
    UniverSheetsSortPreset(),
    UniverSheetsFilterPreset(),
    UniverSheetsHyperLinkPreset(),
  ];
  for (const plugin of presets.flatMap(({ plugins }) => plugins)) {
    if (Array.isArray(plugin)) univer.registerPlugin(plugin[0], plugin[1]);
    else univer.registerPlugin(plugin);
  }
  univer
    .__getInjector()
    .get(IConfigService)
    .setConfig(ENGINE_FORMULA_PLUGIN_CONFIG_KEY, { intervalCount: FORMULAS_BETWEEN_PAUSES }, { merge: true });
  const grid = openWorkbook(univer, saved, {
    trustsResults,
    onShow({ row, column }) {
      if (row > 0) grid.sheets.getActiveSheet().scrollToCell(Math.max(0, row - ROWS_ABOVE_SHOWN_CELL), 0);
      const range = rangeOf(area(row, column));
      if (column > 0) grid.api.syncExecuteCommand("sheet.command.scroll-to-cell", { range });
    },
  });
  grid.api.addEvent(grid.api.Event.CellClicked, (cell) => void grid.workbook.write(followedLink(grid.sheets, cell)));
  styleInsertedRows(univer.__getInjector(), grid.sheets);
  sortLikeExcel(univer.__getInjector(), grid.sheets);
  return grid;
}
