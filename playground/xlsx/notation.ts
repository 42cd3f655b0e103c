import type { IRange, IWorksheetData } from "@univerjs/core";
import { deserializeRangeWithSheet, NEW_EXCEL_FUNCTIONS } from "@univerjs/engine-formula";
import { type Area, area, cellName } from "../../src/sheets/core/cells";
import { storedFormula } from "../../src/sheets/core/stored-formulas";

const NEWER_FUNCTIONS = new Set([
  ...[...NEW_EXCEL_FUNCTIONS].map(String),
  "ANCHORARRAY",
  "SINGLE",
  "CONCAT",
  "REGEXTEST",
  "REGEXEXTRACT",
  "REGEXREPLACE",
]);

export const asStored = (formula: string): string => storedFormula(formula, NEWER_FUNCTIONS);

export function addressOf({ startRow, startColumn, endRow, endColumn }: IRange): string {
  const first = cellName({ row: startRow, column: startColumn });
  const last = cellName({ row: endRow, column: endColumn });
  return first === last ? first : `${first}:${last}`;
}

export function areaOf({ startRow, startColumn, endRow, endColumn }: IRange): Area {
  return area(startRow, startColumn, endRow - startRow + 1, endColumn - startColumn + 1);
}

/** Whole rows and columns end at the edge of the sheet. */
export function rangeAt(
  address: string,
  { rowCount = Infinity, columnCount = Infinity }: Partial<IWorksheetData> = {},
): IRange {
  const { startRow, startColumn, endRow, endColumn } = deserializeRangeWithSheet(address).range;
  const upTo = (end: number, count: number): number => (Number.isNaN(end) ? count - 1 : Math.min(end, count - 1));
  return {
    startRow: startRow || 0,
    startColumn: startColumn || 0,
    endRow: upTo(endRow, rowCount),
    endColumn: upTo(endColumn, columnCount),
  };
}

/** The file measures widths in digits of its default font. */
export const PIXELS_PER_DIGIT = 7;

/** Looks a pair up from either side. */
export function pairing<const Ours, const Theirs>(
  pairs: readonly (readonly [Ours, Theirs])[],
): { toFile: (ours: unknown) => Theirs | undefined; fromFile: (theirs: unknown) => Ours | undefined } {
  return {
    toFile: (ours) => pairs.find(([key]) => key === ours)?.[1],
    fromFile: (theirs) => pairs.find(([, value]) => value === theirs)?.[0],
  };
}

/** Drops what is undefined, and gives undefined if that leaves nothing. */
export function present<Entries extends object>(entries: Entries): Entries | undefined {
  const kept = Object.entries(entries).filter(([, value]) => value !== undefined);
  return kept.length > 0 ? (Object.fromEntries(kept) as Entries) : undefined;
}
