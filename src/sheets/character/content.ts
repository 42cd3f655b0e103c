import type { Character } from "../../character/model/character";
import { characterSchema } from "../../formats/json/schemas/character";
import { type UnknownField, unknownFieldsOf } from "../../formats/json/unknown-fields";
import { cellFor, DETAIL_FIELDS, type Field } from "../../formats/tables/detail-fields";
import { hasEntries } from "../../formats/tables/field-table";
import { CARD_FIELDS, cardCells, ITEM_FIELDS } from "../../formats/tables/gear-fields";
import { LEDGER_FIELDS } from "../../formats/tables/ledger-fields";
import { SKILL_HEADERS } from "../../formats/tables/skill-columns";
import { skillRowCells, type SkillRow, skillRowsOf } from "../../formats/tables/skill-table";
import { openRowsOf } from "../../formats/tables/stats-block";
import { type CellValue, isEmpty } from "../../input/cells";
import { type SheetCells, valueAt } from "../core/cells";
import { entriesInRow, type Table } from "../core/table";
import type { Inputs, StoredData, ListName } from "./inputs";

/** The filled cells of one row of a list, by their column's key. */
export type Row = Record<string, CellValue>;

/** Everything typed on a character sheet, as it was typed. A list keeps its order and the gaps in it. */
export interface CharacterContent extends Record<ListName, Row[]>, StoredData, Pick<Inputs, "hasCopiedWeapons"> {
  /** The stats and details, by key. */
  details: Row;
  notes: CellValue;
  unknownFields: UnknownField[];
}

export function rowOf(cells: Iterable<readonly [string, CellValue]>): Row {
  return Object.fromEntries([...cells].filter(([, value]) => !isEmpty(value)));
}

export const withoutSpareRows = (rows: readonly Row[]): Row[] => rows.slice(0, rows.findLastIndex(hasEntries) + 1);

export function fieldRow<Entry extends object>(entry: Entry, fields: readonly Field<keyof Entry & string>[]): Row {
  return rowOf(
    fields.map(({ key, read }) => {
      const cell = cellFor(entry[key] as CellValue | undefined);
      // In most columns 0 means the same as an empty cell, so it is left empty.
      return [key, cell === 0 && read(0) === undefined ? "" : cell];
    }),
  );
}

export function skillRow(row: SkillRow): Row {
  const cells = skillRowCells(row);
  return rowOf(SKILL_HEADERS.map((header, index) => [header, cells[index] ?? ""]));
}

export const openRow = ([label, value]: [string, CellValue]): Row => rowOf(Object.entries({ label, value }));

export function contentFor(character: Character, carriedFights: string = ""): CharacterContent {
  const { stats, actions = [], equipment = [], history = [], ticked = [], notes = "", records } = character;
  return {
    details: { ...fieldRow(character, DETAIL_FIELDS), ...stats },
    cards: actions.map((card) => fieldRow(cardCells(card), CARD_FIELDS)),
    skills: skillRowsOf(character).map(skillRow),
    gear: equipment.map((item) => fieldRow(item, ITEM_FIELDS)),
    openRows: openRowsOf(character).map(openRow),
    history: history.map((entry) => fieldRow(entry, LEDGER_FIELDS)),
    notes,
    ticked,
    records,
    carriedFights,
    unknownFields: unknownFieldsOf(character, characterSchema),
  };
}

export function typedIn(sheet: SheetCells, inputs: Inputs): CharacterContent {
  const { lists, details, notes, hasCopiedWeapons } = inputs;
  const rowsIn = (list: Table): Row[] => withoutSpareRows(list.rows.map((row) => entriesInRow(sheet, list, row)));
  return {
    details: rowOf([...details].map(([key, cell]) => [key, valueAt(sheet, cell)])),
    cards: rowsIn(lists.cards),
    skills: rowsIn(lists.skills),
    gear: rowsIn(lists.gear),
    openRows: rowsIn(lists.openRows),
    history: rowsIn(lists.history),
    notes: valueAt(sheet, notes),
    ...inputs.kept(),
    unknownFields: inputs.unknownFields(),
    ...(hasCopiedWeapons && { hasCopiedWeapons }),
  };
}
