import { CARD_FIELDS, ITEM_FIELDS } from "../../../formats/tables/gear-fields";
import { isSkillHeader, SKILL_HEADINGS } from "../../../formats/tables/skill-columns";
import { InputError } from "../../../input/errors";
import { type Area, area, below, findLabel, locate, type Position, type SheetCells } from "../../core/cells";
import { markerText } from "../../core/kinds";
import { storedFieldsOn } from "../../core/stored-json";
import { tableBetween } from "../../core/table";
import { type Inputs, listIn, rawIn, spanning, statRowsIn } from "../inputs";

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
  skillsEnd: "End of the skill list",
  figures: "Workings: figures",
};
const SECTIONS = [
  "Who and where",
  "Stats",
  "Body and background",
  "Wounds and fatigue",
  "Skills you name",
  "Packages, advantages, adjustments",
];

function straysBelow(sheet: SheetCells, skills: Area, rowName: (row: number) => string): string[] {
  const end = skills.row + skills.rows;
  const rows = rawIn(sheet, area(end, skills.column, sheet.values.length - end, skills.columns));
  const stray = rows.findIndex((row) => row.some((cell) => cell !== ""));
  return stray < 0
    ? []
    : [`${rowName(end + stray)}: this is below the end of the skill list, where it does not count.`];
}

/** Labels are sought to the right of the title and in their own block, since a character may be called anything. */
export function layout1Of(sheet: SheetCells): Inputs {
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
  const skills = from({ ...skillsBand, row: header }, inInputs(LABELS.skillsEnd, header));
  const { cells, openRows } = statRowsIn(sheet, stats, SECTIONS);
  const lists = {
    cards: listIn(sheet, cards, CARD_FIELDS),
    skills: listIn(sheet, skills, SKILL_HEADINGS),
    gear: listIn(sheet, gear, ITEM_FIELDS),
    openRows,
    history: tableBetween(0, 0, new Map<string, number>()),
  };
  return {
    stats,
    skills: spanning(skills, lists.skills),
    cards: spanning(cards, lists.cards),
    gear: spanning(gear, lists.gear),
    lists,
    details: cells,
    notes: below(locate(sheet, LABELS.notes, { ...gearEnd, columns: 1 })),
    hasCopiedWeapons: true,
    kept: () => ({ ticked: [], carriedFights: "" }),
    unknownFields: () => storedFieldsOn(sheet),
    strays: (rowName) => straysBelow(sheet, spanning(skills, lists.skills), rowName),
  };
}
