import { RANK } from "../../input/limits";
import { exact, roundDown, sum, truncate } from "../core/rounding";
import type { HouseRules } from "../house/house-rules";

/** The total price of a rank, not the step to it. A fractional rank is priced as its whole part. */
export function rankPrice(rank: number, { rankPrices, priceGrowth }: HouseRules): number {
  const whole = truncate(rank);
  if (whole <= rankPrices.length) return rankPrices[whole - 1] ?? 0;
  const [beforeLast = 0, last = 0] = rankPrices.slice(-2);
  let price = last;
  let step = last - beforeLast;
  for (let reached = rankPrices.length; reached < whole; reached++) {
    step *= priceGrowth;
    price += step;
  }
  return price;
}

export function totalPrice(ranks: readonly number[], rules: HouseRules): number {
  return exact(sum(ranks.map((rank) => rankPrice(rank, rules))));
}

export function rankBought(points: number, rules: HouseRules): number {
  let rank = 0;
  while (rank < RANK.max && roundDown(points - rankPrice(rank + 1, rules)) >= 0) rank++;
  return rank;
}

export function factorAddition(rank: number, { factorAdditions, additionStep }: HouseRules): number {
  const whole = truncate(rank);
  const pastTable = Math.max(0, whole - factorAdditions.length);
  return (factorAdditions[whole - pastTable - 1] ?? 0) + pastTable * additionStep;
}
