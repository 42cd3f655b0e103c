import { InputError } from "../input/errors";
import { findByName, sameName } from "../input/names";
import type { HouseRules } from "../rules/house-rules";
import { packageCost, packageSizeAdvice } from "../rules/pools";
import { exact } from "../rules/rounding";
import { skillKey } from "../rules/skill-list";
import type { Character, SkillPackage } from "./character";
import { evaluate } from "./evaluate";
import { distinctSkills, factorOf, packagePoints } from "./known-skills";

export interface PackageSummary {
  total: number;
  discount: number;
  cost: number;
  size: string;
  pointsByFactor: [code: string, points: number][];
}

export function summarisePackage({ type, skills }: Omit<SkillPackage, "name">, rules: HouseRules): PackageSummary {
  const total = packagePoints(skills, rules);
  const cost = packageCost(type, total);
  const counted = distinctSkills(skills);
  return {
    total,
    discount: exact(total - cost),
    cost,
    size: packageSizeAdvice(type, total),
    pointsByFactor: rules.factors.map((factor) => [
      factor.code,
      packagePoints(
        counted.filter((skill) => factorOf(skill, rules) === factor),
        rules,
      ),
    ]),
  };
}

export function withPackage(character: Character, taken: SkillPackage): Character {
  const packages = character.packages ?? [];
  if (findByName(packages, taken.name))
    throw new InputError(`${character.name} already has "${taken.name}". A package is taken only once.`);
  return { ...character, packages: [...packages, taken] };
}

/** Swaps the package called `name` for a newer design, or removes it. */
export function withPackageReplaced(character: Character, name: string, replacement?: SkillPackage): Character {
  const packages = character.packages ?? [];
  if (!findByName(packages, name)) throw new InputError(`${character.name} does not have "${name}".`);
  return {
    ...character,
    packages: packages.flatMap((taken) => (sameName(taken.name, name) ? (replacement ?? []) : taken)),
  };
}

/** How a design differs from the version that a character took, in words. */
export function packageDifferences(taken: SkillPackage, design: SkillPackage): string[] {
  const ranks = ({ skills }: SkillPackage): Map<string, number> =>
    new Map(distinctSkills(skills).map(({ name, rank }) => [skillKey(name), rank]));
  const [before, after] = [ranks(taken), ranks(design)];
  const changes = distinctSkills([...taken.skills, ...design.skills]).flatMap(({ name }) => {
    const [from = 0, to = 0] = [before.get(skillKey(name)), after.get(skillKey(name))];
    return from === to ? [] : `${name}: rank ${from} to ${to}`;
  });
  return taken.type === design.type ? changes : [`Type: ${taken.type} to ${design.type}`, ...changes];
}

export interface PackageEffect {
  skills: { name: string; before: number; after: number; stranded: number }[];
  /** Undefined for a character with no campaign level. */
  islLeft?: { before: number; after: number };
}

export function packageEffect(
  before: Character,
  after: Character,
  touched: readonly { name: string }[],
  rules: HouseRules,
): PackageEffect {
  const [was, now] = [evaluate(before, rules), evaluate(after, rules)];
  return {
    skills: distinctSkills(touched).map(({ name }) => {
      const skill = now.skills.get(skillKey(name));
      return {
        name,
        before: was.skills.get(skillKey(name))?.rank ?? 0,
        after: skill?.rank ?? 0,
        stranded: skill?.stranded ?? 0,
      };
    }),
    islLeft: before.campaign && { before: was.figures.value("ISL left"), after: now.figures.value("ISL left") },
  };
}
