import type { CellValue } from "../../input/cells";
import { attempt, InputError } from "../../input/errors";
import { findByName } from "../../input/names";
import { plain } from "../../input/wording";
import { cellName, resultPositions, type SheetCells, valueAt } from "../../sheets/core/cells";
import { type FigureCell, markerOn, type SheetDescriptor } from "../../sheets/core/descriptor";
import { DESCRIPTORS } from "../../sheets/descriptors";

/** On a sheet of the user's own, every result is a figure, and goes by its address. */
function figuresOn(sheet: SheetCells): Map<string, CellValue> {
  const kind = markerOn(sheet)?.kind;
  const descriptor: SheetDescriptor | undefined = kind && DESCRIPTORS[kind];
  const cells = descriptor
    ? attempt(() => descriptor.figures?.(sheet) ?? [])
    : resultPositions(sheet).map((cell): FigureCell => [cellName(cell), cell]);
  return new Map(cells instanceof InputError ? [] : cells.map(([label, cell]) => [label, valueAt(sheet, cell)]));
}

const inWords = (value: CellValue): string => (typeof value === "number" ? plain(value) : String(value) || "empty");

/** Layout 1 gave a cost as a bare number, which was always END. */
const isSame = (was: CellValue, is: CellValue): boolean => [inWords(was), `${inWords(was)} END`].includes(inWords(is));

/** A line for each figure that a sheet showed before, and that the sheet of that name shows differently now. */
export function figuresChangedByUpgrade(before: readonly SheetCells[], after: readonly SheetCells[]): string[] {
  return before.flatMap((old) => {
    const sheet = findByName(after, old.name);
    const now = sheet && figuresOn(sheet);
    return [...figuresOn(old)].flatMap(([label, was]) => {
      const is = now?.get(label) ?? was;
      return isSame(was, is) ? [] : `${old.name}, ${label}: was ${inWords(was)}, now ${inWords(is)}`;
    });
  });
}
