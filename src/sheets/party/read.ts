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
import { markerText } from "../core/kinds";
import { marginNotesAt } from "../listing/margin-notes";
import { PARTY_LABELS, partyLayoutOf, tableOf, workingsOf } from "./layout";

const LABELS: readonly string[] = [...Object.values(PARTY_LABELS), markerText("party")];

export function readPartySheet(sheet: SheetCells): PartyContent {
  const layout = partyLayoutOf(sheet);
  const { group, corner, headings, bestRow } = layout;
  const inputs = [area(group.row, group.column), area(corner.row, corner.column, 1, headings.columns + 1)];
  const results = [{ ...headings, row: bestRow }, tableOf(layout), workingsOf(layout)];
  const isJotted = (at: Position): boolean =>
    !inputs.some((input) => contains(input, at)) &&
    !LABELS.includes(String(valueAt(sheet, at))) &&
    !(isFormula(typedAt(sheet, at)) && results.some((result) => contains(result, at)));
  const typed = valuesIn(sheet, headings).flat().slice(0, -1);
  return {
    group: valueAt(sheet, group),
    headings: typed.slice(0, typed.findLastIndex((heading) => !isEmpty(heading)) + 1),
    jottings: marginNotesAt(sheet, filledPositions(sheet).filter(isJotted)),
  };
}
