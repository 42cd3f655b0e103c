import { ownAbsorption, shockQuarters } from "../../rules/action/blows";
import type { Save } from "../../rules/building/stats";
import { diceText } from "../../rules/core/dice";
import { added, describeWorking, type Term } from "../../rules/core/working";
import { quartersWounded } from "../../rules/health/condition";
import { SHOCK_STATES, type ShockState } from "../../rules/health/wounds";
import type { MissTable } from "../../rules/rolling/critical-miss";
import { damageThrough, effectMultiplier } from "../../rules/rolling/effect";
import { type Mishap, rollMishap, rollShock, type Saver } from "../../rules/rolling/outcome";
import type { Landed, Started } from "../events/events";
import { conditionModifiers, shockAt } from "../state/condition";
import { type Combatant, type Fight, SURPRISED } from "../state/fight";
import type { Referee } from "../../rules/rolling/referee";

/** An index into SHOCK_STATES, or 0 where nothing changes. A milder shock leaves a worse one to run its course. */
function newShock(fight: Fight, victim: Combatant, state: ShockState, { rules }: Referee): number {
  const shock = SHOCK_STATES.indexOf(state);
  return shock >= shockAt(victim, fight.count, rules) ? shock : 0;
}

function saveTerms(fight: Fight, combatant: Combatant, save: Save, quarters: number, { rules }: Referee): Term[] {
  return [
    [`${save} save`, combatant.fighter.saves[save] ?? 0],
    ...conditionModifiers(combatant, "ownChance", fight.count, rules, quarters),
  ];
}

export interface Blow {
  start: Started;
  /** Levels on effect; none for a miss. */
  levels?: number;
  fromRange: number;
  /** The GM's overrides, which apply even on a miss. */
  damage?: number;
  shock?: number;
}

function rolledDamage({ fighter, situations }: Combatant, blow: Blow, levels: number, referee: Referee): number {
  const { action, damageModifier } = blow.start;
  const mental = action.kind === "mental strike";
  const dice = action.damage ? referee.roll("damage", action.damage) : 0;
  const base = added([
    [action.damage && referee.tell ? `${diceText(action.damage)} gives` : "dice", dice],
    ["WDB and DAM", action.damageBonus ?? 0],
    ["ACT", damageModifier],
    ["range", blow.fromRange],
  ]);
  const own = ownAbsorption(mental ? fighter.mab : fighter.pab, situations.includes(SURPRISED));
  const absorption = own + (mental ? 0 : fighter.armour);
  const through = damageThrough(base.value, levels, absorption, referee.rules);
  referee.tell?.(
    `Damage ${describeWorking(base)} × ${effectMultiplier(levels)}, absorption ${absorption}: ${through} gets through.`,
  );
  return through;
}

/** Damage, absorption and system shock. */
export function hitOn(fight: Fight, victim: Combatant, blow: Blow, referee: Referee): Landed["hit"] {
  const { fighter } = victim;
  const rolled = blow.levels === undefined ? 0 : rolledDamage(victim, blow, blow.levels, referee);
  const damage = blow.damage ?? rolled;
  if (damage !== rolled) referee.tell?.(`The GM makes the damage ${damage}.`);
  if (blow.shock !== undefined) {
    referee.tell?.(`System shock, as the GM says: ${SHOCK_STATES[blow.shock]}.`);
    return { target: victim.id, damage, shock: blow.shock };
  }
  const mental = blow.start.action.kind === "mental strike";
  const lost = mental ? victim.powWounds : victim.wounds;
  const quarters = shockQuarters(lost, damage, mental ? fighter.pow : fighter.htk, fighter.fightsOn ?? false);
  if (quarters === 0) return { target: victim.id, damage, shock: 0 };
  // The wound that calls for the save already counts against it.
  const state = rollShock(saveTerms(fight, victim, "SYS", quarters, referee), quarters, "shock", referee);
  return { target: victim.id, damage, shock: newShock(fight, victim, state, referee) };
}

function mishapText({ miss: { name, effect, save }, saved, shock }: Mishap, price: string): string {
  if (saved !== undefined) return `${name}: the ${save} save ${saved ? "is made" : `fails, and ${price}`}.`;
  return `${name}: ${shock ? "no new shock" : effect.replace(/^The/, "the")}.`;
}

/** Rolls on the miss table, and records the result in `landed`. Returns the multiplier on the action's cost. */
export function sufferMishap(
  landed: Landed,
  fight: Fight,
  actor: Combatant,
  { table, level }: { table: MissTable; level: number },
  referee: Referee,
): number {
  const { rules } = referee;
  const saver: Saver = {
    quartersWounded: quartersWounded(actor.beforeBlows ?? actor, actor.fighter, rules),
    saveTerms: (save, quarters) => saveTerms(fight, actor, save, quarters, referee),
  };
  const mishap = rollMishap(table, level, saver, referee);
  const { miss, saved, shock } = mishap;
  const price = miss.costs ? `the cost is ${miss.costs} times its base` : `${rules.fumbleCounts} counts are lost`;
  landed.mishap = { text: mishapText(mishap, price), gmChooses: miss.gmChooses };
  if (shock) landed.shock = newShock(fight, actor, shock, referee) || undefined;
  if (saved !== false) return 1;
  if (!miss.costs) landed.lostCounts = rules.fumbleCounts;
  return miss.costs ?? 1;
}
