import { CARD_FIELDS, ITEM_FIELDS } from "../../formats/tables/gear-fields";
import { isSkillHeader } from "../../formats/tables/skill-columns";
import { END_OF_SKILLS } from "../../formats/tables/skill-table";
import { InputError } from "../../input/errors";
import { type Area, area, below, findLabel, locate, type Position, type SheetCells } from "../core/cells";
import { markerText } from "../core/kinds";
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
};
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
