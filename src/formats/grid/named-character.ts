import type { RawGrid } from "../../input/cells";
import { InputError, within } from "../../input/errors";
import { DEFAULT_RULES, type HouseRules } from "../../rules/house/house-rules";
import { unpackRules } from "../../rules/house/packed-rules";
import { LAYOUT_2_INPUTS } from "../older/inputs-layout-2";
import { findStatsField } from "../tables/stats-block";
import { type BlockName, type CharacterBlocks, readCharacterBlocks } from "./character-blocks";
import { blockGridsIn, INPUT_FORMAT, type InputFormat, inputSpansIn, straysIn } from "./input-area";

/**
 * A function sees values only, so native formulas in the first row tell it the rest, each after its prefix.
 * `rows` is that row's number and those of the format's `topRows`. `numbers` has a 1 for each cell of the gear that holds a number,
 * and a 0 for any other, since desktop Excel passes an empty cell as 0 too.
 */
export const FACT_PREFIXES = { rows: "rows ", numbers: "numbers " } as const;

const FORMATS: readonly InputFormat[] = [INPUT_FORMAT, LAYOUT_2_INPUTS];

function factIn(facts: readonly unknown[], prefix: string): string | undefined {
  return facts
    .find((cell): cell is string => typeof cell === "string" && cell.startsWith(prefix))
    ?.slice(prefix.length);
}

function withEmptyCellsEmpty(gear: RawGrid, numbers: string | undefined): RawGrid {
  return gear.map((cells, row) =>
    cells.map((cell, column) => (cell === 0 && numbers?.[row * cells.length + column] !== "1" ? "" : cell)),
  );
}

function rulesIn(facts: readonly unknown[]): HouseRules {
  const rules = within("The Rules sheet", () => unpackRules([facts]));
  if (rules) return rules;
  if (!facts.some((cell) => typeof cell === "object" && cell !== null)) return DEFAULT_RULES;
  throw new InputError("The Rules sheet is gone, or has an error in a cell. Use Check workbook in the pane.");
}

/** The character in a range such as bt_Kay, and the house rules that it carries; undefined for any other range. */
export function readNamedCharacter(grid: RawGrid): { ranges: CharacterBlocks; rules: HouseRules } | undefined {
  const [facts = []] = grid;
  const format = FORMATS.find(({ top }) => top === facts[0]);
  if (!format) return undefined;
  const rules = rulesIn(facts);
  const [top = 1, ...topRows] = factIn(facts, FACT_PREFIXES.rows)?.split(" ").map(Number) ?? [];
  const spans = inputSpansIn(grid, format);
  const grids = blockGridsIn(grid, spans);

  const placeOf = (block: BlockName, row: number): string => {
    const key = block === "stats" ? findStatsField(grids.stats[row]?.[0])?.key : undefined;
    const typedOn = topRows[format.topRows.findIndex((keys) => keys.includes(key ?? ""))];
    return `Row ${typedOn ?? top + spans[block].first + row}`;
  };
  const gear = withEmptyCellsEmpty(grids.gear, factIn(facts, FACT_PREFIXES.numbers));
  const read = readCharacterBlocks({ ...grids, gear }, placeOf);
  const strays = straysIn(grid, spans, format, (row) => `Row ${top + row}`);
  return { ranges: { ...read, badRows: [...read.badRows, ...strays] }, rules };
}
