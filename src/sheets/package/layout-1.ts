import { beside, type CellInput, isFormula, locate, type SheetCells } from "../core/cells";
import { findTable } from "../core/table";
import { labelColumn, type PackageLayout } from "./layout";

/** Layout 1 filled each Factor cell from the skill list, with a formula that users could type over. */
export const isFactorLookup = (input: CellInput): boolean =>
  isFormula(input) && /^=IF\(\$?[A-Z]+\$?\d+="","",IFNA\(XLOOKUP\(TRIM\(/.test(input.formula);

export function layout1Of(sheet: SheetCells): PackageLayout {
  const labels = labelColumn(sheet, "Name");
  return {
    details: { name: beside(locate(sheet, "Name", labels)), type: beside(locate(sheet, "Type", labels)) },
    skills: findTable(sheet, ["Skill", "Factor", "Rank"], "End of the skill list", labels),
    skillResults: ["Price", "Note"],
  };
}
