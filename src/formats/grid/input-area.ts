import { isBlank, type RawGrid } from "../../input/cells";
import { InputError } from "../../input/errors";
import { STATS } from "../../rules/building/stats";
import { DETAIL_SECTIONS } from "../tables/detail-fields";
import { CARD_FIELDS, ITEM_FIELDS } from "../tables/gear-fields";
import { typedColumnsIn, type TypedHeading } from "../tables/headings";
import { SKILL_HEADERS, SKILL_HEADINGS } from "../tables/skill-columns";
import { END_OF_SKILLS } from "../tables/skill-table";
import type { BlockName } from "./character-blocks";

// A character sheet's inputs are one rectangle, which a name such as bt_Kay covers: a first row of facts about the
// sheet, then the cards, the skills, the gear and the stats, one under another.

/** The labels by which one layout's rectangle is read. They never change once it is released. */
export interface InputFormat {
  /** Its first cell. */
  top: string;
  /** The fields typed at the top of the sheet, grouped by row. Their cells among the stats are links to those. */
  topRows: readonly (readonly string[])[];
  cardColumns: number;
  skillColumns: number;
  skillsEnd: string;
  gearTitle?: string;
  gearEnd: string;
  statsHeader: readonly string[];
  /** The headings among the stats. */
  sections: readonly string[];
  statsEnd: string;
}

/** The detail that holds what each pool has lost. */
export const LOSSES = { HTK: "wounds", POW: "powWounds", END: "endSpent", MEN: "menSpent" } as const;

export const SECTIONS = {
  identity: "Who and where",
  stats: "Stats",
  openRows: "Packages, advantages, adjustments",
} as const;

export const INPUT_FORMAT = {
  top: "Bardic Tales character inputs",
  topRows: [["name"], STATS, ["wounds"], ["powWounds"], ["endSpent"], ["menSpent", "purse"]],
  cardColumns: CARD_FIELDS.length,
  skillColumns: SKILL_HEADERS.length,
  skillsEnd: END_OF_SKILLS,
  gearEnd: "End of the gear",
  statsHeader: ["Details", "Value"],
  sections: [...Object.values(SECTIONS), ...Object.keys(DETAIL_SECTIONS)],
  statsEnd: "End of the details",
} as const satisfies InputFormat;

/** From a block's header, or the first of the stats, to the row that closes it. */
export interface RowSpan {
  first: number;
  last: number;
}

export type InputSpans = Record<BlockName, RowSpan>;

/** A row with this many headings is a header, and not a player's entries that happen to match. */
const LEAST_HEADINGS = 5;

/**
 * A player may call a skill or an item anything, an end label included. So each block is known by its whole header
 * row, and its end is the last such label before the next header.
 */
export function inputSpansIn(grid: RawGrid, format: InputFormat): InputSpans {
  function found(row: number, what: string): number {
    if (row >= 0) return row;
    throw new InputError(`The sheet has lost ${what}. Undo the change, or type it back where it was.`);
  }
  const after = (start: number, what: string, isIt: (cells: readonly unknown[]) => boolean): number =>
    found(
      grid.findIndex((cells, row) => row > start && isIt(cells)),
      what,
    );
  const header = (start: number, what: string, headings: readonly TypedHeading[]): number =>
    after(start, `the header row of its ${what}`, (cells) => typedColumnsIn(cells, headings).size >= LEAST_HEADINGS);
  const closing = (first: number, next: number, label: string): RowSpan => ({
    first,
    last: found(
      grid.findLastIndex(([cell], row) => row > first && row < next && cell === label),
      `its label "${label}"`,
    ),
  });

  const cards = header(0, "action cards", CARD_FIELDS);
  const skills = header(cards, "skills", SKILL_HEADINGS);
  const gear = header(skills, "gear", ITEM_FIELDS);
  const { statsHeader, statsEnd } = format;
  const stats = after(gear, `its heading "${statsHeader.join('" and "')}"`, (cells) =>
    statsHeader.every((label, order) => (order === 0 ? cells[0] === label : cells.includes(label))),
  );
  return {
    cards: { first: cards, last: skills - 1 },
    skills: closing(skills, gear, format.skillsEnd),
    gear: closing(gear, stats, format.gearEnd),
    stats: { first: stats + 1, last: after(stats, `its label "${statsEnd}"`, ([cell]) => cell === statsEnd) },
  };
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
export function straysIn(
  grid: RawGrid,
  spans: InputSpans,
  format: InputFormat,
  placeOf: (row: number) => string,
): string[] {
  const { cards, skills, gear, stats } = spans;
  function between(after: number, before: number, where: string): string[] {
    const isStray = (cell: unknown): boolean => !isBlank(cell) && cell !== format.gearTitle;
    const index = grid.slice(after + 1, before).findIndex((cells) => cells.some(isStray));
    return index < 0 ? [] : [`${placeOf(after + 1 + index)}: this is ${where}, where it does not count.`];
  }
  function unheaded({ first, last }: RowSpan, wanted: readonly TypedHeading[]): string[] {
    const found = typedColumnsIn(grid[first] ?? [], wanted);
    const lost = wanted.find(({ key }) => !found.has(key));
    if (!lost) return [];
    const known = new Set(found.values());
    const isUnread = (cell: unknown, column: number): boolean => !known.has(column) && !isBlank(cell);
    return grid.slice(first + 1, last).some((cells) => cells.some(isUnread))
      ? [`${placeOf(first)}: the heading "${lost.label}" is gone, so what is typed under it does not count.`]
      : [];
  }
  return [
    ...between(0, cards.first, "above the action cards"),
    ...between(skills.last, gear.first, "below the end of the skill list"),
    ...between(gear.last, stats.first - 1, "below the end of the gear"),
    ...unheaded(cards, CARD_FIELDS.slice(0, format.cardColumns)),
    ...unheaded(skills, SKILL_HEADINGS.slice(0, format.skillColumns)),
    ...unheaded(gear, ITEM_FIELDS),
  ];
}
