import type { TypedCell } from "../../formats/json/file-formats";
import { type CellValue, isEmpty } from "../../input/cells";
import { formatAt, isFormula, type Position, type SheetCells, typedAt, valueAt } from "../core/cells";
import type { SheetPlan } from "../core/plan";
import { withoutTexts } from "../core/references";

/** What a GM typed into one cell. An upgrade carries `formula` over; the file schemas drop it, so no file runs one. */
type Entry = TypedCell | { value: CellValue; format: string; formula: string };

const NO_FORMAT = "General";

export const entryValue = (entry: Entry | undefined): CellValue =>
  typeof entry === "object" ? entry.value : (entry ?? "");

/** A formula that names no cell by its address means the same wherever it stands. */
function isMovable(formula: string): boolean {
  const code = withoutTexts(formula);
  return !/(^|[^\w.])(\$?[A-Z]{1,3}\$?\d+|\$?[A-Z]{1,3}:\$?[A-Z]{1,3}|\$?\d+:\$?\d+)(?![\w(])/i.test(code);
}

/** Undefined where nothing was typed. */
export function entryAt(sheet: SheetCells, at: Position): Entry | undefined {
  const typed = typedAt(sheet, at);
  if (isEmpty(typed)) return undefined;
  const value = valueAt(sheet, at);
  const format = (typeof value === "number" && formatAt(sheet, at)) || NO_FORMAT;
  if (isFormula(typed) && isMovable(typed.formula)) return { value, format, formula: typed.formula };
  return format === NO_FORMAT ? value : { value, format };
}

export function placeEntry(plan: SheetPlan, { row, column }: Position, entry: Entry): void {
  if (typeof entry !== "object") return plan.row(row, column, [entry]);
  const input = "formula" in entry ? { formula: entry.formula } : entry.value;
  plan.row(row, column, [input], entry.format === NO_FORMAT ? undefined : { numberFormat: entry.format });
}
