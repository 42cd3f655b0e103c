import { purseOf, spendsAwards } from "../../../character/evaluate/budget";
import { DERIVED_FIGURES, type DerivedFigure, type DerivedKey } from "../../../character/evaluate/derived-figures";
import { canPack } from "../../../character/evaluate/equipment";
import type { Evaluated } from "../../../character/evaluate/evaluate";
import { attacksOf } from "../../../character/evaluate/usual-actions";
import { ALL_FIGURE_NAMES, type FigureKey, type Pool, POOLS } from "../../../character/model/figure-names";
import type { CharacterBlocks } from "../../../formats/grid/character-blocks";
import type { CellValue } from "../../../input/cells";
import { counted, plain, WARNING_MARK } from "../../../input/wording";
import { houseFactorsOf, NOT_APPLICABLE } from "../../core/spills";
import { faultBehind } from "./cards";

// The summary has a line for each figure that a character sheet or the roster shows. Formulas look lines up by key or
// name.

export const SUMMARY_COLUMNS = ["Key", "Value", "Name", "Remark"] as const;
export type SummaryColumn = (typeof SUMMARY_COLUMNS)[number];

export interface SummaryLine {
  key: SummaryKey;
  value: CellValue;
  name?: string;
  remark?: string;
}

export const SUMMARY_KEYS = {
  problems: "Problems",
  firstProblem: "First problem",
  problemList: "Problem list",
  houseFactors: "House factors",
  inBrief: "In brief",
  about: "About",
  canPack: "Can pack",
} as const;

/** Saved sheets are read by these labels too. */
export const POOL_LABELS: Record<Pool, string> = {
  HTK: "Hits (HTK)",
  POW: "Power (POW)",
  END: "Endurance (END)",
  MEN: "Mental (MEN)",
};

const LEFT_OF_FULL = " left of full";

type PlayKey = "Purse" | "Role" | "EXT" | "MEXT" | "M-EXT" | "Main attack" | "Main chance" | "Main damage";

export type SummaryKey =
  FigureKey | PlayKey | `${Pool}${typeof LEFT_OF_FULL}` | DerivedKey | (typeof SUMMARY_KEYS)[keyof typeof SUMMARY_KEYS];

const PROBLEMS_LISTED = 6;

function derivedLine({ key, name, work, remark }: DerivedFigure, evaluated: Evaluated): SummaryLine {
  return { key: key as DerivedKey, name, value: work(evaluated).value, remark: remark?.(evaluated) };
}

const houseFactorsText = ({ figures, rules }: Evaluated): string =>
  houseFactorsOf(rules)
    .map(({ code }) => `${code} ${plain(figures.value(code))}`)
    .join(",  ");

const leftOfFull = ({ figures }: Evaluated, pool: Pool): string =>
  `${plain(figures.value(`${pool} left`))}/${plain(figures.value(pool))}`;

function figureLines(evaluated: Evaluated): SummaryLine[] {
  const { figures, rules, character } = evaluated;
  const houseFactors = houseFactorsOf(rules);
  const pool = (key: string): string => `of ${plain(figures.workings.get(key)?.value ?? 0)}`;
  const remarks = new Map([
    ["ISL left", character.campaign ? (spendsAwards(character) ? "awarded" : pool("ISL pool")) : "no pool"],
    ["Stat points left", pool("Stat pool")],
  ]);
  const named = [...ALL_FIGURE_NAMES, ...houseFactors.map(({ code, name }) => [code, name] as const)];
  return [
    ...named.map(([key, name]) => {
      const working = figures.workings.get(key);
      return {
        key: key as FigureKey,
        name,
        value: working?.value ?? NOT_APPLICABLE,
        remark: remarks.get(key),
      };
    }),
    { key: SUMMARY_KEYS.houseFactors, value: houseFactorsText(evaluated) },
  ];
}

function playLines(blocks: CharacterBlocks, evaluated: Evaluated): SummaryLine[] {
  const { character, figures } = evaluated;
  const [main] = attacksOf(evaluated);
  const attack = main && !faultBehind(main, blocks) ? main : undefined;
  const purse = purseOf(evaluated);
  const inBrief = [
    ...(["HTK", "END", "MEN"] as const).map((pool) => `${pool} ${leftOfFull(evaluated, pool)}`),
    `DEF ${plain(figures.value("DEF"))}`,
    ...(character.campaign ? [`${counted(figures.value("ISL left"), "point")} left`] : []),
  ];
  return [
    ...POOLS.map((pool): SummaryLine => ({ key: `${pool}${LEFT_OF_FULL}`, value: leftOfFull(evaluated, pool) })),
    { key: SUMMARY_KEYS.inBrief, value: inBrief.join(" · ") },
    {
      key: "Purse",
      name: "Purse",
      value: purse,
      remark: character.purse === undefined ? `starts at ${plain(purse)}` : "",
    },
    { key: "Role", value: character.role ?? "player" },
    { key: "EXT", value: character.ext ?? 0 },
    { key: "MEXT", value: character.mext ?? 0 },
    { key: "M-EXT", value: character.metaExt ?? 0 },
    { key: "Main attack", value: main && !attack ? `${WARNING_MARK} ${main.name}` : (main?.name ?? "") },
    { key: "Main chance", value: attack?.use.chance.value ?? "" },
    { key: "Main damage", value: attack?.damage?.text ?? "" },
  ];
}

/** How many of the derived figures layout 2 had. */
const DERIVED_IN_LAYOUT_2 = 4;

/** The lines that a layout 2 sheet gets. Users may index into them, so they never change. */
export function releasedLines(blocks: CharacterBlocks, evaluated: Evaluated): SummaryLine[] {
  const derived = DERIVED_FIGURES.slice(0, DERIVED_IN_LAYOUT_2).map((figure) => derivedLine(figure, evaluated));
  return [...figureLines(evaluated), ...derived, ...playLines(blocks, evaluated)];
}

/** The extra lines that a sheet of the current layout gets. */
export function laterLines(evaluated: Evaluated): SummaryLine[] {
  const { role = "player", campaign, packages = [] } = evaluated.character;
  const about = [role === "player" ? "Player" : role, campaign, packages.map(({ name }) => name).join(", ")];
  const { houseFactors } = SUMMARY_KEYS;
  return [
    ...POOLS.map((pool): SummaryLine => ({
      key: `${pool}${LEFT_OF_FULL}`,
      name: POOL_LABELS[pool],
      value: leftOfFull(evaluated, pool),
    })),
    { key: houseFactors, name: houseFactors, value: NOT_APPLICABLE, remark: houseFactorsText(evaluated) },
    { key: SUMMARY_KEYS.about, value: about.filter(Boolean).join(" · ") },
    { key: SUMMARY_KEYS.canPack, value: canPack(evaluated) ? "yes" : "no" },
    ...DERIVED_FIGURES.slice(DERIVED_IN_LAYOUT_2).map((figure) => derivedLine(figure, evaluated)),
  ];
}

export function summaryOfProblems(problems: readonly string[]): SummaryLine[] {
  const [first, ...others] = problems;
  const unlisted = problems.length > PROBLEMS_LISTED ? ["The pane's Character tab lists them all."] : [];
  const more = others.length > 0 ? ` (${others.length} more under Problems)` : "";
  return [
    { key: SUMMARY_KEYS.problems, value: problems.length },
    { key: SUMMARY_KEYS.firstProblem, value: first ? first + more : "" },
    {
      key: SUMMARY_KEYS.problemList,
      value: [...problems.slice(0, PROBLEMS_LISTED), ...unlisted].join("\n") || "None.",
    },
  ];
}
