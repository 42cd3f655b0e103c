import type { CellValue } from "../../input/cells";
import { SETTING_GROUPS } from "../../rules/house/house-rule-list";
import { findSetting } from "../../rules/house/house-rules";
import { END_OF_RULES } from "../../rules/house/packed-rules";
import { settingIn, STANDARD_RULE_BOOK } from "../../rules/house/rule-book";
import type { Setting } from "../../rules/house/setting-kinds";
import { columnsOf, headersOf, TABLE_NAMES, type TableName } from "../../rules/house/tables";
import { area } from "../core/cells";
import { RULES_NAME } from "../core/function-names";
import { type Planned, SheetPlan } from "../core/plan";
import { ref } from "../core/references";
import { storedFieldCells } from "../core/stored-json";
import { COLORS, STYLES, TAB_COLORS } from "../core/styles";
import { CHANGED, fixedFormulas, sourceCells } from "./formulas";
import { endOf, OWN_ROWS, type RulesContent, rulesLayoutOf, SETTING_HEADERS, SOURCE } from "./layout";

const WIDTHS = [245, 90, 110, 125, 95, 90, 75, 95, 190, 130];
const FROZEN_ROWS = 3;
const SPARE_ROWS = 6;

const TABLE_HINTS: Record<TableName, string> = {
  Weapons: "a character's empty gear cells follow the row of the same name",
  Spells: "cast with the skill of the same name, unless another is given. The dice are house defaults",
  Situations: "added to a roll by someone in it, and to a roll against them",
  Armour: "",
  Gear: "",
  Ranges: "for missiles",
  Skills: "a character's empty Factor cell follows this list",
};

/** Gives the row after the block. */
function drawSettings(plan: SheetPlan, top: number, content: RulesContent): number {
  plan.band(top, 0, WIDTHS.length, "House rules");
  plan.band(top + 1, 0, WIDTHS.length, "", STYLES.header);
  plan.row(top + 1, 0, SETTING_HEADERS);
  plan.style(area(top + 1, 1, 1, 3), { align: "center" });
  const first = top + 2;
  let row = first;
  for (const [title, group] of Object.entries(SETTING_GROUPS)) {
    const settings = Object.values<Setting | Setting[]>(group).flat();
    plan.band(row++, 0, WIDTHS.length, title, STYLES.header);
    plan.style(area(row, 1, settings.length), STYLES.numberInput);
    plan.style(area(row, 2, settings.length, 2), { color: COLORS.muted, align: "center" });
    plan.style(area(row, 4, settings.length), { color: COLORS.muted });
    for (const { key, standard, source, about, choices } of settings) {
      if (choices) plan.list(area(row, 1), choices.map(String));
      plan.row(row++, 0, [key, settingIn(content, key) ?? standard, standard, source, about]);
    }
  }
  plan.highlight(area(first, 1, row - first), { is: "unlike the next cell" }, COLORS.ink, COLORS.changed);

  const own = content.settings.filter(([key]) => !findSetting(String(key)));
  if (own.length > 0) plan.band(row++, 0, WIDTHS.length, OWN_ROWS, STYLES.header);
  for (const cells of own) plan.row(row++, 0, cells.slice(0, 2), STYLES.input);
  plan.row(
    row,
    0,
    [END_OF_RULES, "", "Leave the cell to the left as it is: it carries the tables to the formulas."],
    STYLES.caption,
  );
  plan.style(area(row, 1), { numberFormat: ";;;", color: "#ffffff" });
  return row + 2;
}

function drawTable(plan: SheetPlan, top: number, table: TableName, rows: readonly CellValue[][]): number {
  const columns = columnsOf(table);
  const first = top + 2;
  const count = rows.length + SPARE_ROWS;
  plan.band(top, 0, WIDTHS.length, `${table}: ${TABLE_HINTS[table]}`);
  plan.headers(top + 1, 0, [...headersOf(table), SOURCE]);
  rows.forEach((cells, index) => plan.row(first + index, 0, cells.slice(0, columns.length)));
  plan.style(area(first, 0, count), STYLES.input);
  plan.style(area(first, 1, count, columns.length - 1), STYLES.numberInput);
  columns.forEach(({ choices }, column) => choices && plan.list(area(first, column, count), choices));
  const sources = area(first, columns.length, count);
  plan.style(sources, { color: COLORS.muted, align: "center" });
  plan.highlight(sources, { is: "equal to", text: CHANGED }, COLORS.ink, COLORS.changed);
  plan.row(first + count, 0, [endOf(table), "For more, insert rows above this one."], STYLES.caption);
  return first + count + 2;
}

export function planRulesSheet(name: string, content: RulesContent = STANDARD_RULE_BOOK): Planned {
  const plan = new SheetPlan(name);
  plan.heading("rules", "Rules", "Edit a yellow cell and the campaign follows. Changed values turn orange.", 1);
  plan.style(area(0, 1, 1, TABLE_NAMES.length + 1), { color: COLORS.brand, underline: true, align: "center" });
  plan.style(area(2, 0), STYLES.warning);
  let row = drawSettings(plan, FROZEN_ROWS, content);
  for (const table of TABLE_NAMES) row = drawTable(plan, row, table, content.tables[table]);

  const drawn = plan.cells();
  plan.place([...fixedFormulas(drawn), ...sourceCells(drawn), ...storedFieldCells(drawn, content.otherFields ?? [])]);
  plan.defineName(RULES_NAME, ref(rulesLayoutOf(drawn).settings, name));
  return plan.finish({
    widths: WIDTHS,
    frozenRows: FROZEN_ROWS,
    tabColor: TAB_COLORS.campaign,
    printArea: area(0, 0, row, WIDTHS.length),
    landscape: true,
  });
}
