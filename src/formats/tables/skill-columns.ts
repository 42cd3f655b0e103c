import { labelKey, type RawGrid } from "../../input/cells";
import { InputError } from "../../input/errors";
import { listed } from "../../input/wording";

/** The skill table's headers, in the order of a generated sheet. */
export const SKILL_HEADERS = [
  "Skill",
  "Factor",
  "Rank",
  "General",
  "Secondary 1",
  "Secondary 2",
  "Tertiary 1",
  "Tertiary 2",
  "Supports",
  "Packages",
  "Bonus",
  "Speed",
  "Package points",
  "Related",
] as const;

export type SkillHeader = (typeof SKILL_HEADERS)[number] | "Alias";
export type SkillColumns = ReadonlyMap<SkillHeader, number>;

const REQUIRED = ["Skill", "Factor", "Rank"] as const;

/** A repeated word such as "Secondary" fills its columns in turn. */
const HEADERS_BY_WORD = new Map<string, readonly SkillHeader[]>([
  ...SKILL_HEADERS.map((header) => [squeezed(header), [header]] as const),
  ...["name", "skills", "skillname", "standard"].map((word) => [word, ["Skill"]] as const),
  ...["levelfactor", "lvf"].map((word) => [word, ["Factor"]] as const),
  ...["ranks", "rnk", "skillrank"].map((word) => [word, ["Rank"]] as const),
  ...["secondary", "secondaries", "secondaryskill"].map((word) => [word, ["Secondary 1", "Secondary 2"]] as const),
  ...["tertiary", "tertiaries", "tertiaryskill"].map((word) => [word, ["Tertiary 1", "Tertiary 2"]] as const),
  ["generalskill", ["General"]],
  ["support", ["Supports"]],
  ["alias", ["Alias"]],
]);

function squeezed(cell: unknown): string {
  return labelKey(cell).replace(/[ #.-]/g, "");
}

export function skillColumnsIn(row: readonly unknown[]): SkillColumns {
  const columns = new Map<SkillHeader, number>();
  // "Skill" wins over a looser word such as "Name", wherever each stands.
  const named = row.findIndex((cell) => squeezed(cell) === "skill");
  if (named >= 0) columns.set("Skill", named);
  row.forEach((cell, column) => {
    const header = HEADERS_BY_WORD.get(squeezed(cell))?.find((candidate) => !columns.has(candidate));
    if (header) columns.set(header, column);
  });
  return columns;
}

export function isSkillHeader(row: readonly unknown[]): boolean {
  const columns = skillColumnsIn(row);
  return REQUIRED.filter((header) => columns.has(header)).length >= 2;
}

export function findSkillHeader(rows: RawGrid): { row: number; columns: SkillColumns } {
  const row = rows.findIndex(isSkillHeader);
  if (row < 0) throw new InputError("The skills need a header row with Skill, Factor and Rank.");
  const columns = skillColumnsIn(rows[row] ?? []);
  const missing = REQUIRED.filter((header) => !columns.has(header));
  if (missing.length > 0) throw new InputError(`The skills' header row lacks ${listed(missing)}.`);
  const ranks = (rows[row] ?? []).filter((cell) => squeezed(cell) === "rank").length;
  if (ranks > 1) throw new InputError(`The skills' header row has ${ranks} columns called Rank; rename all but one.`);
  return { row, columns };
}
