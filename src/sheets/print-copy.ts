import type { Paper, PaperFigure, PaperTable } from "../character/report/paper";
import { filledCells } from "../formats/grid/grids";
import type { FightContent } from "../formats/json/schemas/fight";
import { type CellValue, isEmpty } from "../input/cells";
import { plain } from "../input/wording";
import { area, checkSettled, findLabel, formatAt, indices, type SheetCells } from "./core/cells";
import type { Change } from "./core/changes";
import { readMarker } from "./core/kinds";
import { HIDDEN_FORMAT, SheetPlan } from "./core/plan";
import { COLORS, STYLES, TAB_COLORS, widthFor } from "./core/styles";
import { PARTY_LABELS } from "./party/layout";

export const PRINT_CAPTION = "A copy with values only. It needs no add-in, and does not update.";
const LINED = { grid: COLORS.resultLine };
const COLUMNS = 12;
const LANE_COLUMNS = 4;
const LETTERS_A_LINE = 110;

type Group = Paper["groups"][number];

const labelOf = ({ code, name }: PaperFigure): string => ` ${name}${code ? ` (${code})` : ""}`;

/** Gives the row after it. A value in words needs two columns. */
function drawGroup(plan: SheetPlan, row: number, column: number, { title, figures }: Group): number {
  plan.band(row, column, LANE_COLUMNS, ` ${title}`, STYLES.header);
  figures.forEach((figure, index) => {
    const width = typeof figure.value === "string" && figure.value.length > 9 ? 2 : 1;
    const value = area(row + 1 + index, column + LANE_COLUMNS - width, 1, width);
    plan.row(value.row, column, [width > 1 ? ` ${figure.code ?? figure.name}` : labelOf(figure)]);
    plan.row(value.row, value.column, [figure.value]);
    plan.style(value, { ...LINED, bold: true, align: "center", merge: width > 1 });
  });
  return row + figures.length + 2;
}

/** Each group goes into the shortest of three lanes. */
function drawFigures(plan: SheetPlan, top: number, { stats, pools, groups }: Paper): number {
  const left = pools.flatMap(({ code, value, left }) => (left === value ? [] : { name: `${code} left`, value: left }));
  const ends = Array<number>(COLUMNS / LANE_COLUMNS).fill(top);
  for (const group of [
    { title: "Stats", figures: stats },
    { title: "Pools", figures: [...pools, ...left] },
    ...groups,
  ]) {
    const lane = ends.indexOf(Math.min(...ends));
    ends[lane] = drawGroup(plan, Math.min(...ends), lane * LANE_COLUMNS, group);
  }
  return Math.max(...ends);
}

/** `spans` gives the columns that each heading takes; 1 where left out. */
function drawTable(plan: SheetPlan, row: number, { headers, rows }: PaperTable, spans: Record<string, number>): number {
  if (rows.length === 0) return row;
  plan.band(row, 0, COLUMNS, "", STYLES.header);
  let column = 0;
  headers.forEach((header, index) => {
    const span = spans[header] ?? 1;
    const cells: CellValue[][] = [[header], ...rows.map((line) => [line[index] ?? ""])];
    plan.rows(row, column, cells);
    if (span === 1) plan.style(area(row, column, cells.length), { ...LINED, align: "center" });
    column += span;
  });
  return row + rows.length + 2;
}

function drawText(plan: SheetPlan, row: number, { title, text }: Paper["texts"][number]): number {
  const lines = text
    .split("\n")
    .reduce((count, line) => count + Math.max(1, Math.ceil(line.length / LETTERS_A_LINE)), 0);
  plan.band(row, 0, COLUMNS, title, STYLES.header);
  plan.row(row + 1, 0, [text]);
  plan.style(area(row + 1, 0, lines, COLUMNS), { wrap: true, merge: true });
  return row + lines + 1;
}

export function planCharacterCopy(name: string, paper: Paper): Change[] {
  const plan = new SheetPlan(name);
  plan.row(0, 0, [paper.name], STYLES.title);
  plan.row(1, 0, [paper.about]);
  plan.row(2, 0, [PRINT_CAPTION], STYLES.caption);
  let row = drawFigures(plan, 3, paper);
  row = drawTable(plan, row, paper.actions, { Action: 3, Damage: 2 });
  row = drawTable(plan, row, paper.skills, { Skill: 4 });
  row = drawTable(plan, row, paper.gear, { Item: 4, Use: 6 });
  for (const text of paper.texts) row = drawText(plan, row, text);
  return plan.changes({
    widths: Array<number>(COLUMNS).fill(66),
    tabColor: TAB_COLORS.copy,
    printArea: area(0, 0, row, COLUMNS),
  });
}

interface Line {
  cells: CellValue[];
  formats?: (string | undefined)[];
}

const FIRST_HEADERS: unknown[] = [
  "Character",
  "Foe",
  "Skill",
  "Item",
  "When",
  "Entry",
  "Rule",
  "Weapon",
  "Spell",
  "Situation",
  "Range",
];

function planLines(name: string, lines: readonly Line[]): Change[] {
  const plan = new SheetPlan(name);
  const columns = lines.reduce(
    (most, { cells }) => Math.max(most, cells.findLastIndex((cell) => !isEmpty(cell)) + 1),
    1,
  );
  const isHeader = ({ cells }: Line): boolean => FIRST_HEADERS.includes(cells[0]) && filledCells(cells).length > 1;
  const top = Math.max(0, lines.findIndex(isHeader));
  plan.style(area(0, 0), STYLES.title);
  plan.style(area(1, 0), STYLES.caption);
  plan.style(area(top, 0, lines.length - top, columns), { ...LINED, align: "left", wrap: true });
  lines.forEach((line, row) => {
    plan.row(row, 0, line.cells);
    if (row > 1 && isHeader(line)) plan.style(area(row, 0, 1, columns), STYLES.header);
    line.formats?.forEach((numberFormat, column) => numberFormat && plan.style(area(row, column), { numberFormat }));
  });
  const widths = indices(0, columns).map((column) =>
    widthFor(
      lines.slice(top).map(({ cells }) => `${inBrief(cells[column] ?? "")} `),
      20,
      480,
    ),
  );
  return plan.changes({
    widths,
    tabColor: TAB_COLORS.copy,
    printArea: area(0, 0, lines.length, columns),
    landscape: true,
  });
}

const inBrief = (cell: CellValue): string => (typeof cell === "number" ? plain(cell) : String(cell));

/** Each of these starts the hidden columns at the right of its sheet. */
const HIDDEN_FROM = ["Read from", "Other fields of the file"];

function inSight(sheet: SheetCells): CellValue[][] {
  const hidden = HIDDEN_FROM.map((label) => findLabel(sheet, label, { column: 1 })?.column ?? Infinity);
  // The Party sheet's workings list every character, which a handout must not reveal.
  const rows = sheet.values.slice(0, findLabel(sheet, PARTY_LABELS.workings)?.row);
  return rows.map((cells) => cells.slice(0, Math.min(...hidden)));
}

/** Any other sheet, as its values stand, without its spare rows and what the add-in keeps out of sight. */
export function planValuesCopy(name: string, source: SheetCells): Change[] {
  checkSettled(
    source,
    source.values.flatMap((cells, row) => cells.map((_, column) => ({ row, column }))),
  );
  const lines = inSight(source).map((values, row): Line => {
    // Without its marker, the copy is not taken for a live sheet.
    if (readMarker([values])) return { cells: [PRINT_CAPTION] };
    if (String(values[0]).startsWith("End of the")) return { cells: [] };
    const formats = values.map((_, column) => formatAt(source, { row, column }));
    return { cells: values.map((value, column) => (formats[column] === HIDDEN_FORMAT ? "" : value)), formats };
  });
  const isSpare = (row: number): boolean => lines[row]?.cells.every(isEmpty) ?? true;
  return planLines(
    name,
    lines.filter((_, row) => !isSpare(row) || !isSpare(row + 1)),
  );
}

/** What happened, without the events and the board that the tracker draws from them. */
export function planFightCopy(name: string, title: string, { log }: FightContent): Change[] {
  const entries = log.map(({ number, count, headline, working = [] }) => [number, count, headline, working.join("\n")]);
  const rows = [[title], [PRINT_CAPTION], [], ["Entry", "Count", "What happened", "Working"], ...entries];
  return planLines(
    name,
    rows.map((cells) => ({ cells })),
  );
}
