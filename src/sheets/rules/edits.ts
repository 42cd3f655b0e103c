import { type CellValue, isEmpty } from "../../input/cells";
import { sameName } from "../../input/names";
import { ALL_SETTINGS, findSetting } from "../../rules/house/house-rules";
import { type RuleBook, settingIn } from "../../rules/house/rule-book";
import { keyIn, type RulesSheetTitle } from "../../rules/house/tables";
import { indices, type Placed, placedRow, type SheetCells, valuesIn } from "../core/cells";
import { cellChanges, type Change } from "../core/changes";
import { sourceCell } from "./formulas";
import { cellsInRow, LIST_KINDS, LIST_TITLES, type ListKind, type RuleTable, settingsArea, tablesOn } from "./layout";

const inserted = (sheet: SheetCells, row: number, rows: number): Change[] =>
  rows > 0 ? [{ type: "insert rows", sheet: sheet.name, row, rows }] : [];

/** A row that stays keeps its place, and so any notes beside it. New ones fill the empty rows from the top. */
function tableChanges(sheet: SheetCells, table: RuleTable, wanted: readonly CellValue[][]): Change[] {
  const waiting = [...wanted];
  const keys = waiting.map((cells) => keyIn(table.name, cells));
  const rows = table.rows.map((row) => {
    const has = cellsInRow(sheet, table, row);
    const index = has.every(isEmpty) ? -1 : keys.indexOf(keyIn(table.name, has));
    if (index >= 0) keys.splice(index, 1);
    return { has, should: index < 0 ? undefined : waiting.splice(index, 1)[0] };
  });
  const extra = Math.max(0, waiting.length - rows.filter(({ should }) => !should).length);
  // Rows inserted below the first inherit an entry's formatting and drop-downs.
  const insertAt = Math.min(
    rows.length,
    Math.max(
      1,
      rows.findIndex(({ should }) => !should),
    ),
  );
  rows.splice(insertAt, 0, ...indices(0, extra).map(() => ({ has: [], should: undefined })));

  const placed = rows.flatMap(({ has, should = waiting.shift() ?? [] }, index): Placed[] => {
    const row = table.headerRow + 1 + index;
    const cells = [...table.columns.values()].flatMap((column, place) =>
      (should[place] ?? "") === (has[place] ?? "") ? [] : { row, column, input: should[place] ?? "" },
    );
    return cells.length === 0 ? [] : [...cells, ...sourceCell(table, row, should)];
  });
  return [...inserted(sheet, table.headerRow + 1 + insertAt, extra), ...cellChanges(sheet.name, placed)];
}

function settingChanges(sheet: SheetCells, wanted: RuleBook): { edits: Change[]; additions: Change[] } {
  const settings = settingsArea(sheet);
  const tables = tablesOn(sheet, "Rules");
  const present = valuesIn(sheet, settings).map((cells, index) =>
    tables.some(({ rows }) => rows.includes(settings.row + index)) ? [] : cells,
  );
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
  // After the other settings: above the empty row and the title that come before the first table.
  const endRow = (tables[0]?.headerRow ?? top) - 2;
  const added = missing.flatMap((cells, index) => placedRow({ row: endRow + index, column }, cells));
  return {
    edits: cellChanges(sheet.name, placed),
    additions: [...inserted(sheet, endRow, missing.length), ...cellChanges(sheet.name, added)],
  };
}

/** Makes the sheets say what `wanted` says, writing only the cells that differ. */
export function ruleBookChanges(rules: SheetCells, lists: Record<ListKind, SheetCells>, wanted: RuleBook): Change[] {
  // From the bottom up, so that an inserted row moves nothing that is still to be written.
  const tablesChanged = (sheet: SheetCells, title: RulesSheetTitle): Change[] =>
    tablesOn(sheet, title)
      .toReversed()
      .flatMap((table) => tableChanges(sheet, table, wanted.tables[table.name]));
  const { edits, additions } = settingChanges(rules, wanted);
  return [
    ...edits,
    ...tablesChanged(rules, "Rules"),
    ...additions,
    ...LIST_KINDS.flatMap((kind) => tablesChanged(lists[kind], LIST_TITLES[kind])),
  ];
}
