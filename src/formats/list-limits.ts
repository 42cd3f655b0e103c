import type { Character } from "../character/model/character";
import { InputError } from "../input/errors";
import { LIMITS } from "../input/limits";
import { skillRowsOf } from "./tables/skill-table";

const LIST_LIMITS = [
  { what: "skills", limit: LIMITS.skills, count: (character: Character) => skillRowsOf(character).length },
  { what: "items", limit: LIMITS.listEntries, count: ({ equipment = [] }: Character) => equipment.length },
  { what: "lines of history", limit: LIMITS.history, count: ({ history = [] }: Character) => history.length },
];

/** Checks the limits on a character's lists. Skills from packages count toward them. */
export function checkRoom(character: Character): void {
  for (const { what, limit, count } of LIST_LIMITS) {
    if (count(character) > limit)
      throw new InputError(`${character.name} would have ${count(character)} ${what}; the limit is ${limit}.`);
  }
}
