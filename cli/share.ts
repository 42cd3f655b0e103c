import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pageOf } from "../src/actions/export/sharing";
import { planImport } from "../src/actions/import/import-plan";
import { fileText } from "../src/formats/json/json-files";
import { sharedCopy } from "../src/formats/sharing/shared-copy";
import { InputError } from "../src/input/errors";
import { STANDARD_RULE_BOOK } from "../src/rules/house/rule-book";
import { type OutOptions, outputFor, readPaths, warningsOf } from "./files";
import { chosenFrom } from "./show";

const EMPTY_DESTINATION = { ruleBook: STANDARD_RULE_BOOK, existing: [], hasCharacters: false, packages: [] };

/** Writes what a player may see of a campaign. A file of one character needs no --name. */
export async function share(paths: readonly string[], options: OutOptions & { name?: string }): Promise<string> {
  if (paths.length !== 1) throw new InputError("Name one campaign: bardic-tales share FILE [--name NAME] --out OUT");
  const { ending, write } = outputFor(options, "kay.xlsx", [".xlsx", ".json", ".html"]);
  const imports = await readPaths(paths);
  const { ruleBook, packages } = planImport(imports, EMPTY_DESTINATION, {});
  const chosen = (options.name !== undefined || imports[0]?.kind === "character") && chosenFrom(imports, options.name);
  const copy = sharedCopy(
    { ruleBook, packages: packages.map(({ design }) => design) },
    chosen ? { tab: chosen.names.at(-1) ?? "", character: chosen.character } : undefined,
  );
  async function content(): Promise<string | Uint8Array> {
    if (ending === ".json") return fileText("campaign", copy);
    if (ending === ".html") return pageOf(copy, readFileSync(join(__dirname, "phone.js"), "utf8")).text;
    return (await import("../playground/xlsx/build")).campaignWorkbook(copy);
  }
  return [...warningsOf(imports), write(await content())].join("\n");
}
