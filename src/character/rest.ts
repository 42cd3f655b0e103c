import {
  COUNTS_PER_HOUR,
  enduranceRegained,
  exhaustionFrom,
  recovered,
  recoveryFrom,
  type RestKind,
} from "../rules/endurance";
import { exact, sum } from "../rules/rounding";
import { MEALS, MEALS_A_DAY, type MealSize } from "../rules/sleep";
import { woundsAfterHealing } from "../rules/wounds";
import { InputError } from "../input/errors";
import type { Condition } from "./character";
import type { Evaluated } from "./evaluate";

export interface Rest {
  kind: RestKind;
  hours: number;
  meals: readonly MealSize[];
  healingPoints: number;
  healthSaves: number;
}

export interface Strain {
  wounds: number;
  powWounds: number;
  endSpent: number;
  menSpent: number;
  /** All that was spent, including what came back during the fight. Exhaustion follows from these. */
  endExpended: number;
  menExpended: number;
}

const less = (amount: number | undefined, relief: number): number => Math.max(0, exact((amount ?? 0) - relief));

export function conditionAfterRest({ character, figures, rules }: Evaluated, rest: Rest): Required<Condition> {
  if (rest.meals.length > MEALS_A_DAY) throw new InputError(`Only ${MEALS_A_DAY} meals a day restore exhaustion.`);
  const [end, men] = [figures.value("END"), figures.value("MEN")];
  const { exhaustion, metaExhaustion } = recoveryFrom(rest.kind, rest.hours);
  const fed = exhaustion + sum(rest.meals.map((size) => MEALS[size].exhaustion));
  const breath = enduranceRegained(rest.hours * COUNTS_PER_HOUR, true);
  return {
    wounds: woundsAfterHealing(
      character.wounds ?? 0,
      figures.value("HTK"),
      rest.healingPoints,
      rest.healthSaves,
      rules,
    ),
    // Healing points restore the body alone.
    powWounds: less(character.powWounds, rest.healthSaves),
    endSpent: less(character.endSpent, recovered(breath, end, rules)),
    menSpent: less(character.menSpent, recovered(breath, men, rules)),
    ext: less(character.ext, recovered(fed, end, rules)),
    mext: less(character.mext, recovered(fed, men, rules)),
    metaExt: less(character.metaExt, recovered(metaExhaustion, end, rules)),
  };
}

/** `strain` is what a fight added, so that edits made to the sheet meanwhile stand. */
export function conditionAfterStrain(before: Condition, strain: Strain): Required<Condition> {
  const { ext = 0, mext = 0, metaExt = 0 } = before;
  const [newExt, newMext] = [ext + exhaustionFrom(strain.endExpended), mext + exhaustionFrom(strain.menExpended)];
  return {
    wounds: less(before.wounds, -strain.wounds),
    powWounds: less(before.powWounds, -strain.powWounds),
    endSpent: less(before.endSpent, -strain.endSpent),
    menSpent: less(before.menSpent, -strain.menSpent),
    ext: newExt,
    mext: newMext,
    metaExt: metaExt + exhaustionFrom(newExt + newMext) - exhaustionFrom(ext + mext),
  };
}
