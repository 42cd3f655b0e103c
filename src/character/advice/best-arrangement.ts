import { InputError } from "../../input/errors";
import { skillKey } from "../../rules/house/skill-key";
import { MOST_IN_A_ROLE } from "../../rules/rolling/chance";
import type { Evaluated } from "../evaluate/evaluate";
import { distinctSkills, type KnownSkill } from "../evaluate/known-skills";
import { noSuchSkill, type SkillUse, skillUse } from "../evaluate/skill-use";

export const GOALS = ["chance", "speed"] as const;

export const isGeneral = (name: string): boolean => /^[GW] ?:/i.test(name);
export const isSupport = (name: string): boolean => /^S ?:/i.test(name);

/** The legal roles for `names` that give the best roll; the other goal breaks ties. */
export function bestArrangement(
  evaluated: Evaluated,
  primary: KnownSkill,
  names: readonly string[],
  goal: (typeof GOALS)[number],
): SkillUse {
  const helpers = distinctSkills(
    names.map((name) => {
      const helper = evaluated.skills.get(skillKey(name));
      if (!helper) throw new InputError(noSuchSkill(name, evaluated));
      return helper;
    }),
  )
    .filter((helper) => helper !== primary)
    .sort((first, second) => second.rank - first.rank)
    .map(({ name }) => name);
  const general = helpers.find(isGeneral);
  const supports = helpers.filter(isSupport);

  function arranged(promoted: readonly string[]): SkillUse {
    const others = helpers.filter((name) => name !== general && !isSupport(name));
    const inOrder = [...promoted, ...others];
    const row = {
      exactly: true,
      ...primary.entry,
      general,
      supports: supports.filter((name) => !promoted.includes(name)),
      secondaries: inOrder.slice(0, MOST_IN_A_ROLE),
      tertiaries: inOrder.slice(MOST_IN_A_ROLE, MOST_IN_A_ROLE * 2),
    };
    return skillUse(evaluated, primary, row);
  }

  // Ranks decide every role but one: whether a support skill does more as a secondary, where it adds speed.
  const promotions = [
    [],
    ...supports.flatMap((first, index) => [[first], ...supports.slice(index + 1).map((second) => [first, second])]),
  ];
  const score = ({ chance, spd }: SkillUse): number =>
    goal === "chance" ? chance.value * 1e4 + spd.value : spd.value * 1e4 + chance.value;
  return promotions.map(arranged).reduce((best, use) => (score(use) > score(best) ? use : best));
}
