import { added, type Term, type Working } from "../core/working";
import type { HouseRules } from "../house/house-rules";
import { factorAddition } from "./ranks";
import type { Factor, FactorCode } from "./stats";

export const META_FACTORS = ["TLF", "PLF", "MLF"] as const;
export type MetaFactor = (typeof META_FACTORS)[number];

/** `stat` is undefined for a factor with no stat basis. */
export function levelFactor(stat: Term | undefined, skillRanks: readonly Term[], rules: HouseRules): Working {
  const additions = skillRanks.map(([name, rank]): Term => [`${name}, rank ${rank}`, factorAddition(rank, rules)]);
  return added(stat ? [[`(${stat[0]} - 10) × 2`, (stat[1] - 10) * 2], ...additions] : additions);
}

export function metaFactor(
  meta: MetaFactor,
  factors: readonly Factor[],
  valueOf: (code: FactorCode) => number,
): Working {
  return added(
    factors.flatMap(({ code, physicalShare }): Term[] => {
      const share = { TLF: 1, PLF: physicalShare, MLF: 1 - physicalShare }[meta];
      return share === 0 ? [] : [[`${code} / ${10 / share}`, (valueOf(code) * share) / 10]];
    }),
  );
}
