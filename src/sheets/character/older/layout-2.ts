import type { UnknownField } from "../../../formats/json/unknown-fields";
import { LAYOUT_2_INPUTS } from "../../../formats/older/inputs-layout-2";
import { LEDGER_FIELDS } from "../../../formats/tables/ledger-fields";
import { namesAmong, splitNames } from "../../../formats/tables/name-lists";
import { area, below, beside, findLabel, locate, type Position, type SheetCells, valueAt } from "../../core/cells";
import { markerText } from "../../core/kinds";
import { jsonAt } from "../../core/stored-json";
import { inputBlocksIn, titleAbove } from "../input-blocks";
import { type Inputs, listIn } from "../inputs";

// Layout 2 had its results on the left and its inputs on the right, and kept the ticks as one text.

const MARKER = markerText("character", 2);
const LABELS = {
  stats: "Stats",
  losses: "Wounds / spent",
  purse: "Purse",
  notes: "Notes",
  ticked: "Ticked for experience",
  history: "History",
  historyEnd: "End of the history",
  workings: "Workings",
  unknownFields: "Fields of the file with no cell",
  carriedFights: "Fights carried over",
};
const STAT_HEADINGS = ["STR", "CON", "DEX", "AGL", "BLD", "AUR", "DRV", "DSC", "INT"];
const LOSS_HEADINGS = { wounds: "HTK", powWounds: "POW", endSpent: "END", menSpent: "MEN" };

function typedAtTheTop(sheet: SheetCells, marker: Position, top: Position): Record<string, Position> {
  const labelled = (label: string, column: number): Position =>
    locate(sheet, label, area(marker.row + 1, column, top.row - marker.row - 1));
  // A column may have been inserted, so each input is under its own heading.
  function under(heading: string, order: number, label: string): Position {
    const { row, column } = labelled(label, marker.column);
    const found = findLabel(sheet, heading, { row: marker.row + 1, rows: row - marker.row - 1 });
    return { row, column: found?.column ?? column + 1 + order };
  }
  return Object.fromEntries([
    ["name", titleAbove(sheet, marker)],
    ...STAT_HEADINGS.map((key, order) => [key, under(key, order, LABELS.stats)]),
    ...Object.entries(LOSS_HEADINGS).map(([key, heading], order) => [key, under(heading, order, LABELS.losses)]),
    ["purse", beside(labelled(LABELS.purse, top.column))],
  ]) as Record<string, Position>;
}

export function layout2Of(sheet: SheetCells): Inputs {
  const marker = locate(sheet, MARKER);
  const top = locate(sheet, LAYOUT_2_INPUTS.top, { row: marker.row + 1, column: marker.column + 1 });
  const workings = locate(sheet, LABELS.workings, { row: top.row, rows: 1, column: top.column });
  const firstRow = area(top.row, top.column, 1, workings.column - top.column - 1);
  const blocks = inputBlocksIn(sheet, LAYOUT_2_INPUTS, firstRow, typedAtTheTop(sheet, marker, top));
  const underneath = (label: string, row: number): Position =>
    locate(sheet, label, { row, column: top.column, columns: 1 });
  const hidden = (label: string): Position => beside(locate(sheet, label, { column: workings.column, columns: 1 }));

  const notes = below(underneath(LABELS.notes, blocks.stats.row + blocks.stats.rows));
  const ticked = below(underneath(LABELS.ticked, notes.row + 1));
  const { row } = below(underneath(LABELS.history, ticked.row + 1));
  const history = { ...firstRow, row, rows: underneath(LABELS.historyEnd, row).row - row + 1 };
  const { rows, columns } = blocks.lists.skills;
  const skillNames = rows.map((inRow) => valueAt(sheet, { row: inRow, column: columns.get("Skill") ?? top.column }));
  return {
    ...blocks,
    history,
    notes,
    lists: { ...blocks.lists, history: listIn(sheet, history, LEDGER_FIELDS) },
    kept: () => ({
      ticked: splitNames(String(valueAt(sheet, ticked)), namesAmong(skillNames)),
      carriedFights: valueAt(sheet, hidden(LABELS.carriedFights)),
    }),
    unknownFields: () => (jsonAt(sheet, hidden(LABELS.unknownFields)) ?? []) as UnknownField[],
  };
}
