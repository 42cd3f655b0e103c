import type { ComparisonContent } from "../../formats/json/schemas/comparison";
import type { SheetDescriptor } from "../core/descriptor";
import { comparisonFormulas, planComparison, readComparison } from "./sheet";

export const COMPARISON_SHEET: SheetDescriptor<ComparisonContent> = {
  kind: "comparison",
  read: readComparison,
  plan: planComparison,
  computed: comparisonFormulas,
};
