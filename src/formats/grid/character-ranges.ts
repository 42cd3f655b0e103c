import { factorOf } from "../../character/evaluate/known-skills";
import { type Character, type Skill, type SkillPackage, withoutBlanks } from "../../character/model/character";
import { isBlank, type RawGrid } from "../../input/cells";
import { InputError } from "../../input/errors";
import { findByName } from "../../input/names";
import type { HouseRules } from "../../rules/house/house-rules";
import { isGrantOnly, readSkillTable, type SkillRow, type SkillTable } from "../tables/skill-table";
import { packageLabel, readStatsBlock } from "../tables/stats-block";

export interface Places {
  statsRow: (row: number) => string;
  skillsRow: (row: number) => string;
}

export interface CharacterRanges {
  character: Character;
  table: SkillTable;
  /** Labels, headings and packages that were not understood. */
  problems: string[];
  /** Rows that could not be read. The character is without them. */
  badRows: string[];
  places: Places;
}

const RANGE_PLACES: Places = {
  statsRow: (row) => `Row ${row + 1} of the stats`,
  skillsRow: (row) => `Row ${row + 1} of the skills`,
};

export const isSkillRow = (row: SkillTable["rows"][number]): row is SkillRow =>
  row !== undefined && !(row instanceof InputError);

/** Reads the two ranges that describe a whole character. */
export function readCharacterRanges(stats: RawGrid, skills: RawGrid, places: Places = RANGE_PLACES): CharacterRanges {
  const { character, problems } = readStatsBlock(stats, places.statsRow);
  const table: SkillTable = skills.every((row) => row.every(isBlank))
    ? { headerRow: 0, columns: new Map(), rows: [], unread: new Map(), headingProblems: [] }
    : readSkillTable(skills);
  const packages: SkillPackage[] = character.packages ?? [];
  const typed: Skill[] = [];
  problems.push(...table.headingProblems.map((problem) => `${places.skillsRow(table.headerRow)}: ${problem}`));

  for (const row of table.rows.filter(isSkillRow)) {
    if (!isGrantOnly(row)) typed.push(row.skill);
    for (const { packageName, ...granted } of row.grants) {
      const taken = findByName(packages, packageName) ?? { name: packageName, type: "professional", skills: [] };
      if (!packages.includes(taken)) {
        packages.push(taken);
        problems.push(`"${packageLabel(packageName)}" is missing from the stats, so it is priced as professional.`);
      }
      taken.skills.push(withoutBlanks({ name: row.skill.name, factor: row.skill.factor, ...granted }));
    }
  }
  const badRows = table.rows.flatMap((row, index) =>
    row instanceof InputError ? `${places.skillsRow(index)}: ${row.message}` : [],
  );
  return {
    character: { ...withoutBlanks({ ...character, packages, skills: typed }), name: character.name },
    table,
    problems,
    badRows,
    places,
  };
}

/** For imports and exports, where leaving a row out would lose it. */
export function checkEveryRow({ table, badRows, places }: CharacterRanges, rules: HouseRules): void {
  const badFactors = table.rows.flatMap((row, index) => {
    const factor = isSkillRow(row) ? factorOf(row.skill, rules) : undefined;
    return factor instanceof InputError ? `${places.skillsRow(index)}: ${factor.message}` : [];
  });
  const faults = [...badRows, ...badFactors];
  if (faults.length > 0)
    throw new InputError(
      [...faults.slice(0, 5), ...(faults.length > 5 ? [`…and ${faults.length - 5} more.`] : [])].join("\n"),
    );
}
