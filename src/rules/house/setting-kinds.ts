import { isBlank, readFlag, readNumber, readText, readWord, shown } from "../../input/cells";
import { InputError } from "../../input/errors";
import type { Bounds } from "../../input/limits";
import { listed } from "../../input/wording";

export type Source = "book" | "archive" | "house default";
export type SettingValue = string | number;

/** One row of the Rules sheet. Its key is stored in users' workbooks, and so never changes. */
export interface Setting<Value extends SettingValue = SettingValue> {
  key: string;
  standard: Value;
  source: Source;
  about: string;
  choices?: readonly Value[];
  read(cell: unknown): Value;
}

const labelOf = (key: string): string => `House rule "${key}"`;

export function numberSetting(
  key: string,
  standard: number,
  source: Source,
  about: string,
  bounds: Bounds = { min: 0, max: 10_000 },
): Setting<number> {
  return { key, standard, source, about, read: (cell) => readNumber(cell, labelOf(key), bounds) };
}

/** The first choice is the default. */
export function numberChoice(
  key: string,
  choices: readonly [number, ...number[]],
  source: Source,
  about: string,
): Setting<number> {
  function read(cell: unknown): number {
    const choice = choices.find((value) => String(value) === String(cell).trim());
    if (choice !== undefined) return choice;
    throw new InputError(`${labelOf(key)} is ${shown(cell)}; it must be ${listed(choices, "or")}.`);
  }
  return { key, standard: choices[0], source, about, choices, read };
}

export function wordChoice<const Word extends string>(
  key: string,
  standard: NoInfer<Word>,
  choices: readonly Word[],
  source: Source,
  about: string,
): Setting<Word> {
  const read = (cell: unknown): Word => (isBlank(cell) ? standard : readWord(cell, labelOf(key), choices));
  return { key, standard, source, about, choices, read };
}

export function yesOrNo(key: string, standard: "no" | "yes", source: Source, about: string): Setting<"no" | "yes"> {
  const read = (cell: unknown): "no" | "yes" => {
    if (isBlank(cell)) return standard;
    return readFlag(cell, labelOf(key)) ? "yes" : "no";
  };
  return { key, standard, source, about, choices: ["no", "yes"], read };
}

export const optionalRule = (key: string, about: string): Setting<"no" | "yes"> => yesOrNo(key, "no", "book", about);

export function textSetting(key: string, source: Source, about: string): Setting<string> {
  return { key, standard: "", source, about, read: (cell) => readText(cell, labelOf(key), 8) };
}
