import { type ActionCard, type Character, type Item, withoutBlanks } from "../../character/model/character";
import type { RawGrid } from "../../input/cells";
import { LIMITS } from "../../input/limits";
import { type FieldRow, hasEntries, readFieldTable } from "../tables/field-table";
import { CARD_FIELDS, type CardCells, cardOf, ITEM_FIELDS } from "../tables/gear-fields";
import { namesAmong } from "../tables/name-lists";
import { type CharacterRanges, type Places, readCharacterRanges } from "./character-ranges";

export type BlockName = "stats" | "skills" | "cards" | "gear";

/** The inputs of a sheet's figures. The pane and the sheet's own formulas both read them here, so they always agree. */
export interface CharacterBlocks extends CharacterRanges {
  cards: FieldRow<ActionCard>[];
  gear: FieldRow<Item>[];
  /** A bad cell on a card spoils that card alone, so these are apart from `badRows`. */
  badCards: string[];
}

export const namedItem = (entry: Partial<Item>): Item => ({ ...entry, name: entry.name ?? "Unnamed item" });

/** Each table starts at its header row. `placeOf` names a row of a block in messages. */
export function readCharacterBlocks(
  grids: Record<BlockName, RawGrid>,
  placeOf: (block: BlockName, row: number) => string,
): CharacterBlocks {
  const places: Places = { statsRow: (row) => placeOf("stats", row), skillsRow: (row) => placeOf("skills", row) };
  const ranges = readCharacterRanges(grids.stats, grids.skills, places);
  const isSkill = namesAmong(grids.skills.map((cells) => cells[ranges.table.columns.get("Skill") ?? 0]));
  const cardTable = readFieldTable<CardCells>(grids.cards, CARD_FIELDS);
  const cards = cardTable.rows.map((row): FieldRow<ActionCard> => ({ ...row, entry: cardOf(row.entry, isSkill) }));
  const gear = readFieldTable<Item>(grids.gear, ITEM_FIELDS);
  const faultsIn = <Entry>(block: BlockName, rows: FieldRow<Entry>[]): string[] =>
    rows.flatMap(({ faults }, row) => faults.map(({ error }) => `${placeOf(block, row + 1)}: ${error.message}`));

  const actions = cards.map(({ entry }) => entry);
  const equipment = gear.rows.flatMap(({ entry }) => (hasEntries(entry) ? namedItem(entry) : []));
  const overLimit =
    equipment.length > LIMITS.listEntries
      ? [`${placeOf("gear", 0)}: there are ${equipment.length} items; the limit is ${LIMITS.listEntries}.`]
      : [];
  const lists = withoutBlanks<Partial<Character>>({
    equipment,
    actions: actions.slice(0, actions.findLastIndex(hasEntries) + 1),
  });
  return {
    ...ranges,
    character: { ...ranges.character, ...lists },
    problems: [
      ...ranges.problems,
      ...cardTable.headingProblems.map((problem) => `${placeOf("cards", 0)}: ${problem}`),
      ...gear.headingProblems.map((problem) => `${placeOf("gear", 0)}: ${problem}`),
      ...overLimit,
    ],
    badRows: [...ranges.badRows, ...faultsIn("gear", gear.rows)],
    cards,
    gear: gear.rows,
    badCards: faultsIn("cards", cards),
  };
}
