import { END_OF_SKILLS } from "../../formats/tables/skill-table";
import {
  type Area,
  area,
  cellArea,
  beside,
  type CellInput,
  findLabel,
  indices,
  isFormula,
  type SheetCells,
  typedAt,
} from "../core/cells";
import type { KnownAreas } from "../core/descriptor";
import { areaOf, labelled, LABELS, listOn, type PackageLayout, SUMMARY_ROWS } from "./layout";

const HINT = "Pick skills and type ranks in the yellow cells.";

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

export function knownOnLayout1(sheet: SheetCells): KnownAreas {
  const { name, type, skills } = layout1Of(sheet);
  const list = areaOf(skills);
  const entries = indices(skills.header + 1, list.rows - 2).flatMap((row) =>
    [...skills.columns.values()].map((column) => area(row, column)),
  );
  const isLookup = (entry: Area): boolean => isFactorLookup(typedAt(sheet, entry));
  const found = (label: string): Area[] => [findLabel(sheet, label) ?? []].flat().map(cellArea);
  const marker = found("Bardic Tales package sheet, layout 1");
  return {
    inputs: [
      cellArea(name),
      cellArea(type),
      ...entries.filter((entry) => !isLookup(entry)),
      ...found("Other fields of the file").map((label) => ({ ...label, columns: 100 })),
    ],
    results: [
      ...marker.flatMap(({ row, column }) => [area(row - 1, column), area(row + 1, column)]),
      ...found(LABELS.cost).map((label) => cellArea(beside(label))),
      ...found(LABELS.summary).map(({ row, column }) => area(row + 1, column, SUMMARY_ROWS, 2)),
      area(list.row, list.column + list.columns + 1, list.rows - 1, 2),
      ...entries.filter(isLookup),
    ],
    labels: [
      ...marker,
      ...[name, type].map((input) => cellArea(beside(input, -1))),
      ...[LABELS.cost, LABELS.summary, HINT].flatMap(found),
      ...[...skills.columns.values()].map((column) => area(skills.header, column)),
      area(skills.end, list.column),
    ],
  };
}
