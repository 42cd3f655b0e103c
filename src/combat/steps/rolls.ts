import { readNumber } from "../../input/cells";
import { type Dice, type Die, PERCENTILE, rollDice, thrownBounds } from "../../rules/core/dice";
import { rollText } from "../../rules/core/roll-text";
import type { HouseRules } from "../../rules/house/house-rules";
import { successLevel } from "../../rules/rolling/success";
import { ROLL_NAMES, type RollKind } from "../events/events";

export type Roller = (kind: RollKind, dice: Dice) => number;

/** What a decision is made with. The simulator gives no `tell` or `warn`, and so builds no sentences. */
export interface Referee {
  rules: HouseRules;
  roll: Roller;
  tell?: (line: string) => void;
  warn?: (line: string) => void;
}

/** The dice as they fell, without the weapon's own bonus. */
export type Rolls = Partial<Record<RollKind, number>>;

/** Uses the players' own dice where they were typed, rolls the rest, and notes all of them in `used`. */
export function rollerOf(typed: Rolls, die: Die, used: Rolls): Roller {
  return (kind, dice) => {
    const given = typed[kind];
    used[kind] =
      given === undefined ? rollDice(dice, die) - dice.bonus : readNumber(given, ROLL_NAMES[kind], thrownBounds(dice));
    return used[kind] + dice.bonus;
  };
}

const SECOND_ROLLS = { roll: "second", guard: "guardSecond", shock: "shockSecond", save: "saveSecond" } as const;

/** Rolls against a chance, with a second roll after 01. */
export function rollLevel(
  chance: number,
  kind: keyof typeof SECOND_ROLLS,
  { roll, rules, tell }: Referee,
): { level: number; text: string } {
  const first = roll(kind, PERCENTILE);
  const second = first === 1 ? roll(SECOND_ROLLS[kind], PERCENTILE) : undefined;
  const level = successLevel(chance, { first, second }, rules);
  return { level, text: tell ? `rolls ${rollText({ first, second })}: SL ${level}` : "" };
}
