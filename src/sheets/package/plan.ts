import type { SkillPackage } from "../../character/model/character";
import { withOwnFactorsOnly } from "../../character/packages/packages";
import { packageSchema } from "../../formats/json/schemas/package";
import { unknownFieldsOf } from "../../formats/json/unknown-fields";
import { cellFor } from "../../formats/tables/detail-fields";
import { SKILL_HEADERS } from "../../formats/tables/skill-columns";
import { END_OF_SKILLS, skillRowCells } from "../../formats/tables/skill-table";
import { LIMITS } from "../../input/limits";
import { PACKAGE_TYPES } from "../../rules/building/pools";
import type { HouseRules } from "../../rules/house/house-rules";
import { type Area, area, formula, indices, type Placed } from "../core/cells";
import type { SheetContext } from "../core/descriptor";
import { type Planned, SheetPlan } from "../core/plan";
import { ref } from "../core/references";
import { WARNING_MARK } from "../core/spills";
import { storedFieldCells } from "../core/stored-json";
import { COLORS, STYLES, TAB_COLORS, widthFor } from "../core/styles";
import { rulesLayoutOf, tableColumn } from "../rules/layout";
import { packageFormulas } from "./formulas";
import { GEAR_FIELDS, LABELS, type List, SKILL_COLUMNS, SUMMARY_ROWS } from "./layout";
import type { Entry, PackageContent } from "./read";

const HEADER_ROW = 8;
const GAP_COLUMN = SKILL_COLUMNS.length;
const RESULTS_COLUMN = GAP_COLUMN + 1;
const COLUMNS = RESULTS_COLUMN + 4;
const HELD_AS_COLUMN = 22;
const DROP_DOWN_ARROW = 20;

export function contentOfDesign(design: SkillPackage, rules: HouseRules): PackageContent {
  const { name, type, skills, gear = [] } = withOwnFactorsOnly(design, rules);
  return {
    name,
    type,
    heldAs: name,
    skills: skills.map((skill) =>
      Object.fromEntries(skillRowCells({ skill, grants: [] }).map((cell, column) => [SKILL_HEADERS[column], cell])),
    ),
    gear: gear.map((item) => Object.fromEntries(GEAR_FIELDS.map(({ key, label }) => [label, cellFor(item[key])]))),
    otherFields: unknownFieldsOf(design, packageSchema),
  };
}

/** Every cell of a list, with those past the last entry empty. */
export function listCells({ header, end, columns }: List, entries: readonly Entry[]): Placed[] {
  return indices(0, end - header - 1).flatMap((index) =>
    [...columns].map(([label, column]) => ({ row: header + 1 + index, column, input: entries[index]?.[label] ?? "" })),
  );
}

const bodyOf = ({ header, end }: List, column: number, columns: number = 1): Area =>
  area(header + 1, column, end - header - 1, columns);

/** Its columns step over the gap that parts the typed skills from their results. */
function drawList(
  plan: SheetPlan,
  header: number,
  rows: number,
  labels: readonly string[],
  endLabel: string,
  entries: readonly Entry[],
): List {
  const columns = new Map(labels.map((label, index) => [label, index < GAP_COLUMN ? index : index + 1]));
  const list = { header, end: header + rows + 1, columns };
  const width = Math.max(...columns.values()) + 1;
  plan.headers(header, 0, labels.toSpliced(GAP_COLUMN, 0, "").slice(0, width));
  plan.place(listCells(list, entries));
  plan.style(bodyOf(list, 0), STYLES.input);
  plan.style(bodyOf(list, 1, GAP_COLUMN - 1), STYLES.numberInput);
  plan.style(bodyOf(list, RESULTS_COLUMN, width - RESULTS_COLUMN), STYLES.numberInput);
  plan.band(list.end, 0, width, endLabel, { ...STYLES.header, bold: false, size: 9 });
  plan.row(list.end, 3, ["Insert rows above this one for more."], STYLES.caption);
  return list;
}

function drawTop(plan: SheetPlan, { name, type, heldAs }: PackageContent): void {
  plan.heading("package", "", "Pick skills and type ranks. Leave Factor empty to follow the skill list.", 3);
  plan.style(area(2, 0), STYLES.warning);
  plan.rows(3, 0, [[LABELS.name, name], [LABELS.type, type], [LABELS.cost], [LABELS.byFactor]]);
  for (const row of [3, 4]) plan.style(area(row, 1, 1, 3), { ...STYLES.input, merge: true });
  plan.list(area(4, 1), PACKAGE_TYPES);
  plan.style(area(5, 1, 2, GAP_COLUMN - 1), { fill: COLORS.result, align: "left" });
  plan.style(area(5, 1), { bold: true, size: 12 });
  plan.row(0, HELD_AS_COLUMN, [LABELS.heldAs, heldAs], STYLES.workings);
  plan.hideColumns(HELD_AS_COLUMN, 2);
}

function drawSkills(plan: SheetPlan, entries: readonly Entry[], around: SheetContext): List {
  const rows = Math.max(entries.length, Math.min(LIMITS.packageSkills, Math.max(12, entries.length + 4)));
  const skills = drawList(plan, HEADER_ROW, rows, SKILL_COLUMNS, END_OF_SKILLS, entries);
  plan.list(bodyOf(skills, 0), formula(tableColumn(rulesLayoutOf(around.rulesSheet()), "Skills", "Skill")));
  plan.list(
    bodyOf(skills, 1),
    around.rules.factors.map(({ code }) => code),
  );
  plan.list(bodyOf(skills, 3, 3), formula(ref(bodyOf(skills, 0))));
  plan.style(area(HEADER_ROW, RESULTS_COLUMN, 1, 2), STYLES.centredHeader);
  plan.style(area(HEADER_ROW, RESULTS_COLUMN + 2, 1, 2), STYLES.header);
  plan.style(bodyOf(skills, RESULTS_COLUMN, 2), STYLES.result);
  plan.style(bodyOf(skills, RESULTS_COLUMN + 2, 2), { ...STYLES.workings, fill: COLORS.result });
  plan.highlight(
    bodyOf(skills, RESULTS_COLUMN + 2),
    { is: "starting with", text: WARNING_MARK },
    COLORS.warning,
    COLORS.result,
  );
  return skills;
}

function drawGear(plan: SheetPlan, row: number, entries: readonly Entry[]): List {
  plan.band(row, 0, COLUMNS, "Gear that comes with it");
  const labels = GEAR_FIELDS.map(({ label }) => label);
  const gear = drawList(plan, row + 1, Math.max(4, entries.length + 2), labels, LABELS.gearEnd, entries);
  for (const { label, choices } of GEAR_FIELDS)
    if (choices) plan.list(bodyOf(gear, gear.columns.get(label) ?? 0), choices);
  return gear;
}

export function planPackageSheet(name: string, content: PackageContent, around: SheetContext): Planned {
  const plan = new SheetPlan(name);
  drawTop(plan, content);
  const skills = drawSkills(plan, content.skills, around);
  const gear = drawGear(plan, skills.end + 2, content.gear);
  plan.band(gear.end + 2, 0, 4, LABELS.summary);
  plan.style(area(gear.end + 3, 0, SUMMARY_ROWS, 4), { fill: COLORS.result, align: "left" });

  plan.place(storedFieldCells(plan.cells(), content.otherFields));
  plan.place(packageFormulas(plan.cells()).formulas);
  const names = content.skills.map(({ Skill = "" }) => String(Skill));
  return plan.finish({
    widths: [widthFor(names, 160) + DROP_DOWN_ARROW, 66, 50, 108, 108, 108, 10, 72, 80, 94, 94],
    tabColor: TAB_COLORS.package,
    printArea: area(0, 0, gear.end + 1, COLUMNS),
    landscape: true,
  });
}
