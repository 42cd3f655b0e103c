import { writeFileSync } from "node:fs";
import { builtWorkbook } from "../playground/xlsx/build";
import { refreshRoster } from "../src/actions/campaign/roster";
import { importAll } from "../src/actions/import/importing";
import { InputError } from "../src/input/errors";
import { readPaths } from "./show";

interface BuildOptions {
  out?: string;
  force?: boolean;
  values?: boolean;
}

/** Writes a campaign workbook from characters, packages or a campaign. */
export async function build(paths: readonly string[], { out, force, values }: BuildOptions): Promise<string> {
  if (paths.length === 0) throw new InputError("Name the files to build from: characters, packages or a campaign.");
  if (!out?.toLowerCase().endsWith(".xlsx"))
    throw new InputError("Name the workbook to write, as in --out party.xlsx.");
  const imports = await readPaths(paths);
  const bytes = await builtWorkbook(async (workbook) => {
    await importAll(workbook, imports);
    await refreshRoster(workbook);
  }, values);
  try {
    writeFileSync(out, bytes, { flag: force ? "w" : "wx" });
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException).code !== "EEXIST") throw thrown;
    throw new InputError(`${out} already exists. Add --force to replace it.`);
  }
  return [...imports.flatMap(({ warnings }) => warnings.map((warning) => `Warning: ${warning}`)), `Wrote ${out}`].join(
    "\n",
  );
}
