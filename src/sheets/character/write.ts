import { hasEntries } from "../../formats/tables/field-table";
import { edit, type SheetCells, withPlaced } from "../core/cells";
import { cellChanges, type Change } from "../core/changes";
import { type CharacterContent, typedIn } from "./content";
import { LIST_NAMES } from "./inputs";
import { characterLayoutOf } from "./layout";
import { placedContent, withDisplacedDetailsMoved } from "./placing";

/** A list that has to grow is left with this many empty rows. */
const SPARE_ROWS = { cards: 1, skills: 4, gear: 3, openRows: 3, history: 16 };

function withRowsInserted(sheet: SheetCells, row: number, rows: number): SheetCells {
  const grown = <Cell>(grid: Cell[][]): Cell[][] =>
    Array.from({ length: Math.max(grid.length, row) }, (_, index) => grid[index] ?? []).toSpliced(
      row,
      0,
      ...Array.from({ length: rows }, (): Cell[] => []),
    );
  const { values, typed, errors = [] } = sheet;
  return { name: sheet.name, values: grown(values), typed: grown(typed), errors: grown(errors) };
}

/** The changes that make the sheet hold `given`, growing its lists as needed, and the sheet's cells afterwards. */
export function writeContent(before: SheetCells, given: CharacterContent): { changes: Change[]; cells: SheetCells } {
  const first = characterLayoutOf(before);
  const content = withDisplacedDetailsMoved(given, first);
  const typed = typedIn(before, first);
  const insertions: Change[] = [];
  let sheet = before;
  // From the bottom up, so that each list is still where it was found.
  for (const name of LIST_NAMES.toReversed()) {
    const { rows, endRow: end } = first.lists[name];
    if (content[name].length <= rows.length) continue;
    const count = content[name].length - rows.length + SPARE_ROWS[name];
    // Rows inserted inside the list inherit its drop-downs.
    const isLastFree = rows.length > 1 && rows.at(-1) === end - 1 && !hasEntries(typed[name][rows.length - 1] ?? {});
    const row = isLastFree ? end - 1 : end;
    insertions.push({ type: "insert rows", sheet: sheet.name, row, rows: count });
    sheet = withRowsInserted(sheet, row, count);
  }

  const layout = insertions.length > 0 ? characterLayoutOf(sheet) : first;
  const placed = placedContent(content, layout, sheet).flatMap(({ input, ...cell }) => edit(sheet, cell, input));
  // One change however far apart the cells are, so that a host's undo takes back all of them or none.
  return { changes: [...insertions, ...cellChanges(sheet.name, placed, Infinity)], cells: withPlaced(sheet, placed) };
}
