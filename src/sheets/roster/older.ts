import type { RosterContent } from "../../formats/json/schemas/roster";
import type { SheetCells } from "../core/cells";
import { type FigureCell, olderLayoutOf, type SheetDescriptor } from "../core/descriptor";
import { linkedRows } from "../listing/linked-rows";
import { Listing, ownColumnsApart, rekeyed } from "../listing/listing";
import { ROSTER_LAYOUT, type RosterLayout, STATUS_HEADER } from "./layout";
import { readRosterSheet } from "./read";

const COMPUTED_1 = [
  ...["Role", "HTK", "POW", "END", "DEF", "MDF", "PAB", "MAB", "PER", "MPR", "MAP", "PSD", "MSD"],
  ...["Main attack", "FSC", "ISL left", "Problems"],
  ...["HTK left", "POW left", "END left", "MEN left", "EXT", "MEXT", "M-EXT"],
];

/** Layout 1 had only Notes to type in. A GM's own Group, Status or Player column becomes the standard one. */
const LAYOUT_1: RosterLayout = {
  headings: ["Character", ...COMPUTED_1, "Notes", "Group", "Status", "Player"],
  computed: COMPUTED_1,
  labels: [
    "Roster",
    "Each row follows its character's sheet. Refresh in the pane's Campaign tab adds copied tabs.",
    ...["Body and mind", "Passive perception", "Speed", "First action card", "Building", "Now"],
    "Yours: add columns as you like",
  ],
};

const COMPUTED_2 = [
  ...["HTK", "POW", "END", "MEN"].flatMap((pool) => [`${pool} left`, pool, `${pool} %`]),
  ...["Penalty", "DEF", "PER", "Main attack", "FSC"],
  ...["Purse", "MDF", "PAB", "MAB", "MPR", "MAP", "Role", "ISL left", "Problems"],
];

const LAYOUT_2: RosterLayout = {
  headings: ["Character", ...COMPUTED_2, "Group", "Status", "Player", "Notes"],
  computed: COMPUTED_2,
  labels: [
    "Roster",
    "A name opens its sheet. Sort and filter as you like. Player, notes and more figures are to the right.",
    ...["Hits to kill", "Power", "Endurance", "Mental END", "In a fight", "Yours", "More figures", "Your own columns"],
  ],
};

const REWORDED = new Map([
  ["PER", "PER passive"],
  ["MPR", "MPR passive"],
  ["MAP", "MAP passive"],
  ["ISL left", "Skill points left"],
]);

/** Updates an older sheet's or file's keys. Some were reworded, and a GM's column may clash with a new standard one. */
export function rosterWithCurrentKeys({ rows, ownColumns = [], ...rest }: RosterContent): RosterContent {
  const apart = ownColumnsApart(ownColumns, [...ROSTER_LAYOUT.computed, STATUS_HEADER]);
  const keyFor = (key: string): string => (ownColumns.includes(key) ? apart(key) : (REWORDED.get(key) ?? key));
  return {
    rows: rows.map((row) => ({ ...row, cells: rekeyed(row.cells, keyFor) })),
    ownColumns: ownColumns.map(keyFor),
    ...rest,
  };
}

function readLayout1(sheet: SheetCells): RosterContent {
  const content = rosterWithCurrentKeys(readRosterSheet(sheet, LAYOUT_1));
  const rows = content.rows.map((row) => (row.sheet ? { ...row, cells: { Status: "active", ...row.cells } } : row));
  return { ...content, rows };
}

export function rosterFigures(sheet: SheetCells): FigureCell[] {
  const layout = olderLayoutOf(sheet, { 1: LAYOUT_1, 2: LAYOUT_2 }) ?? ROSTER_LAYOUT;
  const { headerRow, columns } = new Listing(sheet, layout);
  const computed = [...columns].filter(([key]) => layout.computed.includes(key));
  return linkedRows(sheet, headerRow).flatMap(({ row, sheet: tab }) =>
    computed.map(([key, column]): FigureCell => [`${REWORDED.get(key) ?? key} of ${tab}`, { row, column }]),
  );
}

export const OLDER_ROSTERS: SheetDescriptor<RosterContent>["older"] = {
  1: { read: readLayout1 },
  2: { read: (sheet) => rosterWithCurrentKeys(readRosterSheet(sheet, LAYOUT_2)) },
};
