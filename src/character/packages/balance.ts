import { plain, WARNING_MARK } from "../../input/wording";
import { STATS, statsOf } from "../../rules/building/stats";
import { roundDown } from "../../rules/core/rounding";
import type { HouseRules } from "../../rules/house/house-rules";
import { type Evaluated, evaluate } from "../evaluate/evaluate";
import { distinctSkills, packagePoints } from "../evaluate/known-skills";
import type { PackageSkill } from "../model/character";
import { skillUsesOf } from "../report/report";

/** A house default: the book only warns that a package should be well rounded. */
const NARROW_SHARE = 1 / 2;

/** Such as "Well rounded: Sword holds 19% of the points", or a warning. */
export function balanceText(skills: readonly PackageSkill[], rules: HouseRules): string {
  const [highest] = distinctSkills(skills).sort((first, second) => second.rank - first.rank);
  const total = packagePoints(skills, rules);
  if (!highest || total === 0) return "";
  const share = packagePoints([highest], rules) / total;
  const verdict = share > NARROW_SHARE ? `${WARNING_MARK} Narrow` : "Well rounded";
  return `${verdict}: ${highest.name} holds ${Math.round(share * 100)}% of the points`;
}

/** Someone with the stat pool spread evenly, and no other skills than these. */
export function averageHolder(skills: readonly PackageSkill[], rules: HouseRules): Evaluated {
  const stats = statsOf(() => Math.max(1, roundDown(rules.statPool / STATS.length)));
  return evaluate({ name: "", stats, packages: [{ name: "", type: "professional", skills: [...skills] }] }, rules);
}

/** Such as "Sword 84". */
export function bestChanceText(skills: readonly PackageSkill[], rules: HouseRules): string {
  const [best] = skillUsesOf(averageHolder(skills, rules)).sort(
    (first, second) => second.chance.value - first.chance.value,
  );
  return best ? `${best.skill.name} ${plain(best.chance.value)}` : "";
}
