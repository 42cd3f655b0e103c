import { RANK } from "../../input/limits";
import { factorAddition } from "../../rules/building/ranks";
import { exact, sum, truncate } from "../../rules/core/rounding";
import type { HouseRules } from "../../rules/house/house-rules";
import type { Evaluated } from "../evaluate/evaluate";
import { costToReach, type KnownSkill } from "../evaluate/known-skills";
import type { Character } from "../model/character";
import { FIGURE_GROUPS } from "../model/figure-names";
import { withRank } from "../model/with-rank";
import { type Goal, goalNamed, type Raises, valueAfter } from "./goal";
import { type Basket, type Frontier, frontiersOf, type Option, picksIn } from "./knapsack";
import { type Route, routesTo } from "./routes";

export interface Purchase {
  skill: string;
  from: number;
  to: number;
  cost: number;
  gain: number;
}

export interface Advice {
  /** Each gain is on top of the purchases before it, so they add up to the total. */
  purchases: Purchase[];
  cost: number;
  gain: number;
  /** False when the search stopped short, and this is only the best found. */
  proven: boolean;
}

/** Keeps the longest search to a fraction of a second. */
const SEARCH_STEPS = 6_000_000;

const nextRank = ({ rank }: KnownSkill): number => truncate(rank) + 1;
const addedToFactor = (skill: KnownSkill, rank: number, rules: HouseRules): number =>
  factorAddition(rank, rules) - factorAddition(skill.rank, rules);

function affordableRaises(group: readonly KnownSkill[], points: number, rules: HouseRules): Option<Raises>[] {
  // Each option names the whole group, so that a later one replaces an earlier one entirely.
  let found: Option<Raises>[] = [
    { pick: new Map(group.map((skill) => [skill, skill.rank])), cost: 0, score: 0, progress: 0 },
  ];
  for (const skill of group) {
    found = found.flatMap((before) => {
      const options = [before];
      for (let rank = nextRank(skill); rank <= RANK.max; rank++) {
        const cost = exact(before.cost + costToReach(skill, rank, rules));
        if (cost > points) break;
        options.push({ ...before, pick: new Map([...before.pick, [skill, rank]]), cost });
      }
      return options;
    });
  }
  return found.slice(1);
}

function optionsAlong(route: Route, { skills, rules }: Evaluated, points: number): Option<Raises>[][] {
  const weightOf = ({ factor }: KnownSkill): number => route.weights.get(factor) ?? 0;
  function scored(group: readonly KnownSkill[], isDirect: boolean): Option<Raises>[] {
    return affordableRaises(group, points, rules)
      .map(({ pick, cost }) => {
        const progress = sum([...pick].map(([skill, rank]) => weightOf(skill) * addedToFactor(skill, rank, rules)));
        return { pick, cost, progress, score: progress + (isDirect ? route.directGain(pick) : 0) };
      })
      .filter(({ score, progress }) => score > 0 || progress > 0);
  }
  const direct = new Set(route.groups.flat());
  const indirect = [...skills.values()].filter((skill) => !direct.has(skill) && weightOf(skill) > 0);
  return [...indirect.map((skill) => scored([skill], false)), ...route.groups.map((group) => scored(group, true))];
}

const raisesIn = (basket: Basket<Raises>): Raises => new Map(picksIn(basket).flatMap((pick) => [...pick]));

/** The goal rises with the score along a frontier, so a binary search finds the cheapest basket that is good enough. */
function cheapestOn(frontier: Frontier<Raises>, isEnough: (basket: Basket<Raises>) => boolean): Basket<Raises>[] {
  let low = 0;
  let high = frontier.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    const basket = frontier[middle];
    if (basket && isEnough(basket)) high = middle;
    else low = middle + 1;
  }
  return frontier.slice(high, high + 1);
}

function itemised(raises: Raises, goal: Goal, evaluated: Evaluated): Purchase[] {
  const now = valueAfter(goal, evaluated, new Map());
  const byWorth = [...raises]
    .filter(([skill, to]) => to > skill.rank)
    .map(([skill, to]) => ({ skill, to, alone: valueAfter(goal, evaluated, new Map([[skill, to]])) }))
    .sort((first, second) => second.alone - first.alone);
  const bought = new Map<KnownSkill, number>();
  let reached = now;
  return byWorth.map(({ skill, to }) => {
    const before = reached;
    reached = valueAfter(goal, evaluated, bought.set(skill, to));
    const cost = costToReach(skill, to, evaluated.rules);
    return { skill: skill.name, from: skill.rank, to, cost, gain: exact(reached - before) };
  });
}

/** The whole ranks in the character's own skills that raise the goal most for `points`; the cheapest among equals. */
export function bestPurchase(
  evaluated: Evaluated,
  goalName: string,
  points: number,
  steps: number = SEARCH_STEPS,
): Advice {
  const goal = goalNamed(goalName, evaluated);
  const valueOf = (basket: Basket<Raises>): number => valueAfter(goal, evaluated, raisesIn(basket));
  const searches = routesTo(goal, evaluated).map((route) =>
    frontiersOf({ lists: optionsAlong(route, evaluated, points), budget: points, threshold: route.threshold }, steps),
  );
  const tops = searches
    .flatMap(({ frontiers }) => frontiers)
    .map((frontier) => ({ frontier, value: Math.max(...frontier.slice(-1).map(valueOf)) }));
  const most = Math.max(...tops.map(({ value }) => value));
  const [best] = tops
    .filter(({ value }) => value === most)
    .flatMap(({ frontier }) => cheapestOn(frontier, (basket) => valueOf(basket) >= most))
    .sort((first, second) => first.cost - second.cost);
  const purchases = best ? itemised(raisesIn(best), goal, evaluated) : [];
  return {
    purchases,
    cost: exact(sum(purchases.map(({ cost }) => cost))),
    gain: exact(sum(purchases.map(({ gain }) => gain))),
    proven: searches.every(({ proven }) => proven),
  };
}

/** Each next rank that helps, taken alone, with the best gain for a point first. */
export function nextRanks(evaluated: Evaluated, goalName: string): Purchase[] {
  const { skills, rules } = evaluated;
  const goal = goalNamed(goalName, evaluated);
  const direct = new Set(routesTo(goal, evaluated).flatMap(({ groups }) => groups.flat()));
  const now = valueAfter(goal, evaluated, new Map());
  // Skills that add the same to one factor, and do nothing else, gain the same.
  const gains = new Map<KnownSkill | string, number>();
  function gainFrom(skill: KnownSkill, to: number): number {
    const likeness = direct.has(skill) ? skill : `${skill.factor.code} ${addedToFactor(skill, to, rules)}`;
    const gain = gains.get(likeness) ?? exact(valueAfter(goal, evaluated, new Map([[skill, to]])) - now);
    gains.set(likeness, gain);
    return gain;
  }
  return [...skills.values()]
    .filter((skill) => nextRank(skill) <= RANK.max)
    .map((skill) => {
      const to = nextRank(skill);
      return {
        skill: skill.name,
        from: skill.rank,
        to,
        cost: costToReach(skill, to, rules),
        gain: gainFrom(skill, to),
      };
    })
    .filter(({ gain }) => gain > 0)
    .sort((first, second) => second.gain / second.cost - first.gain / first.cost || second.gain - first.gain);
}

const FIXED_BY_STATS = ["HTK", "POW", "THB", "WDB", "ENC", "TLA", "OVBMOD", "XPM", "WGT"];

/** What is worth offering as a goal, under headings: each a name that the functions above take, and a label. */
export function goalsFor({ skills, rules }: Evaluated): Record<string, (readonly [goal: string, label: string])[]> {
  const coded = ([key, name]: readonly [string, string]): [string, string] => [key, `${name} (${key})`];
  return {
    Skills: [...skills.values()].map(({ name }) => [name, name]),
    Figures: FIGURE_GROUPS["Secondary stats"].filter(([key]) => !FIXED_BY_STATS.includes(key)).map(coded),
    Saves: [...FIGURE_GROUPS.Saves],
    Perception: [...FIGURE_GROUPS.Perception],
    "Level factors": rules.factors.map(({ code, name }) => coded([code, name])),
  };
}

export function withPurchases({ character }: Evaluated, purchases: readonly Purchase[]): Character {
  return purchases.reduce((raised, { skill, to }) => withRank(raised, skill, to), character);
}
