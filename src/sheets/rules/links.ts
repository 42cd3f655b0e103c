import { RULES_TEXT_KEY, TEXT_MARK } from "../../rules/house/rules-text";
import { formula, type Formula } from "../core/cells";
import type { SheetContext } from "../core/descriptor";
import { RULES_NAME } from "../core/function-names";
import { ref } from "../core/references";
import { tableArea } from "../core/table";
import { offeredArea } from "./formulas";
import { tablesOn } from "./layout";
import { listsOf } from "./lists";

/**
 * An expression for all the rules as one text, which any function takes in place of bt_Rules. The mark in front makes
 * a cleared cell an error, where an empty argument would mean the standard rules.
 */
export const RULES_TEXT = `"${TEXT_MARK}"&VLOOKUP("${RULES_TEXT_KEY}",${RULES_NAME},2,FALSE)`;

/** The source of a drop-down of the workbook's skills, situations or equipment. */
export function listedNames(around: SheetContext, list: "skills" | "situations" | "equipment"): Formula {
  const rules = around.rulesSheet();
  const lists = listsOf(rules, around);
  if (list === "equipment") return formula(ref(offeredArea(lists.equipment), lists.equipment.name));
  const sheet = list === "skills" ? lists["skill list"] : rules;
  const [names] = tablesOn(sheet, list === "skills" ? "Skill list" : "Rules").map(tableArea);
  if (!names) throw new Error(`"${sheet.name}" has no table.`);
  return formula(ref({ ...names, row: names.row + 1, rows: Math.max(1, names.rows - 2), columns: 1 }, sheet.name));
}
