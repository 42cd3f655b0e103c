import { beside, cellName, type Area, type CellInput, type Formula, type Placed, type Position } from "./cells";
import { quoted, ref } from "./references";

export interface Style {
  bold?: boolean;
  italic?: boolean;
  underline?: boolean;
  size?: number;
  color?: string;
  fill?: string;
  align?: "left" | "center" | "right";
  /** Wraps, from the top of the cell. */
  wrap?: boolean;
  /** The colour of a line around every cell. */
  grid?: string;
  numberFormat?: string;
  merge?: boolean;
}

export interface PageSetup {
  /** In pixels, from column A. */
  widths: readonly number[];
  frozenRows?: number;
  frozenColumns?: number;
  tabColor: string;
  printArea?: Area;
  landscape?: boolean;
  /** Repeated at the top of every printed page. */
  titleRows?: Pick<Area, "row" | "rows">;
}

/** A run of whole rows or whole columns. */
export interface Lines {
  axis: "rows" | "columns";
  first: number;
  count: number;
}

/**
 * Described without a formula, since Univer runs a formula for every cell of the area and can mistake them for a cycle.
 */
export type HighlightTest =
  | { is: "starting with" | "equal to"; text: string }
  | { is: "under" | "over"; number: number }
  | { is: "the highest" | "unlike the next cell" };

/** The same test as a formula, written for the area's first cell. */
export function highlightFormula(when: HighlightTest, lit: Area): string {
  const cell = cellName(lit);
  const numberThat = (test: string): string => `=AND(ISNUMBER(${cell}),${cell}${test})`;
  switch (when.is) {
    case "starting with":
      return `=IFERROR(LEFT(${cell},${when.text.length})=${quoted(when.text)},FALSE)`;
    case "equal to":
      return `=${cell}=${quoted(when.text)}`;
    case "under":
      return numberThat(`<${when.number}`);
    case "over":
      return numberThat(`>${when.number}`);
    case "the highest":
      return numberThat(`=MAX(${ref(lit)})`);
    case "unlike the next cell":
      return `=${cell}&""<>${cellName(beside(lit))}&""`;
  }
}

/** One step of a write. Both hosts apply the same list. */
export type Change =
  | { type: "add sheet"; sheet: string; rows: number; columns: number }
  /** The one change that cannot be undone. */
  | { type: "delete sheet"; sheet: string }
  /** Formulas and names follow. Later changes use the new name. */
  | { type: "rename sheet"; sheet: string; to: string }
  /** `to` is its place among the tabs afterwards, from 0. */
  | { type: "move sheet"; sheet: string; to: number }
  /** Another tab must stay in view. */
  | { type: "hide sheet" | "unhide sheet"; sheet: string }
  /** Whole rows; new ones are empty, and look like the row above. Later changes use the new positions. */
  | { type: "insert rows" | "delete rows"; sheet: string; row: number; rows: number }
  /** null leaves a cell as it is. */
  | { type: "cells"; sheet: string; at: Position; cells: (CellInput | null)[][] }
  | { type: "style"; sheet: string; area: Area; style: Style }
  | { type: "clear style"; sheet: string; area: Area }
  /** A drop-down that also accepts other entries. */
  | { type: "list"; sheet: string; area: Area; source: readonly string[] | Formula }
  | { type: "highlight"; sheet: string; area: Area; when: HighlightTest; color: string; fill: string }
  /** A bar behind each number: none at `least`, and the cell's width at `most`. */
  | { type: "bar"; sheet: string; area: Area; color: string; least: number; most: number }
  /** Sorting and filtering buttons on the area's first row. A sheet has one such area. */
  | { type: "filter"; sheet: string; area: Area }
  | { type: "row height"; sheet: string; row: number; rows: number; pixels: number }
  | { type: "hide columns"; sheet: string; column: number; columns: number }
  /** A group has a + button in Excel's margin. Groups that touch become one. */
  | ({ type: "group" | "fold" | "unfold"; sheet: string } & Lines)
  | { type: "page"; sheet: string; setup: PageSetup }
  | { type: "add name" | "repoint name"; name: string; target: Formula }
  | { type: "delete name"; name: string }
  | { type: "show"; sheet: string; at: Position };

export type ChangeOf<Type extends Change["type"]> = Change & { type: Type };

/** After one of these, the sheet names or row numbers in earlier changes are no longer valid. */
export const shiftsCells = ({ type }: Change): boolean =>
  ["rename sheet", "delete sheet", "insert rows", "delete rows"].includes(type);

/** These change what is in view, and leave nothing to undo. */
export const isViewChange = ({ type }: Change): boolean => ["show", "fold", "unfold"].includes(type);

/** Changes give sizes in pixels, and Excel takes points. */
export const POINTS_PER_PIXEL = 0.75;

const BLOCK_ROWS = 50;

/** Gathers scattered cells into a few rectangles, since each write has a cost of its own. */
export function cellChanges(sheet: string, placed: readonly Placed[], blockRows: number = BLOCK_ROWS): Change[] {
  const blocks = new Map<number, Placed[]>();
  for (const cell of placed) {
    const key = Math.floor(cell.row / blockRows);
    if (!blocks.has(key)) blocks.set(key, []);
    blocks.get(key)?.push(cell);
  }
  return [...blocks.values()].map((block) => {
    const rows = block.map(({ row }) => row);
    const columns = block.map(({ column }) => column);
    const at = { row: Math.min(...rows), column: Math.min(...columns) };
    const width = Math.max(...columns) - at.column + 1;
    const cells = Array.from({ length: Math.max(...rows) - at.row + 1 }, () =>
      Array<CellInput | null>(width).fill(null),
    );
    for (const { row, column, input } of block) cells[row - at.row]?.splice(column - at.column, 1, input);
    return { type: "cells", sheet, at, cells };
  });
}

export function cellsOf({ at, cells }: ChangeOf<"cells">): Placed[] {
  return cells.flatMap((inputs, row) =>
    inputs.flatMap((input, column) => (input === null ? [] : { row: at.row + row, column: at.column + column, input })),
  );
}

export const show = (sheet: string, at: Position = { row: 0, column: 0 }): Change => ({ type: "show", sheet, at });
