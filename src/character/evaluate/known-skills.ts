import { attempt, InputError } from "../../input/errors";
import { listed } from "../../input/wording";
import { rankBought, rankPrice } from "../../rules/building/ranks";
import { type Factor, findFactor } from "../../rules/building/stats";
import { exact } from "../../rules/core/rounding";
import type { HouseRules } from "../../rules/house/house-rules";
import { skillKey } from "../../rules/house/skill-key";
import type { Character, PackageSkill, Skill } from "../model/character";

/** A skill once its rows and packages have been put together. */
export interface KnownSkill {
  name: string;
  factor: Factor;
  /** The higher of the rank typed and the rank that package points buy. */
  rank: number;
  entry: Skill;
  packagePoints: number;
  /** Skill points that the character pays. */
  cost: number;
  /** Package points that reach no rank. */
  sparePoints: number;
  timesListed: number;
  /** The supporting skills that its packages name. */
  taught: Pick<PackageSkill, "general" | "secondaries">;
}

export type KnownSkills = ReadonlyMap<string, KnownSkill>;

export function factorOf(
  { name, factor: typed }: Pick<Skill, "name" | "factor">,
  { factors, skills }: HouseRules,
): Factor | InputError {
  const given = typed ?? attempt(() => skills.find(name)?.factor);
  if (given instanceof InputError) return given;
  const factor = findFactor(given ?? "", factors);
  if (factor) return factor;
  const fault =
    given === undefined
      ? `"${name}" needs a factor`
      : `The factor of "${name}"${typed === undefined ? " on the Skill list" : ""} is "${given}"`;
  return new InputError(
    `${fault}; it must be ${listed(
      factors.map(({ code }) => code),
      "or",
    )}.`,
  );
}

/** A skill listed twice counts once, at its higher rank. */
export function distinctSkills<T extends Pick<Skill, "name" | "rank">>(skills: readonly T[]): T[] {
  const best = new Map<string, T>();
  for (const skill of skills) {
    const key = skillKey(skill.name);
    if (!best.has(key) || (skill.rank ?? 0) > (best.get(key)?.rank ?? 0)) best.set(key, skill);
  }
  return [...best.values()];
}

export function packagePoints(skills: readonly PackageSkill[], rules: HouseRules): number {
  return exact(distinctSkills(skills).reduce((points, { rank }) => points + rankPrice(rank, rules), 0));
}

/** The further skill points that take a skill to `rank`. Spare package points count toward it. */
export function costToReach({ packagePoints: given, cost }: KnownSkill, rank: number, rules: HouseRules): number {
  return exact(Math.max(0, rankPrice(rank, rules) - given) - cost);
}

export function untrained(entry: Skill, factor: Factor): KnownSkill {
  return {
    name: entry.name,
    factor,
    rank: 0,
    entry,
    packagePoints: 0,
    cost: 0,
    sparePoints: 0,
    timesListed: 0,
    taught: {},
  };
}

/** Skills with no valid factor are left out; `problemsOf` reports them. */
export function knownSkillsOf({ skills = [], packages = [] }: Character, rules: HouseRules): KnownSkills {
  const known = new Map<string, KnownSkill>();
  function enter(entry: Skill): KnownSkill | undefined {
    const factor = factorOf(entry, rules);
    if (factor instanceof InputError) return undefined;
    const key = skillKey(entry.name);
    const skill = known.get(key) ?? untrained(entry, factor);
    if ((entry.rank ?? 0) > (skill.entry.rank ?? 0)) Object.assign(skill, { entry, factor });
    known.set(key, skill);
    return skill;
  }

  for (const entry of skills) {
    const skill = enter(entry);
    if (!skill) continue;
    skill.timesListed++;
    skill.packagePoints = Math.max(skill.packagePoints, entry.packagePoints ?? 0);
  }
  for (const { name, factor, rank, general, secondaries } of packages.flatMap((taken) =>
    distinctSkills(taken.skills),
  )) {
    const skill = known.get(skillKey(name)) ?? enter({ name, factor });
    if (!skill) continue;
    skill.packagePoints += rankPrice(rank, rules);
    skill.taught.general ??= general;
    if (secondaries?.length) skill.taught.secondaries ??= secondaries;
  }
  for (const skill of known.values()) {
    skill.rank = Math.max(skill.entry.rank ?? 0, rankBought(skill.packagePoints, rules));
    const shortfall = exact(rankPrice(skill.rank, rules) - skill.packagePoints);
    skill.cost = Math.max(0, shortfall);
    skill.sparePoints = Math.max(0, -shortfall);
  }
  return known;
}
