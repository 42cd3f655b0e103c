import type { Foe } from "../../character/play/foe";
import type { ListedCells } from "../../formats/json/schemas/listing";
import { type CellValue, findWord, isBlank, type RawGrid } from "../../input/cells";
import { columnsIn } from "../../input/columns";
import { ErrorCell } from "../../input/error-cell";
import { InputError, MissingInput, within } from "../../input/errors";
import { findByName, suggestion } from "../../input/names";
import { DEFAULTS_LABEL, FOE_HEADER, FOES_HEADERS } from "./layout";
import { foeOf } from "./read";

/** The foe of that name in bt_Foes, or in any range with the Foes sheet's headers. */
export function foeInRange(grid: RawGrid, name: string): Foe {
  const rowWith = (label: string): number => grid.findIndex((cells) => cells.some((cell) => findWord(cell, [label])));
  const headerRow = rowWith(FOE_HEADER);
  if (headerRow < 0) throw new InputError(`foes has no header "${FOE_HEADER}". Use bt_Foes.`);
  const columns = columnsIn(grid[headerRow] ?? [], FOES_HEADERS);
  const filled = (cells: readonly unknown[] = []): ListedCells =>
    Object.fromEntries(
      [...columns].flatMap(([header, column]) => {
        const cell = cells[column];
        return isBlank(cell) ? [] : [[header, cell instanceof ErrorCell ? cell.code : (cell as CellValue)]];
      }),
    );
  const nameColumn = columns.get(FOE_HEADER) ?? 0;
  const rows = grid
    .slice(headerRow + 1)
    .flatMap((cells) => (isBlank(cells[nameColumn]) ? [] : { name: String(cells[nameColumn]), cells }));
  const row = findByName(rows, name);
  if (!row) {
    const names = rows.map((other) => other.name);
    throw new MissingInput(`There is no foe "${name}".${suggestion(name, names)}`);
  }
  const defaultsRow = rowWith(DEFAULTS_LABEL);
  const defaults = defaultsRow < headerRow ? filled(grid[defaultsRow]) : {};
  return within(`The foe "${row.name}"`, () => foeOf(row.name, filled(row.cells), defaults));
}
