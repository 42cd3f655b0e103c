import { WEAPON_TYPES } from "../../character/model/character";
import type { FoesContent } from "../../formats/json/schemas/foes";
import { sameName } from "../../input/names";
import { area, type SheetCells } from "../core/cells";
import { FOES_NAME } from "../core/function-names";
import { type Planned, SheetPlan } from "../core/plan";
import { ref } from "../core/references";
import { COLORS, STYLES, TAB_COLORS, widthFor } from "../core/styles";
import { entryValue } from "../listing/entries";
import { Listing, matcherOf, PRINTED_ROWS } from "../listing/listing";
import { placeMarginNotes } from "../listing/margin-notes";
import {
  ATTACK_NUMBERS,
  ATTACK_PARTS,
  attackHeader,
  DEFAULTS_LABEL,
  FOE_HEADER,
  FOES_HEADERS,
  FOES_HINT,
  FOES_LAYOUT,
  FOES_TITLE,
  NAMED_ROWS,
  SAVE_HEADERS,
  SAVES_HINT,
  STANDARD_DEFAULTS,
} from "./layout";
import { foeName, readFoesSheet, withOwnDefaults } from "./read";

const HEADER_ROW = 4;
const SPARE_ROWS = 12;

const WIDEST = 760;
/** The minimum width of a column, by the first word of its header. */
const WIDTHS: Record<string, number> = {
  Foe: 130,
  Attack: 104,
  Type: 66,
  Notes: 460,
};
const firstWord = (header: string): string => header.split(" ")[0] ?? "";
const isWords = (header: string): boolean => ["Foe", "Attack", "Notes"].includes(firstWord(header));

function styleRows(plan: SheetPlan, listing: Listing, first: number, rows: number): void {
  plan.style(area(first, listing.firstColumn, rows, listing.columns.size), STYLES.numberInput);
  for (const [header, column] of listing.columns) {
    const cells = area(first, column, rows);
    if (isWords(header)) plan.style(cells, { align: "left", bold: header === FOE_HEADER });
    if (firstWord(header) === "Type") plan.list(cells, WEAPON_TYPES);
    if (firstWord(header) === "Piercing") plan.list(cells, ["yes", "no"]);
    if (header === "Notes") plan.style(cells, { size: 9 });
  }
}

/** Adds rows after the last. A foe whose name is already listed stays as the sheet has it. */
export function addFoeRows(plan: SheetPlan, sheet: SheetCells, content: FoesContent, spare: number = 0): void {
  const listing = new Listing(sheet, FOES_LAYOUT);
  const { rows: present, defaults } = readFoesSheet(sheet);
  const names = present.map(foeName).filter(Boolean);
  const isPresent = matcherOf(present);
  const rows = content.rows.filter(
    (cells) => !isPresent(cells) && !names.some((name) => sameName(name, foeName(cells))),
  );
  const first = listing.endRow;
  listing.addColumns(plan, content.ownColumns ?? []);
  styleRows(plan, listing, first, rows.length + spare);
  rows.forEach((cells, index) =>
    listing.placeRow(plan, first + index, withOwnDefaults(cells, content.defaults, defaults)),
  );
  placeMarginNotes(plan, sheet, content.jottings);
}

/** `isNamed` gives it the name bt_Foes, which only one Foes sheet can have. */
export function planFoesSheet(name: string, content: FoesContent, isNamed: boolean): Planned {
  const plan = new SheetPlan(name);
  plan.heading("foes", FOES_TITLE, FOES_HINT);
  plan.row(HEADER_ROW - 2, FOES_HEADERS.indexOf(SAVE_HEADERS[0] ?? ""), [SAVES_HINT], STYLES.caption);
  plan.row(HEADER_ROW, 0, FOES_HEADERS, STYLES.centredHeader);
  for (const attack of ATTACK_NUMBERS.filter((number) => number % 2 === 1)) {
    const headers = area(HEADER_ROW, FOES_HEADERS.indexOf(attackHeader("Attack", attack)), 1, ATTACK_PARTS.length);
    plan.style(headers, STYLES.band);
  }
  FOES_HEADERS.forEach((header, column) => isWords(header) && plan.style(area(HEADER_ROW, column), { align: "left" }));

  const listing = new Listing(plan.cells(), FOES_LAYOUT);
  styleRows(plan, listing, HEADER_ROW - 1, 1);
  plan.style(area(HEADER_ROW - 1, 0, 1, FOES_HEADERS.length), { italic: true, color: COLORS.muted });
  plan.row(HEADER_ROW - 1, 0, [DEFAULTS_LABEL], { fill: COLORS.result, bold: false });
  listing.addColumns(plan, content.ownColumns ?? []);
  listing.placeRow(plan, HEADER_ROW - 1, content.defaults ?? STANDARD_DEFAULTS);

  addFoeRows(plan, plan.cells(), content, SPARE_ROWS);
  const rows = Math.max(NAMED_ROWS, content.rows.length + SPARE_ROWS);
  if (isNamed) plan.defineName(FOES_NAME, ref(area(HEADER_ROW - 1, 0, rows + 2, FOES_HEADERS.indexOf("Notes")), name));
  return plan.finish({
    widths: FOES_HEADERS.map((header) =>
      widthFor(
        [`${header} `, ...content.rows.map((cells) => String(entryValue(cells[header])))],
        WIDTHS[firstWord(header)] ?? 44,
        WIDEST,
      ),
    ),
    frozenRows: HEADER_ROW + 1,
    frozenColumns: 1,
    tabColor: TAB_COLORS.fight,
    printArea: area(
      0,
      0,
      Math.max(PRINTED_ROWS, HEADER_ROW + 1 + content.rows.length),
      FOES_HEADERS.indexOf(attackHeader("Attack", 2)),
    ),
    landscape: true,
  });
}
