import { POOLS } from "../../character/model/figure-names";
import { INPUT_LABELS, type InputSpans, inputSpansIn, LOSSES, type RowSpan } from "../../formats/grid/input-area";
import { CARD_FIELDS, ITEM_FIELDS } from "../../formats/tables/gear-fields";
import { LEDGER_FIELDS } from "../../formats/tables/ledger-fields";
import { SKILL_HEADERS } from "../../formats/tables/skill-columns";
import { isEmpty } from "../../input/cells";
import { InputError, within } from "../../input/errors";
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
  valuesIn,
} from "../core/cells";
import { markerText } from "../core/kinds";
import { ref } from "../core/references";
import { type Inputs, listIn, spanning, statRowsIn } from "./inputs";

// Results stand on the left and inputs on the right. The lists lie one under another, each with only its own results
// beside it, so that inserting or deleting a whole row touches nothing else.

/** Saved workbooks are read by these labels, so they never change within a layout version. */
export const LABELS = {
  stats: "Stats",
  pools: "Left / full",
  losses: "Wounds / spent",
  purse: "Purse",
  problems: "Problems",
  notes: "Notes",
  ticked: "Ticked for experience",
  history: "History",
  historyEnd: "End of the history",
  workings: "Workings",
  unknownFields: "Fields of the file with no cell",
  carriedFights: "Fights carried over",
} as const;

export const RESULT_COLUMNS = 10;

export const HISTORY_FIELDS = LEDGER_FIELDS;

/** A field that is typed at the top of the sheet, and the cell among the stats that repeats it. */
export interface LinkedField {
  key: string;
  typed: Position;
  repeated?: Position;
}

export interface CharacterLayout extends Inputs {
  marker: Position;
  title: Position;
  /** The row of the pools' values, from its label. */
  pools: Position;
  purse: Position;
  linked: LinkedField[];
  /** What the short name covers. */
  all: Area;
  /** The formulas in its first row, which tell a function what values alone do not. */
  facts: Record<"rows" | "numbers" | "rules", Position>;
  spans: InputSpans;
  history: Area;
  /** The hidden spill of BT.SHEET, level with the cards' header. */
  workings: Position;
  unknownFields: Position;
}

/** An empty purse is the starting sum, so its link must not turn it into 0. */
export const linkExpression = ({ key, typed }: LinkedField): string =>
  key === "purse" ? `IF(${ref(typed)}="","",${ref(typed)})` : ref(typed);

/** Where a link has been typed over, its cell is what the sheet's formulas read, and so what counts. */
function homeOf(sheet: SheetCells, field: LinkedField): Position {
  const input = field.repeated ? typedAt(sheet, field.repeated) : "";
  const isIntact = input === "" || (isFormula(input) && input.formula === `=${linkExpression(field)}`);
  return isIntact || !field.repeated ? field.typed : field.repeated;
}

function titleAbove(sheet: SheetCells, marker: Position): Position {
  if (marker.row === 0)
    throw new InputError(`The sheet "${sheet.name}" has lost its first row, which holds the name. Undo the change.`);
  const typed = sheet.typed.findLastIndex((row, index) => index < marker.row && (row[marker.column] ?? "") !== "");
  return { row: typed < 0 ? marker.row - 1 : typed, column: marker.column };
}

/** They stand side by side after the label, unless a column has been inserted among them. */
function factsAfter(sheet: SheetCells, label: Position, width: number): CharacterLayout["facts"] {
  const found = indices(1, width - 1)
    .map((offset) => beside(label, offset))
    .filter((cell) => isFormula(typedAt(sheet, cell)));
  const fact = (order: number): Position => (found.length === 3 && found[order]) || beside(label, 1 + order);
  return { rows: fact(0), numbers: fact(1), rules: fact(2) };
}

export function characterLayoutOf(sheet: SheetCells): CharacterLayout {
  const marker = locate(sheet, markerText("character"));
  const top = locate(sheet, INPUT_LABELS.top, { row: marker.row + 1, column: marker.column + 1 });
  const workingsLabel = locate(sheet, LABELS.workings, { row: top.row, rows: 1, column: top.column });
  const width = workingsLabel.column - top.column - 1;
  const grid = valuesIn(sheet, area(top.row, top.column, sheet.values.length - top.row, width));
  const spans = within(sheet.name, () => inputSpansIn(grid));
  const block = ({ first, last }: RowSpan): Area => area(top.row + first, top.column, last - first + 1, width);
  const inStrip = (label: string, column: number): Position =>
    locate(sheet, label, { row: marker.row + 1, rows: top.row - marker.row - 1, column, columns: 1 });
  const underneath = (label: string, from: number): Position =>
    locate(sheet, label, { row: from, column: top.column, columns: 1 });
  const hidden = (label: string): Position =>
    beside(locate(sheet, label, { column: workingsLabel.column, columns: 1 }));

  const stats = { ...block(spans.stats), columns: 2 };
  const { cells, openRows } = statRowsIn(sheet, { ...stats, rows: stats.rows - 1 });
  const title = titleAbove(sheet, marker);
  const statsLabel = inStrip(LABELS.stats, marker.column);
  const pools = inStrip(LABELS.pools, marker.column);
  const losses = inStrip(LABELS.losses, marker.column);
  const purse = beside(inStrip(LABELS.purse, top.column));
  // A column may have been inserted, so each input is under its own heading.
  function under(heading: string, order: number, { row, column }: Position): Position {
    const found = findLabel(sheet, heading, { row: marker.row + 1, rows: row - marker.row - 1 });
    return { row, column: found?.column ?? column + 1 + order };
  }
  const linked = [
    { key: "name", typed: title },
    ...STATS.map((key, order) => ({ key, typed: under(key, order, statsLabel) })),
    ...LOSSES.map((key, order) => ({ key, typed: under(POOLS[order] ?? "", order, losses) })),
    { key: "purse", typed: purse },
  ].map((field): LinkedField => ({ ...field, repeated: cells.get(field.key) }));

  const notes = underneath(LABELS.notes, stats.row + stats.rows);
  const historyEnd = underneath(LABELS.historyEnd, notes.row + 2);
  const ticked = underneath(LABELS.ticked, notes.row + 2);
  const historyHeader = below(underneath(LABELS.history, ticked.row + 2));
  const history = area(historyHeader.row, top.column, historyEnd.row - historyHeader.row + 1, width);
  // If the thin row under the cards has been deleted, the last row before the skills is a card.
  const cardsEnd = spans.cards.last + (grid[spans.cards.last]?.every(isEmpty) ? 0 : 1);
  const lists = {
    cards: listIn(sheet, block({ ...spans.cards, last: cardsEnd }), CARD_FIELDS),
    skills: listIn(sheet, block(spans.skills)),
    gear: listIn(sheet, block(spans.gear), ITEM_FIELDS),
    openRows,
    history: listIn(sheet, history, HISTORY_FIELDS),
  };
  const skills = spanning(block(spans.skills), lists.skills);
  return {
    marker,
    title,
    pools,
    purse,
    linked,
    all: area(top.row, top.column, spans.stats.last + 1, width),
    facts: factsAfter(sheet, top, width),
    spans,
    stats,
    skills: { ...skills, columns: Math.max(skills.columns, Math.min(width, SKILL_HEADERS.length)) },
    cards: block(spans.cards),
    gear: block(spans.gear),
    history,
    lists,
    details: new Map([...cells, ...linked.map((field) => [field.key, homeOf(sheet, field)] as const)]),
    texts: { notes: below(notes), ticked: below(ticked), carriedFights: hidden(LABELS.carriedFights) },
    workings: { row: top.row + spans.cards.first, column: workingsLabel.column },
    unknownFields: hidden(LABELS.unknownFields),
  };
}

/** The results beside a block, down to the row before the one that closes it. */
export function resultsBeside({ marker }: CharacterLayout, { row, rows }: Area): Area {
  return area(row, marker.column, rows - 1, RESULT_COLUMNS);
}
