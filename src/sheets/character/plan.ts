import { INPUT_LABELS, TOP_ROWS } from "../../formats/grid/input-area";
import { followingTheRules } from "../../formats/older/gear-version-1";
import { DETAIL_SECTIONS, type Field, IDENTITY_FIELDS } from "../../formats/tables/detail-fields";
import { CARD_FIELDS, ITEM_FIELDS } from "../../formats/tables/gear-fields";
import { SKILL_HEADERS } from "../../formats/tables/skill-columns";
import { END_OF_SKILLS } from "../../formats/tables/skill-table";
import { STAT_FIELDS } from "../../formats/tables/stats-block";
import type { CellValue } from "../../input/cells";
import { area } from "../core/cells";
import type { Style } from "../core/changes";
import type { SheetContext } from "../core/descriptor";
import { type Planned, SheetPlan } from "../core/plan";
import { ref } from "../core/references";
import { COLORS, STYLES, TAB_COLORS } from "../core/styles";
import { CARD_COLUMNS, CARD_TERMS, COPIED_COLUMNS } from "./cards";
import type { CharacterContent, Row } from "./content";
import { addDropDowns } from "./drop-downs";
import { drawFigureBlocks } from "./figure-blocks";
import { characterFormulas } from "./formulas";
import { INPUTS, INPUT_COLUMNS, isLongList, widthsFor, WORKINGS } from "./grid";
import { DETAIL_HINTS, OPEN_ROWS_HINT, TYPED_AT_THE_TOP } from "./hints";
import { IDENTITY_HEADING, OPEN_ROWS_HEADING, STATS_HEADING } from "./inputs";
import { characterLayoutOf, HISTORY_FIELDS, LABELS, RESULT_COLUMNS } from "./layout";
import { namedAreas } from "./link";
import { placedContent } from "./placing";
import { GEAR_COLUMNS, SKILL_COLUMNS, type SkillColumn } from "./results";
import { drawStrip, FROZEN_ROWS, STRIP_ROWS } from "./strip";
import { SUMMARY_COLUMNS } from "./summary";

const ROOM = {
  cards: { least: 5, spare: 1 },
  skills: { least: 12, spare: 5 },
  gear: { least: 8, spare: 4 },
  openRows: { least: 6, spare: 5 },
  history: { least: 3, spare: 3 },
};
const SECTIONS_OF_LAYOUT_1 = 3;
const NOTE_ROWS = 10;
const THIN_ROW = 6;
/** Each card makes five calls at every edit, even an empty one in some hosts, so past these there is no spare. */
const MOST_CARDS_WITH_A_SPARE = 6;
const NOTE_COLUMNS = 3;
const INSERT_HINT = "For more rows, insert them above this one.";
const NOTE: Style = { ...STYLES.textResult, size: 9, color: COLORS.muted };
const HEADING: Style = { ...STYLES.header, grid: COLORS.brandTint };
const CENTRED: Style = { align: "center" };

const rowsFor = (list: keyof typeof ROOM, content: CharacterContent): number =>
  Math.max(ROOM[list].least, content[list].length + ROOM[list].spare);

const labelsOf = (fields: readonly Field[]): string[] => fields.map(({ label }) => label);

/** A header and empty rows for typing, with the results' on the left. `centred` runs from a column to another. */
function drawList(
  plan: SheetPlan,
  top: number,
  rows: number,
  headers: readonly string[],
  centred: readonly [from: number, to: number][],
  headerStyle: Style,
): void {
  plan.row(top, INPUTS, headers, headerStyle);
  plan.style(area(top + 1, INPUTS, rows, headers.length), STYLES.input);
  for (const [from, to] of centred) plan.style(area(top, INPUTS + from, rows + 1, to - from + 1), CENTRED);
  plan.style(area(top, 0, 1, RESULT_COLUMNS), headerStyle);
  plan.style(area(top + 1, 0, rows, RESULT_COLUMNS), STYLES.result);
  plan.style(area(top, 1, 1, RESULT_COLUMNS - 1), CENTRED);
}

function drawEnd(plan: SheetPlan, row: number, label: string): void {
  plan.row(row, INPUTS, [label], STYLES.caption);
  plan.row(row, 0, [INSERT_HINT], STYLES.caption);
}

// Each block is drawn from `top`, and gives the row at which the next one starts.

function drawCards(plan: SheetPlan, top: number, rows: number): number {
  const copied: readonly string[] = COPIED_COLUMNS.flat();
  const column = (name: (typeof CARD_COLUMNS)[number]): number => CARD_COLUMNS.indexOf(name);
  drawList(
    plan,
    top,
    rows,
    labelsOf(CARD_FIELDS),
    [
      [2, 2],
      [4, CARD_FIELDS.length - 1],
    ],
    STYLES.band,
  );
  plan.row(
    top,
    0,
    CARD_COLUMNS.map((name) => (copied.includes(name) ? "" : name)),
  );
  plan.style(area(top + 1, 0, rows), { align: "left" });
  plan.style(area(top + 1, column("Cost"), rows), { size: 9 });
  for (const name of ["SL", "FSC"] as const) plan.style(area(top + 1, column(name), rows), { bold: true });
  plan.rowHeight(top + rows + 1, THIN_ROW);
  return top + rows + 2;
}

function drawSkills(plan: SheetPlan, top: number, rows: number, isLong: boolean): number {
  const results = (name: SkillColumn, style: Style): void =>
    plan.style(area(top + 1, SKILL_COLUMNS.indexOf(name), rows), style);
  const bonus = SKILL_HEADERS.indexOf("Bonus");
  drawList(
    plan,
    top,
    rows,
    SKILL_HEADERS,
    [
      [1, 2],
      [bonus, bonus + 2],
    ],
    STYLES.band,
  );
  results("Notes", NOTE);
  results("Next", { numberFormat: '"+"General', color: COLORS.muted });
  results("Chance", { numberFormat: 'General"%"', bold: true });
  // Without its header in sight, each number has to say what it is.
  if (isLong) {
    for (const name of ["DAM", "SPD", "INIT", "ACT", "CSN"] as const)
      results(name, { numberFormat: `"${name} "General;"${name} -"General`, size: 8 });
    results("Points", { numberFormat: 'General" pt"' });
  }
  drawEnd(plan, top + rows + 1, END_OF_SKILLS);
  return top + rows + 3;
}

function drawGear(plan: SheetPlan, top: number, rows: number): number {
  plan.band(top, 0, RESULT_COLUMNS, "Figures in force");
  plan.band(top, INPUTS, ITEM_FIELDS.length, INPUT_LABELS.gear);
  drawList(plan, top + 1, rows, labelsOf(ITEM_FIELDS), [[1, ITEM_FIELDS.length - 1]], STYLES.header);
  plan.style(area(top + 1, 0, rows + 1, RESULT_COLUMNS), { size: 9 });
  plan.style(area(top + 2, 0, rows, GEAR_COLUMNS.indexOf("Damage")), { ...NOTE, grid: COLORS.result });
  drawEnd(plan, top + rows + 2, INPUT_LABELS.gearEnd);
  return top + rows + 4;
}

/** Users index into bt_Kay_Stats, so from Name down the rows are those of layout 1, and newer details stand above. */
function drawDetails(plan: SheetPlan, top: number, openRows: number): number {
  const linked: readonly string[] = TOP_ROWS.flat();
  const details = Object.entries(DETAIL_SECTIONS);
  const sections: [string, readonly Field[]][] = [
    [INPUT_LABELS.stats, details.slice(SECTIONS_OF_LAYOUT_1).flatMap(([, fields]) => fields)],
    [IDENTITY_HEADING, IDENTITY_FIELDS],
    [STATS_HEADING, STAT_FIELDS],
    ...details.slice(0, SECTIONS_OF_LAYOUT_1),
  ];
  const rows = sections.reduce((count, [, fields]) => count + 1 + fields.length, 1 + openRows);
  plan.style(area(top, INPUTS + 1, rows), STYLES.input);
  // The tint says that these cells are not spare: they lie inside bt_Kay.
  plan.style(area(top, INPUTS + 2, rows, INPUT_COLUMNS - 2), { ...STYLES.caption, fill: COLORS.result });
  let row = top;
  for (const [title, fields] of sections) {
    plan.band(row, INPUTS, 2, title, row === top ? { ...STYLES.band, grid: COLORS.brand } : HEADING);
    plan.rows(
      ++row,
      INPUTS,
      fields.map(({ key, label }) => [label, "", linked.includes(key) ? TYPED_AT_THE_TOP : (DETAIL_HINTS[key] ?? "")]),
    );
    // In each section the linked fields come first.
    plan.style(area(row, INPUTS + 1, fields.filter(({ key }) => linked.includes(key)).length), STYLES.textResult);
    row += fields.length;
  }
  plan.band(row, INPUTS, 2, OPEN_ROWS_HEADING, HEADING);
  plan.row(row++, INPUTS + 2, [OPEN_ROWS_HINT]);
  plan.style(area(row, INPUTS, openRows), STYLES.input);
  drawEnd(plan, row + openRows, INPUT_LABELS.statsEnd);
  drawFigureBlocks(plan, top);
  return row + openRows + 2;
}

function drawNotes(plan: SheetPlan, top: number): number {
  plan.band(top, 0, RESULT_COLUMNS, LABELS.problems);
  plan.style(area(top + 1, 0, NOTE_ROWS, RESULT_COLUMNS), { ...STYLES.textResult, wrap: true, merge: true });
  plan.band(top, INPUTS, NOTE_COLUMNS, LABELS.notes);
  plan.style(area(top + 1, INPUTS, NOTE_ROWS, NOTE_COLUMNS), { ...STYLES.input, wrap: true, merge: true });
  const ticked = top + NOTE_ROWS + 2;
  plan.band(ticked, INPUTS, NOTE_COLUMNS, LABELS.ticked);
  plan.style(area(ticked + 1, INPUTS, 2, NOTE_COLUMNS), { ...STYLES.input, wrap: true, merge: true });
  return ticked + 4;
}

function drawHistory(plan: SheetPlan, top: number, rows: number): number {
  plan.band(top, INPUTS, HISTORY_FIELDS.length, LABELS.history);
  plan.row(top + 1, INPUTS, labelsOf(HISTORY_FIELDS), STYLES.header);
  plan.style(area(top + 2, INPUTS, rows, HISTORY_FIELDS.length), STYLES.input);
  plan.row(top + rows + 2, INPUTS, [LABELS.historyEnd], STYLES.caption);
  return top + rows + 3;
}

/** The row of facts that heads the inputs shows nothing, and the columns of workings are hidden. */
function drawWorkings(plan: SheetPlan, row: number): number {
  plan.row(row, INPUTS, [INPUT_LABELS.top]);
  plan.style(area(row, INPUTS, 1, 4), { numberFormat: ";;;" });
  plan.rowHeight(row, THIN_ROW);
  plan.rows(0, WORKINGS, [[LABELS.unknownFields], [LABELS.carriedFights]]);
  plan.row(row, WORKINGS, [LABELS.workings]);
  plan.style(area(row, WORKINGS, 1, SUMMARY_COLUMNS.length + CARD_TERMS.length), STYLES.workings);
  plan.hideColumns(WORKINGS, SUMMARY_COLUMNS.length + CARD_TERMS.length);
  return row + 1;
}

export function planCharacterSheet(name: string, given: CharacterContent, around: SheetContext): Planned {
  const gear = given.hasCopiedWeapons
    ? given.gear.map((item): Row => followingTheRules(item, around.rules))
    : given.gear;
  const content = { ...given, gear };
  const plan = new SheetPlan(name);
  drawStrip(plan);
  let row = drawWorkings(plan, STRIP_ROWS);
  row = drawCards(
    plan,
    row,
    Math.max(content.cards.length, Math.min(MOST_CARDS_WITH_A_SPARE, rowsFor("cards", content))),
  );
  row = drawSkills(plan, row, rowsFor("skills", content), isLongList(content));
  row = drawGear(plan, row, rowsFor("gear", content));
  row = drawDetails(plan, row, rowsFor("openRows", content));
  row = drawNotes(plan, row);
  row = drawHistory(plan, row, rowsFor("history", content));

  const frame = plan.cells();
  const layout = characterLayoutOf(frame);
  plan.place(placedContent(content, layout));
  plan.place(characterFormulas(frame).formulas);
  plan.highlightWarnings(area(layout.cards.row, 0, layout.stats.row - layout.cards.row - 1));
  addDropDowns(plan, layout, around);

  const title: CellValue = content.details.name ?? name;
  for (const [defined, covered] of namedAreas(layout, around.namesFor(name, String(title))))
    plan.defineName(defined, ref(covered, name));
  return plan.finish({
    widths: widthsFor(content),
    frozenRows: FROZEN_ROWS,
    tabColor: TAB_COLORS.character,
    printArea: area(0, 0, row, INPUTS + HISTORY_FIELDS.length),
  });
}
