import { FIGURE_GROUPS, FIGURE_NAMES } from "../../character/model/figure-names";
import { CARD_FIELDS, ITEM_FIELDS } from "../../formats/tables/gear-fields";
import { isSkillHeader } from "../../formats/tables/skill-columns";
import { END_OF_SKILLS } from "../../formats/tables/skill-table";
import { InputError } from "../../input/errors";
import {
  type Area,
  area,
  below,
  beside,
  cellArea,
  contains,
  findLabel,
  indices,
  isFormula,
  locate,
  type Position,
  positionsIn,
  type SheetCells,
  typedAt,
  valueAt,
} from "../core/cells";
import type { KnownAreas } from "../core/descriptor";
import { markerText } from "../core/kinds";
import { withoutReferences } from "../core/references";
import { storedFieldsOn } from "../core/stored-json";
import { type CharacterContent, typedIn } from "./content";
import { type Inputs, type List, listIn, spanning, statRowsIn } from "./inputs";

// Layout 1 had the cards at the top, then figures, stats and gear side by side, then 500 rows for skills.

const MARKER = markerText("character", 1);
const LABELS = {
  cards: "Skill used",
  cardsEnd: "Name a skill and a weapon, and type the roll. Look in the grey cells to learn the functions.",
  stats: "Stats and details",
  statsEnd: "Insert a row above this one for more.",
  gear: "Weapons, armour and gear",
  gearEnd: "Insert a row above this one for more items.",
  notes: "Notes",
  skills: "Your skills",
  figures: "Workings: figures",
  problems: "Workings: problems",
  load: "Workings: load",
  storedFields: "Other fields of the file",
};
const CAPTIONS = [
  "Type in the yellow cells; the grey ones follow.",
  "Action cards",
  "Your actions",
  "Skill results",
  "Type skills and ranks in the yellow cells to the right. Rows can be inserted, deleted and sorted.",
];
const NO_LIST: List = { rows: [], columns: new Map(), end: 0 };

/** Labels are sought to the right of the title and in their own block, since a character may be called anything. */
export function layout1Of(sheet: SheetCells): Inputs & { marker: Position } {
  const marker = locate(sheet, MARKER);
  const cardsHeader = locate(sheet, LABELS.cards, { row: marker.row + 1, column: marker.column + 1 });
  const inInputs = (label: string, row: number): Position =>
    locate(sheet, label, { row, column: cardsHeader.column, columns: 1 });
  const cardsEnd = inInputs(LABELS.cardsEnd, cardsHeader.row);
  const statsBand = inInputs(LABELS.stats, cardsEnd.row);
  const statsEnd = inInputs(LABELS.statsEnd, statsBand.row);
  const gearBand = locate(sheet, LABELS.gear, { row: cardsEnd.row, column: statsBand.column + 2 });
  const gearEnd = locate(sheet, LABELS.gearEnd, { ...gearBand, columns: 1 });
  const skillsBand = inInputs(LABELS.skills, statsEnd.row);
  const header = sheet.values.findIndex(
    (row, index) => index > skillsBand.row && isSkillHeader(row.slice(skillsBand.column)),
  );
  if (header < 0)
    throw new InputError(`The sheet "${sheet.name}" has lost the header row of its skills. Undo the change.`);
  const workings = findLabel(sheet, LABELS.figures)?.column ?? Math.max(...sheet.values.map(({ length }) => length));
  const from = ({ row, column }: Position, end: Position): Area =>
    area(row, column, end.row - row + 1, workings - column);

  const stats = area(statsBand.row + 1, statsBand.column, statsEnd.row - statsBand.row - 1, 2);
  const cards = from(cardsHeader, cardsEnd);
  const gear = from(below(gearBand), gearEnd);
  const skills = from({ ...skillsBand, row: header }, inInputs(END_OF_SKILLS, header));
  const { cells, openRows } = statRowsIn(sheet, stats);
  const lists = {
    cards: listIn(sheet, cards, CARD_FIELDS),
    skills: listIn(sheet, skills),
    gear: listIn(sheet, gear, ITEM_FIELDS),
    openRows,
    history: NO_LIST,
  };
  return {
    marker,
    stats,
    skills: spanning(skills, lists.skills),
    cards: spanning(cards, lists.cards),
    gear: spanning(gear, lists.gear),
    lists,
    details: cells,
    texts: { notes: below(locate(sheet, LABELS.notes, { ...gearEnd, columns: 1 })) },
  };
}

export function readLayout1(sheet: SheetCells): CharacterContent {
  return { ...typedIn(sheet, layout1Of(sheet)), unknownFields: storedFieldsOn(sheet), hasCopiedWeapons: true };
}

const cellsOf = ({ rows, columns }: List): Area[] =>
  rows.length === 0 ? [] : [...columns.values()].map((column) => area(rows[0] ?? 0, column, rows.length));

export function knownInLayout1(sheet: SheetCells): KnownAreas {
  const { marker, stats, skills, cards, gear, lists, details, texts } = layout1Of(sheet);
  const labelled = (label: string): Position[] => [findLabel(sheet, label) ?? []].flat();
  const resultColumns = cards.column - 1 - marker.column;
  const left = (row: number, rows: number): Area => area(row, marker.column, rows, resultColumns);
  const spillUnder = (label: string, rows: number, columns: number): Area[] =>
    labelled(label).map(({ row, column }) => area(row + 1, column, rows, columns));
  const workings = labelled(LABELS.figures)[0]?.column ?? cards.column + cards.columns;
  const figures = left(stats.row - 1, skills.row - stats.row - 1);
  const cardHelpers = area(cards.row, workings, 1, 6);
  const results = [
    ...[below(marker, -1), below(marker)].map(cellArea),
    left(cards.row + 1, cards.rows - 1),
    area(cards.row + 1, workings, cards.rows - 2, 22),
    area(cards.row, workings + cardHelpers.columns, 1, 16),
    ...positionsIn(figures).flatMap((cell) => (isOurFormula(sheet, cell) ? cellArea(cell) : [])),
    left(skills.row, skills.rows - 1),
    ...spillUnder(LABELS.figures, 100, 3),
    ...spillUnder(LABELS.load, 3, 2),
    ...spillUnder(LABELS.problems, 41, 1),
  ].flatMap((block) => withoutUsersFormulas(sheet, block));
  const headers = [
    ...[lists.cards, lists.gear, lists.skills].flatMap(({ rows, columns, end }) =>
      [...columns.values()].map((column) => area((rows[0] ?? end) - 1, column)),
    ),
    left(cards.row, 1),
    cardHelpers,
    // The frozen rows repeated the skill list's header.
    ...labelled("Skill list, further down:").map(({ row }) =>
      area(row, marker.column, 1, workings - marker.column - 1),
    ),
  ];
  const stored = labelled(LABELS.storedFields).flatMap((label) =>
    indices(1, (sheet.values[label.row]?.length ?? 0) - label.column).map((offset) => cellArea(beside(label, offset))),
  );
  return {
    inputs: [
      ...[lists.cards, lists.gear, lists.skills].flatMap(cellsOf),
      ...lists.openRows.rows.map((row) => area(row, stats.column, 1, 2)),
      ...[...details.values(), texts.notes].map(cellArea),
      ...stored,
    ],
    results,
    labels: [
      ...[MARKER, END_OF_SKILLS, ...Object.values(LABELS), ...CAPTIONS].flatMap(labelled).map(cellArea),
      ...[below(texts.notes, -1), below(gear, -1)].map(cellArea),
      ...headers,
      ...indices(stats.row, stats.rows).flatMap((row) =>
        lists.openRows.rows.includes(row) ? [] : area(row, stats.column),
      ),
      ...positionsIn(figures).flatMap((cell) =>
        FIGURE_LABELS.has(String(valueAt(sheet, cell)).trim()) && !results.some((result) => contains(result, cell))
          ? cellArea(cell)
          : [],
      ),
    ],
  };
}

/** How the formulas of layout 1 begin, once their references are taken out. */
const OUR_FORMULAS = [
  ...['XLOOKUP("', 'IFNA(XLOOKUP("HOUSE FACTOR', "BT.JUMP(XLOOKUP", "BT.LOAD(SUM(", 'TEXTJOIN(" ",TRUE'],
  ...["BT.FIGURES(", "BT.SKILLS(", "BT.PROBLEMS(", "BT.CARDS("],
  ...['IF(TRIM()=""', "IF(,", "IF(AND(,", "IF(NOT(ISNUMBER(", 'IF(=0,"NONE."'],
];

function isOurFormula(sheet: SheetCells, cell: Position): boolean {
  const input = typedAt(sheet, cell);
  if (!isFormula(input)) return false;
  // A reference to a deleted cell leaves an error in the formula's text.
  const text = withoutReferences(input.formula.replaceAll("#REF!", "")).slice(1);
  // The armour is a plain sum, which anyone might write.
  if (text === "SUM(:)") return sheet.values[cell.row]?.includes("Armour absorption") ?? false;
  return OUR_FORMULAS.some((start) => text.startsWith(start));
}

/** A formula of the user's among the results is theirs to keep, so its cell is not accounted for. */
function withoutUsersFormulas(sheet: SheetCells, block: Area): Area[] {
  const cells = positionsIn(block);
  const ours = cells.filter((cell) => !isFormula(typedAt(sheet, cell)) || isOurFormula(sheet, cell));
  return ours.length === cells.length ? [block] : ours.map(cellArea);
}

const FIGURE_LABELS = new Set([
  ...Object.keys(FIGURE_GROUPS),
  ...[...FIGURE_NAMES].flatMap(([key, name]) => [key.replace(/ save$/, ""), name]),
  ...["Passive", "Aware", "Specific", "Light sleep", "Heavy sleep", "Problems"],
  ...["Load", "Pounds carried", "Encumbrance level", "Armour absorption", "Standing jump (feet)"],
]);
