import type { HouseRules } from "../../rules/house/house-rules";
import type { Character } from "../model/character";
import { type Trait, traitOf } from "../model/traits";
import { setBudget } from "./budget";
import { Figures, setFigures } from "./figures";
import { type KnownSkills, knownSkillsOf } from "./known-skills";

/** A character and all that follows from it under one set of house rules. */
export interface Evaluated {
  character: Character;
  rules: HouseRules;
  skills: KnownSkills;
  traits: readonly Trait[];
  figures: Figures;
}

export function evaluate(character: Character, rules: HouseRules): Evaluated {
  const skills = knownSkillsOf(character, rules);
  const traits = (character.advantages ?? []).map(traitOf);
  const evaluated = { character, rules, skills, traits, figures: new Figures(character.adjustments) };
  setFigures(evaluated);
  setBudget(evaluated);
  return evaluated;
}
