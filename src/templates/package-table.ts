import type { PackageSkill } from "../character/character";
import { factorOf } from "../character/known-skills";
import { isBlank, type RawGrid } from "../input/cells";
import { InputError } from "../input/errors";
import type { HouseRules } from "../rules/house-rules";
import { readSkillTable } from "./skill-table";

export interface PackageTable {
  headerRow: number;
  rows: (PackageSkill | InputError | undefined)[];
}

export function readPackageTable(grid: RawGrid, rules: HouseRules): PackageTable {
  if (grid.every((row) => row.every(isBlank))) return { headerRow: 0, rows: [] };
  const { headerRow, rows } = readSkillTable(grid);
  return {
    headerRow,
    rows: rows.map((row) => {
      if (!row || row instanceof InputError) return row;
      const factor = factorOf(row.skill, rules);
      return factor instanceof InputError
        ? factor
        : { name: row.skill.name, factor: factor.code, rank: row.skill.rank ?? 0 };
    }),
  };
}

/** A total without one of its rows would be wrong, so a bad row is an error here. */
export function packageSkillsOf({ rows }: PackageTable, placeOf: (row: number) => string): PackageSkill[] {
  return rows.flatMap((row, index) => {
    if (row instanceof InputError) throw new InputError(`${placeOf(index)}: ${row.message}`);
    return row ?? [];
  });
}
