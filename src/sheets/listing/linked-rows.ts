import { attempt, successesOf } from "../../input/errors";
import { nameKey, sameName } from "../../input/names";
import { type Link, linkTo, nameReference } from "../character/link";
import {
  formula,
  type Formula,
  indices,
  isFormula,
  type Placed,
  type Position,
  type SheetCells,
  typedAt,
  valueAt,
} from "../core/cells";
import type { SheetContext } from "../core/descriptor";
import { quoted, sheetReadBy } from "../core/references";
import { withDistinctNames } from "../roster/member";

// Rows whose formulas each read one character's sheet. They need no id, as the host updates references on a rename.

export interface NamedLink extends Link {
  /** The name, made distinct from every other character's. */
  shownAs: string;
  /** A defined name on the sheet, by which a link finds it whatever its tab is called. */
  anchor: string;
}

export interface LinkedRow {
  row: number;
  sheet: string;
}

/** Skips a sheet that has lost a label, so that it does not block the others. */
export function linksIn(context: SheetContext): Link[] {
  return successesOf(context.sheetsOf("character").map((cells) => attempt(() => linkTo(cells))));
}

/** `others` are characters whose sheets were not read. The names must be distinct from theirs too. */
export function namedLinks(
  context: SheetContext,
  links: readonly Link[] = linksIn(context),
  others: readonly { sheet: string; name: string }[] = [],
): NamedLink[] {
  const unread = others.filter(({ sheet }) => !links.some((link) => sameName(link.sheet, sheet)));
  const distinct = withDistinctNames([...links, ...unread]);
  return links.map((link, index) => ({
    ...link,
    shownAs: distinct[index]?.name ?? link.name,
    anchor: context.namesFor(link.sheet, link.name).short,
  }));
}

export function linkFinder(links: readonly NamedLink[]): (sheet: string | undefined) => NamedLink | undefined {
  const bySheet = new Map(links.map((link) => [nameKey(link.sheet), link]));
  return (sheet) => (sheet === undefined ? undefined : bySheet.get(nameKey(sheet)));
}

/** Every formula of a linked row starts by asking whether its sheet is still there. */
export function isLinkFormula(sheet: SheetCells, at: Position): boolean {
  const typed = typedAt(sheet, at);
  return isFormula(typed) && /^=(HYPERLINK\("[^"]*", ?)?IF\(ISREF\(/i.test(typed.formula);
}

export function whileLinked(link: Link, expression: string, otherwise: string = '""'): string {
  return `IF(ISREF(${nameReference(link)}),${expression},${otherwise})`;
}

/** An expression for the name. It shows the distinct name only while the character still has the shared one. */
export function shownName(link: NamedLink): string {
  const name = `${nameReference(link)}&""`;
  return link.shownAs === link.name ? name : `IF(${name}=${quoted(link.name)},${quoted(link.shownAs)},${name})`;
}

export function linkedName(link: NamedLink): Formula {
  const text = whileLinked(link, shownName(link), quoted(`${link.shownAs} (sheet deleted)`));
  return formula(`HYPERLINK(${quoted(`#${link.anchor}`)},${text})`);
}

/** A row belongs to the sheet that most of its formulas read, so one cell pasted from another row does not take it. */
export function linkedRows(sheet: SheetCells, headerRow: number): LinkedRow[] {
  return indices(headerRow + 1, sheet.typed.length - headerRow - 1).flatMap((row) => {
    const votes = new Map<string | undefined, number>();
    sheet.typed[row]?.forEach((input, column) => {
      if (!isLinkFormula(sheet, { row, column })) return;
      const read = sheetReadBy(input);
      votes.set(read, (votes.get(read) ?? 0) + 1);
    });
    const [read] = [...votes].sort((first, second) => second[1] - first[1])[0] ?? [];
    return read === undefined ? [] : { row, sheet: read };
  });
}

/** The formulas of a row, the name's first. */
export type RowFormulas = (link: NamedLink, row: number) => Placed[];

/**
 * A name's formula quotes the name as it was when written, so any formula that shows the right sheet's name is
 * accepted.
 */
function showsName(sheet: SheetCells, at: Position, link: NamedLink): boolean {
  const readsLink = isLinkFormula(sheet, at) && sameName(sheetReadBy(typedAt(sheet, at)) ?? "", link.sheet);
  return readsLink && nameKey(String(valueAt(sheet, at))).startsWith(nameKey(link.name));
}

function formulasByRow(
  rows: readonly LinkedRow[],
  links: readonly NamedLink[],
  formulasOf: RowFormulas,
): { link: NamedLink; name: Placed; others: Placed[] }[] {
  const linkOf = linkFinder(links);
  return rows.flatMap(({ row, sheet }) => {
    const link = linkOf(sheet);
    const [name, ...others] = link ? formulasOf(link, row) : [];
    return link && name ? { link, name, others } : [];
  });
}

export function expectedFormulas(sheet: SheetCells, ...linked: Parameters<typeof formulasByRow>): Placed[] {
  return formulasByRow(...linked).flatMap(({ link, name, others }) => [
    showsName(sheet, name, link) ? { ...name, input: typedAt(sheet, name) } : name,
    ...others,
  ]);
}

/** New formulas for the names that have become ambiguous, or no longer need telling apart. */
export function renewedNames(sheet: SheetCells, ...linked: Parameters<typeof formulasByRow>): Placed[] {
  return formulasByRow(...linked).flatMap(({ link, name }) =>
    isLinkFormula(sheet, name) && valueAt(sheet, name) !== link.shownAs ? name : [],
  );
}
