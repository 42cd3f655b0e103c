import { END_OF_SKILLS } from "../../formats/tables/skill-table";
import { beside, type CellInput, isFormula, type SheetCells } from "../core/cells";
import { labelled, LABELS, listOn, type PackageLayout } from "./layout";

/** Layout 1 filled each Factor cell from the skill list, with a formula that users could type over. */
export const isFactorLookup = (input: CellInput): boolean =>
  isFormula(input) && /^=IF\(\$?[A-Z]+\$?\d+="","",IFNA\(XLOOKUP\(TRIM\(/.test(input.formula);

export function layout1Of(sheet: SheetCells): PackageLayout {
  const type = labelled(sheet, LABELS.type);
  return {
    name: beside(labelled(sheet, LABELS.name)),
    type: beside(type),
    skills: listOn(sheet, ["Skill", "Factor", "Rank"], END_OF_SKILLS, type.row),
  };
}
