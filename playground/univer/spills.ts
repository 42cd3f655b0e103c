import { type Injector, ObjectMatrix } from "@univerjs/core";
import { FormulaDataModel } from "@univerjs/engine-formula";
import type { CellValue } from "../../src/input/cells";
import type { Position } from "../../src/sheets/core/cells";
import { valueOf } from "./cells";

/** Returns the values that formulas have spilled on a sheet, which Univer stores apart from its cells. */
export type SpilledValues = (sheetId: string) => Iterable<Position & { value: CellValue }>;

export function spilledValues(injector: Injector, unitId: string): SpilledValues {
  return (sheetId) => {
    const found: (Position & { value: CellValue })[] = [];
    const cells = injector.get(FormulaDataModel).getArrayFormulaCellData()[unitId]?.[sheetId];
    new ObjectMatrix(cells ?? {}).forValue((row, column, cell) => {
      if (valueOf(cell) !== "") found.push({ row, column, value: valueOf(cell) });
    });
    return found;
  };
}
