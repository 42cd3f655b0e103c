import { evaluate } from "../src/character/evaluate/evaluate";
import { SAMPLE_CHARACTERS } from "../src/character/library/characters";
import { attackOdds } from "../src/combat/simulation/attack-odds";
import { simulate } from "../src/combat/simulation/simulation";
import { type Fighter, fighterOf } from "../src/combat/state/fighter";
import { DEFAULT_RULES } from "../src/rules/house/house-rules";
import { medianOf, milliseconds, rounded, type Row } from "./measure";

const RUNS = 10_000;

export async function duels(): Promise<Row[]> {
  const sides = SAMPLE_CHARACTERS.slice(0, 2).map((character) => ({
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
  const [attacker, target] = sides.flatMap(({ fighters }) => fighters) as [Fighter, Fighter];
  const attacks = await medianOf(7, () => milliseconds(() => attackOdds(attacker, target, DEFAULT_RULES)));
  return [
    [`BT.ATTACKS, ${attacker.name} against ${target.name}`, "20 ms", `${rounded(attacks)} ms`],
    [`Duels a second, ${sides.map(({ name }) => name).join(" against ")}`, "10,000", rounded((RUNS / time) * 1000)],
    ["Longest that the simulator holds the thread", "100 ms", `${rounded(longestSlice)} ms`],
  ];
}
