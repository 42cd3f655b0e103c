import { InputError } from "../../input/errors";
import { sameName } from "../../input/names";
import { STATS } from "../../rules/building/stats";
import { skillKey } from "../../rules/house/skill-key";
import type { Evaluated } from "../evaluate/evaluate";
import { Figures } from "../evaluate/evaluated";
import { setFigures } from "../evaluate/figures";
import type { KnownSkill } from "../evaluate/known-skills";
import { findSkill, skillUse } from "../evaluate/skill-use";
import { ALL_FIGURE_NAMES, FIGURE_GROUPS, type FigureKey, figureKey } from "../model/figure-names";
import { lookUp } from "../report/look-up";

export type Goal = { figure: FigureKey } | { skill: KnownSkill };

/** New whole ranks for some of a character's skills. */
export type Raises = ReadonlyMap<KnownSkill, number>;

const NOT_GOALS = new Set<string>([
  "Penalty",
  ...[...FIGURE_GROUPS.Budget, ...FIGURE_GROUPS.Means].map(([key]) => key),
]);

/** As with BT.GET, a skill that the character has comes first, and "Endurance" is always the skill. */
export function goalNamed(name: string, evaluated: Evaluated): Goal {
  const own = evaluated.skills.get(skillKey(name));
  if (own) return { skill: own };
  const key = figureKey(name);
  if (!sameName(key, name) && evaluated.rules.skills.has(name)) return { skill: findSkill(name, evaluated) };
  if (NOT_GOALS.has(key) || STATS.some((stat) => stat === key))
    throw new InputError(`goal is "${name}"; it must be something that ranks raise: a figure, a save or a skill.`);
  if (ALL_FIGURE_NAMES.has(key) || evaluated.figures.workings.has(key)) return { figure: key as FigureKey };
  // For its message, which suggests the nearest name.
  lookUp(evaluated, name);
  return { skill: findSkill(name, evaluated) };
}

export function withRaises({ skills }: Evaluated, raises: Raises): Evaluated["skills"] {
  const raised = new Map(skills);
  for (const [skill, rank] of raises) raised.set(skillKey(skill.name), { ...skill, rank });
  return raised;
}

/** Works out the figures again, without reading the skill list or pricing it. */
export function refigured(
  evaluated: Omit<Evaluated, "figures">,
  adjustments = evaluated.character.adjustments,
): Evaluated {
  const again = { ...evaluated, figures: new Figures(adjustments) };
  setFigures(again);
  return again;
}

export function chanceOf(skill: KnownSkill, evaluated: Evaluated): number {
  return skillUse(evaluated, evaluated.skills.get(skillKey(skill.name)) ?? skill).chance.value;
}

export function valueAfter(goal: Goal, evaluated: Evaluated, raises: Raises): number {
  const after = refigured({ ...evaluated, skills: withRaises(evaluated, raises) });
  return "skill" in goal ? chanceOf(goal.skill, after) : after.figures.value(goal.figure);
}
