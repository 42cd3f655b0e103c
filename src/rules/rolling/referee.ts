import { isEmpty, readNumber } from "../../input/cells";
import { MODIFIER } from "../../input/limits";
import { type Dice, type Die, PERCENTILE, readPercentile, rollDice, thrownBounds } from "../core/dice";
import type { HouseRules } from "../house/house-rules";
import { type Roll, successLevel } from "./success";

// How dice reach a roll, the same in the roller, the group roll and a fight.

export const ROLL_NAMES = {
  reaction: "Reaction (2d6)",
  roll: "Roll",
  second: "Second roll",
  guard: "Defender's roll",
  guardSecond: "Defender's second roll",
  damage: "Damage dice",
  shock: "System shock roll",
  shockSecond: "Second shock roll",
  miss: "Critical miss roll",
  save: "Save roll",
  saveSecond: "Second save roll",
} as const;

export type RollKind = keyof typeof ROLL_NAMES;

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

/** "43", or "01 then 65". */
export const rollText = ({ first, second }: Roll): string =>
  first === 1 && second !== undefined ? `01 then ${second}` : String(first);

/** What is typed in a box for one kind of roll. A d100 against a chance may be "01 65", with its second roll. */
export function readTypedDice(text: string | undefined, kind: RollKind, label: string = ROLL_NAMES[kind]): Rolls {
  if (text === undefined || isEmpty(text)) return {};
  if (kind === "reaction" || kind === "damage") return { [kind]: readNumber(text, label, MODIFIER) };
  const secondKind = (SECOND_ROLLS as Partial<Record<RollKind, RollKind>>)[kind];
  const [, first, second] = /^\s*(0?1)(?:\s*[:,]\s*|\s+(?:then\s+)?)(\S+)\s*$/.exec(text) ?? [];
  if (!secondKind || !second) return { [kind]: readPercentile(text, label) };
  return { [kind]: Number(first), [secondKind]: readPercentile(second, `${label}, after the 01,`) };
}

/** Rolls against a chance, with a second roll after 01. */
export function rollLevel(
  chance: number,
  kind: keyof typeof SECOND_ROLLS,
  { roll, rules, tell }: Referee,
  doubleTime: boolean = false,
): { level: number; text: string } {
  const first = roll(kind, PERCENTILE);
  const second = first === 1 ? roll(SECOND_ROLLS[kind], PERCENTILE) : undefined;
  const level = successLevel(chance, { first, second, doubleTime }, rules);
  return { level, text: tell ? `rolls ${rollText({ first, second })}: SL ${level}` : "" };
}
