import { type Skill, withoutBlanks } from "../../character/model/character";
import { isBlank, type RawGrid } from "../../input/cells";
import { sameName, tidy } from "../../input/names";
import { skillKey } from "../../rules/house/skill-key";
import { type CharacterRanges, isSkillRow, type Places, readCharacterRanges } from "./character-ranges";

/* The players' own workbooks give each skill a standard name and an alias, of which a character keeps one. */

const PLACEHOLDER = "NullSkill";

interface AliasedRow {
  row: number;
  standard: string;
  alias: string;
  /** The one of the two that the skill goes by. */
  name: string;
}

function aliasedRows({ table }: CharacterRanges, cells: RawGrid): AliasedRow[] {
  return table.rows.flatMap((read, row) => {
    const at = (header: "Skill" | "Alias" | "Rank"): unknown => cells[row]?.[table.columns.get(header) ?? -1];
    const text = (cell: unknown): string => (isBlank(cell) ? "" : tidy(String(cell)));
    const standard = text(at("Skill"));
    const alias = text(at("Alias"));
    if (isSkillRow(read)) return { row, standard: standard || alias, alias: alias || standard, name: read.skill.name };
    // A placeholder that was left in the alias must not make a ranked skill vanish.
    const hidesSkill = sameName(alias, PLACEHOLDER) && standard !== "" && Number(at("Rank")) !== 0;
    return hidesSkill && !sameName(standard, PLACEHOLDER) ? { row, standard, alias, name: standard } : [];
  });
}

/**
 * Drops an alias that would make two rows the same skill. The standard name that returns may then displace another
 * alias.
 */
function withoutCollisions(rows: readonly AliasedRow[]): readonly AliasedRow[] {
  const isRenamed = ({ name, standard }: AliasedRow): boolean => skillKey(name) !== skillKey(standard);
  const taken = new Set(rows.filter((row) => !isRenamed(row)).map(({ name }) => skillKey(name)));
  const settled = rows.map((row) => {
    if (!isRenamed(row)) return row;
    if (taken.has(skillKey(row.name))) return { ...row, name: row.standard };
    taken.add(skillKey(row.name));
    return row;
  });
  return settled.some((row, index) => row !== rows[index]) ? withoutCollisions(settled) : rows;
}

/** A row may name its helpers by either name. */
function helperRenamer(rows: readonly AliasedRow[]): (skill: Skill) => Skill {
  const names = new Map(rows.flatMap(({ standard, alias, name }) => [standard, alias].map((n) => [skillKey(n), name])));
  for (const { name } of rows) names.delete(skillKey(name));
  const renamed = (helper: string): string => names.get(skillKey(helper)) ?? helper;
  return (skill) =>
    withoutBlanks({
      ...skill,
      general: skill.general && renamed(skill.general),
      secondaries: skill.secondaries?.map(renamed),
      tertiaries: skill.tertiaries?.map(renamed),
    });
}

function renaming({ standard, alias, name }: AliasedRow, place: string): string[] {
  if (sameName(standard, alias)) return [];
  return name === alias
    ? [`${place}: "${standard}" is imported under its alias, "${alias}".`]
    : [`${place}: "${standard}" keeps its standard name. As "${alias}" it would be lost or taken for another skill.`];
}

/** Reads as `readCharacterRanges` does, but loses no skill to its alias. Each renaming is among the problems. */
export function readWithAliases(stats: RawGrid, skills: RawGrid, places: Places): CharacterRanges {
  const asGiven = readCharacterRanges(stats, skills, places);
  const aliasColumn = asGiven.table.columns.get("Alias");
  if (aliasColumn === undefined) return asGiven;
  const rows = withoutCollisions(aliasedRows(asGiven, skills));
  const givingWay = new Set(rows.filter(({ name, alias }) => name !== alias).map(({ row }) => row));
  const settled = skills.map((cells, row) => (givingWay.has(row) ? cells.with(aliasColumn, "") : cells));
  const { character, problems, ...read } = readCharacterRanges(stats, settled, places);
  return {
    ...read,
    character: { ...character, ...withoutBlanks({ skills: character.skills?.map(helperRenamer(rows)) }) },
    problems: [...problems, ...rows.flatMap((row) => renaming(row, places.skillsRow(row.row)))],
  };
}
