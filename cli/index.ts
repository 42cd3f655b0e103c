import { parseArgs } from "node:util";
import { readNumber } from "../src/input/cells";
import { InputError, messageOf } from "../src/input/errors";
import { merge } from "./merge";
import { DEFAULT_PORT, serveSite } from "./serve";
import { share } from "./share";
import { show } from "./show";

const USAGE = `Usage:
  bardic-tales [--port PORT]
      Serve the playground (port ${DEFAULT_PORT} unless given)
  bardic-tales show FILE... [--name NAME] [--json]
      Print the character in JSON, CSV or workbook files; --name picks one of several
  bardic-tales build FILE... --out OUT.xlsx [--force] [--values]
      Write a campaign workbook from characters, packages or a campaign.
      --force replaces OUT.xlsx; --values leaves out the formulas, for LibreOffice
  bardic-tales share FILE [--name NAME] --out OUT [--force]
      Write what a player may see of a campaign: its setting, and with --name that character.
      OUT ends in .xlsx, .json or .html (the character's page, or the setting's booklet)
  bardic-tales merge FILE RETURNED --out OUT [--keep gm|player] [--name NAME] [--force]
      Take a returned copy into a campaign. --keep settles what both sides changed;
      --name picks the character to merge into, where it is not found`;

async function serve(port: number, isChosen: boolean): Promise<string> {
  try {
    return `The playground is at ${(await serveSite(__dirname, port)).url} (Ctrl+C stops it)`;
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException).code !== "EADDRINUSE") throw thrown;
    if (isChosen) throw new InputError(`Port ${port} is in use. Choose another with --port.`);
    return `Port ${port} is in use, so a workbook saved at that address will not appear at this one.\n${await serve(0, true)}`;
  }
}

async function main(): Promise<string> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      json: { type: "boolean" },
      name: { type: "string" },
      out: { type: "string" },
      force: { type: "boolean" },
      keep: { type: "string" },
      values: { type: "boolean" },
      port: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  const [command, ...files] = positionals;
  if (values.help) return USAGE;
  if (command === "show") return show(files, values.json ?? false, values.name);
  if (command === "share") return share(files, values);
  if (command === "merge") return merge(files, values);
  // The spreadsheet engine takes a moment to start, which the other commands need not wait for.
  if (command === "build") return (await import("./build")).build(files, values);
  if (command !== undefined) throw new InputError(`There is no command "${command}".\n${USAGE}`);
  return serve(
    readNumber(values.port ?? DEFAULT_PORT, "--port", { min: 0, max: 65_535, whole: true }),
    values.port !== undefined,
  );
}

main().then(console.log, (thrown: unknown) => {
  console.error(messageOf(thrown));
  process.exitCode = 1;
});
