import type { PartyContent } from "../../formats/json/schemas/party";
import { isEmpty } from "../../input/cells";
import {
  area,
  filledPositions,
  isFormula,
  locate,
  type Position,
  type SheetCells,
  typedAt,
  valueAt,
} from "../core/cells";
import type { KnownAreas, OlderLayout } from "../core/descriptor";
import { markerText } from "../core/kinds";
import { isLinkFormula } from "../listing/linked-rows";
import { marginNotesAt } from "../listing/margin-notes";
import { CHARACTER_HEADER } from "../roster/layout";

const BEST = "Best";
const LABELS = [
  "Party",
  BEST,
  CHARACTER_HEADER,
  markerText("party", 1),
  'Type any skill, save ("WILL save") or figure into a yellow cell.',
];
const HEADINGS = 5;

function partsOf(sheet: SheetCells): Record<keyof KnownAreas | "others", Position[]> {
  const corner = locate(sheet, CHARACTER_HEADER, { row: 2 });
  const bestRow = locate(sheet, BEST).row;
  const cells = filledPositions(sheet);
  // A GM may have copied a column of formulas for one more heading.
  const isHeading = ({ row, column }: Position): boolean =>
    row === corner.row &&
    column > corner.column &&
    (column <= corner.column + HEADINGS || cells.some((at) => at.column === column && isLinkFormula(sheet, at)));
  function partOf(at: Position): keyof KnownAreas | "others" {
    if (isHeading(at)) return "inputs";
    const isBest = at.row === bestRow && isHeading({ ...at, row: corner.row }) && isFormula(typedAt(sheet, at));
    if (isBest || isLinkFormula(sheet, at)) return "results";
    return at.row <= corner.row && LABELS.includes(String(valueAt(sheet, at))) ? "labels" : "others";
  }
  const parts: Record<ReturnType<typeof partOf>, Position[]> = { inputs: [], results: [], labels: [], others: [] };
  for (const at of cells) parts[partOf(at)].push(at);
  return parts;
}

function read(sheet: SheetCells): PartyContent {
  const { inputs, others } = partsOf(sheet);
  return {
    headings: inputs.map((at) => valueAt(sheet, at)).filter((heading) => !isEmpty(heading)),
    jottings: marginNotesAt(sheet, others),
  };
}

/** A note beside a character is carried over, but is not counted as known: the rows now follow the chosen group. */
function known(sheet: SheetCells): KnownAreas {
  const { inputs, results, labels } = partsOf(sheet);
  const areas = (cells: Position[]): KnownAreas["inputs"] => cells.map(({ row, column }) => area(row, column));
  return { inputs: areas(inputs), results: areas(results), labels: areas(labels) };
}

export const PARTY_LAYOUT_1: OlderLayout<PartyContent> = { read, known };
