import { exact, roundDown, roundUp } from "../core/rounding";
import type { HouseRules } from "../house/house-rules";

export const LIMBS = ["arms", "legs", "head"] as const;

export interface Load {
  pounds: number;
  level: number;
  state: "unencumbered" | "no penalty" | "encumbered";
}

/** `packed` is the part of `carried` stowed with the Packing skill, which counts at half. */
export const poundsThatCount = (carried: number, packed: number): number =>
  exact(carried - Math.min(packed, carried) / 2);

export function loadOf(carried: number, packed: number, enc: number, rules: HouseRules): Load {
  const pounds = poundsThatCount(carried, packed);
  const level = Math.max(0, roundUp((pounds / Math.max(1, enc) - 1) / rules.encumbranceStep));
  if (level > 0) return { pounds, level, state: "encumbered" };
  return { pounds, level, state: pounds <= enc / 2 ? "unencumbered" : "no penalty" };
}

export function encumbranceModifier(level: number, rules: HouseRules): number {
  return exact(-level * rules.encumbrancePenalty);
}

/** The STR save to lift a weight; undefined when none is needed. */
export function liftSave(tla: number, pounds: number, strengthSave: number): number | undefined {
  if (pounds <= tla) return undefined;
  return roundDown(strengthSave / 2 ** roundDown((pounds - tla) / (tla / 2)));
}

export function limbLoad(
  tla: number,
  pounds: number,
  limb: (typeof LIMBS)[number],
): Record<"limit" | "modifier" | "endMultiplier", number> {
  const limit = tla / (limb === "legs" ? 6 : 12);
  const unitsOver = Math.max(0, roundUp((pounds - limit) / (limit / 10)));
  return { limit: exact(limit), modifier: exact(-2 * unitsOver), endMultiplier: unitsOver > 0 ? 1.5 : 1 };
}
