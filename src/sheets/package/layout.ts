import { ITEM_FIELDS } from "../../formats/tables/gear-fields";
import { END_OF_SKILLS } from "../../formats/tables/skill-table";
import { type Area, area, beside, findLabel, locate, type Position, type SheetCells } from "../core/cells";

export const LABELS = {
  name: "Name",
  type: "Type",
  cost: "Cost in skill points",
  byFactor: "Points by factor",
  summary: "Totals, and points by factor",
  heldAs: "Characters hold it as",
  gearEnd: "End of the gear list",
};
export const SKILL_COLUMNS = ["Skill", "Factor", "Rank", "General", "Secondary 1", "Secondary 2"];
/** In an order that suits the widths of the skill list's columns, under which they stand. */
export const GEAR_FIELDS = (
  ["name", "quantity", "wsd", "damage", "type", "weight", "diffMod", "absorption", "packed", "leftBehind"] as const
).flatMap((wanted) => ITEM_FIELDS.filter(({ key }) => key === wanted));
const GEAR_COLUMNS = GEAR_FIELDS.map(({ label }) => label);
/** Four totals, and the book's factors with the house's. */
export const SUMMARY_ROWS = 19;

/** The rows between a header and its end marker, with each column found by its own label. */
export interface List {
  header: number;
  end: number;
  columns: ReadonlyMap<string, number>;
}

export interface PackageLayout {
  name: Position;
  type: Position;
  skills: List;
  gear?: List;
  heldAs?: Position;
}

/** Labels stand in the column of Name, so a package may be called anything. */
export function labelled(sheet: SheetCells, label: string, fromRow: number = 0): Position {
  const { column } = locate(sheet, LABELS.name, { row: 2 });
  return locate(sheet, label, { row: Math.max(2, fromRow), column, columns: 1 });
}

export function listOn(sheet: SheetCells, headers: readonly string[], endLabel: string, fromRow: number): List {
  const { row } = labelled(sheet, headers[0] ?? "", fromRow);
  return {
    header: row,
    end: labelled(sheet, endLabel, row).row,
    columns: new Map(headers.map((header) => [header, locate(sheet, header, { row, rows: 1 }).column])),
  };
}

/** From its header to its end marker, so that a row inserted anywhere between them counts. */
export function areaOf({ header, end, columns }: List): Area {
  const first = Math.min(...columns.values());
  return area(header, first, end - header + 1, Math.max(...columns.values()) - first + 1);
}

export function packageLayoutOf(sheet: SheetCells): PackageLayout & { gear: List } {
  const type = labelled(sheet, LABELS.type);
  const skills = listOn(sheet, SKILL_COLUMNS, END_OF_SKILLS, type.row);
  const heldAs = findLabel(sheet, LABELS.heldAs);
  return {
    name: beside(labelled(sheet, LABELS.name)),
    type: beside(type),
    skills,
    gear: listOn(sheet, GEAR_COLUMNS, LABELS.gearEnd, skills.end),
    heldAs: heldAs && beside(heldAs),
  };
}

/** The name, the type and the skills, as BT.COMPARE takes them. */
export function packageRangeOf(sheet: SheetCells): Area {
  const { name, skills } = packageLayoutOf(sheet);
  const { column, columns } = areaOf(skills);
  return area(name.row, column, skills.end - name.row + 1, columns);
}
