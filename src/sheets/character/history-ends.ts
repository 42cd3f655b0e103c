import { attempt, InputError } from "../../input/errors";
import { LIMITS } from "../../input/limits";
import { sameName } from "../../input/names";
import { type Area, area, type SheetCells } from "../core/cells";
import { isCharacterName } from "../core/naming";
import { sheetReadBy } from "../core/references";
import { characterLayoutOf } from "./layout";

// The history is the last block of a character's sheet, and the only one that grows with every evening. An action that
// just adds to it need not read its middle.

/** Enough to pass the figures and notes, and reach the history's header. */
const ROWS_AFTER_INPUTS = 50;
/** Enough to pass the history's spare rows and reach its last line. */
const LAST_ROWS = 30;

/** Undefined where the whole sheet should be read: it is short, has lost its names, or its history may be full. */
export function historyEnds(
  { name, rows, columns }: { name: string; rows: number; columns: number },
  names: readonly { name: string; formula: string }[],
): Area[] | undefined {
  const own = names.filter((defined) => isCharacterName(defined.name) && sameName(sheetReadBy(defined) ?? "", name));
  const first = Math.max(...own.map(({ formula }) => Number(/\d+$/.exec(formula)))) + ROWS_AFTER_INPUTS;
  const isWorthIt = first > ROWS_AFTER_INPUTS && rows > first + LAST_ROWS && rows < LIMITS.history * 0.9;
  return isWorthIt ? [area(0, 0, first, columns), area(rows - LAST_ROWS, 0, LAST_ROWS, columns)] : undefined;
}

/** True if the rows that were not read all lie between the history's header and its last line. */
export function skipsOnlyHistory(sheet: SheetCells, [first, last]: readonly Area[]): boolean {
  const layout = attempt(() => characterLayoutOf(sheet));
  if (layout instanceof InputError || !first || !last) return false;
  // The layout skips an unread row only if a history line follows it, so any row left here was really read.
  const { headerRow, rows } = layout.lists.history;
  return headerRow < first.rows && rows.every((row) => row < first.rows || row >= last.row);
}
