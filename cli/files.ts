import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, extname } from "node:path";
import { type FileBytes, readFiles } from "../src/actions/import/read-files";
import { checkFileSize } from "../src/formats/import";
import type { Imported } from "../src/formats/imported";
import { InputError } from "../src/input/errors";
import { listed } from "../src/input/wording";
import { DEFAULT_RULES, type HouseRules } from "../src/rules/house/house-rules";

export function readFile(path: string): FileBytes {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found || found.isDirectory())
    throw new InputError(`${path} ${found ? "is a folder, not a file" : "does not exist"}.`);
  checkFileSize(basename(path), found.size);
  return { name: basename(path), bytes: readFileSync(path) };
}

export const readPaths = (paths: readonly string[], rules: HouseRules = DEFAULT_RULES): Promise<Imported[]> =>
  readFiles(paths.map(readFile), rules);

export interface OutOptions {
  out?: string;
  force?: boolean;
}

export interface Output {
  /** Such as ".xlsx". */
  ending: string;
  /** Gives the line to print. */
  write: (content: string | Uint8Array) => string;
}

/** Checks --out before any work is done. `example` has the first of `endings`. */
export function outputFor({ out = "", force }: OutOptions, example: string, endings: readonly string[]): Output {
  const ending = extname(out).toLowerCase();
  if (!endings.includes(ending))
    throw new InputError(`Name the file to write, as in --out ${example}. It must end in ${listed(endings, "or")}.`);
  if (!force && existsSync(out)) throw new InputError(`${out} already exists. Add --force to replace it.`);
  function write(content: string | Uint8Array): string {
    writeFileSync(out, content, { flag: force ? "w" : "wx" });
    return `Wrote ${out}`;
  }
  return { ending, write };
}

export const warningsOf = (imports: readonly Pick<Imported, "warnings">[]): string[] =>
  imports.flatMap(({ warnings }) => warnings.map((warning) => `Warning: ${warning}`));
