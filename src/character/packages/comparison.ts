import type { CellValue } from "../../input/cells";
import { InputError, successesOf } from "../../input/errors";
import { findByName } from "../../input/names";
import { plain, WARNING_MARK } from "../../input/wording";
import { rankPrice } from "../../rules/building/ranks";
import { exact, sum } from "../../rules/core/rounding";
import type { HouseRules } from "../../rules/house/house-rules";
import { skillKey } from "../../rules/house/skill-key";
import { SPENDING } from "../evaluate/budget";
import { type Evaluated, evaluate } from "../evaluate/evaluate";
import { distinctSkills, factorOf } from "../evaluate/known-skills";
import { skillUse } from "../evaluate/skill-use";
import type { SkillPackage } from "../model/character";
import { FIGURE_GROUPS, FIGURE_NAMES } from "../model/figure-names";
import { balanceText, bestChanceText } from "./balance";
import { type PackageSummary, summariseFor, typeChargedTo, withPackageSkills } from "./packages";
import { unmetRequirements } from "./requirements";

export const SECTION_MARK = "▸";
export const COMPARED = { least: 2, most: 6 };
/** The rows that every comparison starts with, and those that a character adds. */
export const PRICE_ROWS = ["Package", "Type", "Skill points", "Saving", "Cost", "Size"] as const;
export const GAIN_ROWS = ["Already has it", "Points between ranks", "Net gain in points", "Skill points left"] as const;
/** Users' formulas look these up, so the short table keeps the labels that it was released with. */
const RELEASED_GAIN_ROWS = ["Already has it", "Points stranded", "Points really gained", "Skill points left"] as const;

export interface Compared {
  name: string;
  design: SkillPackage | InputError;
}

/** A row's label, the character as they are now, and a cell for each package. */
type Row = [label: string, now: CellValue, cellOf: (column: Column) => CellValue];

interface Column {
  design: SkillPackage;
  summary: PackageSummary;
  after?: Evaluated;
}

/** Undefined while a skill lacks its factor, since the character would pay for it and gain nothing. */
function afterTaking({ character, rules }: Evaluated, design: SkillPackage): Evaluated | undefined {
  if (design.skills.some((skill) => factorOf(skill, rules) instanceof InputError)) return undefined;
  return evaluate(withPackageSkills(character, design, rules), rules);
}

/** What the character's ranks would cost if bought one by one, less all that the character has spent. */
function netWorth({ skills, figures, rules }: Evaluated): number {
  const ranks = sum([...skills.values()].map(({ rank }) => rankPrice(rank, rules)));
  return ranks - sum(SPENDING.map((key) => figures.value(key)));
}

function gainRows(was: Evaluated, inFull: boolean): Row[] {
  const sparePoints = ({ skills }: Evaluated): number => sum([...skills.values()].map((skill) => skill.sparePoints));
  const left = ({ figures }: Evaluated): CellValue => figures.workings.get("ISL left")?.value ?? "–";
  const [held, spareLabel, gained, leftLabel] = inFull ? GAIN_ROWS : RELEASED_GAIN_ROWS;
  return [
    [held, "", ({ design }): string => (findByName(was.character.packages ?? [], design.name) ? "yes" : "no")],
    [spareLabel, sparePoints(was), ({ after }): CellValue => (after ? sparePoints(after) : "")],
    [gained, "", ({ after }): CellValue => (after ? exact(netWorth(after) - netWorth(was)) : "needs a factor")],
    [leftLabel, left(was), ({ after }): CellValue => (after ? left(after) : "")],
  ];
}

/** The skills that the packages share come first. */
function rankRows(columns: readonly Column[], was: Evaluated | undefined): Row[] {
  const rankIn = ({ design }: Column, name: string): number | undefined =>
    distinctSkills(design.skills.filter((skill) => skillKey(skill.name) === skillKey(name)))[0]?.rank;
  return distinctSkills(columns.flatMap(({ design }) => design.skills.map(({ name }) => ({ name }))))
    .map(({ name }) => ({ name, givers: columns.filter((column) => rankIn(column, name) !== undefined).length }))
    .sort((first, second) => second.givers - first.givers)
    .map(({ name }) => [
      name,
      was?.skills.get(skillKey(name))?.rank ?? "",
      (column): CellValue => rankIn(column, name) ?? "",
    ]);
}

/** The packages' skills first, and then any other of the character's whose chance moves. */
function chanceRows(columns: readonly Column[], was: Evaluated, ranked: readonly Row[]): Row[] {
  const chanceIn = (state: Evaluated | undefined, name: string): CellValue => {
    const skill = state?.skills.get(skillKey(name));
    return state && skill ? skillUse(state, skill).chance.value : "";
  };
  const names = [...ranked.map(([name]) => ({ name })), ...[...was.skills.values()].map(({ name }) => ({ name }))];
  return distinctSkills(names).flatMap(({ name }): Row[] => {
    const before = chanceIn(was, name);
    const cells = new Map(columns.map((column) => [column, chanceIn(column.after, name)]));
    const cellOf = (column: Column): CellValue => (cells.get(column) === before ? "" : (cells.get(column) ?? ""));
    return columns.some((column) => cellOf(column) !== "") ? [[`${name} chance`, before, cellOf]] : [];
  });
}

/** Each requirement's level, marked where the character falls short. */
function requirementRows(columns: readonly Column[], was: Evaluated | undefined): Row[] {
  const all = columns.flatMap(({ design }) => design.requirements ?? []);
  return all
    .filter((required) => findByName(all, required.name) === required)
    .map(({ name }) => [
      `Requires ${name}`,
      "",
      ({ design }): CellValue => {
        const level = findByName(design.requirements ?? [], name)?.level ?? "";
        const unmet = was && findByName(unmetRequirements(was, design), name);
        return unmet ? `${WARNING_MARK} ${level} (has ${plain(unmet.has)})` : level;
      },
    ]);
}

function typeText({ design }: Column, was: Evaluated | undefined): string {
  const charged = typeChargedTo(was?.character ?? {}, design);
  return charged === design.type ? charged : `second ${design.type}, priced as ${charged}`;
}

function figureRows(columns: readonly Column[], was: Evaluated): Row[] {
  const keys = [
    ...was.rules.factors.map(({ code }) => code),
    ...[...FIGURE_GROUPS["Secondary stats"], ...FIGURE_GROUPS.Saves].map(([key]) => key),
  ];
  return keys.flatMap((key): Row[] => {
    const shownOf = ({ figures }: Evaluated): number => Number(plain(figures.value(key)));
    const before = shownOf(was);
    function cellOf({ after = was }: Column): CellValue {
      const value = shownOf(after);
      return value === before ? "" : value;
    }
    const label = key.endsWith(" save") || !FIGURE_NAMES.has(key) ? key : `${FIGURE_NAMES.get(key)} (${key})`;
    return columns.some((column) => cellOf(column) !== "") ? [[label, before, cellOf]] : [];
  });
}

/**
 * Packages across, after a column of labels and one for the character now. A faulty package gives its fault in place of
 * its type. Users index into the table without `inFull`, so its rows never change.
 */
export function comparisonTable(
  compared: readonly Compared[],
  was: Evaluated | undefined,
  rules: HouseRules,
  describe: (fault: InputError) => string,
  inFull: boolean,
): CellValue[][] {
  const read = compared.map(({ design }): Column | InputError =>
    design instanceof InputError
      ? design
      : { design, summary: summariseFor(was?.character ?? {}, design, rules), after: was && afterTaking(was, design) },
  );
  const columns = successesOf(read);
  const [title, type, total, saving, cost, size] = PRICE_ROWS;
  const heading = (text: string): Row => [`${SECTION_MARK} ${text}`, "", (): string => ""];
  const ranks = rankRows(columns, was);
  const checks = (): Row[] => [
    ["Balance", "", ({ design }): string => balanceText(design.skills, rules).replace(/:.*/, "")],
    ["Best chance, with average stats", "", ({ design }): string => bestChanceText(design.skills, rules)],
    ...requirementRows(columns, was),
  ];
  const typeOf = (column: Column): string => (inFull ? typeText(column, was) : column.design.type);
  const rows: Row[] = [
    [total, "", ({ summary }): number => summary.total],
    [saving, "", ({ summary }): number => summary.discount],
    [cost, "", ({ summary }): number => summary.cost],
    [size, "", ({ summary }): string => summary.size],
    ...(was ? gainRows(was, inFull) : []),
    ...(inFull ? checks() : []),
    heading("Ranks in the package"),
    ...ranks,
    ...(was ? [heading("Figures that move"), ...figureRows(columns, was)] : []),
    ...(was && inFull ? [heading("Chances that move"), ...chanceRows(columns, was, ranks)] : []),
  ];
  return [
    [title, was ? `${was.character.name || "Character"} now` : "", ...compared.map(({ name }) => name)],
    [type, "", ...read.map((column) => (column instanceof InputError ? describe(column) : typeOf(column)))],
    ...rows.map(([label, now, cellOf]) => [
      label,
      now,
      ...read.map((column) => (column instanceof InputError ? "" : cellOf(column))),
    ]),
  ];
}
