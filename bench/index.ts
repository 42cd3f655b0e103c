import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../scripts/root";
import { duels } from "./duels";
import { rounded, type Row } from "./measure";
import { oneCharacter, wholeCampaign } from "./recalculation";
import { scaling } from "./scaling";

async function sizes(): Promise<Row[]> {
  return Object.entries({ "functions.js": 50, "taskpane.js": 350 }).map(([file, limit]) => [
    `${file}, gzipped`,
    `${limit} KB`,
    `${rounded(gzipSync(readFileSync(join(DIST, file))).length / 1000)} KB`,
  ]);
}

const PARTS = { duels, scaling, sizes, character: oneCharacter, campaign: wholeCampaign };

async function bench(chosen: readonly string[]): Promise<void> {
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
  console.log("| Measure | Target | Result |\n| --- | --- | --- |");
  for (const [name, part] of Object.entries(PARTS)) {
    if (chosen.length === 0 || chosen.includes(name))
      for (const row of await part()) console.log(`| ${row.join(" | ")} |`);
  }
}

void bench(process.argv.slice(2));
