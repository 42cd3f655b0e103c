import type { CellValue } from "../../input/cells";
import { sameName } from "../../input/names";
import { ALL_SETTINGS, type HouseRules, readHouseRules, readWorkingRules } from "./house-rules";
import DESCRIPTIONS from "./skill-descriptions.json";
import { STANDARD_ROWS } from "./standard-tables";
import { forEachTable, headersOf, keyIn, readTables, TABLE_NAMES, type TableName, type TableRows } from "./tables";

/** What is typed on the Rules, Skill list and Equipment sheets, usable or not. A setting that has no row takes its default. */
export interface RuleBook {
  /** Rows of a key and its value. */
  settings: CellValue[][];
  tables: TableRows;
}

const described: Record<string, string> = DESCRIPTIONS;

export const STANDARD_RULE_BOOK: RuleBook = {
  settings: ALL_SETTINGS.map(({ key, standard }) => [key, standard]),
  // The descriptions join here, which keeps them out of the functions' bundle.
  tables: { ...STANDARD_ROWS, Skills: STANDARD_ROWS.Skills.map((row) => [...row, described[String(row[0])] ?? ""]) },
};

/** @throws InputError at once if any setting is unusable. */
export const rulesOf = ({ settings, tables }: RuleBook): HouseRules => readHouseRules(settings, readTables(tables));

/** An unusable setting is an error only to whatever reads it. */
export const workingRules = ({ settings, tables }: RuleBook): HouseRules =>
  readWorkingRules(settings, readTables(tables));

export interface RuleDifference {
  /** A setting's key, or such as "Weapons: Sword". */
  name: string;
  now: string;
  wanted: string;
  /** A table row that `wanted` lacks. */
  isAddition: boolean;
}

type Row = readonly CellValue[];

const rowTitle = (table: TableName, [name]: Row): string => `${table}: ${String(name)}`;
const textIn = (cell: CellValue | undefined): string => String(cell ?? "").trim();
const wholeRow = (cells: Row | undefined): string =>
  cells ? cells.slice(1).map(textIn).filter(Boolean).join(", ") || "empty" : "not listed";

/** Of two rows that both exist, only the cells that differ are shown, under their headers. */
function difference(name: string, headers: readonly string[], has?: Row, should?: Row): RuleDifference[] {
  if (!has || !should) return [{ name, now: wholeRow(has), wanted: wholeRow(should), isAddition: !should }];
  const columns = [...headers.keys()].filter((column) => !sameName(textIn(has[column]), textIn(should[column])));
  const differing = columns.filter((column) => column > 0);
  const shown = (cells: Row): string =>
    differing.map((column) => `${headers[column]} ${textIn(cells[column]) || "empty"}`.trim()).join(", ");
  return differing.length > 0 ? [{ name, now: shown(has), wanted: shown(should), isAddition: false }] : [];
}

/** The first row of each name, which is the one that counts. */
function rowsByKey(table: TableName, rows: readonly CellValue[][]): Map<string, CellValue[]> {
  const byKey = new Map<string, CellValue[]>();
  for (const row of rows) if (!byKey.has(keyIn(table, row))) byKey.set(keyIn(table, row), row);
  return byKey;
}

export function settingIn({ settings }: Pick<RuleBook, "settings">, key: string): CellValue | undefined {
  return settings.find(([other]) => sameName(String(other), key))?.[1];
}

export function ruleDifferences(now: RuleBook, wanted: RuleBook): RuleDifference[] {
  const inSettings = ALL_SETTINGS.flatMap(({ key, standard }) =>
    difference(key, ["", ""], [key, settingIn(now, key) ?? standard], [key, settingIn(wanted, key) ?? standard]),
  );
  const inTables = TABLE_NAMES.flatMap((table) => {
    const has = rowsByKey(table, now.tables[table]);
    const should = rowsByKey(table, wanted.tables[table]);
    return [...new Map([...has, ...should])].flatMap(([key, row]) =>
      difference(rowTitle(table, row), headersOf(table), has.get(key), should.get(key)),
    );
  });
  return [...inSettings, ...inTables];
}

/** Puts back the defaults that `ruleDifferences` calls `names`. Rows keep their places, and a deleted one goes last. */
export function withDefaults(book: RuleBook, names: readonly string[]): RuleBook {
  const settings = STANDARD_RULE_BOOK.settings.filter(([key]) => names.includes(String(key)));
  const isRestored = ([key]: Row): boolean => settingIn({ settings }, String(key)) !== undefined;
  return {
    settings: [...book.settings.filter((row) => !isRestored(row)), ...settings],
    tables: forEachTable((table) => {
      const chosen = STANDARD_RULE_BOOK.tables[table].filter((row) => names.includes(rowTitle(table, row)));
      const restored = rowsByKey(table, chosen);
      const present = rowsByKey(table, book.tables[table]);
      return [
        ...book.tables[table].map((row) => restored.get(keyIn(table, row)) ?? row),
        ...chosen.filter((row) => !present.has(keyIn(table, row))),
      ];
    }),
  };
}
