import { isEmpty } from "../input/cells";
import { sameName } from "../input/names";
import {
  findLabel,
  firstFreeRow,
  formula,
  type Formula,
  indices,
  locate,
  type Placed,
  type SheetCells,
  typedAt,
} from "./cells";
import { cellChanges, type Change, type Style } from "./changes";
import type { CharacterLayout } from "./character/layout";
import { quoted, ref, sheetReadBy } from "./references";

// The roster and the party table: a row a character, read from its sheet by native formulas.

export interface Link {
  sheet: string;
  name: string;
  layout: CharacterLayout;
}

export interface LinkedColumn {
  column: number;
  style: Style;
  /** Left out for a column of the GM's own. */
  expression?: (link: Link, row: number) => string;
}

export const CHARACTER_HEADER = "Character";

export function nameFormula({ sheet, name, layout }: Link): Formula {
  const title = ref(layout.title, sheet);
  return formula(`IF(ISREF(${title}),${title},${quoted(`${name} (sheet deleted)`)})`);
}

/** Each row that reads a sheet, with that sheet's name as it is now. */
export function linkedRows(sheet: SheetCells): { row: number; sheet: string }[] {
  const header = locate(sheet, CHARACTER_HEADER, { row: 2 });
  return indices(header.row + 1, sheet.typed.length - header.row - 1).flatMap((row) => {
    const read = (sheet.typed[row] ?? []).slice(header.column).map(sheetReadBy).find(Boolean);
    return read === undefined ? [] : { row, sheet: read };
  });
}

function rowFormulas(sheet: SheetCells, columns: readonly LinkedColumn[], link: Link, row: number): Placed[] {
  const whileLinked = (expression: string): Formula =>
    formula(`IF(ISREF(${ref(link.layout.title, link.sheet)}),${expression},"")`);
  return [
    { row, column: locate(sheet, CHARACTER_HEADER, { row: 2 }).column, input: nameFormula(link) },
    ...columns.flatMap(({ column, expression }) =>
      expression ? { row, column, input: whileLinked(expression(link, row)) } : [],
    ),
  ];
}

export function linkedFormulas(sheet: SheetCells, columns: readonly LinkedColumn[], links: readonly Link[]): Placed[] {
  return linkedRows(sheet).flatMap(({ row, sheet: read }) => {
    const link = links.find((candidate) => sameName(candidate.sheet, read));
    return link ? rowFormulas(sheet, columns, link, row) : [];
  });
}

/** Adds rows for the characters that have none. Nothing already on the sheet is rewritten. */
export function missingRows(
  sheet: SheetCells,
  columns: readonly LinkedColumn[],
  links: readonly Link[],
  nameStyle: Style,
): { changes: Change[]; rows: Map<Link, number> } {
  const present = linkedRows(sheet);
  const header = locate(sheet, CHARACTER_HEADER, { row: 2 });
  const missing = links.filter((link) => !present.some((row) => sameName(row.sheet, link.sheet)));
  // Straight after the last character if there is room, so that a GM's jottings further down do not push new rows away.
  const afterLast = (present.at(-1)?.row ?? header.row) + 1;
  const isFree = (row: number): boolean =>
    (sheet.typed[row] ?? []).every((_, column) => isEmpty(typedAt(sheet, { row, column })));
  const first = indices(afterLast, missing.length).every(isFree) ? afterLast : firstFreeRow(sheet);
  const styles = missing.length === 0 ? [] : [{ column: header.column, style: nameStyle }, ...columns];
  return {
    rows: new Map(missing.map((link, index) => [link, first + index])),
    changes: [
      ...cellChanges(
        sheet.name,
        missing.flatMap((link, index) => rowFormulas(sheet, columns, link, first + index)),
      ),
      ...styles.map(({ column, style }): Change => ({
        type: "style",
        sheet: sheet.name,
        area: { row: first, column, rows: missing.length, columns: 1 },
        style,
      })),
    ],
  };
}

/** The column under a header; undefined if the GM has deleted it. */
export function columnUnder(sheet: SheetCells, header: string): number | undefined {
  return findLabel(sheet, header, { row: locate(sheet, CHARACTER_HEADER, { row: 2 }).row, rows: 1 })?.column;
}
