import { startingPurse, traitCost, wealthAt } from "../../rules/building/advantages";
import {
  ageModifier,
  packageCost,
  skillPointsForStatPoints,
  skillPool,
  typesCharged,
} from "../../rules/building/pools";
import { STATS } from "../../rules/building/stats";
import { added, type Term } from "../../rules/core/working";
import type { HouseRules } from "../../rules/house/house-rules";
import type { Character } from "../model/character";
import type { FigureKey } from "../model/figure-names";
import { levelOf } from "../model/traits";
import type { Evaluated } from "./evaluated";
import { packagePoints } from "./known-skills";

export const SPENDING = ["On packages", "On skills", "On advantages"] as const;

function packageCosts({ packages = [] }: Character, rules: HouseRules): Term[] {
  const charged = typesCharged(packages.map(({ type }) => type));
  return packages.map(({ name, type, skills }, index) => [
    name,
    packageCost(charged[index] ?? type, packagePoints(skills, rules)),
  ]);
}

/** In play the pool says little, since experience raises ranks for nothing. The first award takes its place. */
export const spendsAwards = ({ inPlay, awardedPoints }: Character): boolean => !!inPlay && awardedPoints !== undefined;

/** A character with no campaign level has no skill pool, and so no "ISL pool" or "ISL left". */
export function setBudget({ figures, character, skills, traits, rules }: Evaluated): void {
  const { stats, campaign, awardedPoints, statPointsExchanged = 0, age = 0, maturity = age } = character;
  const plus = (key: FigureKey): Term => [key, figures.value(key)];
  const minus = (key: FigureKey): Term => [key, -figures.value(key)];

  figures.set(
    "Exchanged",
    added([[`${statPointsExchanged} stat points`, skillPointsForStatPoints(statPointsExchanged, rules)]]),
  );
  figures.set("On packages", added(packageCosts(character, rules)));
  figures.set("On skills", added([...skills.values()].map(({ name, cost }) => [name, cost])));
  figures.set(
    "On advantages",
    added(traits.map(({ name, pricing, level }) => [name, traitCost(pricing, level, rules)])),
  );
  if (campaign) {
    figures.set("ISL pool", skillPool(campaign, stats.INT, stats.DRV, ageModifier(age, maturity, rules.ageModifier)));
    const awarded: Term[] = awardedPoints === undefined ? [] : [["Awarded points", awardedPoints]];
    const pool = spendsAwards(character) ? [] : [plus("ISL pool"), plus("Exchanged"), ...SPENDING.map(minus)];
    figures.set("ISL left", added([...pool, ...awarded]));
  }
  figures.set("Stat pool", added([["The campaign's stat pool", rules.statPool]]));
  figures.set(
    "Stat points left",
    added([plus("Stat pool"), ...STATS.map((stat): Term => [stat, -stats[stat]]), ["Exchanged", -statPointsExchanged]]),
  );

  const wealth = levelOf(traits, "wealth");
  const { savings, salary, points } = wealthAt(wealth, levelOf(traits, "status"));
  figures.set("Savings", added([[`Wealth ${wealth}`, savings]]));
  figures.set("Salary", added([[`Wealth ${wealth}`, salary]]));
  figures.set("Wealth points", added([["Wealth and status", points]]));
}

/** What the player typed, or else what the character starts with. */
export function purseOf({ character, figures, rules }: Evaluated): number {
  return character.purse ?? startingPurse(figures.value("Savings"), character.campaign, rules);
}
