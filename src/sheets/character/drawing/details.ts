import { INPUT_FORMAT, SECTIONS } from "../../../formats/grid/input-area";
import { DETAIL_SECTIONS, type Field, IDENTITY_FIELDS } from "../../../formats/tables/detail-fields";
import { STAT_FIELDS } from "../../../formats/tables/stats-block";
import { area } from "../../core/cells";
import type { Style } from "../../core/changes";
import type { SheetPlan } from "../../core/plan";
import { COLORS, STYLES } from "../../core/styles";
import { FIGURE_BLOCKS, LIST_OFFSETS } from "../figure-cells";
import { LABELS, RESULT_COLUMNS } from "../layout";
import { IN_VIEW, RESULTS, USED } from "./columns";
import { DETAIL_HINTS, OPEN_ROWS_HINT, TYPED_AT_THE_TOP } from "./hints";
import { drawEnd } from "./lists";

// Each block is drawn from `top`, and gives the row at which the next one starts.

const SECTIONS_OF_LAYOUT_1 = 3;
const HINT_COLUMN = 3;
const BOX_ROWS = 10;
const BAND = { ...STYLES.band, grid: COLORS.brand };
/** Figures that keep their fractions: the first of each run, and the run's length. */
const FRACTIONAL_RUNS = new Map(Object.entries({ TLF: 3, PSD: 2, MVM: 1, Walk: 4 }));

/**
 * Users' formulas index into bt_Kay_Stats, so the rows from Name down keep layout 1's order. Newer details go above.
 */
export function drawDetails(plan: SheetPlan, top: number, openRows: number): number {
  const linked: readonly string[] = INPUT_FORMAT.topRows.flat();
  const details = Object.entries(DETAIL_SECTIONS);
  const sections: [readonly string[], readonly Field[]][] = [
    [INPUT_FORMAT.statsHeader, details.slice(SECTIONS_OF_LAYOUT_1).flatMap(([, fields]) => fields)],
    [[SECTIONS.identity], IDENTITY_FIELDS],
    [[SECTIONS.stats], STAT_FIELDS],
    ...details.slice(0, SECTIONS_OF_LAYOUT_1).map(([title, fields]): [string[], readonly Field[]] => [[title], fields]),
    [[SECTIONS.openRows], []],
  ];
  const rows = sections.reduce((count, [, fields]) => count + 1 + fields.length, openRows);
  plan.style(area(top, 0, rows), { size: 9 });
  plan.style(area(top, 1, rows), { ...STYLES.input, size: 9 });
  // These cells are tinted so that users do not take them for spare ones: they lie inside bt_Kay.
  plan.style(area(top, 2, rows, USED - 1), { size: 9, color: COLORS.muted, fill: COLORS.result });
  let row = top;
  for (const [headings, fields] of sections) {
    plan.row(row, 0, headings);
    plan.style(area(row, 0, 1, USED + 1), row === top ? BAND : { ...STYLES.header, grid: COLORS.brandTint });
    // In each section the linked fields come first.
    const links = fields.filter(({ key }) => linked.includes(key)).length;
    plan.rows(
      ++row,
      0,
      fields.map(({ label }) => [label]),
    );
    plan.rows(
      row,
      HINT_COLUMN,
      fields.map(({ key }, order) => [order === 0 && links > 0 ? TYPED_AT_THE_TOP : (DETAIL_HINTS[key] ?? "")]),
    );
    plan.style(area(row, 1, links), STYLES.textResult);
    row += fields.length;
  }
  plan.row(row, HINT_COLUMN, [OPEN_ROWS_HINT]);
  plan.style(area(row, 0, openRows), STYLES.input);
  drawEnd(plan, row + openRows, INPUT_FORMAT.statsEnd);
  return row + openRows + 2;
}

function drawBox(plan: SheetPlan, top: number, rows: number, title: string, style: Style): number {
  plan.band(top, 0, IN_VIEW, title);
  plan.style(area(top + 1, 0, rows, IN_VIEW), { ...style, wrap: true, merge: true });
  return top + rows + 2;
}

/** The notes reach down to the row `end`, where the figures beside them stop. */
export function drawNotes(plan: SheetPlan, top: number, end: number): number {
  const row = drawBox(plan, top, BOX_ROWS, LABELS.problems, { ...STYLES.textResult, size: 9 });
  return drawBox(plan, row, Math.max(BOX_ROWS, end - row - 2), LABELS.notes, STYLES.input);
}

const abbreviation = (key: string): string => /^[A-Z]+$/.exec(key.replace(/ save$/, ""))?.[0] ?? "";

export function drawFigureList(plan: SheetPlan, top: number): number {
  const rows = FIGURE_BLOCKS.reduce((count, { figures }) => count + 1 + figures.length, 0);
  plan.style(area(top, RESULTS + LIST_OFFSETS.code, rows), { ...STYLES.code, align: "right" });
  plan.style(area(top, RESULTS + LIST_OFFSETS.value, rows), STYLES.keyResult);
  plan.style(area(top, RESULTS + LIST_OFFSETS.remark, rows), STYLES.caption);
  let row = top;
  for (const { title, figures } of FIGURE_BLOCKS) {
    plan.band(row++, RESULTS, RESULT_COLUMNS, title, BAND);
    plan.rows(
      row,
      RESULTS,
      figures.map(([, name]) => [name]),
    );
    plan.rows(
      row,
      RESULTS + LIST_OFFSETS.code,
      figures.map(([key]) => [abbreviation(key)]),
    );
    for (const [key] of figures) {
      const run = FRACTIONAL_RUNS.get(key) ?? 0;
      plan.style(area(row++, RESULTS + LIST_OFFSETS.value, run), { numberFormat: "0.0#" });
    }
  }
  return row + 1;
}
