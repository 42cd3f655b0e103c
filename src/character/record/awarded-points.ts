import { counted, plain } from "../../input/wording";
import { skillPointsForStatPoints } from "../../rules/building/pools";
import { exact, sum } from "../../rules/core/rounding";
import { SPENDING } from "../evaluate/budget";
import { evaluate } from "../evaluate/evaluate";
import type { Evaluated } from "../evaluate/evaluated";
import type { Character } from "../model/character";
import { isBeingBuilt } from "../play/experience";

// The book has general experience points (1:11), but its rules for spending them are lost. By house default they buy
// at the prices of building a character.

/** For a character being built, awards are part of the skill pool. In play, only awarded points can be spent. */
export function pointsToSpend({ character, figures }: Evaluated): number {
  return isBeingBuilt(character) ? Math.max(0, figures.value("ISL left")) : (character.awardedPoints ?? 0);
}

/** Puts a character in play. Points left from building are kept, and are spent from then on as awarded ones are. */
export function inPlay(evaluated: Evaluated): Character {
  const { character } = evaluated;
  return isBeingBuilt(character) ? { ...character, inPlay: true, awardedPoints: pointsToSpend(evaluated) } : character;
}

function worth({ figures, rules }: Evaluated): number {
  const onSkills = sum(SPENDING.map((key) => figures.value(key)));
  return onSkills - skillPointsForStatPoints(figures.value("Stat points left"), rules);
}

export interface Payment {
  character: Character;
  /** Such as "4 awarded points". Undefined where there is nothing to pay. */
  price?: string;
  /** What the awarded points did not cover. The purchase is made all the same, and the history says so. */
  shortfall: number;
}

/** `after`, paid for out of the awarded points of a character in play. Giving something up refunds nothing. */
export function paidFor(before: Evaluated, after: Character): Payment {
  const cost = isBeingBuilt(after) ? 0 : exact(worth(evaluate(after, before.rules)) - worth(before));
  if (cost <= 0) return { character: after, shortfall: 0 };
  const paid = Math.min(cost, pointsToSpend(before));
  const shortfall = exact(cost - paid);
  return {
    character: paid > 0 ? { ...after, awardedPoints: exact(pointsToSpend(before) - paid) } : after,
    price:
      shortfall > 0
        ? `${counted(cost, "point")}, ${plain(shortfall)} more than the awarded points left`
        : counted(cost, "awarded point"),
    shortfall,
  };
}
