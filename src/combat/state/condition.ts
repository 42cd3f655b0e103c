import type { Pool } from "../../character/model/figure-names";
import { plain } from "../../input/wording";
import { easedShock, UNCONSCIOUS } from "../../rules/action/blows";
import { exact } from "../../rules/core/rounding";
import type { Term } from "../../rules/core/working";
import { conditionTerms, quartersExhausted, quartersWounded, type Strain } from "../../rules/health/condition";
import { usableEndurance } from "../../rules/health/endurance";
import { SHOCK_STATES, type ShockState } from "../../rules/health/wounds";
import type { HouseRules } from "../../rules/house/house-rules";
import type { Combatant, Injuries } from "./fight";
import type { Fighter } from "./fighter";

export function fullOf({ fighter }: Combatant, pool: Pool): number {
  return { HTK: fighter.htk, POW: fighter.pow, END: fighter.end, MEN: fighter.men }[pool];
}

export function leftOf({ fighter, wounds, powWounds, endSpent, menSpent }: Combatant, pool: Pool): number {
  if (pool === "HTK") return exact(fighter.htk - wounds);
  if (pool === "POW") return exact(fighter.pow - powWounds);
  const { end, men, ext = 0, mext = 0, metaExt = 0 } = fighter;
  if (pool === "END") return exact(usableEndurance(end, ext, metaExt) - endSpent);
  return exact(usableEndurance(men, mext, metaExt) - menSpent);
}

/** For an action that costs more END or MEN than is left. The book does not forbid it, so the GM decides. */
export function costWarning(combatant: Combatant, endCost: number, menCost: number = 0): string | undefined {
  const [pool, cost] = menCost > 0 ? (["MEN", menCost] as const) : (["END", endCost] as const);
  const left = leftOf(combatant, pool);
  if (cost === 0 || cost <= left) return undefined;
  return `That costs ${plain(cost)} ${pool}, and ${combatant.fighter.name} has only ${plain(Math.max(0, left))} left.`;
}

export function isDown(injuries: Injuries, { htk, pow, fightsOn }: Fighter): boolean {
  return injuries.shock === UNCONSCIOUS || (!fightsOn && (injuries.wounds >= htk || injuries.powWounds >= pow));
}

export function shockAt({ shock, shockedAt }: Injuries, count: number, rules: HouseRules): number {
  return shock === 0 ? 0 : easedShock(shock, count - shockedAt, rules);
}

export function shockStateAt(injuries: Injuries, count: number, rules: HouseRules): ShockState {
  return SHOCK_STATES[shockAt(injuries, count, rules)] ?? "alert";
}

function strainOf(combatant: Combatant, count: number, rules: HouseRules): Strain {
  const { fighter, beforeBlows: injuries = combatant } = combatant;
  const { ext, mext, metaExt } = fighter;
  return {
    wounded: quartersWounded(injuries, fighter, rules),
    exhausted: quartersExhausted(
      { endSpent: injuries.endSpent, menSpent: injuries.menSpent, ext, mext, metaExt },
      fighter,
    ),
    shock: shockStateAt(injuries, count, rules),
  };
}

type Column = "ownChance" | "chanceToBeHit";

// A cache, since the simulator meets the same few conditions millions of times and each needs a table lookup.
const knownTerms = new WeakMap<HouseRules, Record<Column, Map<number, readonly Term[]>>>();

/** What wounds, fatigue and shock do to a roll or save by, or a roll against, a combatant. */
export function conditionModifiers(
  combatant: Combatant,
  column: Column,
  count: number,
  rules: HouseRules,
  asIfQuartersWounded: number = 0,
): readonly Term[] {
  const strain = strainOf(combatant, count, rules);
  strain.wounded = Math.max(strain.wounded, asIfQuartersWounded);
  const known = knownTerms.get(rules) ?? { ownChance: new Map(), chanceToBeHit: new Map() };
  const key = strain.wounded * 100 + strain.exhausted * 10 + SHOCK_STATES.indexOf(strain.shock);
  const found = known[column].get(key);
  if (found) return found;
  const terms = conditionTerms(strain, column, rules).map(([label, value]): Term => [labelled(label, column), value]);
  known[column].set(key, terms);
  knownTerms.set(rules, known);
  return terms;
}

function labelled(label: string, column: Column): string {
  return (column === "ownChance" ? "" : "target ") + label.toLowerCase();
}

/** The condition's modifiers and the GM's situations together. Situations never alter a save. */
export function standingModifiers(
  combatant: Combatant,
  column: Column,
  count: number,
  rules: HouseRules,
): readonly Term[] {
  const terms = conditionModifiers(combatant, column, count, rules);
  if (combatant.situations.length === 0) return terms;
  const situations = combatant.situations.map((name): Term => [
    labelled(name, column),
    rules.situations.find(name)?.[column] ?? 0,
  ]);
  return [...terms, ...situations];
}
