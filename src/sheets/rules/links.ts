import { formula, type Formula } from "../core/cells";
import type { SheetContext } from "../core/descriptor";
import { JOINED_RULES } from "./joined";
import { rulesLayoutOf, tableColumn } from "./layout";

/** An expression for all the rules as one text, which any function takes in place of bt_Rules. */
export const RULES_TEXT = JOINED_RULES;

const SOURCES = {
  skills: ["Skills", "Skill"],
  situations: ["Situations", "Situation"],
  equipment: ["Weapons", "Weapon"],
} as const;

/** The source of a drop-down of the workbook's skills, situations or equipment. */
export function listedNames(around: SheetContext, list: keyof typeof SOURCES): Formula {
  const [table, header] = SOURCES[list];
  return formula(tableColumn(rulesLayoutOf(around.rulesSheet()), table, header));
}
