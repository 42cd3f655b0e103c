import { guardedLevel, isCriticalMiss } from "../action/blows";
import type { Save } from "../building/stats";
import { PERCENTILE } from "../core/dice";
import { describeWorking, roundedDown, type Term } from "../core/working";
import { shockLevel, shockResult, type ShockState } from "../health/wounds";
import type { HouseRules } from "../house/house-rules";
import { type CriticalMiss, criticalMiss, type MissTable } from "./critical-miss";
import { savePenalty } from "./effect";
import { withCombatPerception } from "./perception";
import { type Referee, rollLevel } from "./referee";
import { contestLevel, withPiercing } from "./success";

// What follows from a d100 once it has fallen, in a fight or out of one.

export type ExtraLevel = "piercing" | "combat perception";

export interface RollOutcome {
  /** The level before any contest, after it, and with piercing. */
  own: number;
  net: number;
  level: number;
  isCritical: boolean;
}

/** `rolled` is the die's own level, and `opposing` that of the other side in a contest. */
export function rollOutcome(
  rolled: number,
  opposing: number | undefined,
  isAttack: boolean,
  extraLevel: ExtraLevel | undefined,
  rules: HouseRules,
): RollOutcome {
  const own = extraLevel === "combat perception" ? withCombatPerception(rolled) : rolled;
  const net =
    opposing === undefined ? own : isAttack ? guardedLevel(own, opposing, rules) : contestLevel(own, opposing);
  const level = extraLevel === "piercing" ? withPiercing(net) : net;
  return { own, net, level, isCritical: level < 1 && (isAttack ? isCriticalMiss(own, net, rules) : own < 0) };
}

/** A system shock save, which loses a level for each quarter wounded. */
export function rollShock(
  terms: readonly Term[],
  quarters: number,
  kind: "shock" | "save",
  referee: Referee,
): ShockState {
  const chance = roundedDown(terms);
  const rolled = rollLevel(chance.value, kind, referee);
  const level = shockLevel(rolled.level, quarters);
  const state = shockResult(level, referee.rules);
  referee.tell?.(
    `System shock at ${describeWorking(chance)}: ${rolled.text}, less ${quarters} for wounds is ${level}: ${state}.`,
  );
  return state;
}

/** Someone who may have to make a save after a critical miss. */
export interface Saver {
  /** The save with their condition, as if they were wounded by at least `quarters`. */
  saveTerms: (save: Save, quarters: number) => readonly Term[];
  quartersWounded: number;
}

export interface Mishap {
  miss: CriticalMiss;
  /** Left out where the table calls for no save, or for one against shock. */
  saved?: boolean;
  shock?: ShockState;
}

/** The miss table, and the save that it calls for. */
export function rollMishap(table: MissTable, level: number, saver: Saver, referee: Referee): Mishap {
  const roll = referee.roll("miss", PERCENTILE);
  const miss = criticalMiss(table, roll);
  const { name, effect, save, quarters } = miss;
  referee.tell?.(`Critical miss table, ${roll}: ${name}. ${effect}.`);
  if (!save) return { miss };
  const terms: Term[] = [...saver.saveTerms(save, quarters ?? 0), ["critical miss", savePenalty(level)]];
  if (quarters !== undefined)
    return { miss, shock: rollShock(terms, Math.max(quarters, saver.quartersWounded), "save", referee) };
  const chance = roundedDown(terms);
  const rolled = rollLevel(chance.value, "save", referee);
  referee.tell?.(`Save at ${describeWorking(chance)}: ${rolled.text}. ${rolled.level >= 1 ? "Made" : "Failed"}.`);
  return { miss, saved: rolled.level >= 1 };
}
