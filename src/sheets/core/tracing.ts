import { attempt, InputError } from "../../input/errors";
import { cellName, formulasOn, type Position, type SheetCells, withPlaced } from "./cells";
import { contentOf, type SheetDescriptor } from "./descriptor";

// Tells input cells from the rest without a list for each layout. A cell is given a unique tracer text, and it is an
// input if that text turns up in the content that the sheet's reader returns.

export const tracerFor = (cell: Position): string => `Traced from ${cellName(cell)}.`;

/** Replaces the cells' values but keeps their formulas, since a reader may recognise our own formulas by their text. */
export function withTracers(sheet: SheetCells, cells: readonly Position[]): SheetCells {
  const traced = withPlaced(
    sheet,
    cells.map((cell) => ({ ...cell, input: tracerFor(cell) })),
  );
  const formulas = formulasOn(sheet).map(({ formula, ...cell }) => ({ ...cell, input: { formula } }));
  return { ...traced, typed: withPlaced(traced, formulas).typed };
}

/** The input cells among `cells`. Undefined if one of them is a label that the sheet cannot be read without. */
export function inputsAmong(
  descriptor: SheetDescriptor,
  sheet: SheetCells,
  cells: readonly Position[],
): Position[] | undefined {
  const content = attempt(() => JSON.stringify(contentOf(descriptor, withTracers(sheet, cells))));
  return content instanceof InputError ? undefined : cells.filter((cell) => content.includes(tracerFor(cell)));
}
