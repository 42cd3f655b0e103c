import { nameKey } from "../../input/names";

export const STATS = ["STR", "CON", "DEX", "AGL", "BLD", "AUR", "DRV", "DSC", "INT"] as const;
export type Stat = (typeof STATS)[number];
export type Stats = Record<Stat, number>;

export const STAT_NAMES: Record<Stat, string> = {
  STR: "Strength",
  CON: "Constitution",
  DEX: "Dexterity",
  AGL: "Agility",
  BLD: "Build",
  AUR: "Aura",
  DRV: "Drive",
  DSC: "Discernment",
  INT: "Intelligence",
};

export function statsOf(valueOf: (stat: Stat, index: number) => number): Stats {
  return Object.fromEntries(STATS.map((stat, index) => [stat, valueOf(stat, index)])) as Stats;
}

/** The abbreviation of a GM's own level factor. Only the house rules can make one, so a stray string is not one. */
export type HouseFactorCode = string & { readonly isHouseFactor: true };
export type FactorCode = BookFactor | HouseFactorCode;

export interface Factor {
  code: FactorCode;
  name: string;
  basis: Stat | undefined;
  /** The part that counts toward PLF; the rest counts toward MLF. Wholly physical factors use PSD. */
  physicalShare: number;
}

export const BOOK_FACTORS = [
  { code: "PCF", name: "Personal combat", basis: "STR", physicalShare: 1 },
  { code: "DXF", name: "Dexterity", basis: "DEX", physicalShare: 1 },
  { code: "MCF", name: "Missile combat", basis: "DEX", physicalShare: 1 },
  { code: "VHF", name: "Vehicle", basis: "DEX", physicalShare: 1 },
  { code: "AGF", name: "Agility", basis: "AGL", physicalShare: 1 },
  { code: "SCF", name: "Spell casting", basis: "AUR", physicalShare: 0 },
  { code: "KIF", name: "Ki", basis: "DRV", physicalShare: 0.5 },
  { code: "CTF", name: "Creative", basis: "DSC", physicalShare: 0 },
  { code: "SKF", name: "Skill", basis: "DSC", physicalShare: 0 },
  { code: "INF", name: "Intelligence", basis: "INT", physicalShare: 0 },
  { code: "TCF", name: "Technology", basis: "INT", physicalShare: 0 },
  { code: "DVF", name: "Divinity", basis: undefined, physicalShare: 0 },
] as const;

export type BookFactor = (typeof BOOK_FACTORS)[number]["code"];
export const BOOK_FACTOR_CODES: readonly BookFactor[] = BOOK_FACTORS.map(({ code }) => code);

const OTHER_FACTOR_NAMES = new Map([["social", "SCF"]]);

export function findFactor(typed: string, factors: readonly Factor[]): Factor | undefined {
  const exactMatch = factors.find(({ code }) => code === typed);
  if (exactMatch) return exactMatch;
  const key = nameKey(typed)
    .replace(/ factor$/, "")
    .replace(/[ -]/g, "");
  const code = OTHER_FACTOR_NAMES.get(key) ?? key.toUpperCase();
  return factors.find((factor) => factor.code === code || nameKey(factor.name).replaceAll(" ", "") === key);
}

export const SAVES = ["SYS", "STR", "DEX", "AGL", "HEALTH", "WILL", "INT", "DSC", "MAG"] as const;
export type Save = (typeof SAVES)[number];
