import type { RosterContent } from "../../formats/json/schemas/roster";
import { area, filledPositions, type Position, type SheetCells } from "../core/cells";
import type { KnownAreas, OlderLayout } from "../core/descriptor";
import { markerText } from "../core/kinds";
import { isCarriedWhole } from "../listing/entries";
import { isLinkFormula, linkedRows } from "../listing/linked-rows";
import { Listing } from "../listing/listing";
import { CHARACTER_HEADER, COMPUTED_HEADERS, MEMBER_HEADERS, ROSTER_TITLE } from "./layout";
import { NEWCOMER } from "./member";
import { rosterContent } from "./read";

const COMPUTED = [
  ...["Role", "HTK", "POW", "END", "DEF", "MDF", "PAB", "MAB", "PER", "MPR", "MAP", "PSD", "MSD"],
  ...["Main attack", "FSC", "ISL left", "Problems"],
  ...["HTK left", "POW left", "END left", "MEN left", "EXT", "MEXT", "M-EXT"],
];

const LABELS = [
  ROSTER_TITLE,
  markerText("roster", 1),
  "Each row follows its character's sheet. Refresh in the pane's Campaign tab adds copied tabs.",
  ...["Body and mind", "Passive perception", "Speed", "First action card", "Building", "Now"],
  "Yours: add columns as you like",
];

// A column of the GM's must not be taken for one that a later layout works out.
const LATER_HEADERS = COMPUTED_HEADERS.filter((header) => !COMPUTED.includes(header));

const listingOn = (sheet: SheetCells): Listing => new Listing(sheet, CHARACTER_HEADER, LATER_HEADERS);

function read(sheet: SheetCells): RosterContent {
  const content = rosterContent(listingOn(sheet), COMPUTED, LABELS);
  const withStatus = content.rows.map((row) =>
    row.sheet === undefined ? row : { ...row, cells: { [MEMBER_HEADERS.status]: NEWCOMER.status, ...row.cells } },
  );
  return { ...content, rows: withStatus };
}

function known(sheet: SheetCells): KnownAreas {
  const listing = listingOn(sheet);
  const linked = new Set(linkedRows(sheet, listing.corner.row).map(({ row }) => row));
  const computed = new Set([CHARACTER_HEADER, ...COMPUTED].map((header) => listing.columnOf(header)));
  const isTypedOver = ({ row, column }: Position): boolean => linked.has(row) && computed.has(column);
  const areas: KnownAreas = { inputs: [], results: [], labels: [] };
  for (const at of filledPositions(sheet)) {
    if (isLinkFormula(sheet, at) && computed.has(at.column)) areas.results.push(area(at.row, at.column));
    else if (!isTypedOver(at) && isCarriedWhole(sheet, at)) areas.inputs.push(area(at.row, at.column));
  }
  return areas;
}

export const ROSTER_LAYOUT_1: OlderLayout<RosterContent> = { read, known };
