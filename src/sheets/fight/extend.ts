import { continued, fightAfter, type History, type Logged, type NewEntry } from "../../combat/events/history";
import type { HouseRules } from "../../rules/house/house-rules";
import { firstFreeRow, type SheetCells, typedAt } from "../core/cells";
import { cellChanges, type Change } from "../core/changes";
import { boardCells } from "./board";
import { digestCells, isDigestDue } from "./digest";
import { fightLayoutOf, LATEST_ROWS } from "./layout";
import { appendedLog, logRowOf } from "./log";

export interface ReadFight {
  /** Its first and last rows at least. */
  cells: SheetCells;
  history: History;
  /** True if the digest could not be used, so that the next write renews it. */
  needsDigest: boolean;
}

/** Adds entries to the log, and redraws what they change on the board. */
export function extendedFight(read: ReadFight, entries: readonly NewEntry[], rules: HouseRules): Change[] {
  const { cells, history: before } = read;
  const added = entries.map((entry, index): Logged => ({ ...entry, number: before.length + 1 + index }));
  const history = continued(before, added);
  const last = added.at(-1);
  if (!history || !last) throw new Error("These entries do not follow from the log.");

  const layout = fightLayoutOf(cells);
  const { body } = layout;
  const rows = Math.max(0, fightAfter(history).combatants.length + LATEST_ROWS.fewest - body.rows);
  // Rows are inserted inside the board, so that its bars and highlights extend to them.
  const row = body.row + Math.max(0, body.rows - 1);
  const board = boardCells({ ...layout, body: { ...body, rows: body.rows + rows } }, history, rules);
  const redrawn = board.filter((cell) => (rows > 0 && cell.row >= row) || typedAt(cells, cell) !== cell.input);
  const lastRow = firstFreeRow(cells) + added.length - 1;
  const isDue = read.needsDigest || isDigestDue(before.length, history.length);
  return [
    ...(rows > 0 ? [{ type: "insert rows", sheet: cells.name, row, rows } as const] : []),
    ...appendedLog(cells.name, layout.log, firstFreeRow(cells) + rows, added.map(logRowOf)),
    ...cellChanges(cells.name, redrawn),
    ...cellChanges(cells.name, isDue ? digestCells(cells, history, last, lastRow - layout.log.headerRow) : []),
  ];
}
