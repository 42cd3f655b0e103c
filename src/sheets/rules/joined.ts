import { BLOCK_MARK, type RulesBlock, CELL_MARK, SETTINGS_BLOCK } from "../../rules/house/packed-rules";
import { RULES_NAME } from "../core/function-names";

/** A native expression for the text that `unpackRules` reads. */
export function joinedBlock(name: RulesBlock, range: string): string {
  return `"${BLOCK_MARK}${name}${CELL_MARK}"&COLUMNS(${range})&"${CELL_MARK}"&TEXTJOIN("${CELL_MARK}",FALSE,${range})`;
}

/** All the rules in one cell, which any function takes in place of bt_Rules. */
export const JOINED_RULES = joinedBlock(SETTINGS_BLOCK, RULES_NAME);
