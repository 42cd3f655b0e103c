import type { CellValue } from "../../input/cells";
import { sameName } from "../../input/names";
import { listed } from "../../input/wording";
import { findFactor } from "../building/stats";
import { CONDITION_ROWS } from "../health/condition";
import { ALL_SETTINGS, type HouseRules, readHouseRules } from "./house-rules";
import { STANDARD_ROWS } from "./standard-tables";
import { forEachTable, headersOf, keyIn, readTables, TABLE_NAMES, type TableName, type TableRows } from "./tables";

/** What is typed on a Rules sheet, usable or not. A setting that has no row takes its default. */
export interface RuleBook {
  /** Rows of a key and its value. */
  settings: CellValue[][];
  tables: TableRows;
}

export const STANDARD_RULE_BOOK: RuleBook = {
  settings: ALL_SETTINGS.map(({ key, standard }) => [key, standard]),
  tables: STANDARD_ROWS,
};

export const rulesOf = ({ settings, tables }: RuleBook): HouseRules => readHouseRules(settings, readTables(tables));

/** What is wrong with the tables. None of it stops the other rows from being used. */
export function tableProblems({ weapons, spells, situations, ranges, skills, factors }: HouseRules): string[] {
  const codes = listed(
    factors.map(({ code }) => code),
    "or",
  );
  return [
    ...[weapons, spells, situations, ranges, skills].flatMap(({ faults }) => faults),
    ...skills.rows
      .filter(({ factor }) => factor && !findFactor(factor, factors))
      .map(({ name, factor }) => `Skills on the Rules sheet, "${name}": Factor is "${factor}"; it must be ${codes}.`),
    ...CONDITION_ROWS.filter((name) => !situations.has(name)).map(
      (name) =>
        `Situations on the Rules sheet lacks "${name}", so that costs nothing. Put it back, with 0 if you mean that.`,
    ),
    ...spells.names
      .filter((name) => weapons.has(name))
      .map((name) => `"${name}" is both a weapon and a spell on the Rules sheet; the weapon counts.`),
  ];
}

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
      const chosen = STANDARD_ROWS[table].filter((row) => names.includes(rowTitle(table, row)));
      const restored = rowsByKey(table, chosen);
      const present = rowsByKey(table, book.tables[table]);
      return [
        ...book.tables[table].map((row) => restored.get(keyIn(table, row)) ?? row),
        ...chosen.filter((row) => !present.has(keyIn(table, row))),
      ];
    }),
  };
}
