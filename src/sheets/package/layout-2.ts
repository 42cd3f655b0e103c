import { beside, findLabel, locate, type SheetCells } from "../core/cells";
import { findTable } from "../core/table";
import { labelColumn, type PackageLayout } from "./layout";

const SKILL_HEADERS = ["Skill", "Factor", "Rank", "General", "Secondary 1", "Secondary 2"];
const GEAR_HEADINGS = [
  { key: "name", label: "Item" },
  { key: "quantity", label: "Qty" },
  { key: "wsd", label: "WSD" },
  { key: "damage", label: "Damage" },
  { key: "type", label: "Type" },
  { key: "weight", label: "Weight (lb)" },
  { key: "diffMod", label: "Difficulty" },
  { key: "absorption", label: "Absorption" },
  { key: "packed", label: "Packed" },
  { key: "leftBehind", label: "Left behind" },
] as const;

export function layout2Of(sheet: SheetCells): PackageLayout {
  const labels = labelColumn(sheet, "Name");
  const skills = findTable(sheet, SKILL_HEADERS, "End of the skill list", labels);
  const heldAs = findLabel(sheet, "Characters hold it as");
  return {
    details: { name: beside(locate(sheet, "Name", labels)), type: beside(locate(sheet, "Type", labels)) },
    skills,
    skillResults: ["Factor", "Price", "Note"],
    gear: findTable(sheet, GEAR_HEADINGS, "End of the gear list", { ...labels, row: skills.endRow }),
    heldAs: heldAs && beside(heldAs),
  };
}
