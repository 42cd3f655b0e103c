import { type CellValue, isBlank, type RawGrid, readNumber, readText, readWord } from "../../input/cells";
import { ErrorCell } from "../../input/error-cell";
import { attempt, InputError } from "../../input/errors";
import { AMOUNT, type Bounds, MODIFIER, WEIGHT, WSD } from "../../input/limits";
import { nameKey } from "../../input/names";
import { type Save, SAVES } from "../building/stats";
import { diceText, readDice } from "../core/dice";
import { type Entry, Lookup } from "./lookup";
import type { Source } from "./setting-kinds";
import { skillKey } from "./skill-key";

const WEAPON_USES = ["melee", "thrown", "missile", "mental"] as const;
export type WeaponUse = (typeof WEAPON_USES)[number];
const WOUNDS = ["crushing", "slicing", "chopping", "piercing"] as const;
const SPELL_HARMS = ["POW", "HTK"] as const;

/** What a skill does beyond being rolled. The last four earn the native bonus when a native package gives them. */
const SKILL_EFFECTS = [
  "parry",
  "active defence",
  "kata",
  "activated support",
  "quickstrike",
  "quickdraw",
  "perception",
  "combat perception",
  "packing",
  "language",
  "culture",
  "writing",
  "streetwise",
] as const;
export type SkillEffect = (typeof SKILL_EFFECTS)[number];

/** Anything that can be bought and carried. */
export interface Gear {
  name: string;
  /** In pounds. */
  weight?: number;
  price?: number;
}

export interface Armour extends Gear {
  absorption?: number;
}

export interface Weapon extends Gear {
  damage?: string;
  wsd?: number;
  /** In feet. */
  length?: number;
  diffMod: number;
  use?: WeaponUse;
  wound?: (typeof WOUNDS)[number];
}

export interface Spell {
  name: string;
  /** Left out, the skill has the spell's name. */
  skill?: string;
  diffMod: number;
  wsd?: number;
  menCost: number;
  menPerDamage: number;
  damage?: string;
  /** POW, the default, makes it a mental strike. */
  harms?: (typeof SPELL_HARMS)[number];
  effect?: string;
}

export interface Situation {
  name: string;
  ownChance: number;
  chanceToBeHit: number;
}

export interface RangeBand {
  name: string;
  chance: number;
  damage: number;
  /** In multiples of the weapon's short range. */
  upTo: number;
}

interface ListedSkill {
  name: string;
  factor?: string;
  does?: SkillEffect;
  /** What it attacks with, where no weapon or spell has its name. */
  weapon?: string;
  /** The save that it can help. */
  save?: Save;
  description?: string;
}

interface RowTypes {
  Weapons: Weapon;
  Armour: Armour;
  Gear: Gear;
  Spells: Spell;
  Situations: Situation;
  Ranges: RangeBand;
  Skills: ListedSkill;
}

export type TableName = keyof RowTypes;
export type RuleTables = { readonly [Name in TableName as Lowercase<Name>]: Lookup<RowTypes[Name]> };
/** As typed, without headers, in the order of `columnsOf`. */
export type TableRows = Record<TableName, CellValue[][]>;

export interface StandardRow {
  cells: [name: string, ...rest: CellValue[]];
  source: Source | "archive, house dice";
}

export interface Column<Value = unknown> {
  header: string;
  choices?: readonly string[];
  /** Its row stays usable when this cell cannot be read. */
  isMinor?: boolean;
  read(cell: unknown): Value;
}

const named = (header: string): Column<string> => ({ header, read: (cell) => readText(cell, header) });
const number = (header: string, bounds: Bounds): Column<number> => ({
  header,
  read: (cell) => readNumber(cell, header, bounds),
});
const word = <Word extends string>(header: string, choices: readonly Word[]): Column<Word> => ({
  header,
  choices,
  read: (cell) => readWord(cell, header, choices),
});
const optional = <Value>(column: Column<Value>): Column<Value | undefined> => ({
  ...column,
  read: (cell) => (isBlank(cell) || cell === "0" ? undefined : column.read(cell)),
});

const damage = optional({ header: "Damage", read: (cell) => diceText(readDice(cell, "Damage")) });
const wsd = optional(number("WSD", WSD));
const diffMod = number("Difficulty", MODIFIER);
const minor = <Value>(column: Column<Value>): Column<Value | undefined> => ({ ...optional(column), isMinor: true });
const weight = minor(number("Weight (lb)", WEIGHT));
const price = minor(number("Price", { min: 0, max: 1e9, large: true }));
const prose = (header: string): Column<string | undefined> =>
  minor({ header, read: (cell) => readText(cell, header, 500) });

// Stored rows follow this order, so a new column goes last.
const COLUMNS: { [Name in TableName]: { [Key in keyof Required<RowTypes[Name]>]: Column<RowTypes[Name][Key]> } } = {
  Weapons: {
    name: named("Weapon"),
    damage,
    wsd,
    length: optional(number("Length (ft)", { min: 0, max: 100 })),
    diffMod,
    use: optional(word("Use", WEAPON_USES)),
    wound: optional(word("Wound", WOUNDS)),
    weight,
    price,
  },
  Armour: { name: named("Armour"), absorption: optional(number("Absorption", AMOUNT)), weight, price },
  Gear: { name: named("Item"), weight, price },
  Spells: {
    name: named("Spell"),
    skill: optional(named("Cast with")),
    diffMod,
    wsd,
    menCost: number("MEN", AMOUNT),
    menPerDamage: number("MEN a point", AMOUNT),
    damage,
    harms: optional(word("Harms", SPELL_HARMS)),
    effect: prose("Effect"),
  },
  Situations: {
    name: named("Situation"),
    ownChance: number("Own chance", MODIFIER),
    chanceToBeHit: number("To be hit", MODIFIER),
  },
  Ranges: {
    name: named("Range"),
    chance: number("Chance", MODIFIER),
    damage: number("Damage", MODIFIER),
    upTo: number("Times short range", AMOUNT),
  },
  Skills: {
    name: named("Skill"),
    factor: optional(named("Factor")),
    does: optional(word("Does", SKILL_EFFECTS)),
    weapon: optional(named("Attacks with")),
    save: optional(word("Helps save", SAVES)),
    description: prose("Description"),
  },
};

export const TABLE_NAMES = Object.keys(COLUMNS) as TableName[];
export const columnsOf = (table: TableName): Column[] => Object.values(COLUMNS[table]);
export const headersOf = (table: TableName): string[] => columnsOf(table).map(({ header }) => header);

export function forEachTable<Value>(valueOf: (table: TableName) => Value): Record<TableName, Value> {
  return Object.fromEntries(TABLE_NAMES.map((table) => [table, valueOf(table)])) as Record<TableName, Value>;
}

const keyFor = (table: TableName): ((name: string) => string) => (table === "Skills" ? skillKey : nameKey);

/** Two rows of a table with one key are the same thing. */
export const keyIn = (table: TableName, [name = ""]: readonly unknown[]): string => keyFor(table)(String(name));

/** The tables of each sheet, from top to bottom. */
export const SHEET_TABLES = {
  Rules: ["Situations", "Ranges"],
  "Skill list": ["Skills"],
  Equipment: ["Weapons", "Armour", "Gear", "Spells"],
} as const satisfies Record<string, readonly TableName[]>;
export type RulesSheetTitle = keyof typeof SHEET_TABLES;

export const endOf = (table: TableName): string => `End of the ${table.toLowerCase()}`;

function readRow(table: TableName, cells: readonly unknown[]): Entry<{ name: string }> {
  const name = cells[0] instanceof ErrorCell ? cells[0].code : String(cells[0]);
  const entry: Entry<{ name: string }> = { name, row: { name }, faults: [] };
  Object.entries<Column>(COLUMNS[table]).forEach(([key, { read, isMinor }], index) => {
    const value = attempt(() => read(cells[index]));
    if (value instanceof InputError) {
      entry.faults.push(`The ${table} table, "${name}": ${value.message}`);
      if (!isMinor) entry.row = undefined;
    } else if (entry.row) Object.assign(entry.row, { [key]: value });
  });
  return entry;
}

/** A table given as text is missing, and the text says why. */
export function readTables(tables: Record<TableName, RawGrid | string>): RuleTables {
  const lookups = TABLE_NAMES.map((table) => {
    const rows = tables[table];
    const entries =
      typeof rows === "string" ? rows : rows.filter(([name]) => !isBlank(name)).map((cells) => readRow(table, cells));
    return [table.toLowerCase(), new Lookup(table, entries, keyFor(table))];
  });
  return Object.fromEntries(lookups) as RuleTables;
}

export const EACH_QUARTER = "Each quarter wounded or exhausted";
