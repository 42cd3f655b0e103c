import { fieldFinder } from "../../src/formats/tables/detail-fields";
import { CARD_FIELDS, ITEM_FIELDS } from "../../src/formats/tables/gear-fields";
import { findStatsField } from "../../src/formats/tables/stats-block";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { contentFor } from "../../src/sheets/character/content";
import { planCharacterSheet } from "../../src/sheets/character/drawing/plan";
import { figureCells } from "../../src/sheets/character/figure-cells";
import { problemsCell, statusCell } from "../../src/sheets/character/formulas";
import { characterLayoutOf } from "../../src/sheets/character/layout";
import { inputsOf, statsGridOf } from "../../src/sheets/character/read";
import { CARD_COLUMNS } from "../../src/sheets/character/results/cards";
import { GEAR_COLUMNS } from "../../src/sheets/character/results/gear";
import { SKILL_COLUMNS } from "../../src/sheets/character/results/skills";
import { beside, valueAt, valuesIn } from "../../src/sheets/core/cells";
import { markerOn } from "../../src/sheets/core/descriptor";
import { characterNames } from "../../src/sheets/core/naming";
import { Snapshot } from "../../src/workbook/snapshot";
import { Draft } from "../../src/workbook/transaction/draft";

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

const OLDER_WORKINGS = { 1: "Workings: figures", 2: "Workings" };

/** These layouts are released, so their results are where they always were. */
function olderView(sheet, version) {
  const layout = inputsOf(sheet);
  const cells = inputCells(sheet, layout);
  const label = OLDER_WORKINGS[version];
  const workings = sheet.values.find((row) => row.includes(label)).indexOf(label);
  const under = (row, header) => sheet.values[row].indexOf(header);
  const cardCell = (index, header) => ({ row: layout.cards.row + 1 + index, column: under(layout.cards.row, header) });
  return {
    ...cells,
    cardCell,
    status: version === 1 ? sheet.values[2][0] : sheet.values[1][3],
    figure: (key) => sheet.values.find((row) => row[workings] === key)?.[workings + 1],
    result: (skill, header = "Chance") => sheet.values[cells.rowOf(skill)][under(layout.skills.row, header)],
    card: (index, header) => valueAt(sheet, cardCell(index, header)),
  };
}

/** Where things are on a character sheet, and what they show. */
export function characterView(sheet) {
  const { version } = markerOn(sheet);
  if (version in OLDER_WORKINGS) return olderView(sheet, version);
  const layout = characterLayoutOf(sheet);
  const cells = inputCells(sheet, layout);
  function resultIn(row, columns, header) {
    if (!columns.includes(header)) throw new Error(`The sheet shows no column "${header}".`);
    return { row, column: layout.resultColumn + columns.indexOf(header) };
  }
  function cardCell(index, header) {
    const row = layout.cards.row + 1 + index;
    const typed = cardField(header);
    return typed ? { row, column: layout.lists.cards.columns.get(typed.key) } : resultIn(row, CARD_COLUMNS, header);
  }
  const figureCell = (key) => figureCells(sheet, layout).find((figure) => figure.key === key)?.cell;
  const resultCell = (skill, header = "Chance") => resultIn(cells.rowOf(skill), SKILL_COLUMNS, header);
  /** The rank that a package sets, or else the one typed. */
  function rankShown(skill) {
    const [, raised] = /^Rank ([\d.]+),/.exec(valueAt(sheet, resultCell(skill, "Also from"))) ?? [];
    return Number(raised ?? valueAt(sheet, cells.skillCell(skill, "Rank")));
  }
  const subtitle = valueAt(sheet, statusCell(layout));
  return {
    ...cells,
    cardCell,
    figureCell,
    resultCell,
    subtitle,
    usedCell: (skill) => ({ row: cells.rowOf(skill), column: layout.usedColumn }),
    /** The line under the name, or "" while it only describes the character. */
    status: /^(Player|NPC)\b/.test(subtitle) ? "" : subtitle,
    problems: valueAt(sheet, problemsCell(sheet, layout)),
    /** Such as "39/39", for HTK, POW, END and MEN, and then the figures under the stats. */
    headline: [
      ...valuesIn(sheet, { ...layout.pools, ...beside(layout.pools) }).flat(),
      ...valuesIn(sheet, { row: layout.purse.row, column: layout.resultColumn, rows: 1, columns: 9 })[0],
    ],
    figure: (key) => valueAt(sheet, figureCell(key)),
    result: (skill, header?) => (header === "Rank" ? rankShown(skill) : valueAt(sheet, resultCell(skill, header))),
    card: (index, header) => valueAt(sheet, cardCell(index, header)),
    item: (item, header) => valueAt(sheet, resultIn(cells.itemCell(item, "Item").row, GEAR_COLUMNS, header)),
  };
}

const emptyWorkbook = new Draft(new Snapshot({ sheets: [], names: [], activeSheet: "" }, [], []));
const surroundings = {
  rules: DEFAULT_RULES,
  rulesSheet: () => emptyWorkbook.rulesSheet(),
  sheetsOf: (kind) => emptyWorkbook.sheetsOf(kind),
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
