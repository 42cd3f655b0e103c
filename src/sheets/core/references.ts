import { type Area, type CellInput, columnName, isFormula, type Position } from "./cells";

function absoluteCell(row: number, column: number): string {
  return `$${columnName(column)}$${row + 1}`;
}

/** With a sheet's name, a reference from another sheet. */
export function ref(place: Position | Area, sheet?: string): string {
  const { row, column } = place;
  const prefix = sheet === undefined ? "" : `'${sheet.replaceAll("'", "''")}'!`;
  const end = "rows" in place ? `:${absoluteCell(row + place.rows - 1, column + place.columns - 1)}` : "";
  return prefix + absoluteCell(row, column) + end;
}

/** Text inside a formula. */
export function quoted(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}

export function lookup(key: string, keys: string, values: string): string {
  return `XLOOKUP(${key},${keys},${values})`;
}

/** Patterns for the text in a formula, and for a sheet's prefix: its name is in group 1 if quoted, or else in group 2. */
export const TEXT = /"(?:[^"]|"")*"/.source;
export const SHEET = /'((?:[^']|'')+)'!|([^\s(),;=&'"!+\-*/^<>{}:%@]+)!/.source;

export const withoutTexts = (formula: string): string => formula.replace(new RegExp(TEXT, "g"), "");

function sheetPrefixesIn(input: CellInput): string[] {
  if (!isFormula(input)) return [];
  return [...input.formula.matchAll(new RegExp(`${TEXT}|${SHEET}`, "g"))].flatMap(
    ([, inQuotes, bare]) => inQuotes?.replaceAll("''", "'") ?? bare ?? [],
  );
}

/** The sheets that a formula reads by address. */
export const sheetsReadBy = (input: CellInput): string[] => sheetPrefixesIn(input).filter((sheet) => sheet !== "#REF");

/** The first sheet that a formula reads. Excel keeps this current through renaming, so no id is stored. */
export function sheetReadBy(input: CellInput): string | undefined {
  const [first] = sheetPrefixesIn(input);
  return first === "#REF" ? undefined : first;
}

const REWRITTEN = new RegExp(`(${TEXT})|${SHEET}|\\$?\\b[A-Z]{1,3}\\$?\\d+\\b(?!\\()|_xl\\w+\\.|\\s`, "g");

/** What is left of a formula without the parts that a host rewrites as rows and tabs change. */
export function withoutReferences(formula: string): string {
  return formula.replace(REWRITTEN, "$1").toUpperCase();
}
