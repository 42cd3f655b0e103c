import { DERIVED_FIGURES, type DerivedFigure } from "../../character/evaluate/derived-figures";
import { ALL_FIGURE_NAMES, FIGURE_GROUPS, type FigureGroup, POOLS } from "../../character/model/figure-names";
import { type Area, area, cellArea, findLabel, indices, type Position, type SheetCells, valueAt } from "../core/cells";
import { type CharacterLayout, RESULT_COLUMNS } from "./layout";
import { POOL_LABELS, SUMMARY_KEYS } from "./results/summary";

// One formula fills a whole run of figures by looking up their labels, so that inserting or deleting a row cannot put a
// number beside the wrong name.

/** The last three are saves. */
export const HEADLINE_FIGURES = ["Penalty", "DEF", "MDF", "PER", "THB", "Armour", "SYS", "MAG", "WILL"] as const;
export const SIDE_FIGURES = ["Skill points left", "Stat points left", "Pounds carried"] as const;

/** The columns of the long list of figures, counted from its names. */
export const LIST_OFFSETS = { code: 4, value: 5, remark: 6 };

function block(group: DerivedFigure["group"], title: string = group): { title: string; figures: FigureGroup<string> } {
  const derived = DERIVED_FIGURES.filter((figure) => figure.group === group);
  const houseFactors = [SUMMARY_KEYS.houseFactors, SUMMARY_KEYS.houseFactors] as const;
  const figures = [
    ...(group === "Load and armour" ? [] : FIGURE_GROUPS[group]),
    ...(group === "Level factors" ? [houseFactors] : []),
    ...derived.map(({ key, name }) => [key, name] as const),
  ];
  return { title, figures };
}

/** The long list, beside the details. No title may be a figure's name, since it would be looked up too. */
export const FIGURE_BLOCKS = [
  block("Saves"),
  block("Secondary stats"),
  block("Level factors"),
  block("Perception", "Senses"),
  block("Feet a count"),
  block("Load and armour"),
  block("Condition"),
  block("Budget"),
  block("Means"),
];

const KEY_BY_NAME = new Map<unknown, string>([
  ...FIGURE_BLOCKS.flatMap(({ figures }) => figures.map(([key, name]) => [name, key] as const)),
  ...POOLS.map((pool) => [POOL_LABELS[pool], `${pool} left`] as const),
]);

interface Run {
  names: Area;
  values: Area;
}

interface FigureRuns {
  /** Values under the abbreviations at the top. */
  headline: Run;
  /** Values level with their names. */
  named: Run[];
  remarks: Run[];
}

/** Where the figures are now. A run whose labels have all been deleted is left out. */
export function figureRuns(sheet: SheetCells, layout: CharacterLayout): FigureRuns {
  const { marker, stats, pools, purse, all, resultColumn } = layout;
  function namesIn(rows: readonly number[], column: number): Area[] {
    const [first, ...others] = rows.filter((row) => KEY_BY_NAME.has(valueAt(sheet, { row, column })));
    return first === undefined ? [] : [area(first, column, (others.at(-1) ?? first) - first + 1)];
  }
  const run = (names: Area, offset: number): Run => ({ names, values: { ...names, column: names.column + offset } });
  const side = namesIn(indices(marker.row, purse.row - marker.row), all.column);
  const list = namesIn(indices(stats.row, layout.history.row - stats.row), resultColumn);
  const houseFactors = list[0] && findLabel(sheet, SUMMARY_KEYS.houseFactors, list[0]);
  const values = area(purse.row, resultColumn, 1, RESULT_COLUMNS);
  const headings = findLabel(sheet, "DEF", { row: marker.row, rows: purse.row - marker.row, column: resultColumn });
  return {
    headline: { names: { ...values, row: headings?.row ?? purse.row - 1 }, values },
    named: [...[...side, pools].map((names) => run(names, 1)), ...list.map((names) => run(names, LIST_OFFSETS.value))],
    remarks: [
      ...side.map((names) => run({ ...names, rows: purse.row - names.row + 1 }, 2)),
      ...(houseFactors ? [run(cellArea(houseFactors), LIST_OFFSETS.remark)] : []),
    ],
  };
}

/** Each cell that shows a figure, with the figure's key. A pool at the top counts as what is left of it. */
export function figureCells(sheet: SheetCells, layout: CharacterLayout): { key: string; cell: Position }[] {
  const { headline, named } = figureRuns(sheet, layout);
  return [
    ...named.toReversed().flatMap(({ names, values }) =>
      indices(names.row, names.rows).flatMap((row) => {
        const key = KEY_BY_NAME.get(valueAt(sheet, { ...names, row }));
        return key ? { key, cell: { row, column: values.column } } : [];
      }),
    ),
    ...indices(headline.names.column, RESULT_COLUMNS).map((column) => {
      const heading = String(valueAt(sheet, { ...headline.names, column }));
      const key = ALL_FIGURE_NAMES.has(`${heading} save`) ? `${heading} save` : heading;
      return { key, cell: { row: headline.values.row, column } };
    }),
  ];
}
