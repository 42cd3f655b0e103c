import { evaluate } from "../character/evaluate/evaluate";
import type { Character } from "../character/model/character";
import { problemsOf } from "../character/report/problems";
import type { RawGrid } from "../input/cells";
import { InputError, within } from "../input/errors";
import { LIMITS } from "../input/limits";
import type { HouseRules } from "../rules/house/house-rules";
import { rulesOf } from "../rules/house/rule-book";
import { characterFromGrids } from "./grid/cell-files";
import { parseDelimited } from "./grid/delimited";
import type { NamedGrid } from "./grid/grids";
import type { Imported, ImportedCharacter } from "./imported";
import { FORMATS, MOST_CAMPAIGN_BYTES } from "./json/file-formats";
import { readJsonFile } from "./json/json-files";
import { checkRoom } from "./list-limits";
import { type OwnFactor, ownFactorsOf, ownFactorWarning, settleFactors } from "./played/own-factors";
import type { PlayedTab } from "./played/played-figures";
import { readPlayedWorkbook } from "./played/played-workbook";

export interface TextFile {
  name: string;
  text: string;
}

/** The limit depends on the file's name, since before it is read nothing else shows whether it may hold a campaign. */
export function checkFileSize(
  name: string,
  bytes: number,
  mayBeCampaign: boolean = /\.(json|xlsx|xlsm)$/i.test(name),
): void {
  const limit = mayBeCampaign ? MOST_CAMPAIGN_BYTES : LIMITS.fileBytes;
  if (bytes > limit) throw new InputError(`${name} is ${(bytes / 1e6).toFixed(1)} MB; the limit is ${limit / 1e6} MB.`);
}

/** Blanks the code fences around text copied from a chat, keeping the row numbers. */
const unfenced = (text: string): string => text.replace(/^```\w*$/gm, "");

/** Files that people choose by mistake, by their first bytes. */
const OTHER_FILES: [start: RegExp, what: string][] = [
  [
    /^09(0004|0206|0406|0808|0810)00/,
    "a worksheet from an Excel of before 1995. Open it in Excel and save it as .xlsx",
  ],
  [/^25504446/, "a PDF, which holds no cells. Choose the workbook, CSV or JSON file that it was made from"],
  [/^(89504e47|ffd8ff)/, "a picture, which holds no cells. Choose a workbook, CSV or JSON file"],
];

export function decodeFile(name: string, bytes: Uint8Array): TextFile {
  const start = Array.from(bytes.subarray(0, 4), (byte) => byte.toString(16).padStart(2, "0")).join("");
  const [, what] = OTHER_FILES.find(([pattern]) => pattern.test(start)) ?? [];
  if (what) throw new InputError(`${name} is ${what}.`);
  try {
    return { name, text: unfenced(new TextDecoder("utf-8", { fatal: true }).decode(bytes)) };
  } catch {
    throw new InputError(
      `${name} is not UTF-8 text. In Excel, use Save As and choose "CSV UTF-8"; in an editor, choose the UTF-8 encoding.`,
    );
  }
}

export function importCharacter(character: Character, rules: HouseRules, warnings: string[] = []): ImportedCharacter {
  checkRoom(character);
  return { kind: "character", character, warnings: [...warnings, ...problemsOf(evaluate(character, rules))] };
}

/** "kay-stats.csv" describes "kay". */
export function nameFromFile(fileName: string): string {
  const [, stem = ""] = /^(.*)\.\w+$/.exec(fileName) ?? [];
  return stem
    .replace(/[ _-]*(stats|skills|gear)$/i, "")
    .trim()
    .slice(0, LIMITS.nameLength);
}

const named = (character: Character, fallback: string): Character => ({
  ...character,
  name: character.name || fallback || "New character",
});

export function importGrids(grids: readonly NamedGrid[], fallbackName: string, rules: HouseRules): ImportedCharacter {
  const { character, warnings } = characterFromGrids(grids, rules);
  return { ...importCharacter(named(character, fallbackName), rules, warnings), isPartial: true };
}

export function importCells(rows: RawGrid, rules: HouseRules): ImportedCharacter {
  return importGrids([{ name: "The selection", rows }], "", rules);
}

/** The same character, with another choice of what to make of its own factors. */
export function withOwnFactors(
  imported: ImportedCharacter,
  ownFactors: OwnFactor[],
  rules: HouseRules,
): ImportedCharacter {
  const { character, played } = imported;
  if (!played) return imported;
  const settled = settleFactors(character, ownFactors, rules);
  const read = [...played.warnings, ...ownFactors.map(ownFactorWarning)];
  const { warnings } = importCharacter(settled.character, settled.rules, read);
  return { ...imported, warnings, played: { ...played, ownFactors } };
}

export function importPlayed(fileName: string, tabs: readonly PlayedTab[], rules: HouseRules): ImportedCharacter {
  const { character, warnings, stored } = readPlayedWorkbook(tabs, rules);
  return withOwnFactors(
    {
      kind: "character",
      character: named(character, nameFromFile(fileName)),
      warnings,
      isPartial: true,
      played: { ownFactors: [], stored, warnings },
    },
    ownFactorsOf(character, rules),
    rules,
  );
}

export const isJson = ({ name, text }: TextFile): boolean => /\.json$/i.test(name) || /^\s*(\{|\[\s*\{)/.test(text);

function checkText(file: TextFile): void {
  const { name, text } = file;
  checkFileSize(name, text.length, isJson(file) && text.includes(FORMATS.campaign));
  if (text.trim() === "") throw new InputError(`${name} is empty.`);
}

export function gridOf(file: TextFile): NamedGrid {
  checkText(file);
  return { name: file.name, rows: within(file.name, () => parseDelimited(file.text)) };
}

/** One JSON file, or any number of CSV files that together make one character. */
export function importFiles(files: readonly TextFile[], rules: HouseRules): Imported {
  const json = files.find(isJson);
  if (!json) return importGrids(files.map(gridOf), nameFromFile(files[0]?.name ?? ""), rules);
  if (files.length > 1) throw new InputError(`${json.name} is JSON, which is imported on its own. Choose one file.`);
  checkText(json);
  const imported = within(json.name, () => readJsonFile(json.text.trim(), rules));
  if (imported.kind !== "character") return imported;
  const { character, ruleBook, warnings } = imported;
  return { ...imported, ...importCharacter(character, ruleBook ? rulesOf(ruleBook) : rules, warnings) };
}
