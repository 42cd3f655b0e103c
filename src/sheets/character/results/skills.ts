import { type Evaluated, evaluate } from "../../../character/evaluate/evaluate";
import type { KnownSkill } from "../../../character/evaluate/known-skills";
import type { SkillUse } from "../../../character/evaluate/skill-use";
import type { CharacterRanges } from "../../../formats/grid/character-ranges";
import type { SkillRow } from "../../../formats/tables/skill-table";
import type { CellValue } from "../../../input/cells";
import type { InputError } from "../../../input/errors";
import { RANK } from "../../../input/limits";
import { plain, signed, WARNING_MARK } from "../../../input/wording";
import { rankPrice } from "../../../rules/building/ranks";
import { truncate } from "../../../rules/core/rounding";
import { added, type Working } from "../../../rules/core/working";
import type { HouseRules } from "../../../rules/house/house-rules";
import { criticalSuccessNumber } from "../../../rules/rolling/success";
import { NOT_APPLICABLE, useOnRow, usedRows } from "../../core/spills";
import { inColumns, type Results } from "./columns";

/** What the sheet shows beside each skill. */
export const SKILL_COLUMNS = ["Chance", "Next", "SPD", "INIT", "ACT", "DAM", "Also from"] as const;
/** What BT.SKILLROWS gives unless it is asked for others. Layout 2 and users' formulas count on the order. */
const USUAL_COLUMNS = ["Notes", "DAM", "SPD", "INIT", "ACT", "CSN", "Points", "Next", "Rank", "Chance"] as const;
const ALL_COLUMNS = [...USUAL_COLUMNS, "Also from"] as const;

/** Undefined at the highest rank. */
export function nextRankPrice({ rank, cost, packagePoints }: KnownSkill, rules: HouseRules): Working | undefined {
  const next = truncate(rank) + 1;
  if (next > RANK.max) return undefined;
  return added([
    [`Price of rank ${next}`, rankPrice(next, rules)],
    ["Package points", -packagePoints],
    ["Points already spent", -cost],
  ]);
}

/** The helpers that a package names, where the row names none. */
function taughtHelpers({ skill: entry }: SkillRow, { ranks }: SkillUse): string[] {
  return [
    ...(entry.general || !ranks.general ? [] : [ranks.general]),
    ...(entry.secondaries ? [] : ranks.secondaries),
  ].map(([name]) => name);
}

function noteOn(row: SkillRow, use: SkillUse): string {
  const taught = taughtHelpers(row, use);
  return [
    ...(row.skill.factor ? [] : [use.skill.factor.code]),
    ...(taught.length > 0 ? [`with ${taught.join(", ")}`] : []),
    ...row.grants.map(({ packageName }) => packageName),
  ].join(" · ");
}

/** Lists what affects a skill but is not visible on its row. A rank higher than the typed one comes first. */
function alsoFrom(row: SkillRow, use: SkillUse): string {
  const { rank = 0, factor, tertiaries = [], supports = [], related, speed, bonus, packagePoints } = row.skill;
  const isRaised = use.skill.rank > rank;
  const packages = [
    ...row.grants.map((grant) => (isRaised ? grant.packageName : `${grant.packageName} ${plain(grant.rank)}`)),
    ...(packagePoints ? [`${plain(packagePoints)} package points`] : []),
  ].join(" + ");
  const others = [...taughtHelpers(row, use), ...tertiaries, ...supports, related, bonus && `${signed(bonus)}%`, speed];
  const parts = isRaised
    ? [`Rank ${plain(use.skill.rank)}, ${packages}`, ...others]
    : [...others, packages, !factor && use.skill.factor.code];
  return parts.filter(Boolean).join("; ");
}

function skillResults(row: SkillRow | InputError, evaluated: Evaluated): Results<(typeof ALL_COLUMNS)[number]> {
  const found = useOnRow(row, evaluated);
  if (typeof found === "string") return { Notes: found, "Also from": found };
  const { use, flag } = found;
  const warning = flag && `${WARNING_MARK} ${flag}`;
  return {
    Notes: warning ?? noteOn(found.row, use),
    "Also from": warning ?? alsoFrom(found.row, use),
    DAM: use.dam.value,
    SPD: use.spd.value,
    INIT: use.init.value,
    ACT: use.act.value,
    CSN: criticalSuccessNumber(use.chance.value),
    Points: use.skill.cost,
    Next: nextRankPrice(use.skill, evaluated.rules)?.value ?? NOT_APPLICABLE,
    Rank: use.skill.rank,
    Chance: use.chance.value,
  };
}

/** A row for each row of the skills range, so that the results line up beside it. */
export function skillRowsTable(
  { character, table }: CharacterRanges,
  rules: HouseRules,
  columns: readonly string[],
): CellValue[][] {
  const evaluated = evaluate(character, rules);
  const rows = usedRows(table).map((row) => (row ? skillResults(row, evaluated) : {}));
  const withHeader = [...rows.slice(0, table.headerRow), "header" as const, ...rows.slice(table.headerRow + 1)];
  return inColumns(withHeader, columns, USUAL_COLUMNS, ALL_COLUMNS);
}
