import { type Pool, POOLS } from "../../character/model/figure-names";
import { distinctSkillNames } from "../../character/model/ticks";
import { INPUT_FORMAT, LOSSES } from "../../formats/grid/input-area";
import type { UnknownField } from "../../formats/json/unknown-fields";
import { hasEntries } from "../../formats/tables/field-table";
import { LEDGER_FIELDS } from "../../formats/tables/ledger-fields";
import { type CellValue, findWord, isBlank } from "../../input/cells";
import { tidy } from "../../input/names";
import { STATS } from "../../rules/building/stats";
import {
  type Area,
  area,
  below,
  beside,
  findLabel,
  indices,
  isFormula,
  locate,
  type Position,
  type SheetCells,
  typedAt,
  valueAt,
} from "../core/cells";
import { markerText } from "../core/kinds";
import { jsonAt } from "../core/stored-json";
import { entriesInRow, type Table } from "../core/table";
import { type InputBlocks, inputBlocksIn, titleAbove } from "./input-blocks";
import { type Inputs, type StoredData, listIn } from "./inputs";
import { POOL_LABELS } from "./results/summary";

// Inputs stand on the left and results on the right, with an empty column between them that keeps a sort to the
// inputs. The lists lie one under another, so that inserting or deleting a whole row touches nothing else.

/** Saved workbooks are read by these labels, so they never change within a layout version. */
export const LABELS = {
  purse: "Purse",
  lost: "Type wounds and fatigue here ↑",
  results: "Results",
  used: "Used",
  problems: "Problems",
  notes: "Notes",
  history: "History",
  historyEnd: "End of the history",
  workings: "Workings",
} as const;

/** Each labels a row of hidden cells. */
export const HIDDEN_LABELS = {
  unknownFields: "Fields of the file with no cell",
  carriedFights: "Fights carried over",
  records: "Records",
  ticksWithoutRow: "Used, and not in the skill list",
} as const;

export const RESULT_COLUMNS = 9;
export const TICK = "✓";

export interface CharacterLayout extends Omit<Inputs, "history">, Pick<InputBlocks, "all" | "linked"> {
  marker: Position;
  title: Position;
  purse: Position;
  /** The labels of the four pools. */
  pools: Area;
  /** Formulas in the first row of `all` that tell a function what it cannot see in values, such as row numbers. */
  facts: Record<"rows" | "numbers" | "rules", Position>;
  history: Area;
  usedColumn: number;
  /** The first column of results. */
  resultColumn: number;
  /** The hidden spill of BT.SHEET, level with the cards' header. */
  workings: Position;
  hidden: Record<keyof typeof HIDDEN_LABELS, Position>;
}

/** Any mark in the Used column counts as a tick, except a word for "no". */
export const isTick = (cell: CellValue): boolean => !isBlank(cell) && !findWord(String(cell), ["no", "n", "false"]);

/** Finds the three fact formulas, which follow the label unless a column has been inserted among them. */
function factsAfter(sheet: SheetCells, label: Position, width: number): CharacterLayout["facts"] {
  const found = indices(1, width - 1)
    .map((offset) => beside(label, offset))
    .filter((cell) => isFormula(typedAt(sheet, cell)));
  const fact = (order: number): Position => (found.length === 3 && found[order]) || beside(label, 1 + order);
  return { rows: fact(0), numbers: fact(1), rules: fact(2) };
}

function storedDataOn(sheet: SheetCells, { lists: { skills }, usedColumn, hidden }: CharacterLayout): StoredData {
  const onRows = skills.rows
    .filter((row) => isTick(valueAt(sheet, { row, column: usedColumn })))
    .map((row) => tidy(String(valueAt(sheet, { row, column: skills.columns.get("Skill") ?? -1 }))));
  const withoutRow = (jsonAt(sheet, hidden.ticksWithoutRow) ?? []) as string[];
  return {
    ticked: distinctSkillNames([...onRows, ...withoutRow].filter(Boolean)),
    carriedFights: valueAt(sheet, hidden.carriedFights),
    records: jsonAt(sheet, hidden.records) as StoredData["records"],
  };
}

/** Unread rows have no cells. Those before the last line are dropped from the list, so that no write touches them. */
function historyListIn(sheet: SheetCells, block: Area): Table {
  const list = listIn(sheet, block, LEDGER_FIELDS);
  const lastLine = list.rows.findLast((row) => hasEntries(entriesInRow(sheet, list, row))) ?? 0;
  return { ...list, rows: list.rows.filter((row) => row > lastLine || sheet.values[row]?.length) };
}

export function characterLayoutOf(sheet: SheetCells): CharacterLayout {
  const marker = locate(sheet, markerText("character"));
  const top = locate(sheet, INPUT_FORMAT.top, { row: marker.row + 1, column: marker.column, columns: 1 });
  const gap = locate(sheet, LABELS.results, { row: top.row, rows: 1 }).column;
  const workingsColumn = locate(sheet, LABELS.workings, { row: top.row, rows: 1, column: gap }).column;
  const strip = { row: marker.row + 1, rows: top.row - marker.row - 1 };
  const title = titleAbove(sheet, marker);
  const purse = beside(locate(sheet, LABELS.purse, { ...strip, column: top.column, columns: 1 }));
  const poolLabel = (pool: Pool): Position => locate(sheet, POOL_LABELS[pool], strip);
  const statColumn = (stat: string, order: number): number =>
    findLabel(sheet, stat, { ...strip, column: gap })?.column ?? gap + 1 + order;
  // The losses and the ticks share a column, just outside the rectangle.
  const usedColumn = findLabel(sheet, LABELS.lost, { row: top.row, rows: 1 })?.column ?? gap - 1;
  const blocks = inputBlocksIn(sheet, INPUT_FORMAT, area(top.row, top.column, 1, usedColumn - top.column), {
    name: title,
    ...Object.fromEntries(STATS.map((stat, order) => [stat, { ...poolLabel("POW"), column: statColumn(stat, order) }])),
    ...Object.fromEntries(POOLS.map((pool) => [LOSSES[pool], { ...poolLabel(pool), column: usedColumn }])),
    purse,
  });

  const underneath = (label: string, row: number): Position =>
    locate(sheet, label, { row, column: top.column, columns: 1 });
  const notes = below(underneath(LABELS.notes, blocks.stats.row + blocks.stats.rows));
  const { row } = below(underneath(LABELS.history, notes.row + 1));
  // A history line could be named like the end label, so the last match is used.
  const lastEnd = sheet.values.findLastIndex((cells) => cells[top.column] === LABELS.historyEnd);
  const history = { ...blocks.all, row, rows: underneath(LABELS.historyEnd, Math.max(row, lastEnd)).row - row + 1 };
  const hidden = Object.entries(HIDDEN_LABELS).map(([key, label]) => [
    key,
    beside(locate(sheet, label, { column: workingsColumn, columns: 1 })),
  ]);
  const layout: CharacterLayout = {
    ...blocks,
    marker,
    title,
    purse,
    pools: area(poolLabel("HTK").row, poolLabel("HTK").column, poolLabel("MEN").row - poolLabel("HTK").row + 1),
    facts: factsAfter(sheet, top, blocks.all.columns),
    history,
    notes,
    lists: { ...blocks.lists, history: historyListIn(sheet, history) },
    usedColumn,
    resultColumn: gap + 1,
    workings: { row: blocks.cards.row, column: workingsColumn },
    hidden: Object.fromEntries(hidden) as CharacterLayout["hidden"],
    kept: () => storedDataOn(sheet, layout),
    unknownFields: () => (jsonAt(sheet, layout.hidden.unknownFields) ?? []) as UnknownField[],
  };
  return layout;
}

/** The results beside a block, from its header down to the row before the one that closes it. */
export function resultsBeside({ resultColumn }: CharacterLayout, { row, rows }: Area, columns: number): Area {
  return area(row, resultColumn, rows - 1, columns);
}
