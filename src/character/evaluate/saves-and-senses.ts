import { eideticMemory } from "../../rules/building/advantages";
import { saveWithSkill, savingThrow } from "../../rules/building/saves";
import { APPLICABLE_SKILLS } from "../../rules/building/secondary-stats";
import type { Save } from "../../rules/building/stats";
import { extended, settledAt, type Working } from "../../rules/core/working";
import { skillKey } from "../../rules/house/skill-key";
import {
  perceptionChance,
  type PerceptionMode,
  type PerceptionStat,
  withSkillAsPrimary,
} from "../../rules/rolling/perception";
import { levelOf } from "../model/traits";
import type { Evaluated } from "./evaluated";
import { type FormulaInputs, formulaInputs } from "./formula-inputs";
import type { KnownSkill } from "./known-skills";
import { skillUse } from "./skill-use";

/** A save when fresh and before any adjustment, helped by `skill` if one is given. */
export function saveOf(
  evaluated: Evaluated,
  save: Save,
  skill: KnownSkill | undefined,
  inputs: FormulaInputs = formulaInputs(evaluated),
): Working {
  const { traits, rules } = evaluated;
  const memory = save === "INT" ? eideticMemory(levelOf(traits, "eidetic memory")).intSave : 0;
  const bare = savingThrow(save, inputs, rules);
  const working = memory === 0 ? bare : extended(bare, [["Eidetic memory", memory]]);
  if (!skill) return working;
  const asPrimary = skillUse(evaluated, skill).chance.value;
  const helped = saveWithSkill(working.value, skill.rank, asPrimary);
  return settledAt(working, helped === asPrimary ? `${skill.name} as a primary` : `${skill.name} × 3`, helped);
}

/** The skill that a perception stat already includes. */
export function skillInStat({ character, skills }: Evaluated, stat: PerceptionStat): KnownSkill | undefined {
  const name = stat === "MAP" ? (character.mapSkill ?? APPLICABLE_SKILLS.magicalPerception) : APPLICABLE_SKILLS[stat];
  return skills.get(skillKey(name));
}

/** A perception roll when fresh and before any adjustment. `specific` is a skill such as Combat Perception. */
export function perceptionOf(
  evaluated: Evaluated,
  stat: PerceptionStat,
  mode: PerceptionMode,
  specific?: KnownSkill,
): Working {
  const included = skillInStat(evaluated, stat);
  const rank = specific && specific !== included ? specific.rank : 0;
  let best = perceptionChance([stat, evaluated.figures.value(stat)], rank, mode);
  // The skill inside the stat is a general one, so it cannot be focused.
  const primaries = [included, specific].filter((skill) => mode !== "specific" || skill !== included);
  for (const skill of primaries) {
    if (skill) best = withSkillAsPrimary(best, [skill.name, skillUse(evaluated, skill).chance.value], mode);
  }
  return best;
}
