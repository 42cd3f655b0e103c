import { INPUT_FORMAT } from "../../../formats/grid/input-area";
import type { Field } from "../../../formats/tables/detail-fields";
import { CARD_FIELDS, ITEM_FIELDS } from "../../../formats/tables/gear-fields";
import { LEDGER_FIELDS } from "../../../formats/tables/ledger-fields";
import { SKILL_HEADERS } from "../../../formats/tables/skill-columns";
import { type Area, area } from "../../core/cells";
import type { Style } from "../../core/changes";
import type { SheetPlan } from "../../core/plan";
import { COLORS, STYLES } from "../../core/styles";
import type { CharacterContent } from "../content";
import { LABELS, RESULT_COLUMNS } from "../layout";
import { CARD_COLUMNS } from "../results/cards";
import { GEAR_COLUMNS } from "../results/gear";
import { SKILL_COLUMNS } from "../results/skills";
import { hasLongHelpers, IN_VIEW, isLongList, RESULTS, SMALL_FONT, USED } from "./columns";
import { THIN_ROW } from "./top-rows";

// Each list is drawn from `top` with room for `rows` entries, and returns the row at which the next block starts.

const CENTRED: Style = { align: "center" };
const HEADER: Style = { ...STYLES.band, size: 9 };
const INSERT_HINT = "For more rows, insert them above this one.";

const labelsOf = (fields: readonly Field[]): string[] => fields.map(({ label }) => label);

/** `centred` gives the first of each run of columns, and its length. */
function drawInputs(
  plan: SheetPlan,
  top: number,
  rows: number,
  headers: readonly string[],
  centred: readonly [number, number][],
): void {
  plan.row(top, 0, headers);
  plan.style(area(top, 0, 1, USED + 1), HEADER);
  plan.style(area(top + 1, 0, rows, headers.length), STYLES.input);
  for (const [first, count] of centred) plan.style(area(top, first, rows + 1, count), CENTRED);
}

/** Styles the results, whose headers come from the formulas. The last column is text that overflows to the right. */
function drawResults<Column>(
  plan: SheetPlan,
  top: number,
  rows: number,
  columns: readonly Column[],
  size: number = 9,
): (column: Column) => Area {
  const numbers = columns.length - 1;
  plan.style(area(top, RESULTS, rows + 1, numbers), STYLES.result);
  plan.style(area(top, RESULTS + numbers, rows + 1, RESULT_COLUMNS - numbers), { ...STYLES.textResult, size: 8 });
  plan.style(area(top, RESULTS, 1, RESULT_COLUMNS), { ...HEADER, grid: COLORS.brand, size });
  plan.style(area(top + 1, RESULTS, rows), { bold: true });
  return (column) => area(top + 1, RESULTS + columns.indexOf(column), rows);
}

/** The hint stands outside the ranges that formulas read. */
export function drawEnd(plan: SheetPlan, row: number, label: string): void {
  plan.row(row, 0, [label], STYLES.caption);
  plan.row(row, USED, [INSERT_HINT], { ...STYLES.caption, align: "right" });
}

export function drawCards(plan: SheetPlan, top: number, rows: number): number {
  drawInputs(plan, top, rows, labelsOf(CARD_FIELDS), [
    [2, 1],
    [4, 5],
  ]);
  const column = drawResults(plan, top, rows, CARD_COLUMNS);
  plan.style(column("SL"), { bold: true });
  plan.style({ ...column("Cost"), columns: 2 }, { size: 9 });
  plan.rowHeight(top + rows + 1, THIN_ROW);
  return top + rows + 2;
}

export function drawSkills(plan: SheetPlan, top: number, rows: number, content: CharacterContent): number {
  drawInputs(
    plan,
    top,
    rows,
    [...SKILL_HEADERS, LABELS.used],
    [
      [1, 2],
      [USED, 1],
    ],
  );
  plan.style(area(top + 1, SKILL_HEADERS.indexOf("Rank"), rows), { bold: true });
  const general = SKILL_HEADERS.indexOf("General");
  if (hasLongHelpers(content)) plan.style(area(top + 1, general, rows, USED - general), { size: SMALL_FONT });
  const column = drawResults(plan, top, rows, SKILL_COLUMNS);
  plan.style(column("Chance"), { numberFormat: 'General"%"' });
  plan.style(column("Next"), { numberFormat: '"+"General' });
  // A number far below its header gets a label in its format. The last two rows always do, as new rows copy them.
  const labelled = isLongList(content) ? rows : 2;
  for (const name of ["SPD", "INIT", "ACT", "DAM"] as const) {
    const cells = { ...column(name), row: top + 1 + rows - labelled, rows: labelled };
    plan.style(cells, { numberFormat: `"${name} "General;"${name} -"General`, size: 8 });
  }
  drawEnd(plan, top + rows + 1, INPUT_FORMAT.skillsEnd);
  return top + rows + 3;
}

export function drawGear(plan: SheetPlan, top: number, rows: number): number {
  drawInputs(plan, top, rows, labelsOf(ITEM_FIELDS), [[1, ITEM_FIELDS.length - 1]]);
  const column = drawResults(plan, top, rows, GEAR_COLUMNS, 8);
  plan.style({ ...column("Use"), columns: 2 }, { size: 8 });
  drawEnd(plan, top + rows + 1, INPUT_FORMAT.gearEnd);
  return top + rows + 3;
}

export function drawHistory(plan: SheetPlan, top: number, rows: number): number {
  // The column of ranks is too narrow for a sum of money, so the history passes over it.
  plan.rows(top, 0, [[LABELS.history], labelsOf(LEDGER_FIELDS).toSpliced(SKILL_HEADERS.indexOf("Rank"), 0, "")]);
  plan.style(area(top, 0, 2, IN_VIEW), HEADER);
  plan.style(area(top + 2, 0, rows, IN_VIEW), { ...STYLES.input, size: 9 });
  plan.row(top + rows + 2, 0, [LABELS.historyEnd], STYLES.caption);
  return top + rows + 3;
}
