import { InputError } from "../../input/errors";
import { exact, truncate } from "../core/rounding";
import { roundedDown, type Term, type Working } from "../core/working";
import type { HouseRules } from "../house/house-rules";
import type { SkillEffect } from "../house/tables";

/** The ranks in one roll, each labelled with its skill's name where that is known. */
export interface RanksUsed {
  primary: Term;
  secondaries: readonly Term[];
  tertiaries: readonly Term[];
  general?: Term;
  supports: readonly Term[];
}

export const MOST_IN_A_ROLE = 2;
export const NATIVE_BONUSES = { language: 30, culture: 30, writing: 15, streetwise: 15 } as const;
export type NativeKind = keyof typeof NATIVE_BONUSES;
export const NATIVE_KINDS = Object.keys(NATIVE_BONUSES) as NativeKind[];

export function checkRoleSize(role: string, count: number): void {
  if (count > MOST_IN_A_ROLE)
    throw new InputError(`There are ${count} ${role}; a roll allows at most ${MOST_IN_A_ROLE}.`);
}

/** What a rank adds as a secondary, general, support or saving-throw skill. */
export function supportBonus(rank: number): number {
  return truncate(rank) * 3;
}

/** The quick skills give speed instead. */
export function addsChance(effect: SkillEffect | undefined, rules: HouseRules): boolean {
  return (effect !== "quickstrike" && effect !== "quickdraw") || rules.quickSkillChance === "yes";
}

export function finalSuccessChance(ranks: RanksUsed, levelFactor: Term, modifiers: readonly Term[]): Working {
  const { primary, secondaries, tertiaries, general, supports } = ranks;
  const tripled = ([name, rank]: Term): Term => [`${name}, rank ${truncate(rank)} × 3`, supportBonus(rank)];
  return roundedDown([
    [`${primary[0]}, rank ${primary[1]} × 10`, primary[1] * 10],
    ...secondaries.map(tripled),
    ...tertiaries.map(([name, rank]): Term => [`${name}, rank ${truncate(rank)}`, truncate(rank)]),
    ...(general ? [tripled(general)] : []),
    ...supports.map(tripled),
    [levelFactor[0], truncate(levelFactor[1])],
    ...modifiers,
  ]);
}

function alone(primary: Term): RanksUsed {
  return { primary, secondaries: [], tertiaries: [], supports: [] };
}

export function baseSuccessChance(rank: number, levelFactor: number, difficulty: number = 0): number {
  return finalSuccessChance(alone(["Primary", rank]), ["LVF", levelFactor], [["Difficulty", difficulty]]).value;
}

export function needsFilterRoll(primaryRank: number, filterRank: number): boolean {
  return primaryRank > filterRank;
}

export function relatedRank(rank: number, fraction: number): number {
  return exact(rank * fraction);
}

export const SUPPORT_ACTIVATION_COUNTS = 4;

/** An activation roll is the support skill alone; a use roll takes the main skill as a secondary. */
export function supportRollChance(supportRank: number, levelFactor: number, mainRank: number): number {
  return baseSuccessChance(supportRank, levelFactor, supportBonus(mainRank));
}
