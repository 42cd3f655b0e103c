import { listed } from "../../input/wording";
import { findFactor } from "../building/stats";
import { CONDITION_ROWS } from "../health/condition";
import type { HouseRules } from "./house-rules";

/** What is wrong with the settings and tables. None of it stops the rest from being used. */
export function ruleProblems(rules: HouseRules): string[] {
  const { weapons, armour, gear, spells, situations, ranges, skills, factors } = rules;
  const codes = listed(
    factors.map(({ code }) => code),
    "or",
  );
  const problems = [
    ...rules.settingFaults,
    ...[weapons, armour, gear, spells, situations, ranges, skills].flatMap(({ faults }) => faults),
    ...skills.rows
      .filter(({ factor }) => factor && !findFactor(factor, factors))
      .map(({ name, factor }) => `The Skills table, "${name}": Factor is "${factor}"; it must be ${codes}.`),
    ...CONDITION_ROWS.filter((name) => !situations.has(name)).map(
      (name) => `The Situations table lacks "${name}", so that costs nothing. Put it back, with 0 if you mean that.`,
    ),
    ...spells.names
      .filter((name) => weapons.has(name))
      .map((name) => `"${name}" is both a weapon and a spell; the weapon counts.`),
  ];
  return [...new Set(problems)];
}
