import type { SheetDescriptor } from "../core/descriptor";
import { rulesFormulas } from "./formulas";
import { readRulesSheet, type RulesContent } from "./layout";
import { RULES_LAYOUT_1 } from "./layout-1";
import { planRulesSheet } from "./plan";

export const RULES_SHEET: SheetDescriptor<RulesContent> = {
  kind: "rules",
  read: readRulesSheet,
  older: { 1: RULES_LAYOUT_1 },
  plan: planRulesSheet,
  computed: rulesFormulas,
};
