import type { Evaluated } from "../character/evaluate";
import { FIGURE_GROUPS, type FigureGroup } from "../character/figure-names";
import { RESULT_HEADERS, resultsOf, skillUsesOf } from "../character/report";
import { type CellValue, isEmpty } from "../input/cells";
import { InputError } from "../input/errors";
import { STAT_NAMES, STATS } from "../rules/stats";
import { cellFor } from "../templates/detail-fields";
import { area, cellName, indices, type SheetCells } from "./cells";
import type { Change } from "./changes";
import { ITEM_FIELDS } from "./character/layout";
import { readMarker } from "./kinds";
import { SheetPlan } from "./plan";
import { COLORS, STYLES, TAB_COLORS, widthFor } from "./styles";

const CAPTION = "A copy with values only. It needs no add-in, and does not update.";
const LINED = { grid: COLORS.resultLine };
const COLUMNS = 12;
const LANE_COLUMNS = 4;

function drawFigures(plan: SheetPlan, { character, figures, rules }: Evaluated): number {
  const lines = (group: FigureGroup): [string, CellValue][] =>
    group.flatMap(([key, name]) =>
      figures.workings.has(key)
        ? [[/^[A-Z]+$/.test(key) ? `${name} (${key})` : name, Math.round(figures.value(key) * 100) / 100]]
        : [],
    );
  const houseFactors = rules.factors.slice(12).map(({ code, name }) => [code, name] as const);
  const groups = (...titles: (keyof typeof FIGURE_GROUPS)[]): [string, [string, CellValue][]][] =>
    titles.map((title) => [title, lines(FIGURE_GROUPS[title])]);
  const lanes: [string, [string, CellValue][]][][] = [
    [
      ["Stats", STATS.map((stat) => [`${STAT_NAMES[stat]} (${stat})`, character.stats[stat]])],
      ["Level factors", lines([...FIGURE_GROUPS["Level factors"], ...houseFactors])],
      ...groups("Feet a count"),
    ],
    groups("Secondary stats", "Condition"),
    groups("Saves", "Perception", "Means"),
  ];
  const ends = lanes.map((blocks, lane) =>
    blocks.reduce((row, [title, rows]) => {
      plan.band(row, lane * LANE_COLUMNS, LANE_COLUMNS, ` ${title}`, STYLES.header);
      plan.rows(
        row + 1,
        lane * LANE_COLUMNS,
        rows.map(([name, value]) => [` ${name}`, "", "", value]),
      );
      plan.style(area(row + 1, lane * LANE_COLUMNS + 3, rows.length), { ...LINED, bold: true, align: "center" });
      return row + rows.length + 2;
    }, 3),
  );
  return Math.max(...ends);
}

/** A name across the first lane, and a value in each column after it. */
function drawTable(plan: SheetPlan, row: number, headers: readonly string[], rows: readonly CellValue[][]): number {
  const spread = ([name = "", ...values]: readonly CellValue[]): CellValue[] => [name, "", "", "", ...values];
  plan.band(row, 0, COLUMNS, "", STYLES.header);
  plan.rows(row, 0, [headers, ...rows].map(spread));
  plan.style(area(row, LANE_COLUMNS, rows.length + 1, headers.length - 1), { ...LINED, align: "center" });
  return row + rows.length + 2;
}

export function planCharacterCopy(name: string, evaluated: Evaluated): Change[] {
  const plan = new SheetPlan(name);
  const { character } = evaluated;
  const { equipment = [], packages = [], advantages = [], notes = "" } = character;
  plan.row(0, 0, [character.name], STYLES.title);
  plan.row(1, 0, [CAPTION], STYLES.caption);
  let row = drawFigures(plan, evaluated);
  row = drawTable(
    plan,
    row,
    ["Skill", "Factor", ...RESULT_HEADERS],
    skillUsesOf(evaluated).map((use) => [use.skill.name, use.skill.factor.code, ...resultsOf(use)]),
  );
  if (equipment.length > 0)
    row = drawTable(
      plan,
      row,
      ITEM_FIELDS.map(({ label }) => label.replace("Absorption", "Absorbs").replace(" (lb)", "")),
      equipment.map((item) => ITEM_FIELDS.map(({ key }) => cellFor(item[key]))),
    );
  const background = [
    ...packages.map((taken) => `${taken.name} (${taken.type})`),
    ...advantages.map((advantage) => `${advantage.name} ${advantage.level}`),
  ];
  const text = [background.join("; "), notes].filter(Boolean).join("\n");
  const textRows = text.split("\n").reduce((lines, line) => lines + Math.ceil(line.length / 110), 1);
  plan.band(row, 0, COLUMNS, "Background and notes", STYLES.header);
  plan.row(row + 1, 0, [text]);
  plan.style(area(row + 1, 0, textRows, COLUMNS), { wrap: true, merge: true });
  return plan.changes({
    widths: Array<number>(COLUMNS).fill(66),
    tabColor: TAB_COLORS.copy,
    printArea: area(0, 0, row + textRows + 1, COLUMNS),
  });
}

/** Any other sheet, as its values stand. `headerRow` is styled as one. */
export function planValuesCopy(name: string, { name: source, values }: SheetCells, headerRow: number): Change[] {
  const plan = new SheetPlan(name);
  values.forEach((cells, row) => {
    const column = cells.findIndex((cell) => cell === "#BUSY!" || cell === "#GETTING_DATA");
    if (column >= 0)
      throw new InputError(`${source}!${cellName({ row, column })} is still calculating. Try again in a moment.`);
  });
  // Without its marker, the copy is not taken for a live sheet.
  const kept = values.map((cells) => (readMarker([cells]) ? [CAPTION] : cells));
  const rows = kept.slice(
    0,
    kept.findLastIndex(
      (cells, row) => !cells.every(isEmpty) && (row <= headerRow + 1 || !String(cells[0]).startsWith("End of the")),
    ) + 1,
  );
  const columns = Math.max(...rows.map((cells) => cells.length));
  plan.rows(0, 0, rows);
  plan.style(area(0, 0), STYLES.title);
  plan.style(area(1, 0), STYLES.caption);
  plan.style(area(headerRow, 0, 1, columns), STYLES.header);
  plan.style(area(headerRow, 0, rows.length - headerRow, columns), { ...LINED, align: "left" });
  const widths = indices(0, columns).map((column) =>
    widthFor(
      rows.slice(headerRow).map((cells) => String(cells[column] ?? "")),
      20,
      700,
    ),
  );
  return plan.changes({
    widths,
    tabColor: TAB_COLORS.copy,
    printArea: area(0, 0, rows.length, columns),
    landscape: true,
  });
}
