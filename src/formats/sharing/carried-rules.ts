import type { Character, SkillPackage } from "../../character/model/character";
import type { CellValue } from "../../input/cells";
import { sameName } from "../../input/names";
import { findFactor } from "../../rules/building/stats";
import { ALL_SETTINGS } from "../../rules/house/house-rules";
import { type RuleBook, rulesOf, settingIn, STANDARD_RULE_BOOK } from "../../rules/house/rule-book";
import { forEachTable, headersOf, keyIn, type TableName } from "../../rules/house/tables";
import type { CarriedRules } from "../json/schemas/rules";
import { factorSettings, type OwnFactor } from "../played/own-factors";

// A character or package that is exported alone includes the house rules that its figures depend on.

type Row = CellValue[];
type ExportedItem = Character | SkillPackage;

/** Any roll may use these, so they concern every character. */
const FOR_EVERYONE: readonly TableName[] = ["Situations", "Ranges"];

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

const namesUsedBy = (item: ExportedItem): string[] => textsIn({ ...item, history: [], records: {} });

/** The settings, and the table rows that it refers to. A skill also brings in its weapon and its spells. */
export function rulesUsedBy(item: ExportedItem, { settings, tables }: RuleBook): RuleBook {
  function rowsNamed(table: TableName, names: readonly string[]): Row[] {
    const keys = new Set(names.map((name) => keyIn(table, [name])));
    const namesIn = (row: Row): Row => row.slice(0, table === "Spells" ? 2 : 1);
    const isNamed = (row: Row): boolean => namesIn(row).some((name) => name && keys.has(keyIn(table, [name])));
    return tables[table].filter((row) => FOR_EVERYONE.includes(table) || isNamed(row));
  }
  const named = namesUsedBy(item);
  const linked = textsIn([rowsNamed("Skills", named), rowsNamed("Spells", named)]);
  return { settings, tables: forEachTable((table) => rowsNamed(table, [...named, ...linked])) };
}

const rowLike = (table: TableName, row: Row, rows: readonly Row[]): Row | undefined =>
  rows.find((other) => keyIn(table, other) === keyIn(table, row));

const isSameCell = (first: CellValue = "", second: CellValue = ""): boolean => sameName(String(first), String(second));

/** The rules that it uses and that differ from the standard ones; undefined if there are none. */
export function rulesToCarry(item: ExportedItem, book: RuleBook): CarriedRules | undefined {
  const used = rulesUsedBy(item, book);
  const settings = ALL_SETTINGS.flatMap(({ key, standard }) => {
    const value = settingIn(book, key) ?? standard;
    return isSameCell(value, standard) ? [] : [[key, value] as const];
  });
  function isOwn(table: TableName, row: Row): boolean {
    const standard = rowLike(table, row, STANDARD_RULE_BOOK.tables[table]);
    return !standard || headersOf(table).some((_, column) => !isSameCell(row[column], standard[column]));
  }
  const tables = Object.entries(forEachTable((table) => used.tables[table].filter((row) => isOwn(table, row)))).filter(
    ([, rows]) => rows.length > 0,
  );
  if (settings.length + tables.length === 0) return undefined;
  return { rules: Object.fromEntries(settings), tables: Object.fromEntries(tables) };
}

/** `book` plus the rows of `theirs` that it lacks. With `overrule`, their settings and rows also replace its own. */
function combined(book: RuleBook, theirs: RuleBook, overrule: boolean): RuleBook {
  const settings = ALL_SETTINGS.map(({ key, standard }) => [key, settingIn(theirs, key) ?? standard]);
  const jottings = book.settings.filter(([key]) => settingIn({ settings }, String(key)) === undefined);
  return {
    settings: overrule ? [...settings, ...jottings] : book.settings,
    tables: forEachTable((table) => [
      ...book.tables[table].map((row) => (overrule && rowLike(table, row, theirs.tables[table])) || row),
      ...theirs.tables[table].filter((row) => !rowLike(table, row, book.tables[table])),
    ]),
  };
}

/** The rules that a file was made under, as far as it says. */
export function ruleBookCarried({ rules = {}, tables = {} }: CarriedRules): RuleBook {
  const carried = { settings: Object.entries(rules), tables: forEachTable((table) => tables[table] ?? []) };
  return combined(STANDARD_RULE_BOOK, carried, true);
}

/** Each takes a free slot among the house factors. */
export function withFactorsAdded(book: RuleBook, factors: readonly OwnFactor[]): RuleBook {
  const rules = rulesOf(book);
  const lacking = factors.filter(({ code, countAs }) => !countAs && !findFactor(code, rules.factors));
  if (lacking.length === 0) return book;
  const settings = factorSettings(lacking, rules);
  const others = book.settings.filter(([key]) => settingIn({ settings }, String(key)) === undefined);
  return { ...book, settings: [...others, ...settings] };
}

function houseFactorsOf(book: RuleBook): OwnFactor[] {
  return rulesOf(book).factors.map(({ code, basis, physicalShare }) => ({
    code,
    skills: [],
    basis: basis ?? "none",
    kind: physicalShare === 1 ? "physical" : "mental",
  }));
}

/**
 * `book` plus the rows and factors that the item needs from `theirs`. With `overrule`, theirs win where they differ.
 */
export function withRulesFor(item: ExportedItem, book: RuleBook, theirs: RuleBook, overrule: boolean): RuleBook {
  const used = rulesUsedBy(item, theirs);
  const names = [...namesUsedBy(item), ...textsIn(used.tables.Skills)];
  const needed = houseFactorsOf(theirs).filter(({ code }) => names.some((name) => sameName(name, code)));
  // Existing characters keep their house factors, whichever rules win.
  return withFactorsAdded(combined(book, used, overrule), [...needed, ...houseFactorsOf(book)]);
}
