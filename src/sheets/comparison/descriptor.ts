import type { ComparisonContent } from "../../formats/json/schemas/comparison";
import type { SheetDescriptor } from "../core/descriptor";
import { COMPARISON_MARKER } from "./marker";
import { comparisonFormulas, planComparison, readComparison } from "./sheet";

export const COMPARISON_SHEET: SheetDescriptor<ComparisonContent> = {
  ...COMPARISON_MARKER,
  read: readComparison,
  plan: planComparison,
  computed: comparisonFormulas,
};
