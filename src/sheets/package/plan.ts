import type { SkillPackage } from "../../character/model/character";
import { withOwnFactorsOnly } from "../../character/packages/packages";
import { packageSchema } from "../../formats/json/schemas/package";
import { unknownFieldsOf } from "../../formats/json/unknown-fields";
import { cellFor } from "../../formats/tables/detail-fields";
import { SKILL_HEADERS } from "../../formats/tables/skill-columns";
import { END_OF_SKILLS, skillRowCells } from "../../formats/tables/skill-table";
import { LIMITS } from "../../input/limits";
import { WARNING_MARK } from "../../input/wording";
import { PACKAGE_TYPES } from "../../rules/building/pools";
import type { HouseRules } from "../../rules/house/house-rules";
import { type Area, area, formula, type Placed } from "../core/cells";
import type { SheetContext } from "../core/descriptor";
import { type Planned, SheetPlan } from "../core/plan";
import { ref } from "../core/references";
import { storedFieldCells } from "../core/stored-json";
import { COLORS, STYLES, TAB_COLORS, widthFor } from "../core/styles";
import { columnOf, type Table, tableBetween } from "../core/table";
import { listedNames } from "../rules/links";
import { AUDIENCES, detailCells, LEVEL_CHOICES } from "./details";
import { packageFormulas } from "./formulas";
import {
  type Detail,
  DETAIL_LABELS,
  DETAILS,
  GEAR_FIELDS,
  LABELS,
  packageRangeOf,
  RESULT_LABELS,
  SKILL_COLUMNS,
  SKILL_RESULTS,
  SUMMARY_ROWS,
} from "./layout";
import type { Entry, PackageContent } from "./read";

const TOP_ROW = 3;
const HEADER_ROW = TOP_ROW + DETAILS.length + 2;
/** A hidden column between the typed skills and their results, so that sorting the skills leaves the results alone. */
const GAP_COLUMN = SKILL_COLUMNS.length;
const RESULTS_COLUMN = GAP_COLUMN + 1;
const COLUMNS = RESULTS_COLUMN + SKILL_RESULTS.length;
const HELD_AS_COLUMN = 22;
const DESCRIPTION = { lettersInLine: 60, linePixels: 17, leastLines: 3, mostLines: 30 };

const rowOf = (detail: Detail): number => TOP_ROW + DETAILS.indexOf(detail);

export function contentOfDesign(design: SkillPackage, rules: HouseRules): PackageContent {
  const { name, type, skills, gear = [] } = withOwnFactorsOnly(design, rules);
  return {
    name,
    type,
    ...detailCells(design),
    heldAs: name,
    skills: skills.map((skill) =>
      Object.fromEntries(skillRowCells({ skill, grants: [] }).map((cell, column) => [SKILL_HEADERS[column], cell])),
    ),
    gear: gear.map((item) => Object.fromEntries(GEAR_FIELDS.map(({ key }) => [key, cellFor(item[key])]))),
    otherFields: unknownFieldsOf(design, packageSchema),
  };
}

/** Every cell of a table, with those past the last entry empty. */
export function tableCells({ rows, columns }: Table, entries: readonly Entry[]): Placed[] {
  return rows.flatMap((row, index) =>
    [...columns].map(([key, column]) => ({ row, column, input: entries[index]?.[key] ?? "" })),
  );
}

const bodyOf = ({ headerRow, rows }: Table, column: number, columns: number = 1): Area =>
  area(headerRow + 1, column, rows.length, columns);

/** The table's columns skip GAP_COLUMN. */
function drawTable(
  plan: SheetPlan,
  headerRow: number,
  rows: number,
  fields: readonly { key: string; label: string }[],
  endLabel: string,
  entries: readonly Entry[],
): Table {
  const columns = new Map(fields.map(({ key }, index) => [key, index < GAP_COLUMN ? index : index + 1]));
  const table = tableBetween(headerRow, headerRow + rows + 1, columns);
  const width = Math.max(...columns.values()) + 1;
  const labels = fields.map(({ label }) => label);
  plan.headers(headerRow, 0, labels.toSpliced(GAP_COLUMN, 0, "").slice(0, width));
  plan.place(tableCells(table, entries));
  plan.style(bodyOf(table, 0), STYLES.input);
  plan.style(bodyOf(table, 1, width - 1), STYLES.numberInput);
  plan.band(table.endRow, 0, COLUMNS, endLabel, { ...STYLES.header, bold: false, size: 9 });
  plan.row(table.endRow, 3, ["Insert rows above this one for more."], STYLES.caption);
  return table;
}

function drawDetails(plan: SheetPlan, content: PackageContent): void {
  plan.heading("package", "", "Type in the yellow cells. Leave Factor empty to follow the skill list.");
  plan.style(area(2, 0), STYLES.warning);
  for (const detail of DETAILS) {
    plan.row(rowOf(detail), 0, [DETAIL_LABELS[detail], content[detail]]);
    plan.style(area(rowOf(detail), 1, 1, GAP_COLUMN - 1), { ...STYLES.input, merge: true });
  }
  plan.list(area(rowOf("type"), 1), PACKAGE_TYPES);
  plan.list(area(rowOf("offeredIn"), 1), LEVEL_CHOICES);
  plan.list(area(rowOf("gmOnly"), 1), AUDIENCES);
  const hint =
    'Requires takes advantages, skills and stats, like "STR 14; Mage Born 2". Offered in takes several, like "fantasy, tech".';
  plan.row(TOP_ROW + DETAILS.length, 1, [hint], STYLES.caption);

  const { lettersInLine, linePixels, leastLines, mostLines } = DESCRIPTION;
  const lines = String(content.description).match(new RegExp(`.{1,${lettersInLine}}`, "g"))?.length ?? 0;
  plan.style(area(rowOf("description"), 0, 1, COLUMNS), { wrap: true });
  plan.rowHeight(rowOf("description"), linePixels * Math.min(mostLines, Math.max(leastLines, lines)));
  plan.row(0, HELD_AS_COLUMN, [LABELS.heldAs, content.heldAs], STYLES.workings);
  plan.hideColumns(HELD_AS_COLUMN, 2);
}

/** Cost has its working beside it, and the last result takes two rows. */
function drawResults(plan: SheetPlan): void {
  const labels = Object.values(RESULT_LABELS);
  const values = (row: number, rows: number = 1): Area => area(row, RESULTS_COLUMN + 1, rows, SKILL_RESULTS.length - 1);
  plan.rows(
    TOP_ROW,
    RESULTS_COLUMN,
    labels.map((label) => [label]),
  );
  plan.style(area(TOP_ROW, RESULTS_COLUMN, DETAILS.length, SKILL_RESULTS.length), {
    fill: COLORS.result,
    align: "left",
  });
  plan.style(area(TOP_ROW, RESULTS_COLUMN, 1, 2), { bold: true });
  const balance = values(TOP_ROW + labels.indexOf(RESULT_LABELS.balance));
  for (const merged of [balance, values(TOP_ROW + labels.length - 1, 2)])
    plan.style(merged, { merge: true, wrap: true });
  plan.highlightWarnings(balance);
}

function drawSkills(plan: SheetPlan, entries: readonly Entry[], context: SheetContext): Table {
  const rows = Math.max(entries.length, Math.min(LIMITS.packageSkills, Math.max(10, entries.length + 3)));
  const fields = SKILL_COLUMNS.map((label) => ({ key: label, label }));
  const skills = drawTable(plan, HEADER_ROW, rows, fields, END_OF_SKILLS, entries);
  plan.list(bodyOf(skills, 0), listedNames(context, "skills"));
  plan.list(
    bodyOf(skills, 1),
    context.rules.factors.map(({ code }) => code),
  );
  plan.list(bodyOf(skills, 3, 3), formula(ref(bodyOf(skills, 0))));
  const notes = bodyOf(skills, COLUMNS - 1);
  plan.style(area(HEADER_ROW, RESULTS_COLUMN, 1, SKILL_RESULTS.length - 1), STYLES.centredHeader);
  plan.style(area(HEADER_ROW, notes.column), STYLES.header);
  plan.style(bodyOf(skills, RESULTS_COLUMN, SKILL_RESULTS.length - 1), STYLES.result);
  plan.style(notes, { ...STYLES.workings, fill: COLORS.result });
  plan.highlight(notes, { is: "starting with", text: WARNING_MARK }, COLORS.warning, COLORS.result);
  return skills;
}

function drawGear(plan: SheetPlan, row: number, entries: readonly Entry[], context: SheetContext): Table {
  plan.band(row, 0, COLUMNS, "Gear that comes with it");
  const gear = drawTable(plan, row + 1, Math.max(4, entries.length + 2), GEAR_FIELDS, LABELS.gearEnd, entries);
  plan.list(bodyOf(gear, 0), listedNames(context, "equipment"));
  for (const { key, choices } of GEAR_FIELDS) if (choices) plan.list(bodyOf(gear, columnOf(gear, key)), choices);
  return gear;
}

export function planPackageSheet(name: string, content: PackageContent, context: SheetContext): Planned {
  const plan = new SheetPlan(name);
  drawDetails(plan, content);
  drawResults(plan);
  const skills = drawSkills(plan, content.skills, context);
  const gear = drawGear(plan, skills.endRow + 2, content.gear, context);
  const workingsRow = gear.endRow + 2;
  plan.row(workingsRow, 0, [LABELS.summary]);
  plan.style(area(workingsRow, 0, SUMMARY_ROWS + 1, COLUMNS), { ...STYLES.workings, align: "left" });
  plan.fold("rows", workingsRow, SUMMARY_ROWS + 1);
  plan.hideColumns(GAP_COLUMN, 1);

  plan.place(storedFieldCells(plan.cells(), content.otherFields));
  plan.place(packageFormulas(plan.cells()).formulas);
  plan.defineName(context.namesFor(name, content.name).short, ref(packageRangeOf(plan.cells()), name));
  const widthOf = (header: string, least: number): number =>
    widthFor(
      content.skills.map((skill) => String(skill[header] ?? "")),
      least,
    );
  const helpers = SKILL_COLUMNS.slice(3).map((header) => widthOf(header, 88));
  return plan.finish({
    widths: [widthOf("Skill", 140), 54, 48, ...helpers, 10, 128, 58, 70, 200],
    tabColor: TAB_COLORS.package,
    printArea: area(0, 0, gear.endRow + 1, COLUMNS),
    landscape: true,
  });
}
