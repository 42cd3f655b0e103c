import type { IObjectMatrixPrimitiveType, IRange } from "@univerjs/core";
import { BaseReferenceObject, type IArrayFormulaRangeType } from "@univerjs/engine-formula";

// For each spilled cell that it reads, Univer searches all the sheet's spills for one that this calculation has
// replaced. That is slow on the Party sheet, which has a spill per character, so this patch shows it only the replaced
// ones.

type RangesBySheet = Record<string, IObjectMatrixPrimitiveType<IRange>>;

const replacedAmong = new WeakMap<IArrayFormulaRangeType, RangesBySheet>();

const { getCurrentActiveArrayFormulaRange: allRanges } = BaseReferenceObject.prototype;
BaseReferenceObject.prototype.getCurrentActiveArrayFormulaRange = function () {
  const replaced = replacedAmong.get(this.getArrayFormulaRange());
  return replaced ? replaced[this.getSheetId()] : allRanges.call(this);
};

/** Starts a calculation on the `stored` spills. Gives a function to call for each formula that gets a new result. */
export function trackReplacedSpills(
  stored: IArrayFormulaRangeType,
  unitId: string,
): (sheetId: string, row: number, column: number) => void {
  const replaced: RangesBySheet = {};
  replacedAmong.set(stored, replaced);
  return (sheetId, row, column) => {
    const range = stored[unitId]?.[sheetId]?.[row]?.[column];
    if (range) ((replaced[sheetId] ??= {})[row] ??= {})[column] = range;
  };
}
