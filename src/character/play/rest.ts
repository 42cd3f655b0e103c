import { InputError } from "../../input/errors";
import { counted, plain } from "../../input/wording";
import type { Die } from "../../rules/core/dice";
import { exact, roundDown, sum } from "../../rules/core/rounding";
import {
  COUNTS_PER_HOUR,
  enduranceRegained,
  recovered,
  recoveryFrom,
  type RestKind,
} from "../../rules/health/endurance";
import { MEALS, mealsAllowed, type MealSize } from "../../rules/health/sleep";
import { woundQuarter, woundsAfterHealing } from "../../rules/health/wounds";
import type { Evaluated } from "../evaluate/evaluate";
import type { Character, Condition } from "../model/character";
import { workRoll } from "./rolls";
import { throwFor } from "./throwing";

export interface Rest {
  kind: RestKind;
  hours: number;
  meals: readonly MealSize[];
  /** From Combat Medicine. They restore the body alone. */
  healingPoints: number;
  /** Made at the table, besides those that the hours bring. */
  healthSaves: number;
}

export interface Rested {
  character: Character;
  /** The Health saves that the hours brought. */
  saves: { due: number; made: number };
}

const less = (amount: number | undefined, relief: number): number => Math.max(0, exact((amount ?? 0) - relief));

export function checkMeals({ hours, meals }: Rest): void {
  const most = mealsAllowed(hours);
  if (meals.length > most)
    throw new InputError(
      `A rest of ${counted(hours, "hour")} allows ${counted(most, "meal")}: they count an hour apart, and three a day.`,
    );
}

/** What follows the largest of the meals; "" if there is none. */
export function stuporAfter(meals: readonly MealSize[]): string {
  const [size] = meals.toSorted((first, second) => MEALS[second].exhaustion - MEALS[first].exhaustion);
  if (!size) return "";
  const { stunnedMinutes, dazedMinutes, exhaustedIfShaken } = MEALS[size];
  const stunned = stunnedMinutes > 0 ? `stunned for ${stunnedMinutes} minutes and ` : "";
  return `A ${size} meal leaves the eater ${stunned}dazed for ${dazedMinutes} minutes. One who shakes that off with a WILL save counts as ${plain(exhaustedIfShaken)}% exhausted.`;
}

function refreshed({ character, figures, rules }: Evaluated, rest: Rest): Character {
  const end = figures.value("END");
  const men = figures.value("MEN");
  const { exhaustion, metaExhaustion } = recoveryFrom(rest.kind, rest.hours);
  const fed = exhaustion + sum(rest.meals.map((size) => MEALS[size].exhaustion));
  const breath = enduranceRegained(rest.hours * COUNTS_PER_HOUR, true);
  return {
    ...character,
    wounds: woundsAfterHealing(character.wounds ?? 0, figures.value("HTK"), rest.healingPoints, 0, rules),
    endSpent: less(character.endSpent, recovered(breath, end, rules)),
    menSpent: less(character.menSpent, recovered(breath, men, rules)),
    ext: less(character.ext, recovered(fed, end, rules)),
    mext: less(character.mext, recovered(fed, men, rules)),
    metaExt: less(character.metaExt, recovered(metaExhaustion, end, rules)),
  };
}

const isWounded = ({ wounds = 0, powWounds = 0 }: Condition): boolean => wounds + powWounds > 0;

/** One save heals HTK or POW, not both. It goes to the one that has lost the greater share. */
function deeperWound({ character, figures }: Evaluated): { key: "wounds" | "powWounds"; quarter: number } {
  const { wounds = 0, powWounds = 0 } = character;
  const htk = figures.value("HTK");
  const pow = figures.value("POW");
  return wounds > 0 && wounds * pow >= powWounds * htk
    ? { key: "wounds", quarter: woundQuarter(wounds, htk) }
    : { key: "powWounds", quarter: woundQuarter(powWounds, pow) };
}

/** Health saves come after the rest has done its other work. In the first quarter of wounds they need no roll. */
export function afterRest(evaluated: Evaluated, rest: Rest, die: Die): Rested {
  const { rules } = evaluated;
  let character = refreshed(evaluated, rest);
  const now = (): Evaluated => ({ ...evaluated, character });
  function heal(): void {
    const { key } = deeperWound(now());
    character = { ...character, [key]: less(character[key], 1) };
  }
  const makesSave = (): boolean =>
    deeperWound(now()).quarter === 1 || throwFor(workRoll(now(), { what: "HEALTH save" }), {}, die, rules).succeeded;

  for (let save = 0; save < rest.healthSaves && isWounded(character); save++) heal();
  const hours = exact((character.restHours ?? 0) + rest.hours);
  const earned = rules.healthSaveHours > 0 ? roundDown(hours / rules.healthSaveHours) : 0;
  const saves = { due: 0, made: 0 };
  for (; saves.due < earned && isWounded(character); saves.due++) {
    if (!makesSave()) continue;
    saves.made++;
    heal();
  }
  const isWaiting = isWounded(character) && rules.healthSaveHours > 0;
  return { character: { ...character, restHours: isWaiting ? less(hours, earned * rules.healthSaveHours) : 0 }, saves };
}
