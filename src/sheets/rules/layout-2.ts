import { fromVersion2, VERSION_2_HEADERS } from "../../formats/older/rules-version-2";
import { type CellValue, isEmpty } from "../../input/cells";
import type { RuleBook } from "../../rules/house/rule-book";
import { area, locate, type Position, type SheetCells, valueAt, valuesIn } from "../core/cells";
import { findTable } from "../core/table";

const HEADINGS = `Switches; Optional rules; Building a character; Level factors of your own; Saves; Fighting;
  Movement, load and healing; Experience; Height and weight; Your own rows`.split(/;\s+/);

const isFilled = (cells: readonly CellValue[]): boolean => !cells.every(isEmpty);

export function releasedSettingsOn(sheet: SheetCells): { settings: CellValue[][]; end: Position } {
  const { row, column } = locate(sheet, "Rule");
  const end = locate(sheet, "End of the house rules", { row, column, columns: 1 });
  const rows = valuesIn(sheet, area(row + 1, column, end.row - row - 1, 2));
  return { settings: rows.filter((cells) => isFilled(cells) && !HEADINGS.includes(String(cells[0]))), end };
}

/** Layout 2 had the settings and five tables on one sheet, one under another. */
export function readLayout2(sheet: SheetCells): RuleBook {
  const { settings, end } = releasedSettingsOn(sheet);
  let reached = end.row;
  const tables = Object.entries(VERSION_2_HEADERS).map(([name, headers]) => {
    const table = findTable(sheet, headers, `End of the ${name.toLowerCase()}`, { ...end, row: reached, columns: 1 });
    reached = table.endRow;
    const rows = table.rows.map((row) => [...table.columns.values()].map((column) => valueAt(sheet, { row, column })));
    return [name, rows.filter(isFilled)] as const;
  });
  return { settings, tables: fromVersion2(Object.fromEntries(tables)) };
}
