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

/** The sheet that a formula reads. Excel keeps this current through renaming, so no id is stored. */
export function sheetReadBy(input: CellInput): string | undefined {
  if (!isFormula(input)) return undefined;
  for (const [, inQuotes, bare] of input.formula.matchAll(/"(?:[^"]|"")*"|'((?:[^']|'')+)'!|([^\s(),=&'"!]+)!/g)) {
    if (inQuotes ?? bare) return bare === "#REF" ? undefined : (inQuotes?.replaceAll("''", "'") ?? bare);
  }
  return undefined;
}
