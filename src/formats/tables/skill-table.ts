import { distinctSkills } from "../../character/evaluate/known-skills";
import { type Character, type Skill, SPEED_STATS, withoutBlanks } from "../../character/model/character";
import { type CellValue, isBlank, isEmpty, type RawGrid, readNumber, readText, readWord } from "../../input/cells";
import { attempt, InputError } from "../../input/errors";
import { AMOUNT, LIMITS, MODIFIER, RANK } from "../../input/limits";
import { APPLICABLE_SKILLS } from "../../rules/building/secondary-stats";
import { BOOK_FACTORS, findFactor } from "../../rules/building/stats";
import { skillKey } from "../../rules/house/skill-key";
import { checkRoleSize } from "../../rules/rolling/chance";
import { type Grant, grantsText, readGrants } from "./grants";
import { nearMissHeadings } from "./headings";
import { isPlaceholder, namesAmong, namesIn } from "./name-lists";
import {
  findSkillHeader,
  isSkillHeader,
  SKILL_HEADERS,
  type SkillColumns,
  type SkillHeader,
  skillColumnsIn,
} from "./skill-columns";

export const END_OF_SKILLS = "End of the skill list";

export interface SkillRow {
  skill: Skill;
  grants: Grant[];
}

export interface SkillTable {
  headerRow: number;
  columns: SkillColumns;
  /** One for each row of the range; undefined for a row that holds no skill. */
  rows: (SkillRow | InputError | undefined)[];
  /** The faults of the rows that could not be read, by their skill's key. */
  unread: ReadonlyMap<string, InputError>;
  headingProblems: string[];
}

const FORMULA_SKILLS = new Set(Object.values(APPLICABLE_SKILLS).map(skillKey));

function readRow(
  row: readonly unknown[],
  columns: SkillColumns,
  isSkill: (name: string) => boolean,
): SkillRow | undefined {
  const cell = (header: SkillHeader): unknown => row[columns.get(header) ?? -1];
  const text = (header: SkillHeader, maxLength?: number): string => readText(cell(header), header, maxLength);
  const names = (...headers: SkillHeader[]): string[] =>
    headers.flatMap((header) => namesIn(text(header, 2000), isSkill));

  const standard = text("Skill");
  // An alias is the player's own name for a skill, but a skill that the book's formulas use keeps its standard name.
  const name = FORMULA_SKILLS.has(skillKey(standard)) ? standard : text("Alias") || standard;
  // With a factor or a rank, it is a skill of that name.
  const isEnd = name === END_OF_SKILLS && isBlank(cell("Factor")) && isBlank(cell("Rank"));
  if (isPlaceholder(name) || isEnd) return undefined;
  if (name === "") {
    if ([...columns.keys()].every((header) => isBlank(cell(header)) || isPlaceholder(String(cell(header)))))
      return undefined;
    throw new InputError("Skill is empty, though the row is not.");
  }
  const of = (header: SkillHeader): string => `${header} of "${name}"`;
  const secondaries = names("Secondary 1", "Secondary 2");
  const tertiaries = names("Tertiary 1", "Tertiary 2");
  const generals = names("General");
  checkRoleSize("secondaries", secondaries.length);
  checkRoleSize("tertiaries", tertiaries.length);
  if (generals.length > 1) throw new InputError(`${of("General")} names ${generals.length} skills; a roll allows one.`);
  const skill = withoutBlanks<Skill>({
    name,
    factor: findFactor(text("Factor"), BOOK_FACTORS)?.code ?? text("Factor"),
    rank: isEmpty(cell("Rank")) ? undefined : readNumber(cell("Rank"), of("Rank"), RANK),
    general: generals[0],
    secondaries,
    tertiaries,
    supports: names("Supports"),
    related: text("Related"),
    speed: isBlank(cell("Speed"))
      ? undefined
      : readWord(text("Speed").replace(/^([PM])SPD$/i, "$1SD"), of("Speed"), SPEED_STATS),
    bonus: readNumber(cell("Bonus"), of("Bonus"), MODIFIER) || undefined,
    packagePoints: readNumber(cell("Package points"), of("Package points"), AMOUNT) || undefined,
  });
  return { skill, grants: readGrants(cell("Packages")) };
}

/** One bad row becomes an error in its place, and leaves the others readable. */
export function readSkillTable(grid: RawGrid): SkillTable {
  const { row: headerRow, columns } = findSkillHeader(grid);
  const nameColumns = [columns.get("Skill"), columns.get("Alias")];
  const isSkill = namesAmong(grid.flatMap((row) => nameColumns.map((column) => row[column ?? -1])));

  let current = columns;
  const rows = grid.map((row, index) => {
    if (index <= headerRow || row.every(isBlank)) return undefined;
    const read = attempt(() => readRow(row, current, isSkill));
    // A repeated header never reads as a skill, since the word "Rank" is no number.
    if (!(read instanceof InputError) || !isSkillHeader(row)) return read;
    current = skillColumnsIn(row);
    return undefined;
  });
  const count = rows.filter(Boolean).length;
  if (count > LIMITS.skills) throw new InputError(`There are ${count} skills; the limit is ${LIMITS.skills}.`);
  const unread = new Map(
    rows.flatMap((row, index) => {
      const name = grid[index]?.[columns.get("Skill") ?? -1];
      return row instanceof InputError && typeof name === "string" ? [[skillKey(name), row] as const] : [];
    }),
  );
  const lacking = SKILL_HEADERS.filter((header) => !columns.has(header));
  return {
    headerRow,
    columns,
    rows,
    unread,
    headingProblems: nearMissHeadings(grid[headerRow] ?? [], columns.values(), lacking),
  };
}

/** A row that holds nothing but what packages gave it. */
export function isGrantOnly({ skill, grants }: SkillRow): boolean {
  return grants.length > 0 && Object.keys(withoutBlanks(skill)).every((key) => key === "name" || key === "factor");
}

/** A row for each skill typed, then one for each that only a package gives. */
export function skillRowsOf({ skills = [], packages = [] }: Character): SkillRow[] {
  const typed = skills.map((skill): SkillRow => ({ skill, grants: [] }));
  const given: SkillRow[] = [];
  const firstRows = new Map(typed.toReversed().map((row) => [skillKey(row.skill.name), row]));
  for (const taken of packages) {
    for (const { name, factor, rank, general, secondaries } of distinctSkills(taken.skills)) {
      const row = firstRows.get(skillKey(name)) ?? { skill: { name }, grants: [] };
      if (!firstRows.has(skillKey(name))) given.push(row);
      firstRows.set(skillKey(name), row);
      row.skill = { ...row.skill, factor: row.skill.factor ?? factor };
      row.grants.push({ packageName: taken.name, rank, general, secondaries });
    }
  }
  // A row with no rank belongs to its packages and goes with them, so a row that the player began is given rank 0.
  const kept = typed.map((row) => (isGrantOnly(row) ? { ...row, skill: { ...row.skill, rank: 0 } } : row));
  return [...kept, ...given];
}

/** In the order of SKILL_HEADERS. */
export function skillRowCells({ skill, grants }: SkillRow): CellValue[] {
  const cells: Record<(typeof SKILL_HEADERS)[number], CellValue | undefined> = {
    Skill: skill.name,
    Factor: skill.factor,
    Rank: skill.rank,
    General: skill.general,
    "Secondary 1": skill.secondaries?.[0],
    "Secondary 2": skill.secondaries?.[1],
    "Tertiary 1": skill.tertiaries?.[0],
    "Tertiary 2": skill.tertiaries?.[1],
    Supports: skill.supports?.join("; "),
    Packages: grantsText(grants),
    Bonus: skill.bonus,
    Speed: skill.speed,
    "Package points": skill.packagePoints,
    Related: skill.related,
  };
  return SKILL_HEADERS.map((header) => cells[header] ?? "");
}
