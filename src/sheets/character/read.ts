import { type Character, type LedgerLine, withoutBlanks } from "../../character/model/character";
import { type BlockName, type CharacterBlocks, readCharacterBlocks } from "../../formats/grid/character-blocks";
import { checkEveryRow } from "../../formats/grid/character-ranges";
import { withUnknownFields } from "../../formats/json/unknown-fields";
import { type FieldRow, hasEntries, readFieldTable } from "../../formats/tables/field-table";
import { LEDGER_FIELDS } from "../../formats/tables/ledger-fields";
import { findStatsField } from "../../formats/tables/stats-block";
import type { RawGrid } from "../../input/cells";
import { attempt, InputError } from "../../input/errors";
import { readDice } from "../../rules/core/dice";
import type { HouseRules } from "../../rules/house/house-rules";
import { indices, type Position, type SheetCells, valueAt } from "../core/cells";
import { olderLayoutOf } from "../core/descriptor";
import { type CharacterContent, typedIn } from "./content";
import { type Inputs, rawAt, rawIn } from "./inputs";
import { type CharacterLayout, characterLayoutOf } from "./layout";
import { layout1Of } from "./older/layout-1";
import { layout2Of } from "./older/layout-2";

export interface CharacterSheet extends CharacterBlocks {
  cells: SheetCells;
  inputs: Inputs;
  /** Undefined on a sheet of an older layout. */
  layout?: CharacterLayout;
  history: FieldRow<LedgerLine>[];
  carriedFights: string;
}

/** How each released layout finds its inputs. All else about reading is the same for every layout. */
export const OLDER_LAYOUTS = { 1: layout1Of, 2: layout2Of };

export function locateInputs(sheet: SheetCells): Pick<CharacterSheet, "inputs" | "layout"> {
  const older = olderLayoutOf(sheet, OLDER_LAYOUTS);
  if (older) return { inputs: older(sheet) };
  const layout = characterLayoutOf(sheet);
  return { inputs: layout, layout };
}

export const inputsOf = (sheet: SheetCells): Inputs => locateInputs(sheet).inputs;

export const readContent = (sheet: SheetCells): CharacterContent => typedIn(sheet, inputsOf(sheet));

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

export function ledgerLineIn({ when, skill, ...rest }: Partial<LedgerLine>): LedgerLine | undefined {
  return when && skill ? { when, skill, ...rest } : undefined;
}

/** The character as its cells now have it, in any layout. Rows that cannot be read are listed, and left out. */
export function readCharacterSheet(cells: SheetCells): CharacterSheet {
  const { inputs, layout } = locateInputs(cells);
  const rowName = (row: number): string => `${cells.name}, row ${row + 1}`;
  const stats = statCells(cells, inputs);
  const placeOf = (block: BlockName, index: number): string =>
    rowName((block === "stats" ? stats[index]?.row : undefined) ?? inputs[block].row + index);
  function gridOf(name: "skills" | "cards" | "gear" | "history"): RawGrid {
    const block = inputs[name];
    return block
      ? [block.row, ...inputs.lists[name].rows].flatMap((row) => rawIn(cells, { ...block, row, rows: 1 }))
      : [];
  }
  const read = readCharacterBlocks(
    { stats: statsGridOf(cells, inputs), skills: gridOf("skills"), cards: gridOf("cards"), gear: gridOf("gear") },
    placeOf,
  );
  const history = readFieldTable<LedgerLine>(gridOf("history"), LEDGER_FIELDS).rows;
  const { ticked, records, carriedFights } = inputs.kept();
  const character = withoutBlanks<Character>({
    ...read.character,
    name: read.character.name || cells.name,
    notes: String(valueAt(cells, inputs.notes)),
    ticked,
    history: history.flatMap(({ entry }) => ledgerLineIn(entry) ?? []),
    records,
  });
  return {
    ...read,
    character,
    badRows: [...read.badRows, ...inputs.strays(rowName)],
    cells,
    inputs,
    layout,
    history,
    carriedFights: String(carriedFights),
  };
}

/** Errors that the sheet tolerates but an exported file would not. */
function unfitForFile({ cells, inputs, gear, history }: CharacterSheet): string[] {
  const at = (rows: readonly number[], index: number, fault: string): string =>
    `${cells.name}, row ${(rows[index] ?? 0) + 1}: ${fault}`;
  return [
    ...gear.flatMap(({ entry: { damage } }, index) => {
      const dice = damage === undefined ? undefined : attempt(() => readDice(damage, "Damage"));
      return dice instanceof InputError ? at(inputs.lists.gear.rows, index, dice.message) : [];
    }),
    ...history.flatMap(({ entry, faults: [fault] }, index) => {
      const isIncomplete = hasEntries(entry) && !ledgerLineIn(entry);
      const message =
        fault?.error.message ?? (isIncomplete ? "A line of history needs both What and When." : undefined);
      return message ? at(inputs.lists.history.rows, index, message) : [];
    }),
  ];
}

/** The whole character for a file, with the fields that the sheet has no cells for. */
export function templateOf(sheet: CharacterSheet, rules: HouseRules): Character {
  checkEveryRow({ ...sheet, badRows: [...sheet.badRows, ...sheet.badCards, ...unfitForFile(sheet)] }, rules);
  return withUnknownFields(sheet.character, sheet.inputs.unknownFields());
}
