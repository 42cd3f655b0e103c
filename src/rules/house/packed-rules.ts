import type { RawGrid } from "../../input/cells";
import { ErrorCell } from "../../input/error-cell";
import { InputError } from "../../input/errors";
import { findSetting, type HouseRules, readHouseRules, readWorkingRules } from "./house-rules";
import { readJoinedText } from "./joined-text";
import { END_OF_RULES, readRulesText, type RuleCells, RULES_TEXT_KEY, settingRowsIn, TEXT_MARK } from "./rules-text";
import { readTables, type RuleTables } from "./tables";

const TEXT_LOST = "The formula in the last row of the house rules is gone. Check workbook, in the pane, puts it back.";

const isPackedRules = (cell: unknown): cell is string => typeof cell === "string" && cell.startsWith(TEXT_MARK);

function cellsIn(text: string): RuleCells {
  const blocks = text.split(TEXT_MARK).filter(Boolean);
  // A tab of layout 2 that is copied into a newer workbook joins the short text with the settings.
  const json = blocks.find((block) => block.startsWith("{"));
  try {
    const cells = json ? readRulesText(json) : blocks.length > 1 && readJoinedText(blocks);
    if (cells) return cells;
  } catch (thrown) {
    if (thrown instanceof InputError) throw thrown;
  }
  throw new InputError(TEXT_LOST);
}

interface Unpacked {
  text: string;
  tables: RuleTables;
  rules: HouseRules;
}

// A small cache is enough, since every call in a workbook passes one of a few texts.
const REMEMBERED = 6;
const remembered: Unpacked[] = [];

function unpack(cells: RawGrid): Unpacked | undefined {
  const text = cells.flatMap((row) => row.filter(isPackedRules)).join("");
  if (text === "") return undefined;
  const known = remembered.find((entry) => entry.text === text);
  if (known) return known;
  const { settings, tables: rows } = cellsIn(text);
  const tables = readTables(rows);
  remembered.unshift({ text, tables, rules: readWorkingRules(settings, tables) });
  remembered.splice(REMEMBERED);
  return remembered[0];
}

/** The rules in the text among `cells`, whether short or joined; undefined if there is none. */
export const unpackRules = (cells: RawGrid): HouseRules | undefined => unpack(cells)?.rules;

/** A function's `rules` argument: the text, bt_Rules, or any two columns, which take the standard tables. */
export function readRulesArgument(cells: RawGrid): HouseRules {
  const packed = unpack(cells);
  if (packed && isPackedRules(cells[0]?.[0])) return packed.rules;
  // The columns count, not the text, so that a changed copy of bt_Rules can ask "what if".
  if (packed) return readWorkingRules(settingRowsIn(cells), packed.tables);
  const carrier = cells.findLast(([key]) => key === RULES_TEXT_KEY || key === END_OF_RULES);
  if (carrier?.[1] instanceof ErrorCell)
    throw new InputError("The last row of the house rules shows an error. Use Check workbook in the pane.");
  if (carrier) throw new InputError(TEXT_LOST);
  const rules = readHouseRules(cells);
  if (!cells.some(([key]) => typeof key === "string" && findSetting(key)))
    throw new InputError("rules holds no house rule. Use bt_Rules, or two columns of names and values.");
  return rules;
}
