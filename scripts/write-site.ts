import { chmodSync, statSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { messageOf } from "../src/input/errors";
import { DIST, ROOT } from "./root";
import { DEVELOPMENT_URL, readBaseUrl, writeSite } from "./site";

const changedAt = (...path: string[]): number => statSync(join(...path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Follows webpack, and adds all of dist that is no bundle. */
async function main(): Promise<void> {
  const { values } = parseArgs({ options: { "base-url": { type: "string", default: DEVELOPMENT_URL } } });
  await writeSite(DIST, readBaseUrl(values["base-url"]));
  chmodSync(join(DIST, "cli.js"), 0o755);

  // The playground bundles the code that makes the workbooks, so its date tells when they must be made again.
  const sources = [changedAt(DIST, "playground/playground.js"), changedAt(ROOT, "scripts/downloads.ts")];
  if (changedAt(DIST, "sample-campaign.xlsx") < Math.max(...sources))
    await (await import("./downloads")).writeDownloads(DIST);
}

main().catch((thrown: unknown) => {
  console.error(messageOf(thrown));
  process.exitCode = 1;
});
