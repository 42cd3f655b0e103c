import { fieldFinder } from "../../src/formats/tables/detail-fields";
import { CARD_FIELDS, ITEM_FIELDS } from "../../src/formats/tables/gear-fields";
import { findStatsField } from "../../src/formats/tables/stats-block";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { cardColumn } from "../../src/sheets/character/card-formulas";
import { CARD_COLUMNS } from "../../src/sheets/character/cards";
import { contentFor } from "../../src/sheets/character/content";
import { figureCells } from "../../src/sheets/character/figure-blocks";
import { problemsCell, statusCell } from "../../src/sheets/character/formulas";
import { characterLayoutOf } from "../../src/sheets/character/layout";
import { planCharacterSheet } from "../../src/sheets/character/plan";
import { inputsOf, statsGridOf } from "../../src/sheets/character/read";
import { GEAR_COLUMNS, SKILL_COLUMNS } from "../../src/sheets/character/results";
import { beside, valueAt, valuesIn } from "../../src/sheets/core/cells";
import { markerOn } from "../../src/sheets/core/descriptor";
import { characterNames } from "../../src/sheets/core/naming";
import { planRulesSheet } from "../../src/sheets/rules/plan";

const cardField = fieldFinder(CARD_FIELDS);
const itemField = fieldFinder(ITEM_FIELDS);

/** The first row with this name. For "", the first empty one after the last name. */
function rowNamed(sheet, { rows, columns }, key, name) {
  const names = rows.map((row) => valueAt(sheet, { row, column: columns.get(key) }));
  return rows[name === "" ? names.findLastIndex(Boolean) + 1 : names.indexOf(name)];
}

function inputCells(sheet, layout) {
  const { skills, gear, openRows } = layout.lists;
  const rowOf = (skill) => rowNamed(sheet, skills, "Skill", skill);
  return {
    sheet,
    layout,
    rowOf,
    statCell: (label) => layout.details.get(findStatsField(label).key),
    skillCell: (skill, header) => ({ row: rowOf(skill), column: skills.columns.get(header) }),
    itemCell: (item, header) => ({
      row: rowNamed(sheet, gear, "name", item),
      column: gear.columns.get(itemField(header).key),
    }),
    /** The label's cell, among the packages, advantages and adjustments. */
    openCell: (label) => ({ row: rowNamed(sheet, openRows, "label", label), column: layout.stats.column }),
  };
}

/** Layout 1 is released, so its results are where they always were. */
function layout1View(sheet) {
  const layout = inputsOf(sheet);
  const cells = inputCells(sheet, layout);
  const workings = sheet.values.find((row) => row.includes("Workings: figures")).indexOf("Workings: figures");
  const under = (row, header) => sheet.values[row].indexOf(header);
  const cardCell = (index, header) => ({ row: layout.cards.row + 1 + index, column: under(layout.cards.row, header) });
  return {
    ...cells,
    cardCell,
    status: sheet.values[2][0],
    figure: (key) => sheet.values.find((row) => row[workings] === key)?.[workings + 1],
    result: (skill, header = "Chance") => sheet.values[cells.rowOf(skill)][under(layout.skills.row, header)],
    card: (index, header) => valueAt(sheet, cardCell(index, header)),
  };
}

/** Where things are on a character sheet, and what they show. */
export function characterView(sheet) {
  if (markerOn(sheet).version === 1) return layout1View(sheet);
  const layout = characterLayoutOf(sheet);
  const cells = inputCells(sheet, layout);
  const cardCell = (index, header) => ({
    row: layout.cards.row + 1 + index,
    column: CARD_COLUMNS.includes(header)
      ? cardColumn(layout, header).column
      : layout.lists.cards.columns.get(cardField(header).key),
  });
  const figureCell = (key) => figureCells(sheet, layout).find((figure) => figure.key === key)?.cell;
  const resultCell = (skill, header = "Chance") =>
    beside({ ...layout.marker, row: cells.rowOf(skill) }, SKILL_COLUMNS.indexOf(header));
  return {
    ...cells,
    cardCell,
    figureCell,
    resultCell,
    status: valueAt(sheet, statusCell(layout)),
    problems: valueAt(sheet, problemsCell(sheet, layout)),
    /** Such as "39/39", for HTK, POW, END and MEN, and then the figures beside them. */
    headline: valuesIn(sheet, { ...beside(layout.pools), rows: 1, columns: 9 })[0],
    figure: (key) => valueAt(sheet, figureCell(key)),
    result: (skill, header?) => valueAt(sheet, resultCell(skill, header)),
    card: (index, header) => valueAt(sheet, cardCell(index, header)),
    item: (item, header) =>
      valueAt(sheet, beside({ ...layout.marker, row: cells.itemCell(item, "Item").row }, GEAR_COLUMNS.indexOf(header))),
  };
}

let rulesSheet;
const surroundings = {
  rules: DEFAULT_RULES,
  rulesSheet: () => (rulesSheet ??= planRulesSheet("Rules").cells),
  sheetsOf: () => [],
  namesFor: () => characterNames("bt_Sheet"),
};

export const plannedSheet = (character, sheetName = "Sheet") =>
  planCharacterSheet(sheetName, contentFor(character), surroundings);

/** The stats and skills ranges of the character's sheet. */
export function rangesOf(character) {
  const { cells } = plannedSheet(character);
  const layout = characterLayoutOf(cells);
  return [statsGridOf(cells, layout), valuesIn(cells, layout.skills)];
}
