import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { isBlank, readNumber, shown } from "../input/cells";
import { InputError, MissingInput } from "../input/errors";
import { LIMITS, MODIFIER, SEED } from "../input/limits";

export interface Dice {
  count: number;
  sides: number;
  bonus: number;
}

/** Throws one die. */
export type Die = (sides: number) => number;

export const PERCENTILE: Dice = { count: 1, sides: 100, bonus: 0 };
export const TWO_D6: Dice = { count: 2, sides: 6, bonus: 0 };

export function readDice(cell: unknown, label: string): Dice {
  const match = /^(\d*)d(\d+|%)([+-]\d+)?$/i.exec(
    typeof cell === "string" ? cell.replace(/\s/g, "").replace("−", "-") : "",
  );
  const dice = match && {
    count: Number(match[1] || 1),
    sides: match[2] === "%" ? 100 : Number(match[2]),
    bonus: Number(match[3] ?? 0),
  };
  const fits = dice && dice.count >= 1 && dice.count <= LIMITS.dice && dice.sides >= 1 && dice.sides <= LIMITS.dieSides;
  if (fits && Math.abs(dice.bonus) <= MODIFIER.max) return dice;
  throw new InputError(
    `${label} is ${shown(cell)}; it must be dice such as 2d6+4 or d100, at most ${LIMITS.dice} dice of ${LIMITS.dieSides} sides.`,
  );
}

export function diceText({ count, sides, bonus }: Dice): string {
  return `${count}d${sides}${bonus > 0 ? "+" : ""}${bonus || ""}`;
}

export function readPercentile(cell: unknown, label: string): number {
  if (typeof cell === "string" && cell.trim() === "00") return 100;
  if (isBlank(cell) || cell === "0") throw new MissingInput(`${label} is empty or 0. Enter 1 to 100, with 100 for 00.`);
  const typedAsTime = typeof cell === "number" ? cell > 0 && cell < 1 : String(cell).includes(":");
  if (typedAsTime) {
    throw new InputError(
      `${label} is ${shown(cell)}: Excel reads 01:65 as a time. Enter 1 as the roll and 65 as the second roll.`,
    );
  }
  return readNumber(cell, label, { min: 1, max: 100, whole: true });
}

/** Saved formulas depend on this sequence: a seed must give the same rolls in every release. */
export function seededDie(seed: number): Die {
  const generator = xoroshiro128plus(seed);
  // The first numbers from neighbouring seeds are alike until the generator has jumped.
  generator.jump();
  return (sides) => uniformInt(generator, 1, sides);
}

export function freshDie(): Die {
  return seededDie(Math.floor(Math.random() * SEED.max));
}

export function rollDice({ count, sides, bonus }: Dice, die: Die): number {
  let total = bonus;
  for (let thrown = 0; thrown < count; thrown++) total += die(sides);
  return total;
}
