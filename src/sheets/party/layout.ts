import { LIMITS } from "../../input/limits";
import { type Area, area, beside, locate, type Position, type SheetCells } from "../core/cells";
import { locateUnderMarker } from "../listing/listing";

// Each character has a row of workings at the foot of the sheet. The table on top shows those of the chosen group.

export const PARTY_LABELS = {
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
export type PartyLabels = typeof PARTY_LABELS;

export const PARTY_ROWS = LIMITS.characters;

export interface PartyLayout {
  group: Position;
  bestRow: number;
  /** The header over the names. */
  corner: Position;
  /** The typed headings, and Penalty after them. */
  headings: Area;
  /** The row that heads the workings. */
  workingsRow: number;
}

export function partyLayoutOf(sheet: SheetCells, labels: PartyLabels = PARTY_LABELS): PartyLayout {
  const corner = locateUnderMarker(sheet, labels.character);
  const above = { rows: corner.row, column: corner.column, columns: 1 };
  const workings = locate(sheet, labels.workings, { row: corner.row, column: corner.column, columns: 1 });
  const shown = locate(sheet, labels.shown, { row: workings.row, rows: 1 });
  return {
    group: beside(locate(sheet, labels.group, above)),
    bestRow: locate(sheet, labels.best, above).row,
    corner,
    headings: area(corner.row, corner.column + 1, 1, shown.column - corner.column - 1),
    workingsRow: workings.row,
  };
}

/** Where the chosen group is shown: names, chances and penalties. */
export function tableOf({ corner, headings, workingsRow }: PartyLayout): Area {
  return area(corner.row + 1, corner.column, workingsRow - corner.row - 1, headings.columns + 1);
}

/** With their heading row, so that deleting every other row leaves a range. */
export function workingsOf({ corner, headings, workingsRow }: PartyLayout): Area {
  return area(workingsRow, corner.column, PARTY_ROWS + 1, headings.columns + 2);
}
