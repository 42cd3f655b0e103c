import { CELL_FUNCTIONS } from "../functions/catalogue";
import { evaluate } from "../src/character/evaluate/evaluate";
import { SAMPLE_CHARACTERS } from "../src/character/library/characters";
import { simulate } from "../src/combat/simulation/simulation";
import { fighterOf } from "../src/combat/state/fighter";
import { DEFAULT_RULES } from "../src/rules/house/house-rules";
import { characterLayoutOf } from "../src/sheets/character/layout";
import { valuesIn } from "../src/sheets/core/cells";
import { medianOf, milliseconds, rounded, type Row } from "./measure";
import { reopened, storedWith } from "./subject";

const RUNS = 10_000;
const DUELLISTS = SAMPLE_CHARACTERS.slice(0, 2);

/** The whole call, from the cells that two characters' names cover. */
async function attacks(): Promise<Row> {
  const names = DUELLISTS.map(({ name }) => name);
  const { grid } = await reopened(await storedWith(DUELLISTS), names[0] ?? "");
  const ranges = (await grid.workbook.read(names)).map((sheet) => valuesIn(sheet, characterLayoutOf(sheet).all));
  grid.dispose();
  const attacksFunction = CELL_FUNCTIONS.find(({ name }) => name === "BT.ATTACKS");
  const time = await medianOf(21, () => milliseconds(() => attacksFunction?.evaluate(ranges, {})));
  return [`BT.ATTACKS, ${names.join(" against ")}`, "20 ms", `${rounded(time)} ms`];
}

export async function duels(): Promise<Row[]> {
  const sides = DUELLISTS.map((character) => ({
    name: character.name,
    fighters: [fighterOf(evaluate(character, DEFAULT_RULES))],
  }));
  let longestSlice = 0;
  const time = await medianOf(7, (seed) => {
    let paused = performance.now();
    function onProgress(): void {
      longestSlice = Math.max(longestSlice, performance.now() - paused);
      paused = performance.now();
    }
    return milliseconds(() => simulate({ sides, runs: RUNS, seed, rules: DEFAULT_RULES, onProgress }));
  });
  return [
    await attacks(),
    [`Duels a second, ${sides.map(({ name }) => name).join(" against ")}`, "10,000", rounded((RUNS / time) * 1000)],
    ["Longest that the simulator holds the thread", "100 ms", `${rounded(longestSlice)} ms`],
  ];
}
