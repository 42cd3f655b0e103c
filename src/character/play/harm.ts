import { shockQuarters } from "../../rules/action/blows";
import { exact } from "../../rules/core/rounding";
import { exhaustionFrom, metaExhaustionGained } from "../../rules/health/endurance";
import { absorptionOf } from "../evaluate/equipment";
import type { Evaluated } from "../evaluate/evaluate";
import type { Character, Condition } from "../model/character";

export const HARM_KINDS = ["Damage", "Heal", "Tire"] as const;

/** Something that befalls a character outside a fight. */
export interface Harm {
  kind: (typeof HARM_KINDS)[number];
  /** POW and MEN in place of HTK and END. */
  mental: boolean;
  /** Armour and PAB come off damage, or MAB off mental damage. */
  absorbed: boolean;
}

function tired(character: Character, mental: boolean, amount: number): Character {
  const { ext = 0, mext = 0, metaExt = 0 } = character;
  const spent = mental ? "menSpent" : "endSpent";
  const before = character[spent] ?? 0;
  // Counted on the total, so that small efforts add up.
  const exhaustion = exhaustionFrom(before + amount) - exhaustionFrom(before);
  return {
    ...character,
    [spent]: exact(before + amount),
    ...(mental ? { mext: mext + exhaustion } : { ext: ext + exhaustion }),
    metaExt: metaExt + metaExhaustionGained(ext + mext, ext + mext + exhaustion),
  };
}

/** Whether the wounds taken since `before` call for a system shock save, as they would in a fight. */
export function shockDue({ character, figures, rules }: Evaluated, before: Condition, pool: "HTK" | "POW"): boolean {
  const key = pool === "HTK" ? "wounds" : "powWounds";
  const was = before[key] ?? 0;
  return shockQuarters(was, (character[key] ?? 0) - was, figures.value(pool), rules.downAtHtk === "no") > 0;
}

export function afterHarm(evaluated: Evaluated, harm: Harm, amount: number): Character {
  const { character } = evaluated;
  if (harm.kind === "Tire") return tired(character, harm.mental, amount);
  const wounds = harm.mental ? "powWounds" : "wounds";
  const absorption = absorptionOf(evaluated, harm.mental);
  const change = harm.kind === "Heal" ? -amount : Math.max(0, amount - (harm.absorbed ? absorption : 0));
  return { ...character, [wounds]: Math.max(0, exact((character[wounds] ?? 0) + change)) };
}
