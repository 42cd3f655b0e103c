import { builtWorkbook } from "../playground/xlsx/build";
import { refreshRoster } from "../src/actions/campaign/roster";
import { importAll } from "../src/actions/import/importing";
import { InputError } from "../src/input/errors";
import { type OutOptions, outputFor, readPaths, warningsOf } from "./files";

/** Writes a campaign workbook from characters, packages or a campaign. */
export async function build(paths: readonly string[], options: OutOptions & { values?: boolean }): Promise<string> {
  if (paths.length === 0) throw new InputError("Name the files to build from: characters, packages or a campaign.");
  const { write } = outputFor(options, "party.xlsx", [".xlsx"]);
  const imports = await readPaths(paths);
  const bytes = await builtWorkbook(async (workbook) => {
    await importAll(workbook, imports);
    await refreshRoster(workbook);
  }, options.values);
  return [...warningsOf(imports), write(bytes)].join("\n");
}
