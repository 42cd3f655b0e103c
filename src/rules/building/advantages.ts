import { roundDown, roundNearest } from "../core/rounding";
import type { HouseRules } from "../house/house-rules";
import type { NativeKind } from "../rolling/chance";
import { type CampaignLevel, isFantasy } from "./pools";
import type { Factor } from "./stats";

/** Multiples of the standard advantage cost, for a level. */
const COST_MULTIPLES = { standard: 1, "aptitude I": 1, "aptitude II": 2, "aptitude III": 5 } as const;

export type TraitPricing = keyof typeof COST_MULTIPLES | "GURPS";
export const TRAIT_PRICINGS = [...Object.keys(COST_MULTIPLES), "GURPS"] as TraitPricing[];

/** Negative for a disadvantage. For a GURPS trait, `level` is its cost in that game. */
export function traitCost(pricing: TraitPricing, level: number, rules: HouseRules): number {
  return pricing === "GURPS" ? roundNearest(level / 3) : level * COST_MULTIPLES[pricing] * rules.advantageCost;
}

export function wealthAt(level: number, status: number): Record<"savings" | "salary" | "points", number> {
  return {
    savings: 5000 + 5000 * level,
    salary: 25_000 + (level < 0 ? 5000 : 15_000) * level,
    points: 2 * level + status,
  };
}

/** The book gives savings in modern dollars only. */
export function startingPurse(savings: number, campaign: CampaignLevel | undefined, rules: HouseRules): number {
  return Math.max(0, roundDown(isFantasy(campaign) ? (savings * rules.fantasyPurse) / 100 : savings));
}

const HOMES = [
  "none",
  "hovel",
  "small apartment",
  "apartment",
  "small house",
  "large house",
  "estate",
  "mansion",
] as const;
const STARTING_HOME = HOMES.indexOf("apartment");

/** What a number of wealth points would buy if all went on one thing. */
export function wealthPointsBuy(points: number): [what: string, amount: string | number][] {
  const home = Math.min(HOMES.length - 1, Math.max(0, STARTING_HOME + Math.floor(points / 2)));
  const extra = (price: number): number => Math.max(0, Math.floor(points / price));
  return [
    ["Home", HOMES[home] ?? "none"],
    ["or cash", points * (points < 0 ? 2500 : 5000)],
    ["or a vehicle worth", Math.max(0, 10_000 + points * 10_000)],
    ["or more homes", extra(4)],
    ["or more apartments", extra(2)],
    ["or more small apartments", extra(1)],
    ["or hovels", extra(0.5)],
  ];
}

/** On the native culture, language and streetwise skills. */
export function statusBonus(level: number, kind?: NativeKind): number {
  return kind === "writing" ? 0 : Math.max(0, level) * 10;
}

/** From level -4 to level 4. */
export const LOOKS = [
  "hideous",
  "ugly",
  "very unattractive",
  "unattractive",
  "ordinary",
  "attractive",
  "very attractive",
  "beautiful",
  "stunning",
];

export const APPEARANCE_LEVELS = 4;

export function appearanceName(level: number): string {
  return LOOKS[Math.min(APPEARANCE_LEVELS, Math.max(-APPEARANCE_LEVELS, level)) + APPEARANCE_LEVELS] ?? "ordinary";
}

export const DOMAINS = ["physical", "mental", "magical"] as const;
export type Domain = (typeof DOMAINS)[number];

export function domainOf({ code, physicalShare }: Factor): Domain {
  if (physicalShare === 1) return "physical";
  return ["SCF", "KIF", "DVF"].includes(code) ? "magical" : "mental";
}

export const EIDETIC_LEVELS = 3;

export function eideticMemory(level: number): Record<"intSave" | "ownXpm" | "otherXpm", number> {
  const counted = Math.min(EIDETIC_LEVELS, Math.max(0, level));
  return { intSave: 20 * counted, ownXpm: counted, otherXpm: counted / 2 };
}

export function aptitude(level: number): Record<"chance" | "xpm", number> {
  return { chance: 5 * level, xpm: level };
}
