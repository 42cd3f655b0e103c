import { InputError } from "../../input/errors";
import { suggestion } from "../../input/names";
import { STATS } from "../../rules/building/stats";
import { added, type Working } from "../../rules/core/working";
import { skillKey } from "../../rules/house/skill-key";
import type { Evaluated } from "../evaluate/evaluate";
import { findSkill, skillUse, type UsePart, workingOf } from "../evaluate/skill-use";
import { ALL_FIGURE_NAMES, figureKey } from "../model/figure-names";

export interface Explanation {
  title: string;
  working: Working;
}

export function explainFigure(name: string, { figures, character }: Evaluated): Explanation {
  const key = figureKey(name);
  const stat = STATS.find((code) => code === key);
  const working = stat ? added([[stat, character.stats[stat]]]) : figures.workings.get(key);
  const fullName = ALL_FIGURE_NAMES.get(key) ?? key;
  if (working) return { title: /^[A-Z]+$/.test(key) ? `${fullName} (${key})` : fullName, working };
  if (ALL_FIGURE_NAMES.has(key)) throw new InputError(`${key} needs a Campaign among the stats.`);
  const hint =
    suggestion(name, figures.workings.keys()) ||
    ' Name a factor, secondary stat or save, such as "PCF", "END" or "SYS save".';
  throw new InputError(`There is no figure "${name}".${hint}`);
}

/** A skill the character has comes first, so "Endurance" is the skill and "END" the stat. */
export function explainByName(name: string, evaluated: Evaluated, part: UsePart = "chance"): Explanation {
  const isFigure = evaluated.figures.workings.has(figureKey(name)) || ALL_FIGURE_NAMES.has(figureKey(name));
  if (isFigure && !evaluated.skills.has(skillKey(name))) return explainFigure(name, evaluated);
  const skill = findSkill(name, evaluated);
  return { title: `${skill.name}: ${part}`, working: workingOf(skillUse(evaluated, skill), part) };
}
