import { isBlank, labelKey, shown } from "../../input/cells";
import { nearestName } from "../../input/names";
import { listedUpTo } from "../../input/wording";

const SHORTEST_NEAR_MISS = 4;

/** A warning for each heading that was not understood and looks like a slip for one that the table lacks. */
export function nearMissHeadings(
  header: readonly unknown[],
  used: Iterable<number>,
  lacking: readonly string[],
): string[] {
  const understood = new Set(used);
  return header.flatMap((cell, column) => {
    if (understood.has(column) || isBlank(cell) || labelKey(cell).length < SHORTEST_NEAR_MISS) return [];
    const meant = nearestName(labelKey(cell), lacking);
    return meant ? `The column ${shown(cell)} was left out. Did you mean "${meant}"?` : [];
  });
}

/** Names the other headings that were not understood, so that no column is dropped in silence. */
export function ignoredColumns(
  header: readonly unknown[],
  used: Iterable<number>,
  lacking: readonly string[],
): string[] {
  const understood = new Set(used);
  const ignored = header.filter(
    (cell, column) => !understood.has(column) && !isBlank(cell) && nearMissHeadings([cell], [], lacking).length === 0,
  );
  if (ignored.length === 0) return [];
  const names = listedUpTo(ignored.map(shown), 6);
  return [ignored.length > 1 ? `The columns ${names} were left out.` : `The column ${names} was left out.`];
}
