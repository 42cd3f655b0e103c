import { isBlank, type RawGrid, readFlag, readNumber, readText, readWord, shown } from "../src/input/cells";
import { InputError } from "../src/input/errors";
import { AMOUNT, type Bounds, LEVELS, LIMITS, MODIFIER, RANK, STAT } from "../src/input/limits";
import { type Stat, STAT_NAMES } from "../src/rules/building/stats";
import { readPercentile } from "../src/rules/core/dice";
import { DEFAULT_RULES, type HouseRules } from "../src/rules/house/house-rules";
import { readRulesArgument } from "../src/rules/house/packed-rules";
import { checkRoleSize } from "../src/rules/rolling/chance";
import type { Parameter } from "./definition";

export function number(name: string, description: string, bounds: Bounds = MODIFIER): Parameter<number> {
  return { name, description, read: (cell) => readNumber(cell, name, bounds) };
}

export const rank = (name: string, description: string): Parameter<number> => number(name, description, RANK);
export const amount = (name: string, description: string): Parameter<number> => number(name, description, AMOUNT);
export const levels = (name: string, description: string): Parameter<number> => number(name, description, LEVELS);
export const stat = (code: Stat): Parameter<number> =>
  number(code.toLowerCase(), `${STAT_NAMES[code]} (${code}).`, STAT);
export const factor = (code: string): Parameter<number> => number(code.toLowerCase(), `The level factor ${code}.`);

export function word<const Word extends string>(
  name: string,
  description: string,
  words: readonly Word[],
): Parameter<Word> {
  return { name, description, words, read: (cell) => readWord(cell, name, words) };
}

export function flag(name: string, description: string): Parameter<boolean> {
  return { name, description, optional: true, read: (cell) => readFlag(cell, name) };
}

export function text(name: string, description: string): Parameter<string> {
  function read(cell: unknown): string {
    if (isBlank(cell)) throw new InputError(`${name} is ${shown(cell)}; it must be text.`);
    return readText(cell, name);
  }
  return { name, description, read };
}

export function percentile(name: string, description: string): Parameter<number> {
  return { name, description, read: (cell) => readPercentile(cell, name) };
}

/** Left out, empty and 0 all give `fallback`. */
export function optional<Value, const Fallback>(
  parameter: Parameter<Value>,
  fallback: Fallback,
): Parameter<Value | Fallback> {
  const isLeftOut = (argument: unknown): boolean =>
    Array.isArray(argument) ? argument.flat().every(isBlank) : isBlank(argument) || argument === "0";
  return {
    ...parameter,
    optional: true,
    read: (argument) => (isLeftOut(argument) ? fallback : parameter.read(argument)),
  };
}

/** For a quantity that is never 0, where an empty cell would give a result that looks right. */
export function needed(parameter: Parameter<number>): Parameter<number> {
  function read(cell: unknown): number {
    const value = parameter.read(cell);
    if (value === 0) throw new InputError(`${parameter.name} is empty or 0, and this cannot be worked out without it.`);
    return value;
  }
  return { ...parameter, read };
}

export const orZero = (parameter: Parameter<number>): Parameter<number> => optional(parameter, 0);

export function range<Value>(name: string, description: string, read: (grid: RawGrid) => Value): Parameter<Value> {
  function readGrid(argument: unknown): Value {
    const grid: RawGrid = Array.isArray(argument) ? argument : [[argument]];
    const cells = grid.length * (grid[0]?.length ?? 0);
    if (cells > LIMITS.rangeCells)
      throw new InputError(`${name} has ${cells} cells; the limit is ${LIMITS.rangeCells}.`);
    return read(grid);
  }
  return { name, description, takes: "block", read: readGrid };
}

export const grid = (name: string, description: string): Parameter<RawGrid> =>
  range(name, description, (cells) => cells);

/** Zeros are dropped with the empty cells, since Excel cannot tell them apart. */
function list<Entry>(name: string, description: string, read: (cell: unknown) => Entry): Parameter<Entry[]> {
  return { ...range(name, description, (cells) => cells.flat().map(read).filter(Boolean)), takes: "list" };
}

export function numbers(name: string, description: string, bounds: Bounds): Parameter<number[]> {
  return list(name, description, (cell) => readNumber(cell, `A value in ${name}`, bounds));
}

export function names(name: string, description: string): Parameter<string[]> {
  const all = list(name, description, (cell) => readText(cell, `A name in ${name}`));
  function read(argument: unknown): string[] {
    const found = all.read(argument);
    if (found.length > LIMITS.listEntries)
      throw new InputError(`${name} has ${found.length} names; the limit is ${LIMITS.listEntries}.`);
    return found;
  }
  return { ...all, read };
}

/** A name for each row or column of a result, so the blanks keep their places. */
export function namesInPlace(description: string): Parameter<string[]> {
  return range("names", description, (cells) => {
    const all = cells.flat().map((cell) => readText(cell, "A name", 1000));
    if (all.findLastIndex(Boolean) >= LIMITS.listEntries)
      throw new InputError(`names has more than ${LIMITS.listEntries} cells, which is the limit.`);
    return all.slice(0, LIMITS.listEntries);
  });
}

/** At most two, and none when left out. */
export function role<Entry>(helpers: Parameter<Entry[]>): Parameter<readonly Entry[]> {
  function read(argument: unknown): Entry[] {
    const entries = helpers.read(argument);
    checkRoleSize(helpers.name, entries.length);
    return entries;
  }
  return optional({ ...helpers, read }, []);
}

export const secondaries = role(
  numbers("secondaries", "Ranks of up to two secondary skills: a number, a range or {4,3}.", RANK),
);
export const tertiaries = role(
  numbers("tertiaries", "Ranks of up to two tertiary skills: a number, a range or {4,3}.", RANK),
);
export const general = orZero(rank("general", "Rank of the general skill."));
export const primary = rank("primary", "Rank of the primary skill; 0 if untrained.");
export const lvf = number("lvf", "The skill's level factor.");
export const sn = number("sn", "Success number: the final chance.");
export const sl = levels("sl", "Success level of the roll.");
export const mods = optional(
  numbers("mods", "Other modifiers, such as THB and the situation: a number or a range.", MODIFIER),
  [],
);

export const rules: Parameter<HouseRules> = optional(
  range("rules", "The house rules, bt_Rules. Left out, the defaults apply.", readRulesArgument),
  DEFAULT_RULES,
);
/** For a function that takes a `character`, whose name brings the workbook's rules along. */
export const givenRules = optional(
  range("rules", "Other house rules. Left out, a name such as bt_Kay follows the workbook's.", readRulesArgument),
  undefined,
);
export const stats = grid("stats", "Two columns of labels and values, such as bt_Kay_Stats.");
export const skills = grid("skills", "A table headed Skill, Factor and Rank, such as bt_Kay_Skills.");
