import type { ISheetDataValidationRule, IWorkbookData } from "@univerjs/core";
import type { IDefinedNamesServiceParam } from "@univerjs/engine-formula";
import type { IConditionFormattingRule } from "@univerjs/sheets-conditional-formatting";
import type { IAutoFilter } from "@univerjs/sheets-filter";

/** What Univer's plug-ins keep beside the cells: names by their ids, and the rest by sheet id. */
export interface Resources {
  names: Record<string, IDefinedNamesServiceParam>;
  validations: Record<string, ISheetDataValidationRule[]>;
  highlights: Record<string, IConditionFormattingRule[]>;
  filters: Record<string, IAutoFilter>;
}

const PLUG_INS: Record<keyof Resources, string> = {
  names: "SHEET_DEFINED_NAME_PLUGIN",
  validations: "SHEET_DATA_VALIDATION_PLUGIN",
  highlights: "SHEET_CONDITIONAL_FORMATTING_PLUGIN",
  filters: "SHEET_FILTER_PLUGIN",
};

export function resourcesOf({ resources = [] }: IWorkbookData): Resources {
  const part = <Part extends keyof Resources>(key: Part): Resources[Part] =>
    JSON.parse(resources.find(({ name }) => name === PLUG_INS[key])?.data || "{}") as Resources[Part];
  return {
    names: part("names"),
    validations: part("validations"),
    highlights: part("highlights"),
    filters: part("filters"),
  };
}

export function packResources(resources: Resources): IWorkbookData["resources"] {
  return Object.entries(resources).map(([key, data]) => ({
    name: PLUG_INS[key as keyof Resources],
    data: JSON.stringify(data),
  }));
}
