import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { isBlank, readNumber, shown } from "../../input/cells";
import { InputError, MissingInput } from "../../input/errors";
import { type Bounds, LIMITS, MODIFIER, SEED } from "../../input/limits";
import { nameKey } from "../../input/names";
import { signed } from "../../input/wording";
import { exact, sum } from "./rounding";

export interface DiceGroup {
  /** 0 for a fixed number. */
  count: number;
  sides: number;
  /** Multiplies the group's total; negative to take it away. 1 if left out. */
  times?: number;
}

export interface Dice extends DiceGroup {
  bonus: number;
  /** Further groups, as in 2d6+1d4. */
  more?: DiceGroup[];
}

/** Throws one die. */
export type Die = (sides: number) => number;

export const PERCENTILE: Dice = { count: 1, sides: 100, bonus: 0 };
export const TWO_D6: Dice = { count: 2, sides: 6, bonus: 0 };

const TERM = /([+-])(?:(\d+)x)?(?:(\d*)d(\d+|%)|(\d+)|\(([^()]+)\))(?:x(\d+))?/gy;

/** A plain number comes back as a group of no dice, with the number in `times`. */
function termsIn(text: string): DiceGroup[] | undefined {
  const withSign = /^[+-]/.test(text) ? text : `+${text}`;
  const matches = [...withSign.matchAll(TERM)];
  if (matches.map(([whole]) => whole).join("") !== withSign) return undefined;
  const terms: DiceGroup[] = [];
  for (const [, sign, before = 1, count, sides, fixed, bracketed, after = 1] of matches) {
    const times = (sign === "-" ? -1 : 1) * Number(before) * Number(after);
    if (bracketed) {
      const inner = termsIn(bracketed);
      if (!inner) return undefined;
      terms.push(...inner.map((term) => ({ ...term, times: times * (term.times ?? 1) })));
    } else if (fixed) {
      terms.push({ count: 0, sides: 1, times: times * Number(fixed) });
    } else {
      if (count && Number(count) === 0) return undefined;
      terms.push({
        count: Number(count || 1),
        sides: sides === "%" ? 100 : Number(sides),
        ...(times !== 1 && { times }),
      });
    }
  }
  return terms;
}

/** Takes 2d6+4, 4+2d6, 2d6+1d4, 3d6x10, (1d6+1)x2 and a fixed number. */
export function readDice(cell: unknown, label: string): Dice {
  const typed = typeof cell === "string" || (typeof cell === "number" && cell !== 0) ? String(cell) : "";
  const text = nameKey(typed.normalize("NFKC")).replace(/[×*]/g, "x");
  // A space between digits, as in "2d6 4", could mean several things.
  const terms = text.length > LIMITS.nameLength || /\d \d/.test(text) ? undefined : termsIn(text.replaceAll(" ", ""));
  const groups = terms?.filter(({ count }) => count > 0) ?? [];
  const bonus = sum(terms?.map(({ count, times = 1 }) => (count === 0 ? times : 0)) ?? []);
  const fits =
    sum(groups.map(({ count }) => count)) <= LIMITS.dice &&
    groups.every(({ sides, times = 1 }) => sides >= 1 && sides <= LIMITS.dieSides && Math.abs(times) <= MODIFIER.max);
  if (terms && fits && Math.abs(bonus) <= MODIFIER.max) {
    const [first = { count: 0, sides: 1 }, ...more] = groups;
    return { ...first, bonus, ...(more.length > 0 && { more }) };
  }
  throw new InputError(
    `${label} is ${shown(cell)}; it must be dice such as 2d6+4 or d100, at most ${LIMITS.dice} dice of ${LIMITS.dieSides} sides.`,
  );
}

function groupsOf(dice: Dice): DiceGroup[] {
  return [dice, ...(dice.more ?? [])].filter(({ count }) => count > 0);
}

export function diceText(dice: Dice): string {
  const groups = groupsOf(dice).map(
    ({ count, sides, times = 1 }) =>
      `${times < 0 ? "-" : "+"}${count}d${sides}${Math.abs(times) === 1 ? "" : `×${Math.abs(times)}`}`,
  );
  return [...groups, dice.bonus === 0 ? "" : signed(dice.bonus)].join("").replace(/^\+/, "") || "0";
}

/** The least and the most that the dice can show, without the fixed bonus. */
export function thrownBounds(dice: Dice): Bounds {
  const ends = groupsOf(dice).map(({ count, sides, times = 1 }) => [count * times, count * sides * times]);
  return {
    min: sum(ends.map((pair) => Math.min(...pair))),
    max: sum(ends.map((pair) => Math.max(...pair))),
    whole: true,
  };
}

export function averageOf(dice: Dice): number {
  return dice.bonus + sum(groupsOf(dice).map(({ count, sides, times = 1 }) => (times * count * (sides + 1)) / 2));
}

export function readPercentile(cell: unknown, label: string): number {
  if (typeof cell === "string" && cell.trim() === "00") return 100;
  if (isBlank(cell) || cell === "0") throw new MissingInput(`${label} is empty or 0. Enter 1 to 100, with 100 for 00.`);
  const isFraction = typeof cell === "number" && cell > 0 && cell < 1;
  const typedAsPercent = isFraction ? exact(cell * 100) : Number(/^\s*(\d+) ?%\s*$/.exec(String(cell))?.[1]);
  // Read as a time, a 01 and its second roll come to between 1:01 and 1:99 of the day.
  const minutes = isFraction ? exact(cell * 24 * 60) : NaN;
  const mayBeTime =
    (isFraction && Math.abs(minutes - Math.round(minutes)) < 1e-4 && minutes > 60 && minutes <= 160) ||
    String(cell).includes(":");
  if (Number.isInteger(typedAsPercent)) {
    throw new InputError(
      `${label} is ${typedAsPercent}%. Enter ${typedAsPercent}, without the percent sign or the cell's percent format.` +
        (mayBeTime ? " For a time such as 01:12, enter 1 as the roll and 12 as the second roll." : ""),
    );
  }
  if (isFraction || mayBeTime) {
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

function rollGroup({ count, sides, times = 1 }: DiceGroup, die: Die): number {
  let total = 0;
  for (let thrown = 0; thrown < count; thrown++) total += die(sides);
  return total * times;
}

export function rollDice(dice: Dice, die: Die): number {
  let total = dice.bonus + rollGroup(dice, die);
  if (dice.more) for (const group of dice.more) total += rollGroup(group, die);
  return total;
}
