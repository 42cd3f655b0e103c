import { bestPurchase, nextRanks } from "../src/character/advice/advise";
import { evaluate } from "../src/character/evaluate/evaluate";
import { DEFAULT_RULES } from "../src/rules/house/house-rules";
import { characterWith, skillName } from "./characters";
import { medianOf, milliseconds, rounded, type Row } from "./measure";

// One goal of each shape: a skill, a sum of many factors, and the better of several sums.
const GOALS = [skillName(0), "MEN", "PER aware", "MDF", "SYS save"];

export async function advice(): Promise<Row[]> {
  const character = { ...characterWith(300), saveSkills: { SYS: skillName(6) } };
  async function slowest(work: (goal: string) => unknown): Promise<string> {
    const times: number[] = [];
    for (const goal of GOALS) times.push(await medianOf(5, () => milliseconds(() => work(goal))));
    return `${rounded(Math.max(...times))} ms`;
  }
  async function buying(points: number): Promise<string> {
    const proofs = new Set<boolean>();
    const time = await slowest((goal) =>
      proofs.add(bestPurchase(evaluate(character, DEFAULT_RULES), goal, points).proven),
    );
    return `${time}, ${proofs.has(false) ? "best found" : "proven best"}`;
  }
  return [
    ["Advice for 300 skills and 40 points, slowest goal", "200 ms", await buying(40)],
    ["The same with the most points allowed, 1,000", "", await buying(1000)],
    ["Each next rank for 300 skills", "", await slowest((goal) => nextRanks(evaluate(character, DEFAULT_RULES), goal))],
  ];
}
