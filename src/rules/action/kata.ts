import { truncate } from "../core/rounding";
import { supportBonus } from "../rolling/chance";

export const KATA_ACTIVATION_COUNTS = 4;
export const SEQUENCE_LENGTH = { min: 2, max: 5, whole: true };

export function kataActivationModifier(sequences: number): number {
  return (1 - sequences) * 10;
}

export function kataBonuses(rank: number): { chance: number; initiative: number } {
  return { chance: supportBonus(rank), initiative: truncate(rank) };
}

/** `place` counts the instant attacks since the last rolled reaction; 0 is a normal action. */
export function instantAttackModifier(place: number): number {
  return place === 0 ? 0 : -30 - 10 * Math.min(place, 3);
}

/** Quickstrike gives a point of SPD, and Quickdraw a point of ACT, for each whole rank. */
export function quickSkillPoints(rank: number): number {
  return truncate(rank);
}
