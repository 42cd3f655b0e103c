import type { IRange } from "@univerjs/core";
import { deserializeRangeWithSheet } from "@univerjs/engine-formula";
import { TEXT } from "../../src/sheets/core/references";

/** Cells of a sheet, or a defined name. It may cover more than a formula really reads, and never less. */
export interface Region {
  /** From `sheetKey` or `definedNameKey`. */
  key: string;
  /** If omitted, the whole sheet. */
  range?: IRange;
}

export const sheetKey = (sheet: string): string => `${sheet.toLowerCase()}!`;
export const definedNameKey = (name: string): string => name.toLowerCase();

/** Read by formulas whose text does not tell what they depend on, and changed by every edit. */
export const ANYTHING: Region = { key: "*" };

const UNPREDICTABLE = /^(INDIRECT|OFFSET|NOW|TODAY|RAND\w*|CELL|INFO|SHEETS?|EVALUATE)$/i;
const CELL = String.raw`\$?[A-Z]{1,3}\$?\d+`;
const WORD = String.raw`[\p{L}\p{N}_.\\]+`;
const TOKEN = new RegExp(
  [
    TEXT,
    String.raw`(?:'(?<quoted>(?:[^']|'')+)'!|(?<bare>${WORD})!)?(?:(?<cells>${CELL}(?::${CELL})?)|(?<lines>\$?[A-Z]{1,3}:\$?[A-Z]{1,3}|\$?\d+:\$?\d+))(?![\p{L}\p{N}_.(!])`,
    String.raw`(?<word>${WORD})(?<call>\()?`,
    String.raw`(?<other>[:\[]|(?<=\d)#)`,
  ].join("|"),
  "giu",
);

/** What a formula on `sheet` reads. The relative references of a name or a format move with the cell that uses it. */
export function regionsReadBy(formula: string, sheet: string, moves: boolean = false): Region[] {
  const regions: Region[] = [];
  for (const { groups = {} } of formula.matchAll(TOKEN)) {
    const { quoted, bare, cells, lines, word, call, other } = groups;
    if (other || (call && UNPREDICTABLE.test(word ?? ""))) return [ANYTHING];
    if (word && !call) regions.push({ key: definedNameKey(word) });
    if (!cells && !lines) continue;
    const isFixed = cells && (!moves || /^(:?\$\w+\$\d+)+$/.test(cells));
    regions.push({
      key: sheetKey(quoted?.replaceAll("''", "'") ?? bare ?? sheet),
      range: isFixed ? cornersInOrder(deserializeRangeWithSheet(cells.toUpperCase()).range) : undefined,
    });
  }
  return regions;
}

function cornersInOrder({ startRow, endRow, startColumn, endColumn }: IRange): IRange {
  return {
    startRow: Math.min(startRow, endRow),
    endRow: Math.max(startRow, endRow),
    startColumn: Math.min(startColumn, endColumn),
    endColumn: Math.max(startColumn, endColumn),
  };
}
