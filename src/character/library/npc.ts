import { InputError } from "../../input/errors";
import { findByName, sameName } from "../../input/names";
import { eraOf, heightRange } from "../../rules/building/body";
import type { CampaignLevel } from "../../rules/building/pools";
import { type Stat, STATS, type Stats, statsOf } from "../../rules/building/stats";
import { type Die, rollDice, seededDie } from "../../rules/core/dice";
import type { HouseRules } from "../../rules/house/house-rules";
import { skillKey } from "../../rules/house/skill-key";
import { evaluate } from "../evaluate/evaluate";
import { costToReach, type KnownSkill } from "../evaluate/known-skills";
import { attacksOf } from "../evaluate/usual-actions";
import { type Character, type SkillPackage, withoutBlanks } from "../model/character";
import { withRank } from "../model/with-rank";
import { withPackage } from "../packages/packages";
import { statNamed, unmetRequirements } from "../packages/requirements";

export interface NpcOrder {
  name: string;
  campaign: CampaignLevel;
  packages: readonly SkillPackage[];
  seed: number;
  count: number;
}

const STAT_SPREAD = 4;
const HIGHEST_RANK = 7;
const ATTACK_CARDS = 2;
const UNARMED = ["Fist", "Kick", "Shield bash"];

function pick<T>(items: readonly T[], die: Die): T | undefined {
  return items.length > 0 ? items[die(items.length) - 1] : undefined;
}

function rolledStats(pool: number, die: Die): Stats {
  const even = Math.floor(pool / STATS.length);
  const stats = statsOf(() => Math.max(1, even - STAT_SPREAD));
  for (let left = Math.floor(pool) - STATS.length * stats.STR; left > 0; left--) {
    stats[
      pick(
        STATS.filter((stat) => stats[stat] <= even + STAT_SPREAD),
        die,
      ) ?? "STR"
    ]++;
  }
  return stats;
}

const requiredStats = ({ packages = [] }: Character): (Stat | undefined)[] =>
  packages.flatMap(({ requirements = [] }) => requirements.map(({ name }) => statNamed(name)));

/** Takes a point from the highest stat that can spare one. INT and DRV are kept, since they give the skill pool. */
function lowerHighestStat(character: Character): void {
  const { stats, campaign } = character;
  const kept = ["INT", "DRV", ...requiredStats(character)];
  const [highest] = STATS.filter((stat) => !kept.includes(stat)).sort((first, second) => stats[second] - stats[first]);
  if (!highest || stats[highest] <= 10) {
    throw new InputError(
      `These packages cost more than a ${campaign} character can pay. Choose fewer, or a higher campaign level.`,
    );
  }
  stats[highest]--;
}

function withRequirementsMet(character: Character, rules: HouseRules): Character {
  let met = { ...character, stats: { ...character.stats } };
  for (const design of character.packages ?? []) {
    const evaluated = evaluate(met, rules);
    for (const { name, level } of unmetRequirements(evaluated, design)) {
      const stat = statNamed(name);
      if (stat) for (; met.stats[stat] < level; met.stats[stat]++) lowerHighestStat(met);
      else if (rules.skills.has(name) || evaluated.skills.has(skillKey(name))) met = withRank(met, name, level);
      else met.advantages = [...(met.advantages ?? []).filter((held) => !sameName(held.name, name)), { name, level }];
    }
  }
  return met;
}

/** Packages too dear for the skill pool are paid for out of the highest stats. */
function withPackagesPaid(character: Character, rules: HouseRules): Character {
  const paid = { ...character, stats: { ...character.stats }, statPointsExchanged: 0 };
  while (evaluate(paid, rules).figures.value("ISL left") < 0) {
    lowerHighestStat(paid);
    paid.statPointsExchanged++;
  }
  return paid;
}

function withPointsSpent(character: Character, die: Die, rules: HouseRules): Character {
  const { skills, figures } = evaluate(character, rules);
  const ranks = new Map([...skills.values()].map((skill) => [skill, skill.rank]));
  const stepCost = ([skill, rank]: [KnownSkill, number]): number =>
    costToReach(skill, rank + 1, rules) - costToReach(skill, rank, rules);
  for (let left = figures.value("ISL left"); ;) {
    const affordable = [...ranks].filter((entry) => entry[1] < HIGHEST_RANK && stepCost(entry) <= left);
    const chosen = pick(affordable, die);
    if (!chosen) break;
    left -= stepCost(chosen);
    ranks.set(chosen[0], chosen[1] + 1);
  }
  return [...ranks]
    .filter(([skill, rank]) => rank > skill.rank)
    .reduce((raised, [{ name }, rank]) => withRank(raised, name, rank), character);
}

/** Cards for the best attacks, a caster's spells first, and the weapons that those need. */
function armed(character: Character, rules: HouseRules): Character {
  const attacks = attacksOf(evaluate(character, rules)).sort(
    (first, second) => Number(!first.implement?.spell) - Number(!second.implement?.spell),
  );
  const trained = attacks.filter(({ use }) => use.skill.rank > 0);
  const chosen = (trained.length > 0 ? trained : attacks).slice(0, ATTACK_CARDS);
  const equipment = [...(character.equipment ?? [])];
  for (const { implement } of chosen) {
    const isCarriedWeapon = implement && !implement.spell && !UNARMED.includes(implement.name);
    if (isCarriedWeapon && !findByName(equipment, implement.name)) equipment.push({ name: implement.name });
  }
  const actions = chosen.map(({ use, implement }) => ({ skill: use.skill.name, weapon: implement?.name }));
  return withoutBlanks({ ...character, equipment, actions });
}

/** Generates legal characters. The same `order`, seed included, always gives the same ones. */
export function generateNpcs({ name, campaign, packages, seed, count }: NpcOrder, rules: HouseRules): Character[] {
  if (packages.length === 0) throw new InputError("Choose at least one package: an NPC's skills come from them.");
  if (packages.filter(({ type }) => type === "native").length > 1)
    throw new InputError("Choose only one native package.");
  const die = seededDie(seed);
  const { standard } = heightRange(eraOf(campaign), undefined);
  return Array.from({ length: count }, (_, index) => {
    const bare: Character = {
      name: count === 1 ? name : `${name} ${index + 1}`,
      role: "NPC",
      campaign,
      height: standard + rollDice({ count: 2, sides: 6, bonus: -7 }, die),
      stats: rolledStats(rules.statPool, die),
    };
    const schooled = withRequirementsMet(packages.reduce(withPackage, bare), rules);
    return armed(withPointsSpent(withPackagesPaid(schooled, rules), die, rules), rules);
  });
}
