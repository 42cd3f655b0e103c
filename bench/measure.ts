export type Row = readonly [measure: string, target: string, result: string];

/** One after another, so that they do not slow each other. */
export async function runInOrder<Item, Result>(
  items: readonly Item[],
  measure: (item: Item) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) results.push(await measure(item));
  return results;
}

export async function medianOf(runs: number, measure: (run: number) => number | Promise<number>): Promise<number> {
  const values = await runInOrder([...Array(runs).keys()], measure);
  return values.sort((first, second) => first - second)[Math.floor(runs / 2)] ?? NaN;
}

export async function milliseconds(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** Bytes allocated, garbage included. The benchmark's young generation is large enough that none is collected meanwhile. */
export function bytesAllocated(work: () => unknown): number {
  global.gc?.();
  const before = process.memoryUsage().heapUsed;
  work();
  return process.memoryUsage().heapUsed - before;
}

export const rounded = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });

export function against(large: number = NaN, small: number = NaN): string {
  return `${rounded(large / small)} times: ${rounded(large)} ms against ${rounded(small)} ms`;
}
