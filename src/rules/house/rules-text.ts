import { isBlank, type RawGrid } from "../../input/cells";
import { columnsIn } from "../../input/columns";
import { ErrorCell } from "../../input/error-cell";
import { InputError } from "../../input/errors";
import { findSetting } from "./house-rules";
import { STANDARD_ROWS } from "./standard-tables";
import { endOf, forEachTable, headersOf, keyIn, type RulesSheetTitle, SHEET_TABLES, type TableName } from "./tables";

// Excel pays for every byte passed to a custom function, so the rules travel as one short text. It is JSON, which no
// locale spells differently, and holds only what differs from the standard rules. Workbooks store the text, so the
// standard rules cannot change unless it gains a field that says which ones it means.

export const TEXT_MARK = "‖";
export const RULES_TEXT_KEY = "The rules as one text";
export const END_OF_RULES = "End of the house rules";
const CELL_CHARACTERS = 32_767;

type Row = readonly unknown[];

/** For a table that cannot be found, this holds the reason instead. */
interface Changes extends Partial<Record<TableName, { rows: RawGrid; gone: string[] } | string>> {
  settings?: RawGrid;
}

/** All that the formulas know of the rules, as typed. */
export interface RuleCells {
  settings: RawGrid;
  tables: Record<TableName, RawGrid | string>;
}

const CURE = "Use Check workbook in the pane.";

/** From a table's headers to its end label. The search starts at `from`, since a GM may call a weapon "Spell". */
function spanOf(table: TableName, grid: RawGrid, from: number): [first: number, last: number] | undefined {
  const first = grid.findIndex(([label], row) => row >= from && label === headersOf(table)[0]);
  const last = grid.findIndex(([label], row) => row > first && label === endOf(table));
  return first < 0 || last < 0 ? undefined : [first, last];
}

/** Columns are found by their headers, since a GM may insert one. No formula needs a description. */
function tablesOn(title: RulesSheetTitle, grid: RawGrid): [TableName, RawGrid | string][] {
  let reached = 0;
  return SHEET_TABLES[title].map((table) => {
    if (grid[0]?.[0] instanceof ErrorCell) return [table, `The ${title} sheet is gone. ${CURE}`];
    const [first, last] = spanOf(table, grid, reached) ?? [-1, reached];
    reached = last;
    const headers = headersOf(table).filter((header) => header !== "Description");
    const places = [...columnsIn(grid[first] ?? [], headers).values()];
    if (places.length < headers.length)
      return [table, `The ${table} table on the ${title} sheet has lost a heading. ${CURE}`];
    return [table, grid.slice(first + 1, last).map((cells) => places.map((place) => cells[place]))];
  });
}

/** The rows of the Rules sheet's first two columns that lie outside its tables. */
export function settingRowsIn(grid: RawGrid): RawGrid {
  const spans = SHEET_TABLES.Rules.map((table) => spanOf(table, grid, 0) ?? ([-1, -1] as const));
  return grid
    .filter(([key], row) => key !== RULES_TEXT_KEY && !spans.some(([first, last]) => row >= first && row <= last))
    .map((cells) => cells.slice(0, 2));
}

/** Desktop Excel passes an empty cell as 0, and the web as null. Neither differs from 0 in these tables. */
function shortened(cells: Row): Row {
  const alike = cells.map((cell) => (isBlank(cell) ? "" : cell));
  return alike.slice(0, alike.findLastIndex((cell) => cell !== "") + 1);
}
const sameCells = (one: Row, other: Row): boolean =>
  JSON.stringify(shortened(one)) === JSON.stringify(shortened(other));

function changedSettings(rows: RawGrid): RawGrid {
  const settings = rows.map(([key]) => findSetting(String(key)));
  return rows.filter(([key, value], row) => {
    const setting = settings[row];
    if (!setting) return typeof key === "string" && !isBlank(value);
    return !sameCells([value], [setting.standard]) || settings.indexOf(setting) !== settings.lastIndexOf(setting);
  });
}

function changesTo(table: TableName, typed: RawGrid): Changes[TableName] {
  const named = typed.filter(([name]) => !isBlank(name));
  const keys = named.map((cells) => keyIn(table, cells));
  const untouched = new Set<number>();
  const gone: string[] = [];
  for (const standard of STANDARD_ROWS[table]) {
    const key = keyIn(table, standard);
    const row = keys.indexOf(key);
    if (row < 0) gone.push(key);
    else if (row === keys.lastIndexOf(key) && sameCells(named[row] ?? [], standard)) untouched.add(row);
  }
  const rows = named.filter((_, row) => !untouched.has(row)).map(shortened);
  return rows.length + gone.length > 0 ? { rows, gone } : undefined;
}

/** Takes each sheet from its first headers to its last end label. A bad cell goes along as it is. */
export function rulesTextOf(sheets: Record<RulesSheetTitle, RawGrid>): string {
  const settings = changedSettings(settingRowsIn(sheets.Rules));
  const changes: Changes = settings.length > 0 ? { settings } : {};
  for (const [title, grid] of Object.entries(sheets)) {
    // Settings alone, or an argument that is left out, leave the tables standard.
    if ((grid[0]?.length ?? 0) <= 2 && !(grid[0]?.[0] instanceof ErrorCell)) continue;
    for (const [table, rows] of tablesOn(title as RulesSheetTitle, grid))
      changes[table] = typeof rows === "string" ? rows : changesTo(table, rows);
  }
  const text = TEXT_MARK + JSON.stringify(changes).replaceAll(TEXT_MARK, "\\u2016");
  if (text.length < CELL_CHARACTERS) return text;
  throw new InputError(
    `Your own and changed rules come to ${text.length} characters, and a cell holds ${CELL_CHARACTERS}. Delete rows that you do not use.`,
  );
}

const withErrors = (_: string, value: unknown): unknown =>
  typeof value === "object" && value !== null && "code" in value ? new ErrorCell(String(value.code)) : value;

/** Takes the text without its mark. */
export function readRulesText(json: string): RuleCells {
  const changes = JSON.parse(json, withErrors) as Changes;
  const tables = forEachTable((table) => {
    const changed = changes[table];
    if (typeof changed !== "object") return changed ?? STANDARD_ROWS[table];
    const replaced = new Set([...changed.gone, ...changed.rows.map((cells) => keyIn(table, cells))]);
    return [...changed.rows, ...STANDARD_ROWS[table].filter((cells) => !replaced.has(keyIn(table, cells)))];
  });
  return { settings: changes.settings ?? [], tables };
}
