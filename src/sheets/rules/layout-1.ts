import { fromVersion1, VERSION_1_COLUMNS } from "../../formats/older/rules-version-1";
import type { RuleBook } from "../../rules/house/rule-book";
import { area, locate, type SheetCells, valuesIn } from "../core/cells";
import { releasedSettingsOn } from "./layout-2";

const TABLES = [
  ["Weapons", "Weapon", "End of the weapons"],
  ["Situations", "Situation", "End of the situations"],
  ["Skills", "Skill", "End of the skills"],
] as const;

/** Layout 1 had three tables side by side, to the right of settings that were laid out as in layout 2. */
export function readLayout1(sheet: SheetCells): RuleBook {
  const { settings, end } = releasedSettingsOn(sheet);
  const tables = TABLES.map(([table, header, endLabel]) => {
    const { row, column } = locate(sheet, header, { column: end.column + 2 });
    const rows = locate(sheet, endLabel, { row, column, columns: 1 }).row - row - 1;
    return [table, valuesIn(sheet, area(row + 1, column, rows, VERSION_1_COLUMNS[table]))] as const;
  });
  return fromVersion1({ settings, tables: Object.fromEntries(tables) });
}
