import type { UnknownField } from "../../formats/json/unknown-fields";
import { type CellValue, isEmpty } from "../../input/cells";
import { LOOKUP_GROUPS, SETTING_GROUPS } from "../../rules/house/house-rule-list";
import { END_OF_RULES, RULES_TEXT_KEY, settingRowsIn } from "../../rules/house/rules-text";
import {
  endOf,
  headersOf,
  type RulesSheetTitle,
  SHEET_TABLES,
  type TableName,
  type TableRows,
} from "../../rules/house/tables";
import { type Area, area, findLabel, locate, type SheetCells, valueAt, valuesIn } from "../core/cells";
import { storedFieldsOn } from "../core/stored-json";
import { findTable, type Table } from "../core/table";

// The blocks lie one under another, so that inserting or deleting a whole row touches only one of them.

/** A table that is left out is the standard one. */
export interface ListContent {
  tables: Partial<TableRows>;
}

/** Only an older layout has the tables of the Skill list and Equipment sheets. */
export interface RulesContent extends ListContent {
  settings: CellValue[][];
  /** Fields of an imported campaign that no sheet has cells for. */
  otherFields?: UnknownField[];
}

export const SETTING_HEADERS = ["Rule", "Value", "Default", "Source", "What it does"] as const;
export const SOURCE = "Source";
export const OWN_ROWS = "Your own rows";

export const LIST_TITLES = { "skill list": "Skill list", equipment: "Equipment" } as const;
export type ListKind = keyof typeof LIST_TITLES;
export const LIST_KINDS = Object.keys(LIST_TITLES) as ListKind[];

/** Its columns are in the order of `headersOf`, whatever their order on the sheet. */
export interface RuleTable extends Table {
  name: TableName;
  /** Left out if the GM has deleted that column. */
  sourceColumn?: number;
}

export function tablesOn(sheet: SheetCells, title: RulesSheetTitle): RuleTable[] {
  // Each table is sought after the one before, since a GM may call a weapon "Spell".
  let within: Partial<Area> = {};
  return SHEET_TABLES[title].map((name) => {
    const table = findTable(sheet, headersOf(name), endOf(name), within);
    within = { row: table.endRow, column: Math.min(...table.columns.values()), columns: 1 };
    return { ...table, name, sourceColumn: findLabel(sheet, SOURCE, { row: table.headerRow, rows: 1 })?.column };
  });
}

export function cellsInRow(sheet: SheetCells, { columns }: Table, row: number): CellValue[] {
  return [...columns.values()].map((column) => valueAt(sheet, { row, column }));
}

export function readListSheet(sheet: SheetCells, title: RulesSheetTitle): ListContent {
  const rowsOf = (table: Table): CellValue[][] =>
    table.rows.map((row) => cellsInRow(sheet, table, row)).filter((cells) => !cells.every(isEmpty));
  return { tables: Object.fromEntries(tablesOn(sheet, title).map((table) => [table.name, rowsOf(table)])) };
}

/** bt_Rules. It ends with the end label, and under that the row that holds the rules as one text. */
export function settingsArea(sheet: SheetCells): Area {
  const { row, column } = locate(sheet, SETTING_HEADERS[0]);
  return area(row + 1, column, locate(sheet, RULES_TEXT_KEY, { row, column, columns: 1 }).row - row, 2);
}

const TABLE_HINTS: Record<TableName, string> = {
  Weapons: "a character's empty gear cells follow the row of the same name",
  Armour: "its absorption comes off each physical blow",
  Gear: "anything else that is bought and carried",
  Spells: "cast with the skill of the same name, unless another is given. The dice are house defaults",
  Situations: "added to a roll by someone in it, and to a roll against them",
  Ranges: "for missiles",
  Skills: "a character's empty Factor cell follows this list",
};
export const bandOf = (table: TableName): string => `${table}: ${TABLE_HINTS[table]}`;

const NOT_SETTINGS = new Set<CellValue | undefined>([
  ...Object.keys({ ...SETTING_GROUPS, ...LOOKUP_GROUPS }),
  ...SHEET_TABLES.Rules.map(bandOf),
  OWN_ROWS,
  END_OF_RULES,
]);

export function withOtherFields(content: RulesContent, sheet: SheetCells): RulesContent {
  const otherFields = storedFieldsOn(sheet);
  return otherFields.length > 0 ? { ...content, otherFields } : content;
}

export function readRulesSheet(sheet: SheetCells): RulesContent {
  const rows = settingRowsIn(valuesIn(sheet, settingsArea(sheet))) as CellValue[][];
  const settings = rows.filter((cells) => !cells.every(isEmpty) && !NOT_SETTINGS.has(cells[0]));
  return withOtherFields({ settings, ...readListSheet(sheet, "Rules") }, sheet);
}
