import type { Item } from "../../character/model/character";
import { ITEM_FIELDS } from "../../formats/tables/gear-fields";
import { END_OF_SKILLS } from "../../formats/tables/skill-table";
import { type Area, area, beside, findLabel, locate, type Position, type SheetCells } from "../core/cells";
import { findTable, type Table, tableArea } from "../core/table";

/** The typed cells at the top of the sheet, in their order. */
export const DETAIL_LABELS = {
  name: "Name",
  type: "Type",
  description: "Description",
  requirements: "Requires",
  offeredIn: "Offered in",
  gmOnly: "Offered to",
};
export type Detail = keyof typeof DETAIL_LABELS;
export const DETAILS = Object.keys(DETAIL_LABELS) as Detail[];

/** The results beside them. */
export const RESULT_LABELS = {
  cost: "Cost in skill points",
  size: "Size",
  balance: "Balance",
  bestChance: "Best chance",
  byFactor: "Points by factor",
};

export const LABELS = {
  summary: "Totals, and points by factor",
  heldAs: "Characters hold it as",
  gearEnd: "End of the gear list",
};
export const SKILL_COLUMNS = ["Skill", "Factor", "Rank", "General", "Secondary 1", "Secondary 2"];
export const SKILL_RESULTS = ["Factor", "Price", "Chance", "Note"];
/** In an order that suits the widths of the skill list's columns, under which they stand. */
export const GEAR_FIELDS = (
  ["name", "quantity", "wsd", "damage", "type", "weight", "absorption", "packed", "diffMod", "leftBehind"] as const
).flatMap((wanted) => ITEM_FIELDS.filter(({ key }) => key === wanted));
/** Four totals, and the book's factors with the house's. */
export const SUMMARY_ROWS = 19;

export interface PackageLayout {
  /** An older layout lacks some. */
  details: Partial<Record<Detail, Position>> & Record<"name" | "type", Position>;
  skills: Table;
  /** The columns after the gap that follows the skills. */
  skillResults: readonly string[];
  gear?: Table<keyof Item>;
  heldAs?: Position;
}

/** Labels stand in the column of `firstLabel`, under the title, so a package may be called anything. */
export function labelColumn(sheet: SheetCells, firstLabel: string): Partial<Area> {
  return { row: 2, column: locate(sheet, firstLabel, { row: 2 }).column, columns: 1 };
}

export function packageLayoutOf(
  sheet: SheetCells,
): PackageLayout & { details: Record<Detail, Position>; gear: Table<keyof Item> } {
  const labels = labelColumn(sheet, DETAIL_LABELS.name);
  const cells = DETAILS.map((detail) => [detail, beside(locate(sheet, DETAIL_LABELS[detail], labels))]);
  const skills = findTable(sheet, SKILL_COLUMNS, END_OF_SKILLS, labels);
  const heldAs = findLabel(sheet, LABELS.heldAs);
  return {
    details: Object.fromEntries(cells) as Record<Detail, Position>,
    skills,
    skillResults: SKILL_RESULTS,
    gear: findTable(sheet, GEAR_FIELDS, LABELS.gearEnd, { ...labels, row: skills.endRow }),
    heldAs: heldAs && beside(heldAs),
  };
}

/**
 * What a name such as bt_Town_guard covers: the details and the skills, and no result. It takes in the hidden column
 * after the skills, whose first cell carries the house rules.
 */
export function packageRangeOf(sheet: SheetCells): Area {
  const { details, skills } = packageLayoutOf(sheet);
  const { column, columns } = tableArea(skills);
  return area(details.name.row, column, skills.endRow - details.name.row + 1, columns + 1);
}
