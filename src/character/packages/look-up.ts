import { findWord } from "../../input/cells";
import { InputError, MissingInput } from "../../input/errors";
import { suggestion } from "../../input/names";
import { rankPrice } from "../../rules/building/ranks";
import type { HouseRules } from "../../rules/house/house-rules";
import { skillKey } from "../../rules/house/skill-key";
import { distinctSkills } from "../evaluate/known-skills";
import type { SkillPackage } from "../model/character";
import { balanceText, bestChanceText } from "./balance";
import { summarisePackage } from "./packages";

const FACTS = ["Name", "Type", "Total", "Discount", "Cost", "Size", "Balance", "Best chance"] as const;

/** A fact about a package, or a skill's rank in it. That is 0 for a listed skill that it does not teach. */
export function lookUpInPackage(design: SkillPackage, what: string, part: string, rules: HouseRules): string | number {
  const { name, type, skills } = design;
  const fact = findWord(what, FACTS);
  if (fact === "Balance") return balanceText(skills, rules);
  if (fact === "Best chance") return bestChanceText(skills, rules);
  if (fact) {
    const { total, discount, cost, size } = summarisePackage(design, rules);
    return { Name: name, Type: type, Total: total, Discount: discount, Cost: cost, Size: size }[fact];
  }
  const taught = distinctSkills(skills).find((skill) => skillKey(skill.name) === skillKey(what));
  if (!taught && !rules.skills.has(what)) {
    const hint = suggestion(what, [...FACTS, ...skills.map((skill) => skill.name), ...rules.skills.names]);
    throw new MissingInput(
      `The package "${name}" has no "${what}". Ask for Type, Total, Discount, Cost or a skill.${hint}`,
    );
  }
  if (part === "rank") return taught?.rank ?? 0;
  if (part === "points") return rankPrice(taught?.rank ?? 0, rules);
  throw new InputError(`part is "${part}"; for a package's skill it must be "rank" or "points".`);
}
