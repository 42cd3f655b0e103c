import { labelKey } from "./cells";

/** A column of a table: what the code calls it, and what stands over it. A bare word is both. */
export type Heading<Key extends string = string> = Key | { key: Key; label: string };

export const keyOf = <Key extends string>(heading: Heading<Key>): Key =>
  typeof heading === "string" ? heading : heading.key;

export const labelOf = (heading: Heading): string => (typeof heading === "string" ? heading : heading.label);

/** Where each heading first stands in a row. Users insert columns, so no table is read by position. */
export function columnsIn<Key extends string>(
  row: readonly unknown[],
  headings: readonly Heading<Key>[],
): Map<Key, number> {
  const typed = row.map(labelKey);
  const columns = new Map<Key, number>();
  for (const heading of headings) {
    const column = typed.indexOf(labelKey(labelOf(heading)));
    if (column >= 0) columns.set(keyOf(heading), column);
  }
  return columns;
}
