import { findWord } from "../../input/cells";
import { nameKey } from "../../input/names";
import { APPEARANCE_LEVELS, type Domain, DOMAINS, LOOKS, type TraitPricing } from "../../rules/building/advantages";
import { sum } from "../../rules/core/rounding";
import type { Advantage } from "./character";

export interface Trait extends Advantage {
  kind: "wealth" | "status" | "appearance" | "eidetic memory" | "aptitude" | "GURPS" | "other";
  pricing: TraitPricing;
  /** The skill, general skill or factor of an aptitude. */
  area?: string;
  domain?: Domain;
}

export const TRAIT_EXAMPLES = [
  "Wealth",
  "Status",
  "Appearance",
  ...DOMAINS.map((domain) => `Eidetic memory: ${domain}`),
  "Aptitude I: Sword",
  "Aptitude II: G:Fencing",
  "Aptitude III: PCF",
  "GURPS: Luck",
];

const BOOK_NAMES = [
  ["wealth", /^(wealth|wealthy|wlt|poor)$/],
  ["status", /^(status|sta|social standing)$/],
  ["appearance", /^(appearance|app)$/],
] as const;

const APTITUDE = /^\s*(?:type\s*(\w+)\s+)?aptitude\s*(?:type\s*)?(\w*)\s*:\s*(\S.*)$/is;
const APTITUDE_TYPES = [
  ["aptitude I", /^(i|1|)$/i],
  ["aptitude II", /^(ii|2)$/i],
  ["aptitude III", /^(iii|3)$/i],
] as const;

/** The domain may come before or after the name, and is mental if left out. */
function memoryDomainIn(name: string): Domain | undefined {
  const words = name.split(/[^\p{L}\d]+/u).filter(Boolean);
  const others = words.filter((word) => !["eidetic", "memory", "em"].includes(word));
  if (!/\b(eidetic memory|em)\b/.test(name)) return undefined;
  return findWord(others.join(" ") || "mental", DOMAINS);
}

/** An advantage's name says what it does. One that the book does not define only costs points. */
export function traitOf(advantage: Advantage): Trait {
  const standard = { ...advantage, pricing: "standard" } as const;
  // The book prints a name with its letters, as in "Wealth (WLT)".
  const name = nameKey(advantage.name).replace(/\((wlt|sta|app)\)$/, "");
  const [kind] = BOOK_NAMES.find(([, pattern]) => pattern.test(name)) ?? [];
  if (kind) return { ...standard, kind, level: name === "poor" ? 0 - Math.abs(advantage.level) : advantage.level };
  if (name !== "ordinary" && LOOKS.includes(name))
    return { ...standard, kind: "appearance", level: LOOKS.indexOf(name) - APPEARANCE_LEVELS };
  const domain = memoryDomainIn(name);
  if (domain) return { ...standard, kind: "eidetic memory", domain };
  const [, typeBefore, typeAfter = "", area] = APTITUDE.exec(advantage.name) ?? [];
  const [pricing] = APTITUDE_TYPES.find(([, pattern]) => pattern.test(typeBefore ?? typeAfter)) ?? [];
  if (pricing && area) return { ...advantage, kind: "aptitude", pricing, area };
  return /^gurps(:|$)/.test(name) ? { ...advantage, kind: "GURPS", pricing: "GURPS" } : { ...standard, kind: "other" };
}

export function levelOf(traits: readonly Trait[], kind: Trait["kind"]): number {
  return sum(traits.filter((trait) => trait.kind === kind).map(({ level }) => level));
}
