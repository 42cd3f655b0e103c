export interface Estimate {
  share: number;
  low: number;
  high: number;
}

const Z_95 = 1.96;

/** The Wilson 95% interval, which stays accurate near 0 and 1. */
export function estimate(successes: number, trials: number): Estimate {
  if (trials === 0) return { share: 0, low: 0, high: 1 };
  const share = successes / trials;
  const pull = Z_95 ** 2 / trials;
  const centre = (share + pull / 2) / (1 + pull);
  const margin = (Z_95 * Math.sqrt((share * (1 - share)) / trials + pull / (4 * trials))) / (1 + pull);
  return { share, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}

/** The value that `share` of the counted cases lie at or under. */
export function quantile(counts: ReadonlyMap<number, number>, share: number): number {
  const sorted = [...counts].sort(([first], [second]) => first - second);
  let left = share * sorted.reduce((total, [, count]) => total + count, 0);
  return sorted.find(([, count]) => (left -= count) <= 0)?.[0] ?? 0;
}
