import {
  type ICellData,
  type Injector,
  type IObjectMatrixPrimitiveType,
  type IRange,
  IResourceManagerService,
  type IWorkbookData,
  type IWorksheetData,
  UniverInstanceType,
  type Workbook,
} from "@univerjs/core";
import { FormulaDataModel } from "@univerjs/engine-formula";

/** Univer keeps what formulas spill apart from the cells, and does not save it. */
export interface Spills {
  /** By the cell of the formula. */
  ranges: IObjectMatrixPrimitiveType<IRange>;
  cells: IObjectMatrixPrimitiveType<ICellData>;
}

export function spillsOf({ custom }: Partial<IWorksheetData>): Spills {
  return (custom?.spills as Spills | undefined) ?? { ranges: {}, cells: {} };
}

/**
 * The workbook with all its results, so that it can open without calculating. It shares the live cells, so use it at
 * once.
 */
export function withResults(injector: Injector, workbook: Workbook): IWorkbookData {
  const model = injector.get(FormulaDataModel);
  const data = workbook.getSnapshot();
  const sheets = data.sheetOrder.map((id) => {
    const spills = {
      ranges: model.getArrayFormulaRange()[data.id]?.[id] ?? {},
      cells: model.getArrayFormulaCellData()[data.id]?.[id] ?? {},
    };
    return [id, { ...data.sheets[id], custom: { ...data.sheets[id]?.custom, spills } }];
  });
  return {
    ...data,
    sheets: Object.fromEntries(sheets),
    resources: injector.get(IResourceManagerService).getResources(data.id, UniverInstanceType.UNIVER_SHEET),
  };
}

export function restoreSpills(injector: Injector, workbook: Workbook): void {
  const model = injector.get(FormulaDataModel);
  const { id: unitId, sheets } = workbook.getSnapshot();
  const bySheet = <Part>(part: (spills: Spills) => Part): Record<string, Record<string, Part>> => ({
    [unitId]: Object.fromEntries(Object.entries(sheets).map(([id, sheet]) => [id, part(spillsOf(sheet))])),
  });
  model.setArrayFormulaRange(bySheet(({ ranges }) => ranges));
  model.setArrayFormulaCellData(bySheet(({ cells }) => cells));
  for (const sheet of Object.values(sheets)) delete sheet.custom?.spills;
}
