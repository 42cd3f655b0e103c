import { POOLS } from "../../../character/model/figure-names";
import { INPUT_FORMAT } from "../../../formats/grid/input-area";
import { WARNING_MARK } from "../../../input/wording";
import { STATS } from "../../../rules/building/stats";
import { area } from "../../core/cells";
import { HIDDEN_FORMAT, type SheetPlan } from "../../core/plan";
import { COLORS, STYLES } from "../../core/styles";
import { HEADLINE_FIGURES, SIDE_FIGURES } from "../figure-cells";
import { PARTS, TITLE_OFFSETS } from "../formulas";
import { HIDDEN_LABELS, LABELS, RESULT_COLUMNS } from "../layout";
import { CARD_TERMS } from "../results/cards";
import { POOL_LABELS, SUMMARY_COLUMNS } from "../results/summary";
import { GAP, IN_VIEW, RESULTS, USED, WORKINGS } from "./columns";

// The top of the sheet, with the figures that a player watches while typing.

/**
 * The name, the main figures and the first problem. No header is frozen, as it would stay above the other lists too.
 */
export const FROZEN_ROWS = 3;
/** The height of the empty row between two lists, which stops a sort from taking in both. */
export const THIN_ROW = 7;
const FACTS_ROW = FROZEN_ROWS + POOLS.length;
const HINT = "Yellow cells are yours. Select any heading to see what it means.";

function drawTitle(plan: SheetPlan): void {
  const links = RESULTS + TITLE_OFFSETS.links;
  plan.heading("character", "");
  plan.style(area(0, TITLE_OFFSETS.inBrief), { bold: true, size: 9, color: COLORS.brand });
  plan.style(area(0, links, 1, PARTS.length), { color: COLORS.brand, underline: true, size: 9, align: "center" });
  // This row holds only the hidden marker.
  plan.rowHeight(1, 1);
  plan.style(area(2, 0), STYLES.caption);
  plan.highlight(area(2, 0), { is: "starting with", text: WARNING_MARK }, COLORS.warning, "#ffffff");
}

function drawMainFigures(plan: SheetPlan, top: number): void {
  const side = [...SIDE_FIGURES, LABELS.purse];
  plan.rows(
    top,
    0,
    side.map((label) => [label]),
  );
  plan.style(area(top, 1, SIDE_FIGURES.length), { ...STYLES.keyResult, numberFormat: "General;[Red]-General" });
  plan.style(area(top + SIDE_FIGURES.length, 1), STYLES.numberInput);
  plan.style(area(top, 2, side.length), STYLES.caption);

  plan.rows(
    top,
    IN_VIEW - 2,
    POOLS.map((pool) => [POOL_LABELS[pool]]),
  );
  plan.style(area(top, IN_VIEW - 2, POOLS.length), { align: "right" });
  plan.style(area(top, IN_VIEW - 1, POOLS.length), STYLES.keyResult);
  plan.style(area(top, USED, POOLS.length), STYLES.numberInput);

  plan.row(top, RESULTS, STATS, STYLES.centredHeader);
  plan.style(area(top + 1, RESULTS, 1, STATS.length), STYLES.numberInput);
  plan.row(top + 2, RESULTS, HEADLINE_FIGURES, { ...STYLES.centredHeader, size: 8 });
  plan.style(area(top + 3, RESULTS, 1, HEADLINE_FIGURES.length), STYLES.keyResult);
}

/**
 * The first row of the inputs holds hidden facts for the functions, and shows only hints. The workings are hidden too.
 */
function drawFacts(plan: SheetPlan, row: number): void {
  plan.row(row, 0, [INPUT_FORMAT.top, "", "", ""], { numberFormat: HIDDEN_FORMAT });
  plan.row(row, USED, [LABELS.lost]);
  plan.row(row, RESULTS + RESULT_COLUMNS - 1, [HINT]);
  plan.style(area(row, USED, 1, RESULTS + RESULT_COLUMNS - USED), { ...STYLES.caption, align: "right" });
  plan.row(row, GAP, [LABELS.results], { numberFormat: HIDDEN_FORMAT });
  plan.rowHeight(row, 17);
  plan.rows(
    FROZEN_ROWS,
    WORKINGS,
    [...Object.values(HIDDEN_LABELS), LABELS.workings].map((label) => [label]),
  );
  plan.hideColumns(WORKINGS, SUMMARY_COLUMNS.length + CARD_TERMS.length);
}

/** Gives the row of the cards' header. */
export function drawTopRows(plan: SheetPlan): number {
  drawTitle(plan);
  drawMainFigures(plan, FROZEN_ROWS);
  drawFacts(plan, FACTS_ROW);
  plan.rowHeight(FACTS_ROW + 1, 3);
  return FACTS_ROW + 2;
}
