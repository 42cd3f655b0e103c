import { type LedgerLine, type Character, withoutBlanks } from "../../character/model/character";
import { type BlockName, type CharacterBlocks, readCharacterBlocks } from "../../formats/grid/character-blocks";
import { checkEveryRow } from "../../formats/grid/character-ranges";
import { straysIn } from "../../formats/grid/input-area";
import { type UnknownField, withUnknownFields } from "../../formats/json/unknown-fields";
import { type FieldRow, hasEntries, readFieldTable } from "../../formats/tables/field-table";
import { findStatsField } from "../../formats/tables/stats-block";
import { type RawGrid } from "../../input/cells";
import { ErrorCell } from "../../input/error-cell";
import { attempt, InputError } from "../../input/errors";
import { readDice } from "../../rules/core/dice";
import type { HouseRules } from "../../rules/house/house-rules";
import { type Area, area, errorAt, indices, type Position, type SheetCells, valueAt } from "../core/cells";
import { markerOn } from "../core/descriptor";
import { jsonAt, storedFieldsOn } from "../core/stored-json";
import { type CharacterContent, TICK_SEPARATOR, typedIn } from "./content";
import type { Inputs } from "./inputs";
import { type CharacterLayout, characterLayoutOf, HISTORY_FIELDS } from "./layout";
import { layout1Of } from "./layout-1";

export interface CharacterSheet extends CharacterBlocks {
  cells: SheetCells;
  inputs: Inputs;
  /** Undefined on a sheet of an older layout. */
  layout?: CharacterLayout;
  history: FieldRow<LedgerLine>[];
  carriedFights: string;
}

const rawAt = (sheet: SheetCells, cell: Position): unknown =>
  errorAt(sheet, cell) ? new ErrorCell(String(valueAt(sheet, cell))) : valueAt(sheet, cell);

function rawIn(sheet: SheetCells, { row, column, rows, columns }: Area): RawGrid {
  return indices(row, rows).map((inRow) =>
    indices(column, columns).map((inColumn) => rawAt(sheet, { row: inRow, column: inColumn })),
  );
}

const withoutLastRow = (block: Area): Area => ({ ...block, rows: block.rows - 1 });

/** The cell to read for each row of the stats. A link is passed over, since it may not have been calculated yet. */
function statCells(sheet: SheetCells, { stats, details, lists }: Inputs): Position[] {
  return indices(stats.row, stats.rows).map((row) => {
    const key = lists.openRows.rows.includes(row) ? undefined : findStatsField(valueAt(sheet, { ...stats, row }))?.key;
    return details.get(key ?? "") ?? { row, column: stats.column + 1 };
  });
}

/** The stats range as a function receives it. */
export function statsGridOf(sheet: SheetCells, inputs: Inputs): RawGrid {
  return statCells(sheet, inputs).map((cell, index) => [
    rawAt(sheet, { row: inputs.stats.row + index, column: inputs.stats.column }),
    rawAt(sheet, cell),
  ]);
}

const isLayout1 = (sheet: SheetCells): boolean => markerOn(sheet)?.version === 1;

export const inputsOf = (sheet: SheetCells): Inputs => (isLayout1(sheet) ? layout1Of(sheet) : characterLayoutOf(sheet));

/** The character as its cells now have it, in any layout. Rows that cannot be read are listed, and left out. */
export function readCharacterSheet(cells: SheetCells): CharacterSheet {
  const layout = isLayout1(cells) ? undefined : characterLayoutOf(cells);
  const inputs = layout ?? layout1Of(cells);
  const rowName = (row: number): string => `${cells.name}, row ${row + 1}`;
  const stats = statCells(cells, inputs);
  const placeOf = (block: BlockName, index: number): string =>
    rowName((block === "stats" ? stats[index]?.row : undefined) ?? inputs[block].row + index);
  const read = readCharacterBlocks(
    {
      stats: statsGridOf(cells, inputs),
      skills: rawIn(cells, withoutLastRow(inputs.skills)),
      cards: rawIn(cells, layout ? inputs.cards : withoutLastRow(inputs.cards)),
      gear: rawIn(cells, withoutLastRow(inputs.gear)),
    },
    placeOf,
  );
  const strays = layout
    ? straysIn(rawIn(cells, layout.all), layout.spans, (row) => rowName(layout.all.row + row))
    : straysBelow(cells, inputs.skills, rowName);

  const history = readFieldTable<LedgerLine>(
    layout ? rawIn(cells, withoutLastRow(layout.history)) : [],
    HISTORY_FIELDS,
  ).rows;
  const textAt = (cell: Position | undefined): string => (cell ? String(valueAt(cells, cell)) : "");
  const character = withoutBlanks<Character>({
    ...read.character,
    name: read.character.name || cells.name,
    notes: textAt(inputs.texts.notes),
    ticked: textAt(inputs.texts.ticked)
      .split(TICK_SEPARATOR)
      .map((name) => name.trim())
      .filter(Boolean),
    history: history.flatMap(({ entry }) => advanceIn(entry) ?? []),
  });
  return {
    ...read,
    character,
    badRows: [...read.badRows, ...strays],
    cells,
    inputs,
    layout,
    history,
    carriedFights: textAt(inputs.texts.carriedFights),
  };
}

export function advanceIn({ when, skill, ...rest }: Partial<LedgerLine>): LedgerLine | undefined {
  return when && skill ? { when, skill, ...rest } : undefined;
}

function straysBelow(sheet: SheetCells, skills: Area, rowName: (row: number) => string): string[] {
  const end = skills.row + skills.rows;
  const rows = rawIn(sheet, area(end, skills.column, sheet.values.length - end, skills.columns));
  const stray = rows.findIndex((row) => row.some((cell) => cell !== ""));
  return stray < 0
    ? []
    : [`${rowName(end + stray)}: this is below the end of the skill list, where it does not count.`];
}

function unknownFieldsOn(sheet: SheetCells, layout: CharacterLayout | undefined): UnknownField[] {
  return layout ? ((jsonAt(sheet, layout.unknownFields) ?? []) as UnknownField[]) : storedFieldsOn(sheet);
}

export function readContent(sheet: SheetCells): CharacterContent {
  const layout = characterLayoutOf(sheet);
  return { ...typedIn(sheet, layout), unknownFields: unknownFieldsOn(sheet, layout) };
}

/** What the sheet can work around, but a file cannot hold. */
function unfitForFile({ cells, inputs, gear, history }: CharacterSheet): string[] {
  const at = (rows: readonly number[], index: number, fault: string): string =>
    `${cells.name}, row ${(rows[index] ?? 0) + 1}: ${fault}`;
  return [
    ...gear.flatMap(({ entry: { damage } }, index) => {
      const dice = damage === undefined ? undefined : attempt(() => readDice(damage, "Damage"));
      return dice instanceof InputError ? at(inputs.lists.gear.rows, index, dice.message) : [];
    }),
    ...history.flatMap(({ entry, faults: [fault] }, index) => {
      const isIncomplete = hasEntries(entry) && !advanceIn(entry);
      const message =
        fault?.error.message ?? (isIncomplete ? "A line of history needs a skill and a date." : undefined);
      return message ? at(inputs.lists.history.rows, index, message) : [];
    }),
  ];
}

/** The whole character for a file, with the fields that the sheet has no cells for. */
export function templateOf(sheet: CharacterSheet, rules: HouseRules): Character {
  checkEveryRow({ ...sheet, badRows: [...sheet.badRows, ...sheet.badCards, ...unfitForFile(sheet)] }, rules);
  return withUnknownFields(sheet.character, unknownFieldsOn(sheet.cells, sheet.layout));
}
