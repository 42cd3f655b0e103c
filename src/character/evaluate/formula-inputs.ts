import { heightRange } from "../../rules/building/body";
import { META_FACTORS, type MetaFactor } from "../../rules/building/factors";
import { BOOK_FACTOR_CODES, type BookFactor, type Stat } from "../../rules/building/stats";
import type { Character } from "../model/character";
import type { Evaluated } from "./evaluated";

export type FormulaInputs = Record<Stat | BookFactor | MetaFactor | "HGT" | "WGT" | "WGT_DIFF", number>;

export function heightOf({ height, sex }: Character): number {
  return height ?? heightRange("medieval", sex).standard;
}

/** What the book's formulas name. The level factors and the weight must have been worked out. */
export function formulaInputs({ character, figures }: Evaluated): FormulaInputs {
  const worked = [...BOOK_FACTOR_CODES, ...META_FACTORS, "WGT" as const].map((key) => [key, figures.value(key)]);
  return {
    ...character.stats,
    ...(Object.fromEntries(worked) as Record<BookFactor | MetaFactor | "WGT", number>),
    HGT: heightOf(character),
    WGT_DIFF: character.weightDiff ?? 0,
  };
}
