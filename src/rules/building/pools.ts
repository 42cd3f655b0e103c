import { exact, roundDown, roundUp } from "../core/rounding";
import { roundedDown, type Working } from "../core/working";
import type { HouseRules } from "../house/house-rules";

export const CAMPAIGNS = ["low fantasy", "high fantasy", "low modern", "high modern", "tech"] as const;
export type CampaignLevel = (typeof CAMPAIGNS)[number];

export const isFantasy = (campaign: CampaignLevel | undefined): boolean => campaign?.endsWith("fantasy") ?? false;

const SKILL_POOLS: Record<CampaignLevel, { base: number; perInt: number; perDrv: number }> = {
  "low fantasy": { base: 10, perInt: 0.5, perDrv: 0.5 },
  "high fantasy": { base: 25, perInt: 0.5, perDrv: 0.5 },
  "low modern": { base: 25, perInt: 1, perDrv: 1 },
  "high modern": { base: 40, perInt: 1, perDrv: 1 },
  tech: { base: 40, perInt: 2, perDrv: 1 },
};

export function skillPool(campaign: CampaignLevel, int: number, drv: number, ageBonus: number): Working {
  const { base, perInt, perDrv } = SKILL_POOLS[campaign];
  return roundedDown([
    [`A ${campaign} campaign`, base],
    [`INT × ${perInt}`, int * perInt],
    [`DRV × ${perDrv}`, drv * perDrv],
    ["Age", ageBonus],
  ]);
}

export const AGE_METHODS = ["full", "half", "from stats", "none"] as const;

/** "from stats" gives the skill levels that may be bought out of the physical stats. */
export function ageModifier(age: number, maturity: number, method: (typeof AGE_METHODS)[number]): number {
  const years = Math.max(0, age - maturity);
  return { full: years, half: years / 2, "from stats": roundDown(years / 2), none: 0 }[method];
}

export function skillPointsForStatPoints(statPoints: number, rules: HouseRules): number {
  return exact(statPoints * rules.statExchange);
}

export const PACKAGE_TYPES = ["native", "cultural", "educational", "professional"] as const;
export type PackageType = (typeof PACKAGE_TYPES)[number];

const PACKAGE_TERMS: Record<PackageType, { rate: number; least: number; most: number }> = {
  native: { rate: 0, least: 12, most: 12 },
  cultural: { rate: 1 / 2, least: 12, most: 12 },
  educational: { rate: 1 / 2, least: 6, most: 20 },
  professional: { rate: 3 / 4, least: 25, most: 40 },
};

export function packageCost(type: PackageType, skillPoints: number): number {
  return roundUp(skillPoints * PACKAGE_TERMS[type].rate);
}

/** Only the first native package is free; another is priced as cultural. */
export function typesCharged(types: readonly PackageType[]): PackageType[] {
  return types.map((type, index) => (type === "native" && types.indexOf(type) < index ? "cultural" : type));
}

export function packageSizeAdvice(type: PackageType, skillPoints: number): string {
  const { least, most } = PACKAGE_TERMS[type];
  const usual = least === most ? `${least} points` : `${least} to ${most} points`;
  if (skillPoints < least) return `Under the usual ${usual}`;
  return skillPoints > most ? `Over the usual ${usual}` : `Within the usual ${usual}`;
}
