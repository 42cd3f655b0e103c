import { attempt, InputError } from "../../input/errors";
import { cellName, formulasOn, type Position, type SheetCells, withPlaced } from "./cells";
import { contentOf, type SheetDescriptor } from "./descriptor";

// The one way to tell a user's cells from ours. No layout lists its inputs: a cell is given a value that nothing else
// has, and it is an input if the sheet's reader finds that value.

export const tracerFor = (cell: Position): string => `Traced from ${cellName(cell)}.`;

/** A formula stays under its tracer, since a reader may know the add-in's own by their text. */
export function withTracers(sheet: SheetCells, cells: readonly Position[]): SheetCells {
  const traced = withPlaced(
    sheet,
    cells.map((cell) => ({ ...cell, input: tracerFor(cell) })),
  );
  const formulas = formulasOn(sheet).map(({ formula, ...cell }) => ({ ...cell, input: { formula } }));
  return { ...traced, typed: withPlaced(traced, formulas).typed };
}

/** Undefined if one of them is a label that the sheet cannot be read without. */
export function inputsAmong(
  descriptor: SheetDescriptor,
  sheet: SheetCells,
  cells: readonly Position[],
): Position[] | undefined {
  const content = attempt(() => JSON.stringify(contentOf(descriptor, withTracers(sheet, cells))));
  return content instanceof InputError ? undefined : cells.filter((cell) => content.includes(tracerFor(cell)));
}
