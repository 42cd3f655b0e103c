import { exact, sum } from "../../rules/core/rounding";
import { findByName } from "../../input/names";
import { bestPurchase, type Purchase } from "../advice/advise";
import { goalNamed, valueAfter } from "../advice/goal";
import { SPENDING } from "../evaluate/budget";
import { type Evaluated, evaluate } from "../evaluate/evaluate";
import type { SkillPackage } from "../model/character";
import { withPackage } from "./packages";
import { unmetRequirements } from "./requirements";

/** The search for ranks is slow, so it is made only for the packages that give most for their cost. */
const MOST_SEARCHED = 5;

export interface PackageOption {
  design: SkillPackage;
  after: Evaluated;
  /** Its price, less what it pays toward ranks that the character has bought. Negative for a saving. */
  cost: number;
}

export interface PackagePlan extends PackageOption {
  /** The ranks to buy with the points that the package leaves. */
  purchases: Purchase[];
  totalCost: number;
  totalGain: number;
}

const pointsSpent = ({ figures }: Evaluated): number => sum(SPENDING.map((key) => figures.value(key)));

/** The packages that the character could take without a warning, cheapest first. */
export function packageOptions(evaluated: Evaluated, offered: readonly SkillPackage[]): PackageOption[] {
  const { character, rules } = evaluated;
  const { packages = [] } = character;
  const hasNative = packages.some(({ type }) => type === "native");
  return offered
    .filter(({ name, type }) => !findByName(packages, name) && !(type === "native" && hasNative))
    .filter((design) => unmetRequirements(evaluated, design).length === 0)
    .map((design) => {
      const after = evaluate(withPackage(character, design), rules);
      return { design, after, cost: exact(pointsSpent(after) - pointsSpent(evaluated)) };
    })
    .sort((first, second) => first.cost - second.cost);
}

/** Ways of taking one package, and then ranks, that beat ranks alone for the same points. The best is first. */
export function packagePlans(
  evaluated: Evaluated,
  options: readonly PackageOption[],
  goal: string,
  points: number,
): PackagePlan[] {
  const valueIn = (state: Evaluated): number => valueAfter(goalNamed(goal, state), state, new Map());
  const ranksAlone = bestPurchase(evaluated, goal, points);
  const gainPerPoint = points > 0 ? ranksAlone.gain / points : 0;
  const now = valueIn(evaluated);
  return options
    .filter(({ cost }) => cost <= points)
    .map((option) => ({ ...option, gain: exact(valueIn(option.after) - now) }))
    .sort((first, second) => second.gain - first.gain - (second.cost - first.cost) * gainPerPoint)
    .slice(0, MOST_SEARCHED)
    .map((option) => {
      const { purchases, cost, gain } = bestPurchase(option.after, goal, points - option.cost);
      return { ...option, purchases, totalCost: exact(option.cost + cost), totalGain: exact(option.gain + gain) };
    })
    .filter(({ totalGain }) => totalGain > ranksAlone.gain)
    .sort((first, second) => second.totalGain - first.totalGain || first.totalCost - second.totalCost);
}
