import { RULES_TEXT_KEY, TEXT_MARK } from "../../rules/house/rules-text";
import { endOf } from "../../rules/house/tables";
import { area, formula, type Formula } from "../core/cells";
import type { SheetContext } from "../core/descriptor";
import { RULES_NAME } from "../core/function-names";
import { ref } from "../core/references";
import { findTable } from "../core/table";
import { offeredArea } from "./formulas";
import { listsOf } from "./lists";

/**
 * An expression for all the rules as one text, which any function takes in place of bt_Rules. The mark in front makes
 * a cleared cell an error, where an empty argument would mean the standard rules.
 */
export const RULES_TEXT = `"${TEXT_MARK}"&VLOOKUP("${RULES_TEXT_KEY}",${RULES_NAME},2,FALSE)`;

/** The source of a drop-down of the workbook's skills, situations or equipment. */
export function listedNames(context: SheetContext, list: "skills" | "situations" | "equipment"): Formula {
  const rules = context.rulesSheet();
  if (list === "situations") {
    const { headerRow, rows, columns } = findTable(rules, ["Situation"], endOf("Situations"));
    return formula(ref(area(headerRow + 1, columns.get("Situation") ?? 0, Math.max(1, rows.length)), rules.name));
  }
  const kind = list === "skills" ? "skill list" : list;
  const sheet = listsOf(rules, context)[kind];
  return formula(ref(offeredArea(sheet, kind), sheet.name));
}
