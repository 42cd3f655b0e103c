import type { RawGrid } from "../../input/cells";
import { InputError } from "../../input/errors";
import { listed } from "../../input/wording";
import { typedColumnsIn, type TypedHeading, withoutPunctuation } from "./headings";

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

const SECONDARY = ["Secondary", "Secondaries", "Secondary skill"];
const TERTIARY = ["Tertiary", "Tertiaries", "Tertiary skill"];
const ALIASES: Partial<Record<SkillHeader, readonly string[]>> = {
  Skill: ["Name", "Skills", "Skill name", "Standard"],
  Factor: ["Level factor", "LVF"],
  Rank: ["Ranks", "Rnk", "Skill rank"],
  General: ["General skill"],
  "Secondary 1": SECONDARY,
  "Secondary 2": SECONDARY,
  "Tertiary 1": TERTIARY,
  "Tertiary 2": TERTIARY,
  Supports: ["Support"],
};

export const SKILL_HEADINGS: readonly TypedHeading<SkillHeader>[] = [...SKILL_HEADERS, "Alias" as const].map((key) => ({
  key,
  label: key,
  aliases: ALIASES[key],
}));

export const skillColumnsIn = (row: readonly unknown[]): SkillColumns => typedColumnsIn(row, SKILL_HEADINGS);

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
  const ranks = (rows[row] ?? []).filter((cell) => withoutPunctuation(cell) === "rank").length;
  if (ranks > 1) throw new InputError(`The skills' header row has ${ranks} columns called Rank; rename all but one.`);
  return { row, columns };
}
