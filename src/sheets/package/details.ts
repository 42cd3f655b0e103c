import type { SkillPackage } from "../../character/model/character";
import { packageSchema } from "../../formats/json/schemas/package";
import { setAside, type UnknownField } from "../../formats/json/unknown-fields";
import { readRequirements, requirementsText } from "../../formats/tables/requirements";
import { type CellValue, findWord, isEmpty, readWord } from "../../input/cells";
import { CAMPAIGNS, type CampaignLevel, PACKAGE_TYPES } from "../../rules/building/pools";
import { DETAIL_LABELS, type Detail } from "./layout";

const ALL_LEVELS = "all levels";
const ERAS = ["fantasy", "modern"] as const;
export const LEVEL_CHOICES = [ALL_LEVELS, ...ERAS, ...CAMPAIGNS];
export const AUDIENCES = ["players", "GM only"] as const;

/** One or more of LEVEL_CHOICES, such as "fantasy, tech". */
function readLevels(cell: CellValue): CampaignLevel[] {
  const parts = String(cell)
    .split(/[,;]|\band\b/i)
    .filter((part) => !isEmpty(part));
  const words = parts.map((part) =>
    findWord(part, ["all"]) ? ALL_LEVELS : readWord(part.trim(), DETAIL_LABELS.offeredIn, LEVEL_CHOICES),
  );
  if (words.includes(ALL_LEVELS)) return [];
  return [...new Set(words.flatMap((word) => CAMPAIGNS.filter((level) => level.endsWith(word))))];
}

/** Each reads one cell. What is empty is left out of the package. */
export const DETAIL_READERS: { [Key in Exclude<Detail, "name">]: (cell: CellValue) => SkillPackage[Key] } = {
  type: (cell) => readWord(cell, DETAIL_LABELS.type, PACKAGE_TYPES),
  description: String,
  requirements: readRequirements,
  offeredIn: readLevels,
  gmOnly: (cell) => (!isEmpty(cell) && readWord(cell, DETAIL_LABELS.gmOnly, AUDIENCES) === "GM only") || undefined,
};

type LaterDetail = Exclude<Detail, "name" | "type">;

export function detailCells(design: Pick<SkillPackage, LaterDetail>): Record<LaterDetail, string> {
  const { description = "", requirements = [], offeredIn = [], gmOnly } = design;
  return {
    description,
    requirements: requirementsText(requirements),
    offeredIn: offeredIn.join(", ") || ALL_LEVELS,
    gmOnly: AUDIENCES[gmOnly ? 1 : 0],
  };
}

/**
 * Older layouts had no cells for these details, and stored them with a file's unknown fields. A value that fits today's
 * schema moves to its cell, and any other is kept under another name.
 */
export function detailsAmong(stored: readonly UnknownField[]): {
  details: Record<LaterDetail, string>;
  otherFields: UnknownField[];
} {
  const found: Record<string, unknown> = {};
  const otherFields = stored.flatMap(([path, value]): UnknownField[] => {
    const key = (Object.keys(detailCells({})) as LaterDetail[]).find((detail) => path.join() === detail);
    if (!key) return [[path, value]];
    const { success, data } = packageSchema.shape[key].safeParse(value);
    if (success) found[key] = data;
    return success ? [] : [[[setAside(key)], value]];
  });
  return { details: detailCells(found), otherFields };
}
