import { POOLS } from "../../character/model/figure-names";
import { STATS } from "../../rules/building/stats";
import { area } from "../core/cells";
import type { SheetPlan } from "../core/plan";
import { WARNING_MARK } from "../core/spills";
import { COLORS, STYLES } from "../core/styles";
import { HEADLINE_FIGURES, SIDE_FIGURES } from "./figure-blocks";
import { PARTS } from "./formulas";
import { INPUTS } from "./grid";
import { LABELS, RESULT_COLUMNS } from "./layout";

// The top of the sheet: what a player watches while typing.

/** The name, the main figures in one line of text, and the first problem. A frozen heading would stand over other lists. */
export const FROZEN_ROWS = 2;
export const STRIP_ROWS = 7;
const STATS_ROW = 3;
const POOLS_ROW = 5;
const LOSSES_ROW = 6;
const SIDE_TOP = 2;

export function drawStrip(plan: SheetPlan): void {
  plan.heading("character", "");
  plan.style(area(0, RESULT_COLUMNS - PARTS.length, 1, PARTS.length), {
    color: COLORS.brand,
    underline: true,
    size: 9,
    align: "center",
  });
  plan.style(area(0, INPUTS), { bold: true, size: 9, color: COLORS.brand });
  plan.row(LOSSES_ROW, 1 + POOLS.length, [" Type in the yellow cells; the grey ones follow."], STYLES.caption);
  plan.style(area(1, 3), { bold: true, color: COLORS.muted });
  plan.highlight(area(1, 3), { is: "starting with", text: WARNING_MARK }, COLORS.warning, "#ffffff");

  plan.row(STATS_ROW - 1, 1, STATS, STYLES.centredHeader);
  plan.style(area(STATS_ROW, 1, 1, STATS.length), STYLES.numberInput);
  plan.row(POOLS_ROW - 1, 1, [...POOLS, ...HEADLINE_FIGURES], STYLES.centredHeader);
  plan.style(area(POOLS_ROW, 1, 1, POOLS.length + HEADLINE_FIGURES.length), STYLES.keyResult);
  plan.style(area(LOSSES_ROW, 1, 1, POOLS.length), STYLES.numberInput);
  plan.rows(STATS_ROW, 0, [[LABELS.stats], [], [LABELS.pools], [LABELS.losses]]);
  plan.style(area(STATS_ROW, 0, STRIP_ROWS - STATS_ROW), { color: COLORS.muted, align: "right", size: 9 });
  plan.style(area(POOLS_ROW, RESULT_COLUMNS - 1), { numberFormat: "General;[Red]-General" });

  plan.rows(
    SIDE_TOP,
    INPUTS,
    [...SIDE_FIGURES, LABELS.purse].map((label) => [label]),
  );
  plan.style(area(SIDE_TOP, INPUTS, SIDE_FIGURES.length + 1), { align: "right" });
  plan.style(area(SIDE_TOP, INPUTS + 1, SIDE_FIGURES.length), STYLES.keyResult);
  plan.style(area(SIDE_TOP + SIDE_FIGURES.length, INPUTS + 1), STYLES.numberInput);
  plan.style(area(SIDE_TOP, INPUTS + 2, SIDE_FIGURES.length + 1), STYLES.caption);
}
