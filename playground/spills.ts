import { ObjectMatrix, type Univer } from "@univerjs/core";
import { FormulaDataModel } from "@univerjs/engine-formula";
import type { CellValue } from "../src/input/cells";
import type { Position } from "../src/sheets/cells";
import { valueOf } from "./univer-cells";
import type { SpilledValues } from "./univer-workbook";

export function spilledValues(univer: Univer, unitId: string): SpilledValues {
  return (sheetId) => {
    const found: (Position & { value: CellValue })[] = [];
    const cells = univer.__getInjector().get(FormulaDataModel).getArrayFormulaCellData()[unitId]?.[sheetId];
    new ObjectMatrix(cells ?? {}).forValue((row, column, cell) => {
      if (valueOf(cell) !== "") found.push({ row, column, value: valueOf(cell) });
    });
    return found;
  };
}
