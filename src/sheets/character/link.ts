import type { RawGrid } from "../../input/cells";
import { type Area, area, type SheetCells, valueAt } from "../core/cells";
import { readMarker } from "../core/kinds";
import type { CharacterNames } from "../core/naming";
import { lookup, quoted, ref } from "../core/references";
import { type CharacterLayout, characterLayoutOf } from "./layout";
import { SUMMARY_COLUMNS, type SummaryColumn, type SummaryKey } from "./results/summary";

// How formulas read a character sheet, from another sheet or from its own.

export interface Link {
  sheet: string;
  name: string;
  layout: CharacterLayout;
}

export function linkTo(cells: SheetCells): Link {
  const layout = characterLayoutOf(cells);
  return { sheet: cells.name, name: String(valueAt(cells, layout.title) || cells.name).slice(0, 200), layout };
}

/** The name stands above the marker, so a sheet's corner gives it. Empty where none is typed. */
export function characterNameIn(corner: RawGrid): string {
  const markerRow = corner.findIndex((row) => readMarker([row]));
  const column = corner[markerRow]?.findIndex((cell) => readMarker([[cell]])) ?? 0;
  return String(corner.slice(0, markerRow).findLast((row) => row[column])?.[column] ?? "").trim();
}

/** What each of a character's defined names covers. The stats start at the Name row, as they always have. */
export function namedAreas({ all, stats, skills, linked }: CharacterLayout, names: CharacterNames): [string, Area][] {
  const row = linked.find(({ key }) => key === "name")?.repeated?.row ?? stats.row;
  return [
    [names.short, all],
    [names.stats, { ...stats, row, rows: stats.row + stats.rows - row }],
    [names.skills, skills],
  ];
}

export const nameReference = ({ sheet, layout }: Link): string => ref(layout.title, sheet);

// The range runs past the sheet's last block, so that deleting list rows cannot make it shorter than the summary.
const ROWS_PAST_THE_END = 70;

export function summaryColumn({ workings, history }: CharacterLayout, column: SummaryColumn): Area {
  const rows = history.row + history.rows + ROWS_PAST_THE_END - workings.row;
  return area(workings.row, workings.column + SUMMARY_COLUMNS.indexOf(column), rows);
}

/** A figure, or another line of the sheet's summary. If the sheet fails, this is an error and never 0. */
export function summaryOf(
  { sheet, layout }: { sheet?: string; layout: CharacterLayout },
  key: SummaryKey | { expression: string },
): string {
  const wanted = typeof key === "string" ? quoted(key) : key.expression;
  return lookup(wanted, ref(summaryColumn(layout, "Key"), sheet), ref(summaryColumn(layout, "Value"), sheet));
}

/** The `stats`, `skills` and `rules` arguments under which a function agrees with the sheet. */
export function rangesOf({ sheet, layout }: { sheet?: string; layout: CharacterLayout }): [string, string, string] {
  return [ref(layout.stats, sheet), ref(layout.skills, sheet), ref(layout.facts.rules, sheet)];
}
