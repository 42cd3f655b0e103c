import type { MarginNote } from "../../formats/json/schemas/listing";
import { isEmpty } from "../../input/cells";
import { beside, cellName, type Position, type SheetCells, typedAt } from "../core/cells";
import type { SheetPlan } from "../core/plan";
import { entryAt, placeEntry, valueOf } from "./entries";

export function marginNotesAt(sheet: SheetCells, positions: readonly Position[]): MarginNote[] {
  return positions.flatMap((at) => {
    const entry = entryAt(sheet, at);
    return entry === undefined ? [] : { ...at, entry };
  });
}

/** Each goes back to its cell, or to the next free one on its right. One that is already there is not repeated. */
export function placeMarginNotes(
  plan: SheetPlan,
  sheet: SheetCells,
  jottings: readonly MarginNote[] = [],
  isReserved: (at: Position) => boolean = () => false,
): void {
  const used = new Set<string>();
  for (const { entry, ...wanted } of jottings) {
    if (valueOf(entryAt(sheet, wanted)) === valueOf(entry)) continue;
    let at = wanted;
    while (!isEmpty(typedAt(sheet, at)) || isReserved(at) || used.has(cellName(at))) at = beside(at);
    used.add(cellName(at));
    placeEntry(plan, at, entry);
  }
}
