import { findByName, sameName } from "../../input/names";
import { listed } from "../../input/wording";
import type { HouseRules } from "../../rules/house/house-rules";
import { skillKey } from "../../rules/house/skill-key";
import { type Evaluated, evaluate } from "../evaluate/evaluate";
import { distinctSkills } from "../evaluate/known-skills";
import { skillUse } from "../evaluate/skill-use";
import { quantityOf } from "../model/belongings";
import { type Character, type Item, ITEM_FIGURES, type PackageSkill, type SkillPackage } from "../model/character";
import { gearFrom, gearGivenBy } from "../model/package-gear";
import { type Moves, changedFigures } from "../report/changed-figures";
import { problemsOf } from "../report/problems";
import { changedFactors, takenPackage } from "./packages";
import { requirementLabel } from "./requirements";

function gearDifferences(before: readonly Item[], after: readonly Item[]): string[] {
  // A typed 0 overrides the Equipment sheet, so it differs from an empty cell.
  const isChanged = (item: Item, earlier: Item): boolean =>
    ITEM_FIGURES.some((figure) => item[figure] !== earlier[figure]);
  return [
    ...before.flatMap(({ name }) => (findByName(after, name) ? [] : `Gear: ${name} goes`)),
    ...after.flatMap((item) => {
      const earlier = before.filter(({ name }) => sameName(name, item.name));
      if (earlier.length === 0) return `Gear: ${item.name} is added`;
      return earlier.every((other) => isChanged(item, other)) ? `Gear: ${item.name} has other figures` : [];
    }),
  ];
}

/** An item that the character no longer has is left out, since an update does not give it again. */
function gearUpdates(character: Character, name: string, gear: readonly Item[]): string[] {
  const held = gearFrom(character, name);
  const given = gearGivenBy(character, name);
  const quantities = gear
    .filter((item) => findByName(gear, item.name) === item)
    .flatMap((item) => {
      const earlier = findByName(given, item.name);
      if (!earlier || quantityOf(earlier) === quantityOf(item)) return [];
      const kept = findByName(held, item.name);
      const has = kept ? `keeps ${quantityOf(kept)}` : "has none";
      return `Gear: the package gives ${item.name} × ${quantityOf(item)}. A quantity is not passed on, so ${character.name} ${has}`;
    });
  const due = gear.filter((item) => findByName(held, item.name) ?? !findByName(given, item.name));
  return [...gearDifferences(held, due), ...quantities];
}

function skillDifferences(name: string, before: PackageSkill | undefined, after: PackageSkill | undefined): string[] {
  const parts: Record<string, (skill: PackageSkill | undefined) => string> = {
    rank: (skill) => String(skill?.rank ?? 0),
    general: (skill) => skill?.general ?? "none",
    secondaries: (skill) => listed(skill?.secondaries ?? []) || "none",
  };
  return Object.entries(parts).flatMap(([part, shown]) =>
    sameName(shown(before), shown(after)) ? [] : `${name}: ${part} ${shown(before)} to ${shown(after)}`,
  );
}

/** How a design differs from the package that the character has under `name`, in words. */
export function packageDifferences(
  character: Character,
  name: string,
  design: SkillPackage,
  rules: HouseRules,
): string[] {
  const taken = takenPackage(character, name);
  const rowIn = ({ skills }: SkillPackage, wanted: string): PackageSkill | undefined =>
    distinctSkills(skills).find((skill) => skillKey(skill.name) === skillKey(wanted));
  const [required, toRequire] = [taken, design].map(
    ({ requirements = [] }) => listed(requirements.map(requirementLabel)) || "nothing",
  );
  return [
    ...(taken.name === design.name ? [] : [`Name: ${taken.name} to ${design.name}`]),
    ...(taken.type === design.type ? [] : [`Type: ${taken.type} to ${design.type}`]),
    ...(required === toRequire ? [] : [`Requires: ${required} to ${toRequire}`]),
    ...distinctSkills([...taken.skills, ...design.skills]).flatMap((skill) =>
      skillDifferences(skill.name, rowIn(taken, skill.name), rowIn(design, skill.name)),
    ),
    ...changedFactors(character, design, rules).map((skill) => `${skill.name}: factor ${skill.from} to ${skill.to}`),
    ...gearUpdates(character, name, design.gear ?? []),
  ];
}

/** Each loss of chance that comes from a supporting skill losing rank, such as "Sword loses 9 with G:Fencing". */
function lostSupport(was: Evaluated, now: Evaluated): string[] {
  return [...was.skills].flatMap(([helperKey, helper]) => {
    const rank = now.skills.get(helperKey)?.rank ?? 0;
    if (rank >= helper.rank) return [];
    const weakened = { ...was, skills: new Map(was.skills).set(helperKey, { ...helper, rank }) };
    return [...was.skills].flatMap(([key, skill]) => {
      if (key === helperKey || !now.skills.has(key)) return [];
      const loss = skillUse(was, skill).chance.value - skillUse(weakened, skill).chance.value;
      return loss > 0 ? `${skill.name} loses ${loss} with ${helper.name}` : [];
    });
  });
}

export interface PackageEffect {
  skills: { name: string; before: number; after: number; sparePoints: number }[];
  /** Undefined for a character with no campaign level. */
  islLeft?: { before: number; after: number };
  /** What else follows, in words: support that is lost, and gear that comes or goes. */
  consequences: string[];
  /** What the sheet would newly warn of, such as a requirement that is not met. */
  warnings: string[];
  moves: Moves;
}

export function packageEffect(
  before: Character,
  after: Character,
  touched: readonly { name: string }[],
  rules: HouseRules,
): PackageEffect {
  const was = evaluate(before, rules);
  const now = evaluate(after, rules);
  const oldProblems = problemsOf({ ...was, character: { ...before, inPlay: true } });
  // As in play, the budget raises no problem; it has a line of its own.
  const problems = problemsOf({ ...now, character: { ...after, inPlay: true } });
  const givenGear = ({ equipment = [] }: Character, other: Character): Item[] =>
    equipment.filter((item) => !other.equipment?.includes(item));
  return {
    skills: distinctSkills(touched).map(({ name }) => {
      const skill = now.skills.get(skillKey(name));
      return {
        name,
        before: was.skills.get(skillKey(name))?.rank ?? 0,
        after: skill?.rank ?? 0,
        sparePoints: skill?.sparePoints ?? 0,
      };
    }),
    islLeft: before.campaign && { before: was.figures.value("ISL left"), after: now.figures.value("ISL left") },
    consequences: [...lostSupport(was, now), ...gearDifferences(givenGear(before, after), givenGear(after, before))],
    warnings: problems.filter((problem) => !oldProblems.includes(problem)),
    moves: changedFigures(was, now),
  };
}
