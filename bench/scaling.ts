import Papa from "papaparse";
import { draftCharacters } from "../src/actions/character/characters";
import { evaluate } from "../src/character/evaluate/evaluate";
import type { Character } from "../src/character/model/character";
import { reportOf } from "../src/character/report/report";
import { importFiles } from "../src/formats/import";
import { SKILL_HEADERS } from "../src/formats/tables/skill-columns";
import { skillRowCells, skillRowsOf } from "../src/formats/tables/skill-table";
import { DEFAULT_RULES } from "../src/rules/house/house-rules";
import { Snapshot } from "../src/workbook/snapshot";
import { Draft } from "../src/workbook/transaction/draft";
import { characterWith } from "./characters";
import { bytesAllocated, medianOf, milliseconds, rounded, type Row } from "./measure";

const WARM_UP = 60;
const RUNS = 101;

const JOBS: Record<string, (character: Character) => () => unknown> = {
  "Computing a character": (character) => () => reportOf(evaluate(character, DEFAULT_RULES)),
  "Importing a character, from CSV to planned cells"(character) {
    const text = Papa.unparse([
      ...Object.entries(character.stats),
      SKILL_HEADERS,
      ...skillRowsOf(character).map(skillRowCells),
    ]);
    return () => {
      const imported = importFiles([{ name: "bench.csv", text }], DEFAULT_RULES);
      const draft = new Draft(new Snapshot({ sheets: [], names: [], activeSheet: "" }, [], []));
      return imported.kind === "character" && draftCharacters(draft, [imported.character]);
    };
  },
};

async function costOf(work: () => unknown): Promise<{ time: number; bytes: number }> {
  for (let run = 0; run < WARM_UP; run++) work();
  return { time: await medianOf(RUNS, () => milliseconds(work)), bytes: await medianOf(9, () => bytesAllocated(work)) };
}

export async function scaling(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, job] of Object.entries(JOBS)) {
    const large = await costOf(job(characterWith(300)));
    const small = await costOf(job(characterWith(30)));
    const time = `${rounded(large.time / small.time)} times the time (${rounded(large.time)} ms)`;
    const memory = `${rounded(large.bytes / small.bytes)} times the memory (${rounded(large.bytes / 1e6)} MB)`;
    rows.push([`${name}, 300 skills against 30`, "at most 12 times", `${time}, ${memory}`]);
  }
  return rows;
}
