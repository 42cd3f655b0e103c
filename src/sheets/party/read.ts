import type { PartyContent } from "../../formats/json/schemas/party";
import { isEmpty } from "../../input/cells";
import {
  area,
  contains,
  filledPositions,
  isFormula,
  type Position,
  type SheetCells,
  typedAt,
  valueAt,
  valuesIn,
} from "../core/cells";
import { linkedRows } from "../listing/linked-rows";
import { marginNotesAt } from "../listing/margin-notes";
import { PARTY_LABELS, type PartyLabels, partyLayoutOf, tableOf, workingsOf } from "./layout";

export function readPartySheet(sheet: SheetCells, labels: PartyLabels = PARTY_LABELS): PartyContent {
  const layout = partyLayoutOf(sheet, labels);
  const { group, corner, headings, bestRow } = layout;
  const inputs = [area(group.row, group.column), area(corner.row, corner.column, 1, headings.columns + 1)];
  const results = [{ ...headings, row: bestRow }, tableOf(layout), workingsOf(layout)];
  const isNote = (at: Position): boolean =>
    !inputs.some((input) => contains(input, at)) &&
    !(isFormula(typedAt(sheet, at)) && results.some((result) => contains(result, at)));
  const typed = valuesIn(sheet, headings).flat().slice(0, -1);
  return {
    group: valueAt(sheet, group),
    headings: typed.slice(0, typed.findLastIndex((heading) => !isEmpty(heading)) + 1),
    order: linkedRows(sheet, layout.workingsRow).map((row) => row.sheet),
    jottings: marginNotesAt(sheet, filledPositions(sheet).filter(isNote), Object.values(labels)),
  };
}
