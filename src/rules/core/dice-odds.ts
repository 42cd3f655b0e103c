import { InputError } from "../../input/errors";
import { type Dice, diceText } from "./dice";

/** Well above real play, and low enough for a formula to stay quick. */
const MOST_TOTALS = 500;

/** The probability of each total that the dice can give, their bonus included. */
export function diceOdds(dice: Dice): Map<number, number> {
  let odds = new Map([[dice.bonus, 1]]);
  for (const { count, sides, times = 1 } of [dice, ...(dice.more ?? [])]) {
    for (let thrown = 0; thrown < count; thrown++) {
      const next = new Map<number, number>();
      for (const [before, probability] of odds) {
        for (let face = 1; face <= sides; face++) {
          const total = before + face * times;
          next.set(total, (next.get(total) ?? 0) + probability / sides);
        }
      }
      if (next.size > MOST_TOTALS)
        throw new InputError(`${diceText(dice)} has over ${MOST_TOTALS} totals, too many for exact odds.`);
      odds = next;
    }
  }
  return odds;
}
