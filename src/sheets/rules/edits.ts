import { type CellValue, isEmpty } from "../../input/cells";
import { sameName } from "../../input/names";
import { ALL_SETTINGS, findSetting } from "../../rules/house/house-rules";
import { type RuleBook, settingIn } from "../../rules/house/rule-book";
import { TABLE_NAMES, type TableName } from "../../rules/house/tables";
import { indices, type Placed, placedRow, type SheetCells, valuesIn } from "../core/cells";
import { cellChanges, type Change } from "../core/changes";
import { sourceCell } from "./formulas";
import { cellsInRow, type RulesLayout, rulesLayoutOf } from "./layout";

/** Inserts above the last row of a block, so that every range which covers the block grows. */
const inserted = (sheet: SheetCells, row: number, rows: number): Change[] =>
  rows > 0 ? [{ type: "insert rows", sheet: sheet.name, row, rows }] : [];

function tableChanges(sheet: SheetCells, layout: RulesLayout, name: TableName, wanted: CellValue[][]): Change[] {
  const table = layout.tables[name];
  const last = table.whole.row + table.whole.rows - 2;
  const extra = Math.max(0, wanted.length - table.rows.length);
  const insertAt = Math.max(table.whole.row + 1, last);
  const blank = table.columns.map(() => "");
  const present = table.rows.map((row) => cellsInRow(sheet, table, row));
  present.splice(insertAt - table.whole.row - 1, 0, ...indices(0, extra).map(() => blank));

  // Gaps between rows are kept while there is room, so that a GM's jottings stay beside their rows.
  let gaps = present.length - wanted.length;
  const waiting = [...wanted];
  const lastFilled = present.findLastIndex((cells) => !cells.every(isEmpty));
  const placed = present.flatMap((has, index): Placed[] => {
    const keepsGap = index < lastFilled && has.every(isEmpty) && gaps-- > 0;
    const should = (keepsGap ? undefined : waiting.shift()) ?? blank;
    const row = table.whole.row + 1 + index;
    const cells = table.columns.flatMap((column, place) =>
      (should[place] ?? "") === has[place] ? [] : { row, column, input: should[place] ?? "" },
    );
    if (cells.length === 0) return [];
    return [...cells, { row, column: table.sourceColumn, input: sourceCell(name, table, row, should) }];
  });
  return [...inserted(sheet, insertAt, extra), ...cellChanges(sheet.name, placed)];
}

function settingChanges(sheet: SheetCells, { settings }: RulesLayout, wanted: RuleBook): Change[] {
  const present = valuesIn(sheet, settings);
  const { row: top, column } = settings;
  const known = ALL_SETTINGS.map(({ key, standard }) => [key, settingIn(wanted, key) ?? standard] as const);
  const own = wanted.settings.filter(([key]) => !findSetting(String(key)));
  const placed: Placed[] = [];
  const missing: CellValue[][] = [];
  for (const [key = "", value = ""] of [...known, ...own]) {
    const index = present.findIndex(([other]) => sameName(String(other), String(key)));
    const setting = findSetting(String(key));
    if (index < 0 && value !== setting?.standard)
      missing.push([key, value, ...(setting ? [setting.standard, setting.source, setting.about] : [])]);
    if (index >= 0 && present[index]?.[1] !== value)
      placed.push({ row: top + index, column: column + 1, input: value });
  }
  const endRow = top + settings.rows - 1;
  const added = missing.flatMap((cells, index) => placedRow({ row: endRow + index, column }, cells));
  return [...inserted(sheet, endRow, missing.length), ...cellChanges(sheet.name, [...placed, ...added])];
}

/** Makes the sheet say what `wanted` says, writing only the cells that differ. */
export function ruleBookChanges(sheet: SheetCells, wanted: RuleBook): Change[] {
  const layout = rulesLayoutOf(sheet);
  // From the bottom up, so that an inserted row moves nothing that is still to be written.
  return [
    ...TABLE_NAMES.toReversed().flatMap((name) => tableChanges(sheet, layout, name, wanted.tables[name])),
    ...settingChanges(sheet, layout, wanted),
  ];
}
