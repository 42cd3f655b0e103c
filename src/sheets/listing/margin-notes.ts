import type { MarginNote } from "../../formats/json/schemas/listing";
import { isEmpty } from "../../input/cells";
import { beside, cellName, type Position, type SheetCells, typedAt } from "../core/cells";
import { readMarker } from "../core/kinds";
import type { SheetPlan } from "../core/plan";
import { entryAt, placeEntry, entryValue } from "./entries";

/** What is typed at `positions`, other than the sheet's marker and its own `labels`. */
export function marginNotesAt(
  sheet: SheetCells,
  positions: readonly Position[],
  labels: readonly string[],
): MarginNote[] {
  return positions.flatMap((at) => {
    const entry = entryAt(sheet, at);
    const text = String(entryValue(entry));
    return entry === undefined || labels.includes(text) || readMarker([[text]]) ? [] : { ...at, entry };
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
    if (entryValue(entryAt(sheet, wanted)) === entryValue(entry)) continue;
    let at = wanted;
    while (!isEmpty(typedAt(sheet, at)) || isReserved(at) || used.has(cellName(at))) at = beside(at);
    used.add(cellName(at));
    placeEntry(plan, at, entry);
  }
}
