import { ownAbsorption, shockQuarters } from "../../rules/action/blows";
import { diceText, PERCENTILE } from "../../rules/core/dice";
import { added, describeWorking, roundedDown, type Term } from "../../rules/core/working";
import { quartersWounded } from "../../rules/health/condition";
import { SHOCK_STATES, shockLevel, shockResult } from "../../rules/health/wounds";
import { criticalMiss } from "../../rules/rolling/critical-miss";
import { damageThrough, effectMultiplier, savePenalty } from "../../rules/rolling/effect";
import type { Landed, Started } from "../events/events";
import { conditionModifiers, shockAt } from "../state/condition";
import { type Combatant, type Fight, SURPRISED } from "../state/fight";
import type { Action } from "../state/fighter";
import { rollLevel, type Referee } from "./rolls";

/** An index into SHOCK_STATES, or 0 where nothing changes. */
function shockSave(
  fight: Fight,
  victim: Combatant,
  { kind, quarters, modifiers }: { kind: "shock" | "save"; quarters: number; modifiers: readonly Term[] },
  referee: Referee,
): number {
  const chance = roundedDown([["save", victim.fighter.saves.SYS ?? 0], ...modifiers]);
  const rolled = rollLevel(chance.value, kind, referee);
  const level = shockLevel(rolled.level, quarters);
  const state = shockResult(level, referee.rules);
  referee.tell?.(
    `System shock at ${describeWorking(chance)}: ${rolled.text}, less ${quarters} for wounds is ${level}: ${state}.`,
  );
  const shock = SHOCK_STATES.indexOf(state);
  // A milder shock leaves a worse one to run its course.
  return shock >= shockAt(victim, fight.count, referee.rules) ? shock : 0;
}

export interface Blow {
  start: Started;
  /** Levels on effect; none for a miss. */
  levels?: number;
  fromRange: number;
  /** The GM's own figures, which hold on a miss too. */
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
    referee.tell?.(`System shock, by the GM's word: ${SHOCK_STATES[blow.shock]}.`);
    return { target: victim.id, damage, shock: blow.shock };
  }
  const mental = blow.start.action.kind === "mental strike";
  const lost = mental ? victim.powWounds : victim.wounds;
  const quarters = shockQuarters(lost, damage, mental ? fighter.pow : fighter.htk, fighter.fightsOn ?? false);
  if (quarters === 0) return { target: victim.id, damage, shock: 0 };
  const modifiers = conditionModifiers(victim, "ownChance", fight.count, referee.rules);
  return {
    target: victim.id,
    damage,
    shock: shockSave(fight, victim, { kind: "shock", quarters, modifiers }, referee),
  };
}

export interface Mishap {
  lostCounts?: number;
  shock?: number;
  /** How many times its base the action costs. */
  costs?: number;
}

/** The miss table, and the save that it calls for. */
export function mishapOf(fight: Fight, actor: Combatant, action: Action, level: number, referee: Referee): Mishap {
  const roll = referee.roll("miss", PERCENTILE);
  const table = action.spell || action.kind === "mental strike" ? "spell" : "combat";
  const { name, effect, save, quarters, costs } = criticalMiss(table, roll);
  referee.tell?.(`Critical miss table, ${roll}: ${name}. ${effect}.`);
  if (!save) return {};
  const modifiers: Term[] = [
    [`SL ${level}`, savePenalty(level)],
    ...conditionModifiers(actor, "ownChance", fight.count, referee.rules, quarters),
  ];
  if (quarters !== undefined) {
    const worst = Math.max(quarters, quartersWounded(actor.beforeBlows ?? actor, actor.fighter, referee.rules));
    return { shock: shockSave(fight, actor, { kind: "save", quarters: worst, modifiers }, referee) };
  }
  const chance = roundedDown([[`${save} save`, actor.fighter.saves[save] ?? 0], ...modifiers]);
  const rolled = rollLevel(chance.value, "save", referee);
  const { fumbleCounts } = referee.rules;
  const price = costs ? `it costs ${costs} times its base` : `${fumbleCounts} counts lost`;
  referee.tell?.(
    `Save at ${describeWorking(chance)}: ${rolled.text}. ${rolled.level >= 1 ? "Made" : `Failed: ${price}`}.`,
  );
  if (rolled.level >= 1) return {};
  return costs ? { costs } : { lostCounts: fumbleCounts };
}
