import { beside, findLabel, locate, type SheetCells } from "../core/cells";
import { findTable } from "../core/table";
import { gearTable, labelColumn, type PackageLayout } from "./layout";

const SKILL_HEADERS = ["Skill", "Factor", "Rank", "General", "Secondary 1", "Secondary 2"];
const GEAR_HEADERS = [
  ["name", "Item"],
  ["quantity", "Qty"],
  ["wsd", "WSD"],
  ["damage", "Damage"],
  ["type", "Type"],
  ["weight", "Weight (lb)"],
  ["diffMod", "Difficulty"],
  ["absorption", "Absorption"],
  ["packed", "Packed"],
  ["leftBehind", "Left behind"],
] as const;

export function layout2Of(sheet: SheetCells): PackageLayout {
  const labels = labelColumn(sheet, "Name");
  const skills = findTable(sheet, SKILL_HEADERS, "End of the skill list", labels);
  const heldAs = findLabel(sheet, "Characters hold it as");
  return {
    details: { name: beside(locate(sheet, "Name", labels)), type: beside(locate(sheet, "Type", labels)) },
    skills,
    skillResults: ["Factor", "Price", "Note"],
    gear: gearTable(sheet, GEAR_HEADERS, "End of the gear list", { ...labels, row: skills.endRow }),
    heldAs: heldAs && beside(heldAs),
  };
}
