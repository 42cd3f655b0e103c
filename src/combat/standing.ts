import { findByName } from "../input/names";
import type { HouseRules } from "../rules/house-rules";
import { EACH_QUARTER, type Situation } from "../rules/tables";
import { quartersLost, SHOCK_STATES, type ShockState } from "../rules/wounds";
import type { Term } from "../rules/working";
import type { Combatant, Harm } from "./fight";
import type { Fighter } from "./fighter";

export interface FightRules {
  rules: HouseRules;
  situation: (name: string) => Situation | undefined;
}

export function fightRulesOf(rules: HouseRules, situations: readonly Situation[]): FightRules {
  const found = new Map<string, Situation | undefined>();
  function situation(name: string): Situation | undefined {
    if (!found.has(name)) found.set(name, findByName(situations, name));
    return found.get(name);
  }
  return { rules, situation };
}

const UNCONSCIOUS = SHOCK_STATES.indexOf("unconscious");

export function isDown(harm: Harm, { htk, pow }: Fighter): boolean {
  return harm.wounds >= htk || harm.powWounds >= pow || harm.shock === UNCONSCIOUS;
}

/** Shock short of unconsciousness wears off a step at a time. */
export function shockAt({ shock, shockedAt }: Harm, count: number, rules: HouseRules): number {
  return shock === UNCONSCIOUS ? shock : Math.max(0, shock - Math.floor((count - shockedAt) / rules.shockRecovery));
}

export function shockStateAt(harm: Harm, count: number, rules: HouseRules): ShockState {
  return SHOCK_STATES[shockAt(harm, count, rules)] ?? "alert";
}

export function quartersExhausted(harm: Harm, { end, men }: Fighter): number {
  return Math.max(quartersLost(harm.endSpent, end), quartersLost(harm.menSpent, men));
}

/** What wounds, fatigue, shock and the GM's situations do to a roll by, or against, a combatant. */
export function standingModifiers(
  combatant: Combatant,
  column: "ownChance" | "chanceToBeHit",
  count: number,
  { rules, situation }: FightRules,
): Term[] {
  const { fighter, beforeBlows: harm = combatant } = combatant;
  const quarters =
    Math.max(quartersLost(harm.wounds, fighter.htk), quartersLost(harm.powWounds, fighter.pow)) +
    quartersExhausted(harm, fighter);
  const state = shockStateAt(harm, count, rules);
  const whose = column === "ownChance" ? "" : "target ";
  const terms: Term[] = [];
  if (quarters > 0) terms.push([`${whose}wounded or exhausted`, quarters * (situation(EACH_QUARTER)?.[column] ?? 0)]);
  if (state !== "alert") terms.push([whose + state, situation(state)?.[column] ?? 0]);
  for (const name of combatant.situations) terms.push([whose + name.toLowerCase(), situation(name)?.[column] ?? 0]);
  return terms;
}
