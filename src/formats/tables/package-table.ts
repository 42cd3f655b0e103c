import { factorOf } from "../../character/evaluate/known-skills";
import { type PackageSkill, type SkillPackage, withoutBlanks } from "../../character/model/character";
import { findWord, isBlank, labelKey, type RawGrid, readText, readWord } from "../../input/cells";
import { ErrorCell } from "../../input/error-cell";
import { InputError, within } from "../../input/errors";
import { LIMITS } from "../../input/limits";
import { PACKAGE_TYPES } from "../../rules/building/pools";
import { DEFAULT_RULES, type HouseRules } from "../../rules/house/house-rules";
import { unpackRules } from "../../rules/house/packed-rules";
import { readRequirements } from "./requirements";
import { readSkillTable } from "./skill-table";

export interface PackageTable {
  headerRow: number;
  /** A skill whose factor is unknown is kept, since its price does not depend on it. */
  rows: (PackageSkill | InputError | undefined)[];
}

type PlaceOf = (row: number) => string;

export function readPackageTable(grid: RawGrid, rules: HouseRules): PackageTable {
  if (grid.every((row) => row.every(isBlank))) return { headerRow: 0, rows: [] };
  const { headerRow, rows } = readSkillTable(grid);
  return {
    headerRow,
    rows: rows.map((row) => {
      if (!row || row instanceof InputError) return row;
      const { name, rank = 0, general, secondaries } = row.skill;
      const factor = factorOf(row.skill, rules);
      const code = factor instanceof InputError ? row.skill.factor : factor.code;
      return withoutBlanks({ name, factor: code, rank, general, secondaries });
    }),
  };
}

/** A total without one of its rows would be wrong, so a row that cannot be read is an error here. */
export function packageSkillsOf({ rows }: PackageTable, placeOf: PlaceOf): PackageSkill[] {
  return rows.flatMap((row, index) => {
    if (row instanceof InputError) throw new InputError(`${placeOf(index)}: ${row.message}`);
    return row ?? [];
  });
}

/** For a package that goes to a character or a file, where every skill needs its factor. */
export function completeSkillsOf(table: PackageTable, placeOf: PlaceOf, rules: HouseRules): PackageSkill[] {
  const rows = table.rows.map((row) => {
    const factor = row && !(row instanceof InputError) && factorOf(row, rules);
    return factor instanceof InputError ? factor : row;
  });
  return packageSkillsOf({ ...table, rows }, placeOf);
}

const labelledRow = (grid: RawGrid, label: string): number => grid.findIndex(([first]) => labelKey(first) === label);

export const packageNameIn = (grid: RawGrid): string => readText(grid[labelledRow(grid, "name")]?.[1], "Name");

/** True for a package's name, such as bt_Town_guard, and for a package typed in that form. */
export function isPackageRange(grid: RawGrid): boolean {
  const type = grid[labelledRow(grid, "type")]?.[1];
  return findWord(type, PACKAGE_TYPES) !== undefined || labelledRow(grid, "offered to") > 0;
}

/** The house rules that a package's name carries in its first row. A package that was typed has none. */
export function rulesInPackageRange([first = []]: RawGrid): HouseRules {
  if (first.some((cell) => cell instanceof ErrorCell))
    throw new InputError("The package's name, or the Rules sheet, has an error. Use Check workbook in the pane.");
  return within("The Rules sheet", () => unpackRules([first])) ?? DEFAULT_RULES;
}

/** Rows for Name, Type and perhaps Requires, and under them a skill table: the left of a package sheet. */
export function readPackageRange(grid: RawGrid, rules: HouseRules): SkillPackage {
  const typeRow = labelledRow(grid, "type");
  const tableRow = Math.max(typeRow, labelledRow(grid, "name")) + 1;
  const type = readWord(grid[typeRow]?.[1], "Type", PACKAGE_TYPES);
  const table = readPackageTable(grid.slice(tableRow), rules);
  const top = grid.slice(0, tableRow + table.headerRow);
  const skills = packageSkillsOf(table, () => "A skill's row");
  if (skills.length > LIMITS.packageSkills)
    throw new InputError(`It has ${skills.length} skills, and the limit is ${LIMITS.packageSkills}.`);
  return {
    name: packageNameIn(grid),
    type,
    requirements: readRequirements(top[labelledRow(top, "requires")]?.[1]),
    skills,
  };
}
