import { InputError } from "../../input/errors";
import { roundNearest, truncate } from "../core/rounding";
import { roundedDown, type Working } from "../core/working";
import { LOWEST_TABLE_HEIGHT } from "../house/house-rule-list";
import type { HouseRules } from "../house/house-rules";
import { type CampaignLevel, isFantasy } from "./pools";

export const SEXES = ["male", "female", "other"] as const;
export type Sex = (typeof SEXES)[number];
export const ERAS = ["medieval", "modern"] as const;

const HEIGHT_LEEWAY = 9;
const FEMALE_ROW_DROP = 3;

export const eraOf = (campaign: CampaignLevel): (typeof ERAS)[number] => (isFantasy(campaign) ? "medieval" : "modern");

export function heightRange(
  era: (typeof ERAS)[number],
  sex: Sex | undefined,
): Record<"standard" | "least" | "most", number> {
  const standard = (era === "medieval" ? 66 : 70) - (sex === "female" ? 4 : 0);
  return { standard, least: standard - HEIGHT_LEEWAY, most: standard + HEIGHT_LEEWAY };
}

/** WGT_DIFF counts in whole steps of five pounds, toward zero. */
export function weightSteps(weightDiff: number): number {
  return truncate(weightDiff / 5);
}

export function baseWeight(height: number, bld: number, str: number, sex: Sex | undefined, rules: HouseRules): Working {
  const row = roundNearest(height) - LOWEST_TABLE_HEIGHT - (sex === "female" ? FEMALE_ROW_DROP : 0);
  const pounds = rules.poundsByHeight[Math.max(0, row)];
  if (pounds === undefined) {
    const tallest = LOWEST_TABLE_HEIGHT + rules.poundsByHeight.length - 1;
    throw new InputError(`HGT is ${height}, and the weight table ends at ${tallest} inches. Give WGT outright.`);
  }
  return roundedDown([
    ["Weight for the height", pounds],
    ["(BLD + STR/2 - 15) thirtieths of it", ((bld + str / 2 - 15) * pounds) / 30],
  ]);
}
