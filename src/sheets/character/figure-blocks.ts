import { ALL_FIGURE_NAMES, FIGURE_GROUPS, type FigureGroup, POOLS } from "../../character/model/figure-names";
import { PERCEPTION_MODES, PERCEPTION_STATS } from "../../rules/rolling/perception";
import {
  type Area,
  area,
  below,
  beside,
  findLabel,
  indices,
  type Position,
  type SheetCells,
  valueAt,
} from "../core/cells";
import type { SheetPlan } from "../core/plan";
import { COLORS, STYLES } from "../core/styles";
import { type CharacterLayout, RESULT_COLUMNS } from "./layout";
import { GEAR_FIGURES } from "./summary";

// Figures stand under or beside plain labels, and one formula fills a whole run of them by looking the labels up.
// So a row that is inserted or deleted among them cannot put a number beside the wrong name.

export const HEADLINE_FIGURES = ["DEF", "MDF", "PER", "THB", "Penalty"] as const;
export const SIDE_FIGURES = ["Skill points left", "Stat points left", "Pounds carried", "Armour absorption"] as const;
const PERCEPTION_TITLE = "Senses";

/** Two lanes of blocks stand beside the details. Each line is a name, an abbreviation and a value. */
interface Lane {
  name: number;
  value: number;
  blocks: [title: string, figures: FigureGroup<string>][];
}

const LANES: readonly Lane[] = [
  {
    name: 0,
    value: 3,
    blocks: [
      ["Level factors", FIGURE_GROUPS["Level factors"]],
      ["Saves", FIGURE_GROUPS.Saves],
      ["Budget", FIGURE_GROUPS.Budget],
      ["Means", FIGURE_GROUPS.Means],
      ["Load", GEAR_FIGURES],
    ],
  },
  {
    name: 5,
    value: 9,
    blocks: [
      ["Secondary stats", FIGURE_GROUPS["Secondary stats"]],
      ["Condition", FIGURE_GROUPS.Condition],
      ["Feet a count", FIGURE_GROUPS["Feet a count"]],
    ],
  },
];

const BAND = { ...STYLES.band, grid: COLORS.brand, size: 10, align: "left" } as const;
/** Figures that keep their fractions: the first of each run, and the run's length. */
const FRACTIONAL_RUNS = new Map(Object.entries({ TLF: 3, PSD: 2, MVM: 1, Walk: 4 }));

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const abbreviation = (key: string): string => /^[A-Z]+$/.exec(key.replace(/ save$/, ""))?.[0] ?? "";

/** Gives the row after the lane. */
function drawLane(plan: SheetPlan, top: number, { name, value, blocks }: Lane): number {
  const lines = blocks.flatMap(([title, figures]) => [
    { title },
    ...figures.map(([key, label]) => ({ key, label })),
    // The house factors, if there are any, follow the book's.
    ...(title === "Level factors" ? [{ key: "", label: "" }] : []),
  ]);
  plan.style(area(top, value - 1, lines.length), STYLES.code);
  plan.style(area(top, value, lines.length), STYLES.keyResult);
  lines.forEach((line, index) => {
    if ("title" in line) return plan.band(top + index, name, value - name + 1, line.title, BAND);
    const run = FRACTIONAL_RUNS.get(line.key);
    if (run) plan.style(area(top + index, value, run), { numberFormat: "0.0#" });
    plan.row(top + index, name, [line.label]);
    plan.row(top + index, value - 1, [abbreviation(line.key)]);
  });
  return top + lines.length;
}

export function drawFigureBlocks(plan: SheetPlan, top: number): void {
  const [, row = top] = LANES.map((lane) => drawLane(plan, top, lane));
  const name = LANES[1]?.name ?? 0;
  const values = RESULT_COLUMNS - PERCEPTION_STATS.length;
  plan.band(row, name, RESULT_COLUMNS - name, PERCEPTION_TITLE);
  plan.row(row, values, PERCEPTION_STATS, { align: "center" });
  plan.rows(
    row + 1,
    name,
    PERCEPTION_MODES.map((mode) => [capitalised(mode)]),
  );
  plan.style(area(row + 1, values, PERCEPTION_MODES.length, PERCEPTION_STATS.length), STYLES.keyResult);
}

export interface FigureRuns {
  /** Values under the abbreviations at the top, which are on the row `headings`. */
  headings: number;
  pools: Area;
  headline: Area;
  /** Values level with their names, and the names. */
  named: { names: Area; values: Area }[];
  /** Beside the side figures and the purse. */
  remarks: { names: Area; values: Area };
  perception?: { modes: Area; stats: Area; values: Area };
  houseFactors?: Position;
}

/** Where the figures are now. A run whose labels have been deleted is left out. */
export function figureRuns(sheet: SheetCells, layout: CharacterLayout): FigureRuns {
  const { marker, stats, pools, purse, all } = layout;
  const labelIn = (column: number, label: string): Position | undefined =>
    findLabel(sheet, label, { row: stats.row - 1, rows: stats.rows + 1, column: marker.column + column, columns: 1 });
  function run(first: Position | undefined, last: Position | undefined, offset: number): FigureRuns["named"] {
    if (!first || !last) return [];
    const names = area(first.row, first.column, last.row - first.row + 1);
    return [{ names, values: { ...names, column: names.column + offset } }];
  }
  const lanes = LANES.flatMap(({ name, value, blocks }) => {
    const labels = blocks.flatMap(([title, figures]) => [title, ...figures.map(([, label]) => label)]);
    const found = labels.flatMap((label) => labelIn(name, label) ?? []);
    return run(found[0], found.at(-1), value - name);
  });
  const side = SIDE_FIGURES.flatMap((label) => findLabel(sheet, label, area(marker.row, all.column, purse.row)) ?? []);
  const [sideTop = beside(purse, -1)] = side;
  const remarkNames = area(sideTop.row, sideTop.column, purse.row - sideTop.row + 1);

  const title = labelIn(LANES[1]?.name ?? 0, PERCEPTION_TITLE);
  const lastMode = PERCEPTION_MODES.flatMap((mode) => labelIn(LANES[1]?.name ?? 0, capitalised(mode)) ?? []).at(-1);
  const modes = title && lastMode && area(title.row + 1, title.column, lastMode.row - title.row);
  const values = marker.column + RESULT_COLUMNS - PERCEPTION_STATS.length;
  const lastFactor = labelIn(0, ALL_FIGURE_NAMES.get("MLF") ?? "");
  return {
    headings: findLabel(sheet, "DEF", { row: marker.row + 1, rows: pools.row - marker.row - 1 })?.row ?? pools.row - 1,
    pools: area(pools.row, pools.column + 1, 1, POOLS.length),
    headline: area(pools.row, pools.column + 1 + POOLS.length, 1, HEADLINE_FIGURES.length),
    named: [...run(side[0], side.at(-1), 1), ...lanes],
    remarks: { names: remarkNames, values: { ...remarkNames, column: remarkNames.column + 2 } },
    perception: modes && {
      modes,
      stats: area(modes.row - 1, values, 1, PERCEPTION_STATS.length),
      values: area(modes.row, values, modes.rows, PERCEPTION_STATS.length),
    },
    houseFactors: lastFactor && labelIn(0, "Saves")?.row !== lastFactor.row + 1 ? below(lastFactor) : undefined,
  };
}

const KEY_BY_NAME = new Map([...ALL_FIGURE_NAMES, ...GEAR_FIGURES].map(([key, name]) => [name, key]));

/** Each cell that shows a figure, with the figure's key. A pool at the top counts as what is left of it. */
export function figureCells(sheet: SheetCells, layout: CharacterLayout): { key: string; cell: Position }[] {
  const { headings, pools, headline, named, perception } = figureRuns(sheet, layout);
  const text = (row: number, column: number): string => String(valueAt(sheet, { row, column }));
  const across = ({ row, column, columns }: Area, suffix: string): { key: string; cell: Position }[] =>
    indices(column, columns).map((at) => ({ key: text(headings, at) + suffix, cell: { row, column: at } }));
  return [
    ...named.flatMap(({ names, values }) =>
      indices(names.row, names.rows).flatMap((row) => {
        const key = KEY_BY_NAME.get(text(row, names.column));
        return key ? { key, cell: { row, column: values.column } } : [];
      }),
    ),
    ...across(pools, " left"),
    ...across(headline, ""),
    ...(perception
      ? indices(perception.modes.row, perception.modes.rows).flatMap((row) =>
          indices(perception.stats.column, perception.stats.columns).map((column) => ({
            key: `${text(perception.stats.row, column)} ${text(row, perception.modes.column).toLowerCase()}`,
            cell: { row, column },
          })),
        )
      : []),
  ];
}
