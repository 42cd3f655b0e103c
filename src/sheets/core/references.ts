import { type Area, area, type CellInput, columnName, type Formula, isFormula, type Position } from "./cells";

function absoluteCell(row: number, column: number): string {
  return `$${columnName(column)}$${row + 1}`;
}

export const sheetPrefix = (sheet: string): string => `'${sheet.replaceAll("'", "''")}'!`;

/** An absolute reference, with a sheet prefix if `sheet` is given. */
export function ref(place: Position | Area, sheet?: string): string {
  const { row, column } = place;
  const prefix = sheet === undefined ? "" : sheetPrefix(sheet);
  const end = "rows" in place ? `:${absoluteCell(row + place.rows - 1, column + place.columns - 1)}` : "";
  return prefix + absoluteCell(row, column) + end;
}

/** A string literal for a formula. */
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

/** True if a formula or defined name refers to cells that were deleted. */
export const isBroken = ({ formula }: Formula): boolean => formula.includes("#REF!");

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

const WORD = new RegExp(`${TEXT}|\\[[^\\]]*\\](?![^\\s(),]*!)|(?:${SHEET})?([\\p{L}\\p{N}_.$:\\\\]+\\(?)`, "gu");
const CELLS = /^\$?([A-Z]{1,3})\$?(\d+)(?::\$?([A-Z]{1,3})\$?(\d+))?$/i;
const COLUMNS = /^\$?([A-Z]{1,3})():\$?([A-Z]{1,3})()$/i;
const ROWS = /^\$?\d+:\$?\d+$/;

/** Passes each address, with its sheet if the formula names one, to `replace`. Undefined leaves it as it is. */
export function replaceReferences(
  formula: string,
  replace: (address: string, sheet?: string) => string | undefined,
): string {
  return formula.replace(WORD, (found, inQuotes?: string, bare?: string, word: string = "") => {
    const sheet = inQuotes?.replaceAll("''", "'") ?? bare;
    const isAddress = sheet !== undefined || [CELLS, COLUMNS, ROWS].some((pattern) => pattern.test(word));
    return (isAddress ? replace(word, sheet) : undefined) ?? found;
  });
}

const columnNumber = (letters: string): number =>
  [...letters.toUpperCase()].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0) - 1;

/** The area of an address such as B2, $B$2:C9 or B:C. Undefined for any other. */
export function areaOfAddress(address: string): Area | undefined {
  const [, left, top = "", right = left, bottom = top] = CELLS.exec(address) ?? COLUMNS.exec(address) ?? [];
  if (left === undefined || right === undefined) return undefined;
  const rows = top === "" ? Infinity : Number(bottom) - Number(top) + 1;
  return area(Math.max(0, Number(top) - 1), columnNumber(left), rows, columnNumber(right) - columnNumber(left) + 1);
}

/** Moves an address, keeping its dollar signs. */
export function shiftedAddress(address: string, rows: number, columns: number): string {
  return address.replace(/[A-Z]+|\d+/gi, (part) =>
    /\d/.test(part) ? String(Number(part) + rows) : columnName(columnNumber(part) + columns),
  );
}
