import type { Die } from "../../rules/core/dice";
import { experienceRoll, experienceTarget, rankAfterExperience } from "../../rules/rolling/experience";
import type { Evaluated } from "../evaluate/evaluate";
import { experienceModifierFor } from "../evaluate/skill-bonuses";
import { findSkill } from "../evaluate/skill-use";
import type { Character } from "../model/character";

/** Until it is in play, a character with a budget buys its ranks and earns none. */
export const isBeingBuilt = ({ campaign, inPlay }: Character): boolean => campaign !== undefined && !inPlay;

export interface ExperienceTarget {
  skill: string;
  from: number;
  /** A roll at or over it succeeds. */
  target: number;
}

export interface ExperienceRoll extends ExperienceTarget {
  roll: number;
  to: number;
}

export const succeeded = ({ roll, target }: ExperienceRoll): boolean => roll >= target;

export function experienceTargetOf(evaluated: Evaluated, name: string): ExperienceTarget {
  const skill = findSkill(name, evaluated);
  const levelFactor = evaluated.figures.value(skill.factor.code);
  return {
    skill: skill.name,
    from: skill.rank,
    target: experienceTarget(skill.rank, experienceModifierFor(skill, evaluated), levelFactor),
  };
}

export function rollForExperience(evaluated: Evaluated, name: string, die: Die, typed?: number): ExperienceRoll {
  const prospect = experienceTargetOf(evaluated, name);
  const roll = experienceRoll(die, evaluated.rules, typed);
  return { ...prospect, roll, to: rankAfterExperience(prospect.from, prospect.target, roll, evaluated.rules) };
}
