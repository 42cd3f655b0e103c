import type { ReactElement } from "react";
import type { Evaluated } from "../../src/character/evaluate/evaluate";
import { FIGURE_GROUPS } from "../../src/character/model/figure-names";
import { distinctSkillNames } from "../../src/character/model/ticks";
import type { TypedRoll } from "../../src/character/play/group-roll";
import { helpersFor, type RollRequest } from "../../src/character/play/rolls";
import { sortedSkillNames } from "../../src/character/report/report";
import { MODIFIER } from "../../src/input/limits";
import { readPercentile } from "../../src/rules/core/dice";
import type { HouseRules } from "../../src/rules/house/house-rules";
import { skillKey } from "../../src/rules/house/skill-key";
import { emptyFields, useFields } from "../hooks/useFields";
import { Choice, TextField } from "./fields";
import { Columns } from "./layout";

/** "43", or "01 65" for an 01 and the roll after it. */
export function readTypedRoll(text: string | undefined, label: string): TypedRoll {
  if (text === undefined) return {};
  const [, first = text, second] = /^\s*(0?1)(?:\s*[:,]\s*|\s+)(\S+)\s*$/.exec(text) ?? [];
  return {
    first: readPercentile(first, label),
    second: second === undefined ? undefined : readPercentile(second, `${label}, after the 01,`),
  };
}

function asOptions(names: readonly string[]): string[] {
  return distinctSkillNames(names).sort((first, second) => first.localeCompare(second));
}

function rollsOpenTo(characters: readonly Evaluated[], rules: HouseRules): Record<string, string[]> {
  const keys = (group: "Saves" | "Perception"): string[] => FIGURE_GROUPS[group].map(([key]) => key);
  const skills = asOptions(characters.flatMap(sortedSkillNames));
  const known = new Set(skills.map(skillKey));
  const isUnknown = (name: string): boolean => !known.has(skillKey(name));
  return {
    Perception: keys("Perception"),
    Saves: keys("Saves"),
    Skills: skills,
    Spells: rules.spells.rows
      .filter(({ name, skill }) => isUnknown(name) && skill && !isUnknown(skill))
      .map(({ name }) => name),
    Untrained: asOptions(rules.skills.names.filter(isUnknown)),
  };
}

export interface RollFields {
  fields: ReactElement;
  /** Throws an InputError that names a field. */
  request: () => RollRequest;
}

/** What is rolled, for one character or for a group. */
export function useRollFields(characters: readonly Evaluated[], rules: HouseRules, usual: string): RollFields {
  const { values, bind, number } = useFields({
    "Skill or save": usual,
    ...emptyFields("Helped by", "Situation", "Modifier"),
  });
  const groups = rollsOpenTo(characters, rules);
  const what = Object.values(groups).flat().includes(values["Skill or save"]) ? values["Skill or save"] : usual;
  const helpers = asOptions(characters.flatMap((evaluated) => helpersFor(evaluated, what)));
  const helper = helpers.find((name) => name === values["Helped by"]);
  const situation = rules.situations.names.find((name) => name === values.Situation);
  return {
    request: () => ({ what, helper, situation, modifiers: number("Modifier", MODIFIER) }),
    fields: (
      <Columns>
        <Choice {...bind("Skill or save")} value={what} groups={groups} />
        <TextField {...bind("Modifier")} placeholder="0" />
        <Choice {...bind("Helped by")} value={helper ?? ""} options={[["", "As on the sheet"], ...helpers]} />
        <Choice {...bind("Situation")} value={situation ?? ""} options={[["", "None"], ...rules.situations.names]} />
      </Columns>
    ),
  };
}
