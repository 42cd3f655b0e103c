import { InputError } from "../../input/errors";
import { LIMITS } from "../../input/limits";
import { isDown } from "./condition";
import type { Fighter } from "./fighter";

export function checkSize(size: number): void {
  if (size > LIMITS.combatants)
    throw new InputError(`That would make ${size} combatants; the limit is ${LIMITS.combatants}.`);
}

/** `sides` has the side of each combatant. */
export function checkLineUp(sides: readonly string[]): void {
  if (new Set(sides).size < 2) throw new InputError("Put someone on each of two sides.");
  checkSize(sides.length);
}

export const startsDown = (fighter: Fighter): boolean => isDown({ ...fighter, shock: 0, shockedAt: 0 }, fighter);
