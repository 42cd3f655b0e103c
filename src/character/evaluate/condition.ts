import { InputError } from "../../input/errors";
import { suggestion } from "../../input/names";
import type { Term } from "../../rules/core/working";
import {
  conditionTerms,
  quartersExhausted,
  quartersWounded,
  shockNamed,
  type Strain,
} from "../../rules/health/condition";
import type { HouseRules } from "../../rules/house/house-rules";
import { EACH_QUARTER, type Situation } from "../../rules/house/tables";
import type { Evaluated } from "./evaluated";

/** From the wounds and fatigue on the character's sheet. */
export function strainOf({ character, figures, rules }: Evaluated): Strain {
  return {
    wounded: quartersWounded(character, { htk: figures.value("HTK"), pow: figures.value("POW") }, rules),
    exhausted: quartersExhausted(character, { end: figures.value("END"), men: figures.value("MEN") }),
    shock: "alert",
  };
}

function situationNamed(name: string, { situations }: HouseRules): Situation {
  const situation = situations.find(name);
  if (situation) return situation;
  throw new InputError(`There is no situation "${name}" on the Rules sheet.${suggestion(name, situations.names)}`);
}

/**
 * A roll's penalty for condition, kept apart from its situation. A situation that repeats the condition counts once.
 */
export function circumstancesOf(
  evaluated: Evaluated,
  situationName: string | undefined,
  strain: Strain = strainOf(evaluated),
): { condition: Term[]; tactical: Term[] } {
  const { rules } = evaluated;
  const termsFor = (changed: Partial<Strain>): Term[] => conditionTerms({ ...strain, ...changed }, "ownChance", rules);
  if (!situationName) return { condition: termsFor({}), tactical: [] };
  const situation = situationNamed(situationName, rules);
  const shock = shockNamed(situation.name);
  if (shock) return { condition: termsFor({ shock }), tactical: [] };
  if (situation === rules.situations.find(EACH_QUARTER))
    return { condition: termsFor(strain.wounded + strain.exhausted === 0 ? { wounded: 1 } : {}), tactical: [] };
  return { condition: termsFor({}), tactical: [[situation.name, situation.ownChance]] };
}
