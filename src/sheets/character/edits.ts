import type { Character } from "../../character/model/character";
import { namedItem } from "../../formats/grid/character-blocks";
import { isSkillRow } from "../../formats/grid/character-ranges";
import { hasEntries } from "../../formats/tables/field-table";
import { ITEM_FIELDS } from "../../formats/tables/gear-fields";
import { LEDGER_FIELDS } from "../../formats/tables/ledger-fields";
import { asOpenRow } from "../../formats/tables/stats-block";
import { isEmpty, shown } from "../../input/cells";
import { InputError } from "../../input/errors";
import { nameKey } from "../../input/names";
import { sameJson } from "../../input/same-json";
import { skillKey } from "../../rules/house/skill-key";
import {
  type CharacterContent,
  contentFor,
  fieldRow,
  openRow,
  type Row,
  rowOf,
  skillRow,
  typedIn,
  withoutSpareRows,
} from "./content";
import type { ListName } from "./inputs";
import { type CharacterSheet, ledgerLineIn } from "./read";

// An edit changes only the cells whose meaning changes, so whatever else a player has typed stays as and where it is.

/** `typed`, updated only in the cells where `wanted` differs from `understood`, which is how `typed` was read. */
function patched(typed: Row, understood: Row, wanted: Row): Row {
  const keys = new Set([...Object.keys(typed), ...Object.keys(wanted)]);
  return rowOf([...keys].map((key) => [key, (understood[key] === wanted[key] ? typed[key] : wanted[key]) ?? ""]));
}

/**
 * Matches rows by `keyOf`. An unreadable row is left alone. A new row takes the place of a removed one, or goes last.
 */
function merged(
  typed: readonly Row[],
  understood: readonly (Row | undefined)[],
  wanted: readonly Row[],
  keyOf: (row: Row) => string,
): Row[] {
  const unplaced = new Set(wanted);
  const byKey = new Map<string, Row[]>();
  for (const row of wanted) byKey.set(keyOf(row), [...(byKey.get(keyOf(row)) ?? []), row]);
  const freed: number[] = [];
  const rows = typed.map((row, index) => {
    const known = understood[index];
    if (!known) return row;
    const candidates = byKey.get(keyOf(known)) ?? [];
    // Of rows that share a key, an unchanged one keeps its place.
    const unchanged = candidates.findIndex((candidate) => sameJson(candidate, known));
    const [match] = candidates.splice(Math.max(0, unchanged), 1);
    if (!match) freed.push(index);
    else unplaced.delete(match);
    return match ? patched(row, known, match) : {};
  });
  for (const row of unplaced) rows[freed.shift() ?? rows.length] = row;
  return withoutSpareRows(rows);
}

/** For a list whose order matters. New rows follow the last; if earlier ones have changed, all are written again. */
function inOrder(typed: readonly Row[], understood: readonly (Row | undefined)[], wanted: readonly Row[]): Row[] {
  const known = understood.filter((row) => row !== undefined);
  if (sameJson(known, wanted.slice(0, known.length))) return [...typed, ...wanted.slice(known.length)];
  return [...typed.filter((row, index) => !understood[index] && hasEntries(row)), ...wanted];
}

function listsAfter(
  sheet: CharacterSheet,
  typed: CharacterContent,
  wanted: CharacterContent,
): Record<ListName, () => Row[]> {
  const understoodAs = <Entry>(entry: Entry | undefined | false, row: (entry: Entry) => Row): Row | undefined =>
    entry ? row(entry) : undefined;
  const skills = sheet.table.rows.slice(1).map((row) => understoodAs(isSkillRow(row) && row, skillRow));
  const gear = sheet.gear.map(({ entry }) => (hasEntries(entry) ? fieldRow(namedItem(entry), ITEM_FIELDS) : undefined));
  const open = typed.openRows.map(({ label, value }) => understoodAs(asOpenRow(label, value), openRow));
  const history = sheet.history.map(({ entry }) =>
    understoodAs(ledgerLineIn(entry), (line) => fieldRow(line, LEDGER_FIELDS)),
  );
  const cards = contentFor(sheet.character).cards;
  const text = (row: Row, key: string): string => nameKey(String(row[key] ?? ""));
  return {
    cards: () =>
      Array.from({ length: Math.max(typed.cards.length, wanted.cards.length) }, (_, index) =>
        patched(typed.cards[index] ?? {}, cards[index] ?? {}, wanted.cards[index] ?? {}),
      ),
    skills: () => merged(typed.skills, skills, wanted.skills, (row) => skillKey(String(row.Skill))),
    gear: () => merged(typed.gear, gear, wanted.gear, (row) => `${text(row, "name")}\n${text(row, "fromPackage")}`),
    openRows: () => merged(typed.openRows, open, wanted.openRows, (row) => text(row, "label")),
    history: () => inOrder(typed.history, history, wanted.history),
  };
}

/** What the sheet must hold for its character to become `next`. */
export function contentAfter(sheet: CharacterSheet, next: Character): CharacterContent {
  const typed = typedIn(sheet.cells, sheet.inputs);
  const before = contentFor(sheet.character);
  const wanted = contentFor(next);
  const unreadable = sheet.table.rows.findIndex((row) => row instanceof InputError);
  const fault = sheet.table.rows[unreadable];
  // The row may hold a package's share of a skill, which would be left behind.
  if (fault instanceof InputError && !sameJson(sheet.character.packages, next.packages))
    throw new InputError(`${sheet.places.skillsRow(unreadable)}: ${fault.message} Put that right first.`);
  if (sheet.character.purse === undefined && next.purse !== undefined && !isEmpty(typed.details.purse))
    throw new InputError(`${sheet.cells.name}: Purse is ${shown(typed.details.purse)}. Type it as a number first.`);

  const lists = listsAfter(sheet, typed, wanted);
  const list = (name: ListName): Row[] => (sameJson(before[name], wanted[name]) ? typed[name] : lists[name]());
  const isRestated = ([path]: (typeof typed.unknownFields)[number]): boolean =>
    wanted.unknownFields.some(([other]) => sameJson(other, path));
  return {
    details: patched(typed.details, before.details, wanted.details),
    cards: list("cards"),
    skills: list("skills"),
    gear: list("gear"),
    openRows: list("openRows"),
    history: list("history"),
    notes: before.notes === wanted.notes ? typed.notes : wanted.notes,
    ticked: wanted.ticked,
    records: wanted.records,
    carriedFights: typed.carriedFights,
    unknownFields: [...typed.unknownFields.filter((field) => !isRestated(field)), ...wanted.unknownFields],
  };
}
