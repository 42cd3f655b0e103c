import type { Character } from "../character/character";
import { evaluate } from "../character/evaluate";
import { problemsOf } from "../character/problems";
import type { RawGrid } from "../input/cells";
import { InputError, within } from "../input/errors";
import { LIMITS } from "../input/limits";
import type { HouseRules } from "../rules/house-rules";
import { characterFromGrids, type NamedGrid, parseDelimited } from "./cell-files";
import { type Imported, readJsonFile } from "./json-files";
import { skillRowsOf } from "./skill-table";

export interface TextFile {
  name: string;
  text: string;
}

export function checkFileSize(name: string, bytes: number): void {
  if (bytes > LIMITS.fileBytes)
    throw new InputError(`${name} is ${(bytes / 1e6).toFixed(1)} MB; the limit is ${LIMITS.fileBytes / 1e6} MB.`);
}

export function decodeFile(name: string, bytes: Uint8Array): TextFile {
  try {
    return { name, text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    throw new InputError(
      `${name} is not UTF-8 text. In Excel, use Save As and choose "CSV UTF-8"; in an editor, choose the UTF-8 encoding.`,
    );
  }
}

export function importCharacter(character: Character, rules: HouseRules, warnings: string[] = []): Imported {
  const rows = skillRowsOf(character).length;
  if (rows > LIMITS.skills)
    throw new InputError(`With its packages, ${character.name} has ${rows} skills; the limit is ${LIMITS.skills}.`);
  return { kind: "character", character, warnings: [...warnings, ...problemsOf(evaluate(character, rules))] };
}

function importGrids(grids: readonly NamedGrid[], fallbackName: string, rules: HouseRules): Imported {
  const { character, warnings } = characterFromGrids(grids, rules);
  return importCharacter({ ...character, name: character.name || fallbackName || "New character" }, rules, warnings);
}

export function importCells(rows: RawGrid, rules: HouseRules): Imported {
  return importGrids([{ name: "The selection", rows }], "", rules);
}

/** "kay-stats.csv" describes "kay". */
function nameFromFile(fileName: string): string {
  const [, stem = ""] = /^(.*)\.\w+$/.exec(fileName) ?? [];
  return stem
    .replace(/[ _-]*(stats|skills)$/i, "")
    .trim()
    .slice(0, LIMITS.nameLength);
}

/** One JSON file, or any number of CSV files that together make one character. */
export function importFiles(files: readonly TextFile[], rules: HouseRules): Imported {
  for (const { name, text } of files) {
    checkFileSize(name, text.length);
    if (text.trim() === "") throw new InputError(`${name} is empty.`);
  }
  const json = files.find(({ name, text }) => /\.json$/i.test(name) || /^\s*(\{|\[\s*\{)/.test(text));
  if (!json) {
    const grids = files.map(({ name, text }) => ({ name, rows: within(name, () => parseDelimited(text)) }));
    return importGrids(grids, nameFromFile(files[0]?.name ?? ""), rules);
  }
  if (files.length > 1) throw new InputError(`${json.name} is JSON, which is imported on its own. Choose one file.`);
  const imported = within(json.name, () => readJsonFile(json.text.trim(), rules));
  return imported.kind === "character" ? importCharacter(imported.character, rules, imported.warnings) : imported;
}
