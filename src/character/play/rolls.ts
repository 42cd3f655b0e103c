import { skillKey } from "../../rules/house/skill-key";
import type { Evaluated } from "../evaluate/evaluate";
import { basicRoll, figureHelpers } from "./basic-rolls";
import { EVERYDAY_ROLLS, type EverydayRoll } from "./everyday-rolls";
import type { Opponent, RollRequest, WorkedRoll } from "./roll-types";

/** A skill of the character's own comes first, whatever it is called. */
const everydayRoll = ({ skills }: Evaluated, what: string): EverydayRoll | undefined =>
  skills.has(skillKey(what)) ? undefined : EVERYDAY_ROLLS.get(what);

/** The character's skills that a request for this roll may name as its helper. */
export function helpersFor(evaluated: Evaluated, what: string): string[] {
  return everydayRoll(evaluated, what)?.helpers(evaluated) ?? figureHelpers(evaluated, what);
}

/** Any roll that a character can be asked for, with its condition counted once. */
export function workRoll(evaluated: Evaluated, request: RollRequest, opponent?: Opponent): WorkedRoll {
  const everyday = everydayRoll(evaluated, request.what);
  return { ...(everyday?.work(evaluated, request) ?? basicRoll(evaluated, request, opponent)), opponent };
}

/** One request serves a whole group, so a helping or supporting skill counts only for those who have it. */
export function workGroupRoll(evaluated: Evaluated, request: RollRequest, opponent?: Opponent): WorkedRoll {
  const has = (name: string = ""): boolean => evaluated.skills.has(skillKey(name));
  const own = { helper: has(request.helper) ? request.helper : undefined, supports: request.supports?.filter(has) };
  return workRoll(evaluated, { ...request, ...own }, opponent);
}
