import { type Evaluated, evaluate } from "../../character/evaluate/evaluate";
import { factorOf } from "../../character/evaluate/known-skills";
import { findSkill, type SkillUse, skillUse } from "../../character/evaluate/skill-use";
import { FIGURE_NAMES } from "../../character/model/figure-names";
import { problemsOf } from "../../character/report/problems";
import { RESULT_HEADERS, resultsOf } from "../../character/report/report";
import type { CharacterRanges } from "../../formats/grid/character-ranges";
import type { SkillRow, SkillTable } from "../../formats/tables/skill-table";
import type { CellValue } from "../../input/cells";
import { attempt, InputError } from "../../input/errors";
import { WARNING_MARK } from "../../input/wording";
import type { Factor } from "../../rules/building/stats";
import { sum, truncate } from "../../rules/core/rounding";
import { enduranceCost } from "../../rules/health/endurance";
import type { HouseRules } from "../../rules/house/house-rules";
import { skillKey } from "../../rules/house/skill-key";

// The tables of BT.FIGURES, BT.SKILLS and BT.CARDS. Layout 1 sheets and users' formulas read them by position.

export const MOST_PROBLEMS = 40;
export const NOT_APPLICABLE = "–";
const SKILL_RESULT_HEADERS = ["Results for", ...RESULT_HEADERS];
const BT_CARDS_HEADERS = [
  ...["Primary", "LVF", "Sec. 1", "Sec. 2", "Tert. 1", "Tert. 2", "Gen.", "Supp."],
  ...["Chance bonus", "Speed stat", "SPD bonus", "INIT bonus", "ACT bonus", "DAM", "END cost", "Card note"],
];

/** The first clause of an error's message, short enough for a cell. */
export const briefWarning = ({ message }: InputError): string => `${WARNING_MARK} ${message.split("; ")[0]}`;

export function padded(cells: CellValue[], width: number): CellValue[] {
  return [...cells, ...Array<string>(width - cells.length).fill("")];
}

export function allProblems(read: CharacterRanges & { badCards?: string[] }, evaluated: Evaluated): string[] {
  return [...read.badRows, ...(read.badCards ?? []), ...read.problems, ...problemsOf(evaluated)];
}

export const houseFactorsOf = ({ factors }: HouseRules): Factor[] =>
  factors.filter(({ code }) => !FIGURE_NAMES.has(code));

export function figuresTable({ figures, rules }: Evaluated): CellValue[][] {
  const houseFactors = houseFactorsOf(rules).map(({ code, name }) => [code, name] as const);
  return [...FIGURE_NAMES, ...houseFactors].map(([key, name]) => [
    key,
    figures.workings.get(key)?.value ?? NOT_APPLICABLE,
    name,
  ]);
}

/** A skill row's figures and any warning about it, or only a warning if it cannot be worked out. */
export function useOnRow(
  row: SkillRow | InputError,
  evaluated: Evaluated,
): { row: SkillRow; use: SkillUse; flag?: string } | string {
  if (row instanceof InputError) return briefWarning(row);
  const { skill: entry } = row;
  const skill = evaluated.skills.get(skillKey(entry.name));
  if (!skill || (entry.factor && factorOf(entry, evaluated.rules) instanceof InputError))
    return `${WARNING_MARK} ${entry.factor ? `No such factor: ${entry.factor}` : "Choose a factor"}`;
  const use = skillUse(evaluated, skill, entry);
  return { row, use, flag: skill.timesListed > 1 ? "Listed twice" : use.faults[0]?.brief };
}

/** Down to the last skill, or to the header if there is none. */
export function usedRows({ rows, headerRow }: SkillTable): SkillTable["rows"] {
  return rows.slice(0, Math.max(headerRow, rows.findLastIndex(Boolean)) + 1);
}

function resultRow(row: SkillRow | InputError, evaluated: Evaluated): CellValue[] {
  const found = useOnRow(row, evaluated);
  if (typeof found === "string") return [found];
  const { name } = found.row.skill;
  return [found.flag ? `${WARNING_MARK} ${found.flag}: ${name}` : name, ...resultsOf(found.use)];
}

/** A row for each row of the skills range, so that the results line up beside it. */
export function skillResultsTable({ character, table }: CharacterRanges, rules: HouseRules): CellValue[][] {
  const evaluated = evaluate(character, rules);
  const rows = usedRows(table).map((row) => (row ? resultRow(row, evaluated) : []));
  rows[table.headerRow] = SKILL_RESULT_HEADERS;
  return rows.map((row) => padded(row, SKILL_RESULT_HEADERS.length));
}

/** BT.FSC's first six arguments, a cell each: primary, LVF, two secondaries, two tertiaries, general and supports. */
export function rankCells({ ranks, levelFactor }: SkillUse): number[] {
  const { primary, secondaries, tertiaries, general, supports } = ranks;
  const helpers = [secondaries[0], secondaries[1], tertiaries[0], tertiaries[1], general];
  return [
    primary[1],
    levelFactor,
    ...helpers.map((helper) => helper?.[1] ?? 0),
    sum(supports.map(([, rank]) => truncate(rank))),
  ];
}

function termsOfSkill(name: string, evaluated: Evaluated): CellValue[] {
  const skill = name === "" ? undefined : attempt(() => findSkill(name, evaluated));
  if (!skill || skill instanceof InputError) return [...padded([], BT_CARDS_HEADERS.length - 1), skill?.message ?? ""];
  const use = skillUse(evaluated, skill);
  const { chance, speed, initiative, action } = use.bonuses;
  const cost = enduranceCost(evaluated.rules.actionEnd, { rank: skill.rank }, evaluated.rules);
  return [...rankCells(use), chance, use.speedStat, speed, initiative, action, use.dam.value, cost, ""];
}

export function cardTermsTable(names: readonly string[], evaluated: Evaluated): CellValue[][] {
  return [BT_CARDS_HEADERS, ...names.map((name) => termsOfSkill(name, evaluated))];
}
