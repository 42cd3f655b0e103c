export type Row = readonly [measure: string, target: string, result: string];

export function median(values: readonly number[]): number {
  return values.toSorted((first, second) => first - second)[Math.floor(values.length / 2)] ?? NaN;
}

export async function medianOf(runs: number, measure: (run: number) => number | Promise<number>): Promise<number> {
  const values: number[] = [];
  for (let run = 0; run < runs; run++) values.push(await measure(run));
  return median(values);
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
