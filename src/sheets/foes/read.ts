import { WEAPON_TYPES } from "../../character/model/character";
import { type Foe, type FoeAttack, OTHER_SAVES } from "../../character/play/foe";
import type { FoesContent } from "../../formats/json/schemas/foes";
import type { ListedCells } from "../../formats/json/schemas/listing";
import { type CellValue, isEmpty, readFlag, readNumber, readText, readWord } from "../../input/cells";
import { attempt, InputError } from "../../input/errors";
import { AMOUNT, type Bounds, MODIFIER, WSD } from "../../input/limits";
import { findByName } from "../../input/names";
import { TYPED_SPD } from "../../rules/building/ordinary-person";
import { diceText, readDice } from "../../rules/core/dice";
import { findLabel, type SheetCells } from "../core/cells";
import { entryValue } from "../listing/entries";
import { Listing, type ListingLayout, locateUnderMarker } from "../listing/listing";
import {
  ATTACK_NUMBERS,
  ATTACK_PARTS,
  attackHeader,
  type AttackPart,
  BODY_HEADERS,
  DEFAULTS_LABEL,
  FOE_HEADER,
  FOES_LAYOUT,
  MIND_HEADERS,
  SAVE_HEADERS,
  STANDARD_DEFAULTS,
} from "./layout";

const POOL: Bounds = { ...AMOUNT, min: 1 };
const SPEED: Bounds = { ...TYPED_SPD, whole: true };

export function readFoesSheet(
  sheet: SheetCells,
  layout: ListingLayout = FOES_LAYOUT,
  defaultsLabel: string = DEFAULTS_LABEL,
): FoesContent {
  const listing = new Listing(sheet, layout);
  const defaultsRow = findLabel(sheet, defaultsLabel, { rows: listing.headerRow })?.row;
  return {
    defaults: defaultsRow === undefined ? {} : listing.cellsOn(defaultsRow, [FOE_HEADER]),
    ownColumns: listing.ownColumns,
    rows: listing.rows.map((row) => listing.cellsOn(row)),
    jottings: listing.marginNotes(defaultsRow),
  };
}

/** A second or third attack falls back on the first one's default. */
function defaultUnder(header: string, defaults: ListedCells): CellValue {
  const first = header.replace(/ \d$/, " 1");
  return entryValue(defaults[header] ?? defaults[first] ?? STANDARD_DEFAULTS[first]);
}

/** The attacks of which anything is typed, or else the first. */
function attacksIn(cells: ListedCells): number[] {
  const typed = ATTACK_NUMBERS.filter((attack) => ATTACK_PARTS.some((part) => attackHeader(part, attack) in cells));
  return typed.length > 0 ? typed : [1];
}

/**
 * Fills in the defaults that differ between two sheets, so that a row moved from one to the other stays the same foe.
 */
export function withOwnDefaults(cells: ListedCells, from: ListedCells | undefined, to: ListedCells = {}): ListedCells {
  if (!from || foeName(cells) === "") return cells;
  const attackHeaders = attacksIn(cells).flatMap((attack) => ATTACK_PARTS.map((part) => attackHeader(part, attack)));
  const differing = [...BODY_HEADERS, ...MIND_HEADERS, ...SAVE_HEADERS, ...attackHeaders].filter(
    (header) => defaultUnder(header, from) !== defaultUnder(header, to),
  );
  return { ...Object.fromEntries(differing.map((header) => [header, defaultUnder(header, from)])), ...cells };
}

/** @throws InputError naming the column that cannot be read. */
export function foeOf(name: string, cells: ListedCells, defaults: ListedCells): Foe {
  const cell = (header: string): CellValue => entryValue(cells[header] ?? defaultUnder(header, defaults));
  const number = (header: string, bounds: Bounds): number => readNumber(cell(header), header, bounds);

  function attackOf(attack: number): FoeAttack {
    const part = (which: AttackPart): [CellValue, string] => [
      cell(attackHeader(which, attack)),
      attackHeader(which, attack),
    ];
    const isNamed = attack === 1 || attackHeader("Attack", attack) in cells;
    return {
      name: isNamed ? readText(...part("Attack")) : attackHeader("Attack", attack),
      chance: readNumber(...part("Chance"), MODIFIER),
      spd: readNumber(...part("SPD"), SPEED),
      wsd: readNumber(...part("WSD"), WSD),
      damage: readDice(...part("Damage")),
      type: readWord(...part("Type"), WEAPON_TYPES),
      ...(readFlag(...part("Piercing")) && { piercing: true }),
    };
  }
  const saves = OTHER_SAVES.filter((save) => !isEmpty(cell(`${save} save`)));
  return {
    name,
    htk: number("HTK", POOL),
    pow: number("POW", POOL),
    end: number("END", POOL),
    men: number("MEN", POOL),
    def: number("DEF", MODIFIER),
    mdf: number("MDF", MODIFIER),
    absorption: number("Absorption", MODIFIER),
    sysSave: number("SYS save", MODIFIER),
    per: number("PER", MODIFIER),
    saves: Object.fromEntries(saves.map((save) => [save, number(`${save} save`, MODIFIER)])),
    attacks: attacksIn(cells).map(attackOf),
  };
}

export interface Bestiary {
  foes: Foe[];
  /** One for each row that cannot be used. */
  problems: string[];
}

export const foeName = (cells: ListedCells): string => String(entryValue(cells[FOE_HEADER]));

export function bestiaryOn(sheets: readonly { cells: SheetCells; content: FoesContent }[]): Bestiary {
  const foes: Foe[] = [];
  const problems: string[] = [];
  function take(cells: ListedCells, defaults: ListedCells): void {
    const name = readText(foeName(cells), "The name");
    if (name === "" && cells.HTK !== undefined) throw new InputError("This foe needs a name.");
    if (findByName(foes, name)) throw new InputError(`"${name}" is listed twice. Give this one another name.`);
    if (name !== "") foes.push(foeOf(name, cells, defaults));
  }
  for (const { cells: sheet, content } of sheets) {
    const { rows, defaults = {} } = content;
    const firstRow = locateUnderMarker(sheet, FOE_HEADER).row + 2;
    rows.forEach((cells, index) => {
      const outcome = attempt(() => take(cells, defaults));
      if (outcome instanceof InputError) problems.push(`${sheet.name}, row ${firstRow + index}: ${outcome.message}`);
    });
  }
  return { foes, problems };
}

/** The row that reads back as `foe`. */
export function foeCells({ attacks, ...foe }: Foe): ListedCells {
  const attackCells = attacks.flatMap((attack, index) => {
    const parts: Record<AttackPart, CellValue> = {
      Attack: attack.name,
      Chance: attack.chance,
      SPD: attack.spd,
      WSD: attack.wsd,
      Damage: diceText(attack.damage),
      Type: attack.type,
      Piercing: attack.piercing ? "yes" : "",
    };
    return ATTACK_PARTS.map((part) => [attackHeader(part, index + 1), parts[part]]);
  });
  const cells: Record<string, CellValue | undefined> = {
    [FOE_HEADER]: foe.name,
    HTK: foe.htk,
    POW: foe.pow,
    END: foe.end,
    DEF: foe.def,
    Absorption: foe.absorption,
    "SYS save": foe.sysSave,
    PER: foe.per,
    ...Object.fromEntries(attackCells),
    MEN: foe.men,
    MDF: foe.mdf,
    ...Object.fromEntries(OTHER_SAVES.map((save) => [`${save} save`, foe.saves?.[save]])),
  };
  return Object.fromEntries(Object.entries(cells).flatMap(([key, cell = ""]) => (cell === "" ? [] : [[key, cell]])));
}
