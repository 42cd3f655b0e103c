import { LIMITS } from "../../input/limits";
import type { Fighter } from "../state/fighter";
import { simulate, type Simulation } from "./simulation";
import { type Estimate, estimate } from "./statistics";

export interface TriedNumber {
  copies: number;
  /** How often their side wins, of the fights that anyone wins. */
  wins: Estimate;
}

export interface EvenFight {
  /** The number that comes nearest to winning half. */
  copies: number;
  /** Every number tried, fewest first. */
  trials: TriedNumber[];
}

/** How many of `fighter`, beside whoever else `side` has, make an even fight. Undefined if cancelled. */
export async function evenFight(
  simulation: Simulation,
  side: string,
  fighter: Fighter,
): Promise<EvenFight | undefined> {
  const others = simulation.sides.filter(({ name }) => name !== side);
  const allies = simulation.sides.find(({ name }) => name === side)?.fighters ?? [];
  const most = Math.max(1, LIMITS.combatants - simulation.sides.flatMap(({ fighters }) => fighters).length);
  const trials: TriedNumber[] = [];

  // Double the number until they win half, then bisect. This assumes that more of them never do worse.
  let tooFew = 0;
  let enough = most + 1;
  while (enough - tooFew > 1) {
    const copies = enough > most ? Math.min(most, Math.max(1, tooFew * 2)) : (tooFew + enough) >> 1;
    const fighters = [...allies, ...Array<Fighter>(copies).fill(fighter)];
    const tally = await simulate({ ...simulation, sides: [...others, { name: side, fighters }] });
    if (simulation.isCancelled?.()) return undefined;
    const wins = estimate(tally.sides.at(-1)?.wins ?? 0, tally.runs - tally.draws);
    trials.push({ copies, wins });
    if (wins.share < 0.5) tooFew = copies;
    else enough = copies;
  }

  const distance = ({ wins }: TriedNumber): number => Math.abs(wins.share - 0.5);
  const [nearest] = trials
    .filter(({ copies }) => copies === tooFew || copies === enough)
    .sort((first, second) => distance(first) - distance(second));
  return { copies: nearest?.copies ?? 1, trials: trials.sort((first, second) => first.copies - second.copies) };
}
