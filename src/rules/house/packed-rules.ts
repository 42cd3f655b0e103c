import type { RawGrid } from "../../input/cells";
import { ErrorCell } from "../../input/error-cell";
import { InputError } from "../../input/errors";
import { sameName } from "../../input/names";
import { DEFAULT_RULES, findSetting, type HouseRules, readHouseRules } from "./house-rules";
import { headersOf, readTables, TABLE_NAMES, type TableName } from "./tables";

// Excel pays for every cell passed to a custom function, so the Rules sheet joins its blocks into text with
// TEXTJOIN. Each block is: the block mark, its title, its number of columns, and its cells.
// A table's run from its headers to its end marker, so that a row inserted anywhere between them counts.
// The last row of bt_Rules holds the tables' blocks, so joining bt_Rules gives all the rules in one text.

export const BLOCK_MARK = "‖";
export const CELL_MARK = "¦";
export const SETTINGS_BLOCK = "Settings";
export const END_OF_RULES = "End of the house rules";
const CELL_CHARACTERS = 32_767;
const TABLES_LOST = `The formula beside "${END_OF_RULES}" on the Rules sheet is gone. Check workbook, in the pane, puts it back.`;
export type RulesBlock = TableName | typeof SETTINGS_BLOCK;

const isPackedRules = (cell: unknown): cell is string => typeof cell === "string" && cell.startsWith(BLOCK_MARK);

function blocksIn(text: string): Map<string, string[][]> {
  const blocks = text.split(BLOCK_MARK).slice(1);
  return new Map(
    blocks.map((block) => {
      const [title = "", width, ...cells] = block.split(CELL_MARK);
      const columns = Number(width);
      if (!Number.isInteger(columns) || columns < 1 || cells.length % columns !== 0)
        throw new InputError(`A cell on the Rules sheet holds ${CELL_MARK} or ${BLOCK_MARK}. Take that mark out.`);
      const rowAt = (row: number): string[] => cells.slice(row * columns, (row + 1) * columns);
      return [title, Array.from({ length: cells.length / columns }, (_, row) => rowAt(row))];
    }),
  );
}

/** Columns are found by their headers, since a GM may insert one. */
function underHeaders(table: TableName, [found = [], ...rows]: string[][]): RawGrid {
  const places = headersOf(table).map((header) => found.findIndex((other) => sameName(other, header)));
  return rows.slice(0, -1).map((cells) => places.map((place) => cells[place]));
}

function unpack(text: string): HouseRules {
  const blocks = blocksIn(text);
  const tables = TABLE_NAMES.flatMap((table) => {
    const block = blocks.get(table);
    return block ? [[table, underHeaders(table, block)] as const] : [];
  });
  if (tables.length === 0) throw new InputError(TABLES_LOST);
  const settings = blocks.get(SETTINGS_BLOCK) ?? [];
  return readHouseRules(settings, { ...DEFAULT_RULES, ...readTables(Object.fromEntries(tables)) });
}

// Every call in a workbook passes one of a few texts.
const REMEMBERED = 6;
const unpacked: { text: string; rules: HouseRules }[] = [];

/** The rules in the packed texts among `cells`, with defaults for the blocks they lack; undefined if there is none. */
export function unpackRules(cells: RawGrid): HouseRules | undefined {
  const text = cells.flatMap((row) => row.filter(isPackedRules)).join("");
  if (text === "") return undefined;
  const known = unpacked.find((entry) => entry.text === text);
  if (known) return known.rules;
  const rules = unpack(text);
  unpacked.unshift({ text, rules });
  unpacked.splice(REMEMBERED);
  return rules;
}

/** A function's `rules` argument: bt_Rules or its joined text. Two columns without tables take those of `base`. */
export function readRulesArgument(cells: RawGrid, base: HouseRules = DEFAULT_RULES): HouseRules {
  const packed = unpackRules(cells);
  if (packed && isPackedRules(cells[0]?.[0])) return packed;
  const joined = cells.find(([key]) => key === END_OF_RULES)?.[1];
  if (joined instanceof ErrorCell) {
    throw new InputError(
      `A table on the Rules sheet has a cell with an error, or the tables pass ${CELL_CHARACTERS} characters.`,
    );
  }
  if (joined !== undefined && !packed) throw new InputError(TABLES_LOST);
  const rules = readHouseRules(cells, packed ?? base);
  if (!cells.some(([key]) => typeof key === "string" && findSetting(key)))
    throw new InputError("rules holds no house rule. Use bt_Rules, or two columns of names and values.");
  return rules;
}

/** A character sheet joins all of bt_Rules in one cell, which must hold it. */
export function lengthProblems(cells: RawGrid): string[] {
  const length = [BLOCK_MARK + SETTINGS_BLOCK, 2, ...cells.flat()].join(CELL_MARK).length;
  if (length <= CELL_CHARACTERS) return [];
  return [
    `The rules come to ${length} characters, and formulas can take ${CELL_CHARACTERS}. Delete rows that you do not use.`,
  ];
}
