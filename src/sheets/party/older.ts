import type { PartyContent } from "../../formats/json/schemas/party";
import { filledPositions, isFormula, locate, type Position, type SheetCells, typedAt, valueAt } from "../core/cells";
import type { SheetDescriptor } from "../core/descriptor";
import { isLinkFormula, linkedRows } from "../listing/linked-rows";
import { marginNotesAt } from "../listing/margin-notes";
import type { PartyLabels } from "./layout";
import { readPartySheet } from "./read";

const LABELS_1 = ["Party", "Best", "Character", 'Type any skill, save ("WILL save") or figure into a yellow cell.'];
const HEADINGS_1 = 5;

/** Layout 1 had a row of formulas for every character, straight under the headings. */
function readLayout1(sheet: SheetCells): PartyContent {
  const corner = locate(sheet, "Character", { row: 2 });
  const bestRow = locate(sheet, "Best").row;
  const cells = filledPositions(sheet);
  // A GM may have copied a column of formulas for one more heading.
  const hasHeading = (column: number): boolean =>
    column > corner.column &&
    (column <= corner.column + HEADINGS_1 || cells.some((at) => at.column === column && isLinkFormula(sheet, at)));
  const isHeading = ({ row, column }: Position): boolean => row === corner.row && hasHeading(column);
  const isResult = (at: Position): boolean =>
    isLinkFormula(sheet, at) || (at.row === bestRow && hasHeading(at.column) && isFormula(typedAt(sheet, at)));
  return {
    headings: cells.filter(isHeading).map((at) => valueAt(sheet, at)),
    order: linkedRows(sheet, corner.row).map((row) => row.sheet),
    jottings: marginNotesAt(
      sheet,
      cells.filter((at) => !isHeading(at) && !isResult(at)),
      LABELS_1,
    ),
  };
}

const LABELS_2: PartyLabels = {
  title: "Party",
  hint: 'Type any skill, save ("WILL save") or figure into a yellow heading. Chances are as when fresh.',
  group: "Group",
  groupHint: "Its active members are shown. Leave it empty for everyone who is active.",
  character: "Character",
  best: "Best",
  penalty: "Penalty",
  workings: "Workings: a row a character",
  shown: "Shown",
};

export const OLDER_PARTIES: SheetDescriptor<PartyContent>["older"] = {
  1: { read: readLayout1 },
  2: { read: (sheet) => readPartySheet(sheet, LABELS_2) },
};
