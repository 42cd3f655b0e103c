import { type Area, area, locate, type SheetCells } from "../core/cells";
import { findTable, type Table } from "../core/table";

// From the top: a title, the board, the latest lines, and then the whole log, which only grows.

export const BOARD_HEADERS = ["Combatant", "Side", "HTK left", "", "END left", "", "State", "Doing"] as const;
export const COUNTS_SHOWN = 20;
export const BOARD_ROW = 2;

const USUAL_COMBATANTS = 12;
export const LATEST_ROWS = { usual: 12, fewest: 6 };

/** The rows of a new board. The latest lines take those that the combatants leave. */
export const boardRowsFor = (combatants: number): number => Math.max(combatants, USUAL_COMBATANTS) + LATEST_ROWS.usual;

export const LOG_HEADERS = ["Entry", "Count", "What happened", "Working", "By", "Sheet", "Event"] as const;
export type LogHeader = (typeof LOG_HEADERS)[number];

const AFTER_COUNTS = BOARD_HEADERS.length + COUNTS_SHOWN;
export const LOG_COLUMNS: Record<LogHeader, number> = {
  Entry: 0,
  Count: 1,
  "What happened": 2,
  Working: AFTER_COUNTS,
  By: AFTER_COUNTS + 1,
  Sheet: AFTER_COUNTS + 2,
  Event: AFTER_COUNTS + 3,
};

/** The rows that a decision reads, at the top and the bottom. The top holds the largest board. */
export const ENDS = { first: 64, last: 24 };

/** A header row is recognised by two labels, since a fight or a combatant may be named like any single one. */
function rowWith(sheet: SheetCells, label: string, other: string): number {
  const row = sheet.values.findIndex((cells) => cells.includes(label) && cells.includes(other));
  return row < 0 ? locate(sheet, label).row : row;
}

export function logTableOf(sheet: SheetCells, headers: readonly LogHeader[] = LOG_HEADERS): Table<LogHeader> {
  return findTable(sheet, headers, undefined, { row: rowWith(sheet, "What happened", "Event"), rows: 1 });
}

export interface FightLayout {
  log: Table<LogHeader>;
  boardRow: number;
  /** Where each of BOARD_HEADERS is; a bar stands right of its figure. */
  boardColumns: number[];
  firstCountColumn: number;
  /** The rows between the board's header and the log's, but for one left blank. */
  body: Pick<Area, "row" | "rows">;
}

export function fightLayoutOf(sheet: SheetCells): FightLayout {
  const log = logTableOf(sheet);
  const row = rowWith(sheet, "Combatant", "Doing");
  const boardColumns: number[] = [];
  for (const header of BOARD_HEADERS)
    boardColumns.push(header ? locate(sheet, header, { row, rows: 1 }).column : (boardColumns.at(-1) ?? 0) + 1);
  return {
    log,
    boardRow: row,
    boardColumns,
    firstCountColumn: (boardColumns.at(-1) ?? 0) + 1,
    body: area(row + 1, 0, log.headerRow - row - 2),
  };
}
