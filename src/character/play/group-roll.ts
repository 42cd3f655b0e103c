import type { Die } from "../../rules/core/dice";
import { rollText } from "../../rules/core/roll-text";
import type { HouseRules } from "../../rules/house/house-rules";
import { skillKey } from "../../rules/house/skill-key";
import { chanceOfAtLeast, rollOdds } from "../../rules/rolling/odds";
import type { Evaluated } from "../evaluate/evaluate";
import { type RollRequest, scoreRoll, type WorkedRoll, workRoll } from "./rolls";

/** The table's own dice. What is left out is rolled. */
export interface TypedRoll {
  first?: number;
  second?: number;
}

export interface Thrown {
  /** "43", or "01 then 65". */
  roll: string;
  level: number;
  /** "2", or "3 (2 + 1 for combat perception)". */
  levelText: string;
}

export function throwFor(worked: WorkedRoll, typed: TypedRoll, die: Die, rules: HouseRules): Thrown {
  const first = typed.first ?? die(100);
  const second = first === 1 ? (typed.second ?? die(100)) : undefined;
  const { bare, level } = scoreRoll(worked, { first, second }, rules);
  return {
    roll: rollText({ first, second }),
    level,
    levelText: level === bare ? String(level) : `${level} (${bare} + ${level - bare} for ${worked.extraLevel})`,
  };
}

/** One request serves a whole group, so a helping skill counts only for those who have it. */
export function workGroupRoll(evaluated: Evaluated, request: RollRequest): WorkedRoll {
  const hasHelper = evaluated.skills.has(skillKey(request.helper ?? ""));
  return workRoll(evaluated, hasHelper ? request : { ...request, helper: undefined });
}

/** The lowest bare level that succeeds. Combat Perception's extra level saves a plain miss; piercing's needs a hit. */
export const leastSuccess = ({ extraLevel }: WorkedRoll): number => (extraLevel === "combat perception" ? 0 : 1);

export function chanceThatAnySucceeds(rolls: readonly WorkedRoll[], rules: HouseRules): number {
  const fails = (worked: WorkedRoll): number =>
    1 - chanceOfAtLeast(rollOdds(worked.chance.value, rules, worked.doubleTime), leastSuccess(worked));
  return 1 - rolls.reduce((allFail, worked) => allFail * fails(worked), 1);
}
