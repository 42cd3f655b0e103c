import { META_FACTORS } from "../../rules/building/factors";
import { APPLICABLE_SKILLS } from "../../rules/building/secondary-stats";
import { type Factor, SAVES } from "../../rules/building/stats";
import { truncate } from "../../rules/core/rounding";
import { unrounded } from "../../rules/core/working";
import { changedRules } from "../../rules/house/house-rules";
import { skillKey } from "../../rules/house/skill-key";
import { supportBonus } from "../../rules/rolling/chance";
import { PERCEPTION_STATS } from "../../rules/rolling/perception";
import type { Evaluated } from "../evaluate/evaluate";
import { SKILLS_IN_FIGURES } from "../evaluate/figures";
import type { KnownSkill } from "../evaluate/known-skills";
import { skillInStat } from "../evaluate/saves-and-senses";
import { lenderOf } from "../evaluate/skill-use";
import { FIGURE_GROUPS, type FigureKey } from "../model/figure-names";
import { chanceOf, type Goal, type Raises, refigured, withRaises } from "./goal";

/**
 * Every goal is the better of a few sums, rounded: a save uses its factor or a meta factor or its skill, say. A route is
 * one such sum. Its weights are measured on the rules themselves, so no formula is written twice.
 */
export interface Route {
  /** The gain for each point of a level factor. */
  weights: ReadonlyMap<Factor, number>;
  /** Skills whose ranks count directly. Those in one group depend on each other. */
  groups: KnownSkill[][];
  /** The gain from raising one group, apart from its level factors. */
  directGain(raises: Raises): number;
  /** A chance rounds its factor toward zero, so the rounding changes once the factor has gained this much. */
  threshold: number;
}

const known = ({ skills }: Evaluated, names: readonly (string | undefined)[]): KnownSkill[] => [
  ...new Set(names.flatMap((name) => skills.get(skillKey(name ?? "")) ?? [])),
];

function chanceRoute(skill: KnownSkill, evaluated: Evaluated): Route {
  const { entry, taught, factor } = skill;
  const primaries = known(evaluated, [skill.name, lenderOf(entry, evaluated.rules)?.name]);
  const helpers = [entry, taught].flatMap(({ general, secondaries = [] }) => [general, ...secondaries]);
  const others = known(evaluated, [...helpers, ...(entry.tertiaries ?? []), ...(entry.supports ?? [])]);
  const now = chanceOf(skill, evaluated);
  return {
    weights: new Map([[factor, 1]]),
    groups: [primaries, ...others.filter((other) => !primaries.includes(other)).map((other) => [other])],
    directGain: (raises) => chanceOf(skill, { ...evaluated, skills: withRaises(evaluated, raises) }) - now,
    threshold: Math.max(0, -evaluated.figures.value(factor.code)),
  };
}

const STEP = 100;
/** A gain large enough to decide which side of a "whichever is higher" rule applies. */
const FAR = 10_000;

function figureRoute(
  key: FigureKey,
  evaluated: Evaluated,
  offsets: Record<string, number>,
  saveSkill?: KnownSkill,
): Route {
  const { character, rules } = evaluated;
  const named = known(evaluated, [
    ...Object.values(APPLICABLE_SKILLS),
    ...SKILLS_IN_FIGURES.map((field) => character[field]),
  ]);
  // A sum's weights are the same for anyone, so they are measured on a small copy whose ranks feed no factor.
  const bare = {
    ...evaluated,
    character: { ...character, saveSkills: {} },
    rules: changedRules(rules, { factorAdditions: rules.factorAdditions.map(() => 0), additionStep: 0 }),
    skills: new Map(named.map((skill) => [skillKey(skill.name), skill])),
  };
  const measure = (adjustments: Record<string, number>, skills: Evaluated["skills"] = bare.skills): number =>
    unrounded(refigured({ ...bare, skills }, adjustments).figures.working(key));
  const now = measure(offsets);
  const perPoint = ({ code }: Factor): number =>
    (measure({ ...offsets, [code]: (offsets[code] ?? 0) + STEP }) - now) / STEP;
  const perRank = new Map(
    named.map((skill) => [skill, measure(offsets, withRaises(bare, new Map([[skill, skill.rank + 1]]))) - now]),
  );
  if (saveSkill) perRank.set(saveSkill, (perRank.get(saveSkill) ?? 0) + supportBonus(1));
  return {
    weights: new Map(rules.factors.map((factor) => [factor, perPoint(factor)])),
    groups: [...perRank].filter(([, gain]) => gain !== 0).map(([skill]) => [skill]),
    directGain: (raises) =>
      [...raises].reduce((gain, [skill, rank]) => gain + (perRank.get(skill) ?? 0) * (rank - truncate(skill.rank)), 0),
    threshold: 0,
  };
}

/** Figures that only ever rise with another. */
const FOLLOWS = new Map<FigureKey, FigureKey>([
  ["END left", "END"],
  ["MEN left", "MEN"],
  ["Night's EXT", "END"],
  ...FIGURE_GROUPS["Feet a count"].map(([gait]) => [gait, "MVM"] as const),
]);

export function routesTo(goal: Goal, evaluated: Evaluated): Route[] {
  if ("skill" in goal) return [chanceRoute(goal.skill, evaluated)];
  const { figure } = goal;
  const asPrimary = (skill: KnownSkill | undefined): Route[] => (skill ? [chanceRoute(skill, evaluated)] : []);
  const eitherWay = (keys: readonly string[], saveSkill?: KnownSkill): Route[] =>
    [-FAR, FAR].map((far) =>
      figureRoute(figure, evaluated, Object.fromEntries(keys.map((key) => [key, far])), saveSkill),
    );

  const save = SAVES.find((code) => figure === `${code} save`);
  if (save) {
    const [skill] = known(evaluated, [evaluated.character.saveSkills?.[save]]);
    return [...eitherWay(META_FACTORS, skill), ...asPrimary(skill)];
  }
  const stat = PERCEPTION_STATS.find((code) => figure.startsWith(`${code} `));
  if (stat) return [figureRoute(stat, evaluated, {}), ...asPrimary(skillInStat(evaluated, stat))];
  return figure === "MDF" ? eitherWay(["SCF"]) : [figureRoute(FOLLOWS.get(figure) ?? figure, evaluated, {})];
}
