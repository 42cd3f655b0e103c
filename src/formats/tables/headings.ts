import { isBlank, labelKey, shown } from "../../input/cells";
import { columnsIn } from "../../input/columns";
import { unitInLabel } from "../../input/measures";
import { nearestName } from "../../input/names";
import { listedUpTo } from "../../input/wording";

/** A heading of a table that people type themselves, with the other words that they use for it. */
export interface TypedHeading<Key extends string = string> {
  key: Key;
  label: string;
  aliases?: readonly string[];
  /** A height or a weight, whose label may name another unit. */
  isMeasure?: boolean;
}

const SHORTEST_NEAR_MISS = 4;

/** "Height (HGT, inches)" answers to itself, to "Height" and to "HGT". */
export function labelKeys(label: unknown): string[] {
  const whole = labelKey(label);
  const [, before, inside] = /^(.*?) ?\(([^,)]*).*\)$/.exec(whole) ?? [];
  return before && inside ? [whole, before, inside] : [whole];
}

export const withoutPunctuation = (label: unknown): string => labelKey(label).replace(/[ #.-]/g, "");

const spellingsOf = (label: unknown): string[] => labelKeys(label).map(withoutPunctuation);

const spellingsOfLists = new WeakMap<readonly TypedHeading[], string[][]>();

/** The headings that a cell could mean, the likeliest first. */
export function headingsMeant<Heading extends TypedHeading>(cell: unknown, headings: readonly Heading[]): Heading[] {
  if (typeof cell !== "string" || isBlank(cell)) return [];
  const known =
    spellingsOfLists.get(headings) ??
    headings.map(({ label, aliases = [] }) => [label, ...aliases].flatMap(spellingsOf));
  spellingsOfLists.set(headings, known);
  const spelt = (label: unknown): Heading[] =>
    spellingsOf(label).flatMap((spelling) => headings.filter((_, index) => known[index]?.includes(spelling)));
  const measures = spelt(unitInLabel(labelKey(cell))?.rest).filter(({ isMeasure }) => isMeasure);
  return [...measures, ...spelt(cell)];
}

/**
 * Like `columnsIn`, and then finds the rest by their other spellings. So "Skill" wins over "Name" wherever each stands,
 * and a repeated "Secondary" fills its two columns in turn.
 */
export function typedColumnsIn<Key extends string>(
  row: readonly unknown[],
  headings: readonly TypedHeading<Key>[],
): Map<Key, number> {
  const columns = columnsIn(row, headings);
  const taken = new Set(columns.values());
  row.forEach((cell, column) => {
    const meant = taken.has(column) ? undefined : headingsMeant(cell, headings).find(({ key }) => !columns.has(key));
    if (meant) columns.set(meant.key, column);
  });
  return columns;
}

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
