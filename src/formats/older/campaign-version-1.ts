import * as z from "zod";
import { type CellValue, isEmpty } from "../../input/cells";
import { LIMITS } from "../../input/limits";
import { freeName } from "../../input/names";
import { rulesOf } from "../../rules/house/rule-book";
import { cell, header, list } from "../json/file-formats";
import { type CampaignFile, campaignSchema } from "../json/schemas/campaign";
import { characterSchema } from "../json/schemas/character";
import type { LogRow } from "../json/schemas/fight";
import { itemSchema } from "../json/schemas/item";
import type { ListedCells } from "../json/schemas/listing";
import { packageSchema } from "../json/schemas/package";
import { name, optional } from "../json/schemas/parts";
import type { RosterContent } from "../json/schemas/roster";
import { isRecord } from "../json/unknown-fields";
import { logFromVersion1 } from "./fight-version-1";
import { followingTheRules, type Gear } from "./gear-version-1";
import { fromVersion1 } from "./rules-version-1";

export const campaignVersion1Schema = z.looseObject({
  ...header("campaign"),
  characters: list(characterSchema, LIMITS.characters),
  ...optional({
    packages: list(packageSchema, LIMITS.characters),
    rules: z.record(z.string(), z.union([z.string(), z.number()])),
    tables: z.record(z.string(), list(list(cell, 10), 2000)),
    /** The GM's own roster columns, for each character in turn. */
    rosterNotes: list(z.array(z.tuple([z.string(), cell])), LIMITS.characters),
    log: z.array(list(cell, 10)),
    fights: list(z.looseObject({ name, rows: z.array(list(cell)) })),
  }),
});

/** Two values under one header each get a column. */
function cellsOf(pairs: readonly (readonly [string, CellValue])[]): ListedCells {
  const cells = new Map<string, CellValue>();
  for (const [heading, value] of pairs)
    if (!isEmpty(value))
      cells.set(
        freeName([...cells.keys()], (suffix) => heading + suffix),
        value,
      );
  return Object.fromEntries(cells);
}

function rosterOf(tabs: readonly string[], notes: readonly [string, CellValue][][]): RosterContent {
  const given = tabs.map((_, index) => cellsOf(notes[index] ?? []));
  return {
    rows: tabs.map((sheet, index) => ({ sheet, cells: { Status: "active", ...given[index] } })),
    ownColumns: [...new Set(given.flatMap(Object.keys))],
  };
}

const LOG_HEADERS = ["When", "Who", "What happened"];
const logLineOf = (cells: readonly CellValue[]): ListedCells =>
  cellsOf(cells.map((value, column) => [LOG_HEADERS[column] ?? `Column ${column + 1}`, value]));

/** Parses an event's JSON from one or more cells, and returns anything typed after it separately. */
function eventIn(cells: readonly CellValue[]): { event?: Record<string, unknown>; after: readonly CellValue[] } {
  for (let count = 1; count <= cells.length; count++) {
    try {
      const event: unknown = JSON.parse(cells.slice(0, count).join(""));
      if (isRecord(event)) return { event, after: cells.slice(count) };
    } catch {
      // It may go on in the next cell.
    }
  }
  return { after: cells };
}

/** A row with no event is a further line of the entry above. */
function fightLogOf(
  tab: string,
  rows: readonly CellValue[][],
  tabOf: (character: CellValue) => string | undefined,
): LogRow[] {
  const log: LogRow[] = [];
  const linked: number[] = [];
  for (const cells of rows) {
    const [number, count, headline = "", character = ""] = cells;
    const { event, after } = eventIn(cells.slice(4));
    if (event) {
      if (!isEmpty(character)) linked.push(Number(number));
      log.push({
        number: Number(number) || 0,
        count: Number(count) || 0,
        headline: String(headline),
        sheet: tabOf(character),
        event,
      });
    }
    const line = (event ? after : cells)
      .filter((value) => !isEmpty(value))
      .join(" ")
      .trim();
    const entry = log.at(-1);
    if (entry && line) (entry.working ??= []).push(line);
  }
  return logFromVersion1(tab, log, linked);
}

/** Renames an unknown field of a version 1 file if version 2 uses that name. */
export const withoutClash = (used: readonly string[], key: string): string =>
  used.includes(key) ? `${key} (version 1)` : key;

function passedThrough<Fields extends object>(fields: Fields, used: readonly string[]): Fields {
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [withoutClash(used, key), value])) as Fields;
}

export function campaignFromVersion1(old: z.infer<typeof campaignVersion1Schema>): CampaignFile {
  const { characters, packages = [], rules = {}, tables, rosterNotes = [], log = [], fights = [], ...unknown } = old;
  const book = fromVersion1({ settings: Object.entries(rules), tables });
  const houseRules = rulesOf(book);
  const tabs: string[] = [];
  for (const character of characters) tabs.push(freeName(tabs, (suffix) => character.name + suffix));
  function tabOf(character: CellValue): string | undefined {
    const [tab, rival] = tabs.filter((_, index) => characters[index]?.name === character);
    return rival === undefined ? tab : undefined;
  }
  return {
    ...passedThrough(unknown, Object.keys(campaignSchema.shape)),
    characters: characters.map((character, index) => ({
      ...passedThrough(character, ["tab", "carriedFights"]),
      ...(character.equipment && {
        equipment: character.equipment.map((item) => itemSchema.parse(followingTheRules(item as Gear, houseRules))),
      }),
      tab: tabs[index],
    })),
    packages: packages.map((design) => passedThrough(design, ["tab"])),
    rules,
    tables: book.tables,
    roster: rosterOf(tabs, rosterNotes),
    fights: fights.map(({ name: tab, rows, ...others }) => ({
      ...passedThrough(others, ["tab", "log"]),
      tab,
      log: fightLogOf(tab, rows, tabOf),
    })),
    logs: log.length > 0 ? [{ rows: log.map(logLineOf) }] : [],
  };
}
