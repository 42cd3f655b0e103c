import type { ReactNode } from "react";
import type { Evaluated } from "../../../src/character/evaluate/evaluate";
import { repertoireOf } from "../../../src/character/evaluate/usual-actions";
import { FIGURE_GROUPS } from "../../../src/character/model/figure-names";
import { distinctSkillNames } from "../../../src/character/model/ticks";
import { EVERYDAY_ROLLS } from "../../../src/character/play/everyday-rolls";
import type { RollRequest } from "../../../src/character/play/roll-types";
import { sortedSkillNames } from "../../../src/character/report/report";
import { signed } from "../../../src/input/wording";
import type { HouseRules } from "../../../src/rules/house/house-rules";
import { skillKey } from "../../../src/rules/house/skill-key";
import type { Option } from "../fields";

// The options for the drop-downs of the dice roller, the group roll and the fight tracker.

export function sortedOptions(names: readonly string[]): string[] {
  return distinctSkillNames(names).sort((first, second) => first.localeCompare(second));
}

export function rollsOpenTo(characters: readonly Evaluated[], rules: HouseRules): Record<string, string[]> {
  const keys = (group: "Saves" | "Perception"): string[] => FIGURE_GROUPS[group].map(([key]) => key);
  const skills = sortedOptions(characters.flatMap(sortedSkillNames));
  const known = new Set(skills.map(skillKey));
  const isUnknown = (name: string): boolean => !known.has(skillKey(name));
  return {
    Perception: keys("Perception"),
    Saves: keys("Saves"),
    Skills: skills,
    Spells: rules.spells.rows
      .filter(({ name, skill }) => isUnknown(name) && skill && !isUnknown(skill))
      .map(({ name }) => name),
    "Everyday rolls": [...EVERYDAY_ROLLS.keys()].filter(isUnknown),
    Untrained: sortedOptions(rules.skills.names.filter(isUnknown)),
  };
}

export function weaponsOpenTo(characters: readonly Evaluated[], rules: HouseRules): Record<string, string[]> {
  const used = characters.flatMap((evaluated) => [
    ...repertoireOf(evaluated).flatMap(({ implement }) => implement?.name ?? []),
    ...(evaluated.character.equipment ?? []).flatMap(({ name, damage }) =>
      damage || rules.weapons.has(name) ? name : [],
    ),
  ]);
  const own = sortedOptions(used);
  const isOther = (name: string): boolean => !own.some((one) => skillKey(one) === skillKey(name));
  return { "At hand": own, Others: sortedOptions([...rules.weapons.names, ...rules.spells.names].filter(isOther)) };
}

export function rangeOptions({ ranges }: HouseRules): Option[] {
  return [["", "not set"], ...ranges.rows.map(({ name, chance }): Option => [name, `${name} (${signed(chance)})`])];
}

/** The fields for one kind of roll. */
export interface RollPart {
  fields?: ReactNode;
  /** The fields under "Situation and more". `moreInUse` describes those that are set. */
  more?: ReactNode;
  moreInUse?: string[];
  /** Throws an InputError that names a field. */
  request: () => Omit<RollRequest, "what">;
}
