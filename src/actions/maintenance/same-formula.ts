import { SHEET, TEXT } from "../../sheets/core/references";
import { typedFormula } from "../../sheets/core/stored-formulas";

const PIECE = new RegExp(`(${TEXT})|${SHEET}|[^]`, "g");
const RANGE = new RegExp(`${TEXT}|'(?:[^']|'')+'|([A-Z]{1,3}\\d+:[A-Z]{1,3})(\\d+)`, "g");

/** Evens out what hosts spell differently: case, spaces, quotes around a tab's name, and prefixes from a file. */
function spelling(formula: string): string {
  return typedFormula(formula.slice(1)).replace(
    PIECE,
    (found, text?: string, quotedSheet?: string, bareSheet?: string) => {
      const sheet = quotedSheet ?? bareSheet;
      return text ?? (sheet === undefined ? found.replace(/[\s$]/, "") : `'${sheet}'!`).toUpperCase();
    },
  );
}

function parts(formula: string): { rest: string; lastRows: number[] } {
  const lastRows: number[] = [];
  const rest = spelling(formula).replace(RANGE, (found, start?: string, lastRow?: string) => {
    if (start === undefined) return found;
    lastRows.push(Number(lastRow));
    return start;
  });
  return { rest, lastRows };
}

/** Text and references count too, except that a range may reach further down, as it does once a row is inserted. */
export function sameFormula(found: string, expected: string): boolean {
  if (found === expected) return true;
  const actual = parts(found);
  const wanted = parts(expected);
  return actual.rest === wanted.rest && wanted.lastRows.every((row, index) => (actual.lastRows[index] ?? 0) >= row);
}
