import { roundedDown, type Term, type Working } from "../core/working";
import type { HouseRules } from "../house/house-rules";
import { supportBonus } from "../rolling/chance";
import { weightSteps } from "./body";
import type { MetaFactor } from "./factors";
import type { BookFactor, Save, Stat } from "./stats";

export const SAVE_NAMES: Record<Save, string> = {
  SYS: "System shock",
  STR: "Strength",
  DEX: "Dexterity",
  AGL: "Agility",
  HEALTH: "Health",
  WILL: "Willpower",
  INT: "Intelligence",
  DSC: "Discernment",
  MAG: "Magic",
};

const BASES: Record<Exclude<Save, "SYS">, [Stat, MetaFactor]> = {
  STR: ["STR", "PLF"],
  DEX: ["DEX", "PLF"],
  AGL: ["AGL", "PLF"],
  HEALTH: ["CON", "PLF"],
  WILL: ["DRV", "MLF"],
  INT: ["INT", "MLF"],
  DSC: ["DSC", "MLF"],
  MAG: ["AUR", "MLF"],
};

type SaveInputs = Readonly<Record<Stat | BookFactor | MetaFactor | "WGT_DIFF", number>>;

export function savingThrow(save: Save, inputs: SaveInputs, rules: HouseRules): Working {
  const times = rules.saveMultiplier;
  function betterFactor(meta: MetaFactor): Term {
    const better = inputs[meta] > inputs[rules[save]] ? meta : rules[save];
    return [`${better} × ${times}`, inputs[better] * times];
  }
  if (save === "SYS") return roundedDown([betterFactor("TLF"), ["CON", inputs.CON], ["DRV", inputs.DRV]]);
  const [stat, meta] = BASES[save];
  const terms: Term[] = [[`${stat} × ${times}`, inputs[stat] * times], betterFactor(meta)];
  if (save === "HEALTH") terms.push(["WGT_DIFF / 5", -Math.abs(weightSteps(inputs.WGT_DIFF))]);
  if (save === "MAG") terms.push([`KIF / 2 × ${times}`, (inputs.KIF / 2) * times]);
  return roundedDown(terms);
}

/** The skill adds to the save or replaces it, whichever is higher. */
export function saveWithSkill(save: number, rank: number, chanceAsPrimary: number): number {
  return Math.max(save + supportBonus(rank), chanceAsPrimary);
}
