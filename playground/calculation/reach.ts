import type { IRange } from "@univerjs/core";
import { ANYTHING, type Region } from "./formula-reads";

/** For each sheet or name, the formulas and defined names that read it. */
export type ReaderIndex<Reader> = Map<string, { reader: Reader; range?: IRange }[]>;

export function addReader<Reader>(index: ReaderIndex<Reader>, reader: Reader, reads: readonly Region[]): void {
  for (const { key, range } of reads) {
    if (!index.has(key)) index.set(key, []);
    index.get(key)?.push({ reader, range });
  }
}

function overlap(first?: IRange, second?: IRange): boolean {
  if (!first || !second) return true;
  // Univer gives whole rows and columns as NaN, which these comparisons let through.
  return !(
    first.endRow < second.startRow ||
    second.endRow < first.startRow ||
    first.endColumn < second.startColumn ||
    second.endColumn < first.startColumn
  );
}

/**
 * Every reader that depends on a change, however indirectly. `fills` gives the region that a reader's result occupies.
 */
export function readersReached<Reader>(
  changed: readonly Region[],
  indexes: readonly ReaderIndex<Reader>[],
  fills: (reader: Reader) => Region | undefined,
): Set<Reader> {
  const reached = new Set<Reader>();
  for (let wave = [ANYTHING, ...changed]; wave.length > 0;) {
    const rangesByKey = new Map<string, (IRange | undefined)[]>();
    for (const { key, range } of wave) {
      if (!rangesByKey.has(key)) rangesByKey.set(key, []);
      rangesByKey.get(key)?.push(range);
    }
    wave = [];
    for (const index of indexes) {
      for (const [key, ranges] of rangesByKey) {
        for (const { reader, range } of index.get(key) ?? []) {
          if (reached.has(reader) || !ranges.some((other) => overlap(range, other))) continue;
          reached.add(reader);
          const filled = fills(reader);
          if (filled) wave.push(filled);
        }
      }
    }
  }
  return reached;
}
