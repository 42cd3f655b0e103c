import { isBlank, type RawGrid } from "../../input/cells";
import { InputError } from "../../input/errors";
import { STATS } from "../../rules/building/stats";
import type { Field } from "../tables/detail-fields";
import { fieldColumnsIn } from "../tables/field-table";
import { CARD_FIELDS, ITEM_FIELDS } from "../tables/gear-fields";
import { isSkillHeader, SKILL_HEADERS, skillColumnsIn } from "../tables/skill-columns";
import { END_OF_SKILLS } from "../tables/skill-table";
import type { BlockName } from "./character-blocks";

// A character sheet's inputs are one rectangle, which a name such as bt_Kay covers: a first row of facts about the
// sheet, then the cards, the skills, the gear and the stats, one under another.

/** Saved workbooks are read by these labels, so they never change within a layout version. */
export const INPUT_LABELS = {
  top: "Bardic Tales inputs",
  gear: "Weapons, armour and gear",
  gearEnd: "End of the gear",
  stats: "Stats and details",
  statsEnd: "End of the details",
} as const;

/** What each of HTK, POW, END and MEN has lost. */
export const LOSSES = ["wounds", "powWounds", "endSpent", "menSpent"] as const;

/** Fields that are typed at the top of the sheet, a row of it each. Their cells among the stats are links to there. */
export const TOP_ROWS = [["name"], STATS, [...LOSSES, "purse"]] as const;

/** From a block's header, or the first of the stats, to the row that closes it. */
export interface RowSpan {
  first: number;
  last: number;
}

export type InputSpans = Record<BlockName, RowSpan>;

const isHeaderOf = (fields: readonly Field[]) => (row: readonly unknown[]) => fieldColumnsIn(row, fields).size > 2;

/** Each label is sought only after the one before it, since a user may type any of them as a name. */
export function inputSpansIn(grid: RawGrid): InputSpans {
  let row = 0;
  function next(what: string, isIt: (cells: readonly unknown[]) => boolean): number {
    do row++;
    while (row < grid.length && !isIt(grid[row] ?? []));
    if (row < grid.length) return row;
    throw new InputError(`The sheet has lost ${what}. Undo the change, or type it back where it was.`);
  }
  const label = (text: string): number => next(`its label "${text}"`, ([first]) => first === text);

  const cards = next("the header row of its action cards", isHeaderOf(CARD_FIELDS));
  const skills = { first: next("the header row of its skills", isSkillHeader), last: label(END_OF_SKILLS) };
  const gear = {
    first: next("the header row of its gear", isHeaderOf(ITEM_FIELDS)),
    last: label(INPUT_LABELS.gearEnd),
  };
  const stats = { first: label(INPUT_LABELS.stats) + 1, last: label(INPUT_LABELS.statsEnd) };
  return { cards: { first: cards, last: skills.first - 1 }, skills, gear, stats };
}

/** The rows to read. The cards have no end marker: a thin empty row parts them from the skills, for sorting. */
export function blockGridsIn(grid: RawGrid, { stats, skills, cards, gear }: InputSpans): Record<BlockName, RawGrid> {
  return {
    stats: grid.slice(stats.first, stats.last),
    skills: grid.slice(skills.first, skills.last),
    cards: grid.slice(cards.first, cards.last + 1),
    gear: grid.slice(gear.first, gear.last),
  };
}

/** What is typed where it does not count: between the blocks, or under a heading that has been typed over. */
export function straysIn(grid: RawGrid, spans: InputSpans, placeOf: (row: number) => string): string[] {
  const { cards, skills, gear, stats } = spans;
  function between(after: number, before: number, where: string): string[] {
    const isStray = (cell: unknown): boolean => !isBlank(cell) && cell !== INPUT_LABELS.gear;
    const index = grid.slice(after + 1, before).findIndex((cells) => cells.some(isStray));
    return index < 0 ? [] : [`${placeOf(after + 1 + index)}: this is ${where}, where it does not count.`];
  }
  function unheaded(
    { first, last }: RowSpan,
    found: ReadonlyMap<string, number>,
    wanted: readonly Heading[],
  ): string[] {
    const lost = wanted.find(({ key }) => !found.has(key));
    if (!lost) return [];
    const known = new Set(found.values());
    const isUnread = (cell: unknown, column: number): boolean => !known.has(column) && !isBlank(cell);
    return grid.slice(first + 1, last).some((cells) => cells.some(isUnread))
      ? [`${placeOf(first)}: the heading "${lost.label}" is gone, so what is typed under it does not count.`]
      : [];
  }
  const header = ({ first }: RowSpan): readonly unknown[] => grid[first] ?? [];
  return [
    ...between(0, cards.first, "above the action cards"),
    ...between(skills.last, gear.first, "below the end of the skill list"),
    ...between(gear.last, stats.first - 1, "below the end of the gear"),
    ...unheaded(cards, fieldColumnsIn(header(cards), CARD_FIELDS), CARD_FIELDS),
    ...unheaded(skills, skillColumnsIn(header(skills)), SKILL_HEADINGS),
    ...unheaded(gear, fieldColumnsIn(header(gear), ITEM_FIELDS), ITEM_FIELDS),
  ];
}

type Heading = Pick<Field, "key" | "label">;
const SKILL_HEADINGS = SKILL_HEADERS.map((label): Heading => ({ key: label, label }));
