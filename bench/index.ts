import { cpus } from "node:os";
import { firstLoadOf } from "../scripts/first-load";
import { advice } from "./advice";
import { inChromium } from "./browser";
import { changingRule, editing, growing } from "./campaign";
import { duels } from "./duels";
import { rounded, type Row } from "./measure";
import { oneCharacter } from "./recalculation";
import { scaling } from "./scaling";
import { twoYears } from "./two-years";

async function sizes(): Promise<Row[]> {
  const kilobytes = (bundle: string): string => `${rounded(firstLoadOf(bundle).gzipped / 1000)} KB`;
  return [
    ["functions.js, gzipped", "72 KB", kilobytes("functions")],
    ["The pane's first load, gzipped", "320 KB", kilobytes("taskpane")],
  ];
}

const PARTS = {
  editing,
  character: oneCharacter,
  rule: changingRule,
  growing,
  years: twoYears,
  browser: inChromium,
  sizes,
  advice,
  duels,
  scaling,
};

async function bench(chosen: readonly string[]): Promise<void> {
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
  console.log("| Measure | Target | Result |\n| --- | --- | --- |");
  for (const [name, part] of Object.entries(PARTS)) {
    if (chosen.length === 0 || chosen.includes(name))
      for (const row of await part()) console.log(`| ${row.join(" | ")} |`);
  }
}

void bench(process.argv.slice(2));
