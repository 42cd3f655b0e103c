import { InputError } from "../../input/errors";
import { findByName, sameName } from "../../input/names";
import { counted } from "../../input/wording";
import { packageCost, packageSizeAdvice, type PackageType, typesCharged } from "../../rules/building/pools";
import { exact } from "../../rules/core/rounding";
import type { HouseRules } from "../../rules/house/house-rules";
import { skillKey } from "../../rules/house/skill-key";
import { distinctSkills, factorOf, knownSkillsOf, packagePoints } from "../evaluate/known-skills";
import { NATIVE_FIELDS } from "../evaluate/skill-bonuses";
import { type Character, type Item, type Skill, type SkillPackage, withoutBlanks } from "../model/character";
import { gearFrom, gearGivenBy, withGearGiven } from "../model/package-gear";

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
  const distinct = distinctSkills(skills);
  return {
    total,
    discount: exact(total - cost),
    cost,
    size: packageSizeAdvice(type, total),
    pointsByFactor: rules.factors.map((factor) => [
      factor.code,
      packagePoints(
        distinct.filter((skill) => factorOf(skill, rules) === factor),
        rules,
      ),
    ]),
  };
}

/** The type that sets the package's price for this character, who gets only one native package free. */
export function typeChargedTo({ packages = [] }: Pick<Character, "packages">, design: SkillPackage): PackageType {
  const held = findByName(packages, design.name);
  const earlier = held ? packages.slice(0, packages.indexOf(held)) : packages;
  return typesCharged([...earlier, design].map(({ type }) => type)).at(-1) ?? design.type;
}

export function summariseFor(
  character: Pick<Character, "packages">,
  design: SkillPackage,
  rules: HouseRules,
): PackageSummary {
  return {
    ...summarisePackage({ ...design, type: typeChargedTo(character, design) }, rules),
    size: summarisePackage(design, rules).size,
  };
}

/** Such as "Town guard (professional, 19 points)". */
export function pricedName(character: Pick<Character, "packages">, design: SkillPackage, rules: HouseRules): string {
  const { cost } = summariseFor(character, design, rules);
  return `${design.name} (${design.type}, ${cost === 0 ? "free" : counted(cost, "point")})`;
}

/** A design as a character keeps it. Its description and where it is offered stay with the design. */
export function asHeld(design: SkillPackage): SkillPackage {
  const held = { ...design, description: undefined, offeredIn: undefined, gmOnly: undefined };
  return { ...withoutBlanks(held), skills: design.skills };
}

/** Moves any gear still listed in a package to the equipment, which is the only place where a character keeps gear. */
export function withGearHandedOver(character: Character): Character {
  const { packages = [], equipment = [] } = character;
  if (!packages.some(({ gear }) => gear)) return character;
  const given = packages.flatMap(({ name, gear = [] }) =>
    gearFrom(character, name).length > 0 ? [] : gear.map((item) => ({ ...item, fromPackage: name })),
  );
  return {
    ...character,
    packages: packages.map((taken) => ({ ...withoutBlanks({ ...taken, gear: undefined }), skills: taken.skills })),
    equipment: [...equipment, ...given],
  };
}

export function withPackage(character: Character, taken: SkillPackage): Character {
  const packages = character.packages ?? [];
  if (findByName(packages, taken.name))
    throw new InputError(`${character.name} already has "${taken.name}". A package is taken only once.`);
  const holder = withGearHandedOver({ ...character, packages: [...packages, asHeld(taken)] });
  return withGearGiven(holder, taken.name, taken.gear ?? []);
}

export function takenPackage(character: Character, name: string): SkillPackage {
  const taken = findByName(character.packages ?? [], name);
  if (!taken) throw new InputError(`${character.name} does not have "${name}".`);
  return taken;
}

export function withoutPackage(character: Character, name: string): Character {
  const taken = takenPackage(character, name);
  const gear = gearFrom(character, name);
  return {
    ...withGearGiven(character, name, []),
    packages: character.packages?.filter((other) => other !== taken),
    equipment: character.equipment?.filter((item) => !gear.includes(item)),
  };
}

/** The native package that the character has free, if `design` would be a second one. */
export function rivalNativePackage({ packages = [] }: Character, design: SkillPackage): SkillPackage | undefined {
  return typeChargedTo({ packages }, design) === design.type
    ? undefined
    : packages.find(({ type }) => type === "native");
}

/** Makes `design` the free native package in place of the one held. A skill that goes is no longer named as native. */
export function withNativeSwapped(character: Character, design: SkillPackage, rules: HouseRules): Character {
  const rival = rivalNativePackage(character, design);
  if (!rival) throw new InputError(`${character.name} has no native package to swap for "${design.name}".`);
  const { packages = [], ...rest } = withPackage(withoutPackage(character, rival.name), design);
  const swapped: Character = { ...rest, packages: [...packages.slice(-1), ...packages.slice(0, -1)] };
  const known = knownSkillsOf(swapped, rules);
  for (const field of Object.values(NATIVE_FIELDS))
    if (!known.has(skillKey(swapped[field] ?? ""))) delete swapped[field];
  return swapped;
}

export function withPackageRenamed(character: Character, name: string, newName: string): Character {
  const taken = takenPackage(character, name);
  if (!sameName(name, newName) && findByName(character.packages ?? [], newName))
    throw new InputError(`${character.name} has both "${name}" and "${newName}". Remove one, or choose another name.`);
  const gear = gearFrom(character, name);
  return {
    ...withGearGiven(withGearGiven(character, name, []), newName, gearGivenBy(character, name)),
    packages: character.packages?.map((other) => (other === taken ? { ...taken, name: newName } : other)),
    equipment: character.equipment?.map((item) => (gear.includes(item) ? { ...item, fromPackage: newName } : item)),
  };
}

/** The skills that the character has under another factor than the design gives them. */
export function changedFactors(
  character: Character,
  design: SkillPackage,
  rules: HouseRules,
): { name: string; from: string; to: string }[] {
  const known = knownSkillsOf(character, rules);
  return distinctSkills(design.skills).flatMap((skill) => {
    const from = known.get(skillKey(skill.name))?.factor.code;
    const to = factorOf(skill, rules);
    return !from || to instanceof InputError || to.code === from ? [] : { name: skill.name, from, to: to.code };
  });
}

/**
 * Updates a package's gear, but keeps the player's quantities and where items are kept. What is gone is not given
 * again.
 */
function withGearUpdated(character: Character, { name, gear = [] }: SkillPackage): Item[] {
  const held = gearFrom(character, name);
  const fresh = gear.map((item): Item => ({ ...item, fromPackage: name }));
  const kept = (character.equipment ?? []).flatMap((item) => {
    if (!held.includes(item)) return item;
    const at = fresh.findIndex((other) => sameName(other.name, item.name));
    const { quantity, packed, leftBehind } = item;
    return at < 0 ? [] : fresh.splice(at, 1).map((newer) => withoutBlanks({ ...newer, quantity, packed, leftBehind }));
  });
  const given = gearGivenBy(character, name);
  const isGone = (item: Item): boolean => !!findByName(given, item.name) && !findByName(held, item.name);
  return [...kept, ...fresh.filter((item) => !isGone(item))];
}

/** The character with the skills of `design`, in place of any package of that name. Gear is left as it is. */
export function withPackageSkills(character: Character, design: SkillPackage, rules: HouseRules): Character {
  const { packages = [], skills } = character;
  const held = findByName(packages, design.name);
  const taken = asHeld({ ...design, gear: undefined });
  if (!held) return { ...character, packages: [...packages, taken] };
  const newFactors = new Map(changedFactors(character, design, rules).map((skill) => [skillKey(skill.name), skill.to]));
  // A skill has only one row, so every package that gives it must use the same factor.
  function refactored<Entry extends Pick<Skill, "name" | "factor">>(skill: Entry): Entry {
    const factor = newFactors.get(skillKey(skill.name));
    return factor ? { ...skill, factor } : skill;
  }
  return {
    ...character,
    skills: skills?.map(refactored),
    packages: packages
      .map((other) => (other === held ? taken : other))
      .map((other) => ({ ...other, skills: other.skills.map(refactored) })),
  };
}

/** Swaps the package called `name` for a newer design, which may have another name. */
export function withPackageUpdated(
  character: Character,
  name: string,
  design: SkillPackage,
  rules: HouseRules,
): Character {
  const renamed = withPackageRenamed(character, name, design.name);
  return {
    ...withGearGiven(withPackageSkills(renamed, design, rules), design.name, design.gear ?? []),
    equipment: withGearUpdated(renamed, design),
  };
}

/** Without the factors that the skill list gives anyway, so that those go on following it. */
export function withOwnFactorsOnly(design: SkillPackage, rules: HouseRules): SkillPackage {
  const skills = design.skills.map((skill) =>
    factorOf({ name: skill.name }, rules) === factorOf(skill, rules)
      ? withoutBlanks({ ...skill, factor: undefined })
      : skill,
  );
  return { ...design, skills };
}
