import { findWord } from "../../input/cells";
import { nameKey } from "../../input/names";
import { type Domain, DOMAINS, type TraitPricing } from "../../rules/building/advantages";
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

const APTITUDE_PRICINGS = ["aptitude I", "aptitude II", "aptitude III"] as const;

/** An advantage's name says what it does. One that the book does not define only costs points. */
export function traitOf(advantage: Advantage): Trait {
  const [, head = "", tail = ""] = /^([^:]*):?\s*(.*)$/s.exec(advantage.name) ?? [];
  const standard = { ...advantage, pricing: "standard" } as const;
  const named = findWord(advantage.name, ["wealth", "status", "appearance"]);
  if (named) return { ...standard, kind: named };
  const domain = findWord(tail || "mental", DOMAINS);
  if (nameKey(head) === "eidetic memory" && domain) return { ...standard, kind: "eidetic memory", domain };
  const pricing = findWord(nameKey(head) === "aptitude" ? "aptitude I" : head, APTITUDE_PRICINGS);
  if (pricing && tail) return { ...advantage, kind: "aptitude", pricing, area: tail };
  return nameKey(head) === "gurps" ? { ...advantage, kind: "GURPS", pricing: "GURPS" } : { ...standard, kind: "other" };
}

export function levelOf(traits: readonly Trait[], kind: Trait["kind"]): number {
  return sum(traits.filter((trait) => trait.kind === kind).map(({ level }) => level));
}
