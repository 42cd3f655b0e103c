import type { ComparisonContent } from "../../formats/json/schemas/comparison";
import type { SheetDescriptor } from "../core/descriptor";
import { OLDER_COMPARISONS } from "./older";
import { comparisonFormulas, planComparison, readComparison } from "./sheet";

export const COMPARISON_SHEET: SheetDescriptor<ComparisonContent> = {
  kind: "comparison",
  read: readComparison,
  older: OLDER_COMPARISONS,
  plan: planComparison,
  computed: comparisonFormulas,
};
