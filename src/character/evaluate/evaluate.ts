import type { HouseRules } from "../../rules/house/house-rules";
import type { Character } from "../model/character";
import { traitOf } from "../model/traits";
import { setBudget } from "./budget";
import { type Evaluated, Figures } from "./evaluated";
import { setFigures } from "./figures";
import { knownSkillsOf } from "./known-skills";

export type { Evaluated };

export function evaluate(character: Character, rules: HouseRules): Evaluated {
  const skills = knownSkillsOf(character, rules);
  const traits = (character.advantages ?? []).map(traitOf);
  const evaluated = { character, rules, skills, traits, figures: new Figures(character.adjustments) };
  setFigures(evaluated);
  setBudget(evaluated);
  return evaluated;
}
