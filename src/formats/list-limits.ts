import type { Character } from "../character/model/character";
import { InputError } from "../input/errors";
import { LIMITS } from "../input/limits";
import { skillRowsOf } from "./tables/skill-table";

const LIST_LIMITS = [
  { what: "skills", limit: LIMITS.skills, count: (character: Character) => skillRowsOf(character).length },
  { what: "items", limit: LIMITS.listEntries, count: ({ equipment = [] }: Character) => equipment.length },
];

/** Skills from packages count. A list that a player has already typed past its limit does not block other edits. */
export function checkRoom(character: Character, before?: Character): void {
  for (const { what, limit, count } of LIST_LIMITS) {
    if (count(character) > Math.max(limit, before ? count(before) : 0))
      throw new InputError(`${character.name} would have ${count(character)} ${what}; the limit is ${limit}.`);
  }
}
