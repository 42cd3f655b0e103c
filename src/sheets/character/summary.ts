import { purseOf } from "../../character/evaluate/budget";
import { armourOf, isCarried, loadCarried } from "../../character/evaluate/equipment";
import type { Evaluated } from "../../character/evaluate/evaluate";
import { attacksOf } from "../../character/evaluate/usual-actions";
import { ALL_FIGURE_NAMES, type FigureKey, type Pool, POOLS } from "../../character/model/figure-names";
import type { CharacterBlocks } from "../../formats/grid/character-blocks";
import type { CellValue } from "../../input/cells";
import { counted, plain } from "../../input/wording";
import { jumpFeet } from "../../rules/action/movement";
import { added, settledAt, type Term, type Working } from "../../rules/core/working";
import { houseFactorsOf, NOT_APPLICABLE, WARNING_MARK } from "../core/spills";
import { faultBehind } from "./cards";

// Every single figure that a character sheet or the roster shows, a line each. Formulas find a line by key or by name.

export const SUMMARY_COLUMNS = ["Key", "Value", "Name", "Remark"] as const;
export type SummaryColumn = (typeof SUMMARY_COLUMNS)[number];

export interface SummaryLine {
  key: SummaryKey;
  value: CellValue;
  name?: string;
  remark?: string;
  working?: Working;
}

export const GEAR_FIGURES = [
  ["Load", "Pounds carried"],
  ["Load level", "Encumbrance level"],
  ["Armour", "Armour absorption"],
  ["Jump", "Standing jump (feet)"],
] as const;

export const SUMMARY_KEYS = {
  problems: "Problems",
  firstProblem: "First problem",
  problemList: "Problem list",
  houseFactors: "House factors",
  inBrief: "In brief",
} as const;

export const LEFT_OF_FULL = " left of full";

type PlayKey = "Purse" | "Role" | "EXT" | "MEXT" | "M-EXT" | "Main attack" | "Main chance" | "Main damage";

export type SummaryKey =
  | FigureKey
  | PlayKey
  | `${Pool}${typeof LEFT_OF_FULL}`
  | (typeof GEAR_FIGURES)[number][0]
  | (typeof SUMMARY_KEYS)[keyof typeof SUMMARY_KEYS];

const PROBLEMS_LISTED = 6;

function gearLines(evaluated: Evaluated): SummaryLine[] {
  const { character, figures } = evaluated;
  const load = loadCarried(evaluated);
  const enc = figures.value("ENC");
  const mvm = figures.value("MVM");
  const worn = (character.equipment ?? [])
    .filter(isCarried)
    .map(({ name, absorption = 0 }): Term => [name, absorption]);
  const stride = added([
    ["MVM", mvm],
    ["Encumbrance level", -load.level],
  ]);
  const workings: Record<(typeof GEAR_FIGURES)[number][0], Working> = {
    Load: load.working,
    "Load level": added([[`${plain(load.pounds)} lb against an ENC of ${plain(enc)}`, load.level]]),
    Armour: settledAt(added(worn), "Not worn", armourOf(character)),
    Jump: settledAt(stride, "In whole feet, never below 0", jumpFeet(mvm, load.level, 0, 0)),
  };
  const remark = `of ${plain(enc)}${load.level > 0 ? `; level ${load.level}` : ""}`;
  return GEAR_FIGURES.map(([key, name]) => {
    const working = workings[key];
    return { key, name, working, value: working.value, remark: key === "Load" ? remark : "" };
  });
}

function figureLines({ figures, rules, character }: Evaluated): SummaryLine[] {
  const houseFactors = houseFactorsOf(rules);
  const pool = (key: string): string => `of ${plain(figures.workings.get(key)?.value ?? 0)}`;
  const remarks = new Map([
    ["ISL left", character.campaign ? pool("ISL pool") : "no pool"],
    ["Stat points left", pool("Stat pool")],
  ]);
  const named = [...ALL_FIGURE_NAMES, ...houseFactors.map(({ code, name }) => [code, name] as const)];
  return [
    ...named.map(([key, name]) => {
      const working = figures.workings.get(key);
      return {
        key: key as FigureKey,
        name,
        working,
        value: working?.value ?? NOT_APPLICABLE,
        remark: remarks.get(key),
      };
    }),
    {
      key: SUMMARY_KEYS.houseFactors,
      value: houseFactors.map(({ code }) => `${code} ${plain(figures.value(code))}`).join(",  "),
    },
  ];
}

function playLines(blocks: CharacterBlocks, evaluated: Evaluated): SummaryLine[] {
  const { character, figures } = evaluated;
  const [main] = attacksOf(evaluated);
  const attack = main && !faultBehind(main, blocks) ? main : undefined;
  const purse = purseOf(evaluated);
  const leftOfFull = (pool: Pool): string => `${plain(figures.value(`${pool} left`))}/${plain(figures.value(pool))}`;
  const inBrief = [
    ...(["HTK", "END", "MEN"] as const).map((pool) => `${pool} ${leftOfFull(pool)}`),
    `DEF ${plain(figures.value("DEF"))}`,
    ...(character.campaign ? [`${counted(figures.value("ISL left"), "point")} left`] : []),
  ];
  return [
    ...POOLS.map((pool): SummaryLine => ({ key: `${pool}${LEFT_OF_FULL}`, value: leftOfFull(pool) })),
    { key: SUMMARY_KEYS.inBrief, value: inBrief.join(" · ") },
    {
      key: "Purse",
      name: "Purse",
      value: purse,
      remark: character.purse === undefined ? `now ${plain(purse)}` : "",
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

export function summaryOfFigures(blocks: CharacterBlocks, evaluated: Evaluated): SummaryLine[] {
  return [...figureLines(evaluated), ...gearLines(evaluated), ...playLines(blocks, evaluated)];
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
