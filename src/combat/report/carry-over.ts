import * as z from "zod";
import type { Condition } from "../../character/model/character";
import { exact } from "../../rules/core/rounding";
import { exhaustionFrom, metaExhaustionGained } from "../../rules/health/endurance";
import type { Logged } from "../events/history";
import type { Combatant } from "../state/fight";
import { type Action, skillOf } from "../state/fighter";

const LOSS_KEYS = ["wounds", "powWounds", "endSpent", "menSpent", "ext", "mext"] as const;

/**
 * What a fight has added to each of LOSS_KEYS. Carrying over adds these, so that edits made during the fight are kept.
 */
type Added = readonly number[];

function lossesOf(combatant: Combatant): Added {
  return LOSS_KEYS.map((key) => {
    if (key === "ext") return exhaustionFrom(combatant.endExpended);
    if (key === "mext") return exhaustionFrom(combatant.menExpended);
    return exact(combatant[key] - combatant.fighter[key]);
  });
}

// A character's sheet stores a receipt for each recent fight, in the same write as its wounds. So carrying a fight over
// again, after a partial undo or from a copied tab, adds only what has happened since.
const RECEIPTS_KEPT = 20;
const receiptsSchema = z.array(z.tuple([z.string(), z.array(z.number())])).catch([]);

function receiptsIn(text: string): [stamp: string, added: Added][] {
  try {
    return receiptsSchema.parse(JSON.parse(text));
  } catch {
    return [];
  }
}

export interface Carried {
  condition: Required<Condition>;
  receipts: string;
}

/** The condition and receipts after the fight; undefined if the sheet already has all of its losses. */
export function carried(before: Condition, receipts: string, stamp: string, combatant: Combatant): Carried | undefined {
  const added = lossesOf(combatant);
  const earlier = receiptsIn(receipts);
  const [, recorded] = earlier.find(([fight]) => fight === stamp) ?? [];
  if (recorded && added.every((amount, index) => amount === recorded[index])) return undefined;
  const after = (key: (typeof LOSS_KEYS)[number]): number => {
    const index = LOSS_KEYS.indexOf(key);
    return Math.max(0, exact((before[key] ?? 0) + (added[index] ?? 0) - (recorded?.[index] ?? 0)));
  };
  const { ext = 0, mext = 0, metaExt = 0 } = before;
  return {
    condition: {
      wounds: after("wounds"),
      powWounds: after("powWounds"),
      endSpent: after("endSpent"),
      menSpent: after("menSpent"),
      ext: after("ext"),
      mext: after("mext"),
      metaExt: metaExt + metaExhaustionGained(ext + mext, after("ext") + after("mext")),
    },
    receipts: JSON.stringify([...earlier.filter(([fight]) => fight !== stamp), [stamp, added]].slice(-RECEIPTS_KEPT)),
  };
}

/** The skills for which a combatant's dice were thrown, attacking or defending. */
export function skillsRolledBy(id: number, done: readonly Logged[]): string[] {
  const rolled = new Set<string>();
  let action: Action | undefined;
  for (const { entry } of done) {
    if (entry.type === "act" && entry.id === id) action = entry.action;
    if (entry.type !== "land") continue;
    if (entry.id === id && action && entry.rolls.roll !== undefined) rolled.add(skillOf(action));
    if (entry.guard?.id === id) rolled.add(entry.guard.skill);
  }
  return [...rolled];
}
