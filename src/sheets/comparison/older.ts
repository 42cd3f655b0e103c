import type { ComparisonContent } from "../../formats/json/schemas/comparison";
import { beside, indices, locate, type SheetCells, typedAt } from "../core/cells";
import type { SheetDescriptor } from "../core/descriptor";
import { sheetReadBy } from "../core/references";

/** After its hidden label came a link to the character, and then one to each of six packages. */
function readLayout1(sheet: SheetCells): ComparisonContent {
  const label = locate(sheet, "Read from");
  const [character, ...packages] = indices(1, 7).map((offset) => sheetReadBy(typedAt(sheet, beside(label, offset))));
  return { packages: packages.flatMap((name) => name ?? []), ...(character !== undefined && { character }) };
}

export const OLDER_COMPARISONS: SheetDescriptor<ComparisonContent>["older"] = { 1: { read: readLayout1 } };
