import { LOOKUP_GROUPS, SETTING_GROUPS } from "../../rules/house/house-rule-list";
import { findSetting } from "../../rules/house/house-rules";
import { settingIn } from "../../rules/house/rule-book";
import { END_OF_RULES, RULES_TEXT_KEY } from "../../rules/house/rules-text";
import type { Setting } from "../../rules/house/setting-kinds";
import { SHEET_TABLES } from "../../rules/house/tables";
import { area, type SheetCells } from "../core/cells";
import { RULES_NAME } from "../core/function-names";
import { HIDDEN_FORMAT, type Planned, SheetPlan } from "../core/plan";
import { ref } from "../core/references";
import { storedFieldCells } from "../core/stored-json";
import { COLORS, STYLES, TAB_COLORS } from "../core/styles";
import { drawHeading, drawTable, FROZEN_ROWS } from "./draw-table";
import { rulesFormulas, sourceCells } from "./formulas";
import { type ListKind, OWN_ROWS, type RulesContent, SETTING_HEADERS, settingsArea } from "./layout";

const WIDTHS = [255, 90, 90, 125, 95, 385];

/** Gives the row after the group. */
function drawGroup(plan: SheetPlan, top: number, settings: readonly Setting[], content: RulesContent): number {
  plan.style(area(top, 1, settings.length), STYLES.numberInput);
  plan.style(area(top, 2, settings.length, 2), { color: COLORS.muted, align: "center" });
  plan.style(area(top, 4, settings.length), { color: COLORS.muted });
  settings.forEach(({ key, standard, source, about, choices }, index) => {
    if (choices) plan.list(area(top + index, 1), choices.map(String));
    plan.row(top + index, 0, [key, settingIn(content, key) ?? standard, standard, source, about]);
  });
  return top + settings.length;
}

function highlightChanged(plan: SheetPlan, first: number, end: number): void {
  plan.highlight(area(first, 1, end - first), { is: "unlike the next cell" }, COLORS.ink, COLORS.changed);
}

function drawSettings(plan: SheetPlan, top: number, content: RulesContent): number {
  plan.band(top, 0, WIDTHS.length, "House rules");
  plan.band(top + 1, 0, WIDTHS.length, "", STYLES.header);
  plan.row(top + 1, 0, SETTING_HEADERS);
  plan.style(area(top + 1, 1, 1, 3), { align: "center" });
  let row = top + 2;
  for (const [title, group] of Object.entries(SETTING_GROUPS)) {
    plan.band(row, 0, WIDTHS.length, title, STYLES.header);
    row = drawGroup(plan, row + 1, Object.values<Setting | Setting[]>(group).flat(), content);
  }
  highlightChanged(plan, top + 2, row);
  const own = content.settings.filter(([key]) => !findSetting(String(key)));
  if (own.length > 0) plan.band(row++, 0, WIDTHS.length, OWN_ROWS, STYLES.header);
  for (const cells of own) plan.row(row++, 0, cells.slice(0, 2), STYLES.input);
  return row + 1;
}

/** A table that the GM has changed stays open. */
function drawLookups(plan: SheetPlan, top: number, content: RulesContent): number {
  let row = top;
  for (const [title, group] of Object.entries(LOOKUP_GROUPS)) {
    const settings = Object.values<Setting | Setting[]>(group).flat();
    plan.band(row++, 0, WIDTHS.length, title);
    const isUntouched = settings.every(({ key, standard }) => (settingIn(content, key) ?? standard) === standard);
    plan.fold("rows", row, settings.length, isUntouched);
    plan.row(row - 1, 3, ["Open or close this table in the left margin."], { bold: false });
    const first = row;
    row = drawGroup(plan, row, settings, content);
    highlightChanged(plan, first, row);
  }
  return row;
}

export function planRulesSheet(name: string, content: RulesContent, lists: Record<ListKind, SheetCells>): Planned {
  const plan = new SheetPlan(name);
  drawHeading(plan, "rules", "Rules", "Edit a yellow cell and the campaign follows. Changed values turn orange.");
  let row = drawSettings(plan, FROZEN_ROWS, content);
  for (const table of SHEET_TABLES.Rules) row = drawTable(plan, row, WIDTHS.length, table, content);
  row = drawLookups(plan, row, content);
  plan.row(row++, 0, [END_OF_RULES], STYLES.caption);
  plan.row(
    row,
    0,
    [RULES_TEXT_KEY, "", "Leave this row as it is. It carries the rules to every formula."],
    STYLES.caption,
  );
  plan.style(area(row, 1), { numberFormat: HIDDEN_FORMAT, color: "#ffffff" });

  const drawn = plan.cells();
  plan.place([
    ...rulesFormulas(drawn, lists).formulas,
    ...sourceCells(drawn, "Rules"),
    ...storedFieldCells(drawn, content.otherFields ?? []),
  ]);
  plan.defineName(RULES_NAME, ref(settingsArea(drawn), name));
  return plan.finish({
    widths: WIDTHS,
    frozenRows: FROZEN_ROWS,
    tabColor: TAB_COLORS.campaign,
    printArea: area(0, 0, row, WIDTHS.length),
    landscape: true,
  });
}
