import { linkTo, namedAreas } from "../../sheets/character/link";
import { formula, type SheetCells } from "../../sheets/core/cells";
import { ref } from "../../sheets/core/references";
import type { Draft } from "../../workbook/transaction/draft";

/** Adds whichever of the character's three defined names are missing. A copied tab has none of them. */
export function draftMissingNames(draft: Draft, cells: SheetCells): void {
  const { sheet, name, layout } = linkTo(cells);
  for (const [wanted, covered] of namedAreas(layout, draft.namesFor(sheet, name))) {
    if (!draft.isDefined(wanted)) draft.add([{ type: "add name", name: wanted, target: formula(ref(covered, sheet)) }]);
  }
}
