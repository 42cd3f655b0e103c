import type { Factor } from "../building/stats";
import { roundDown, roundUp, truncate } from "../core/rounding";
import { added, extended, roundedDown, settledAt, type Term, type Working } from "../core/working";
import type { HouseRules } from "../house/house-rules";
import type { RanksUsed } from "../rolling/chance";

export const SPEED_PENALTIES = {
  failed: 4,
  dazed: 4,
  "critical failure": 8,
  stunned: 8,
  "broken kata": 8,
  surprised: 12,
  "double stunned": 16,
} as const;

export const speedStatFor = ({ physicalShare }: Factor): "PSD" | "MSD" => (physicalShare === 1 ? "PSD" : "MSD");

function rankTerms({ primary, secondaries, tertiaries, general }: RanksUsed, rules: HouseRules): Term[] {
  const share =
    (divisor: number) =>
    ([name, rank]: Term): Term => [
      `${name}, (rank ${truncate(rank)} - 2) / ${divisor}`,
      Math.max(0, (truncate(rank) - 2) / divisor),
    ];
  return [
    [`${primary[0]}, rank ${truncate(primary[1])} - 2`, truncate(primary[1]) - 2],
    ...[...secondaries, ...(general ? [general] : [])].map(share(2)),
    ...(rules.tertiarySpeed === "yes" ? tertiaries.map(share(4)) : []),
  ];
}

export function effectBonus(ranks: RanksUsed, rules: HouseRules): Working {
  return added(rankTerms(ranks, rules));
}

/** `speed` is PSD or MSD without the level factor; `modifiers` carry their own sign. */
export function speedPoints(
  speed: Term,
  levelFactor: Term,
  ranks: RanksUsed,
  modifiers: readonly Term[],
  rules: HouseRules,
): Working {
  const divisor = rules.factorInSpeed === "twice" ? 5 : 10;
  const fromRanks = rankTerms(ranks, rules).map(([label, value]): Term => [
    label,
    rules.halfRanks === "keep" ? value : roundDown(value),
  ]);
  return roundedDown([speed, [`${levelFactor[0]} / ${divisor}`, levelFactor[1] / divisor], ...fromRanks, ...modifiers]);
}

export function initiativePoints(speed: number, bonus: number = 0): Working {
  const half = settledAt(added([[`SPD ${speed} / 2`, speed / 2]]), "Rounded up", roundUp(speed / 2));
  return bonus === 0 ? half : extended(half, [["Bonus", bonus]]);
}

export function actionPoints(speed: number, extra: number = 0): Working {
  const total = extended(roundedDown([[`SPD ${speed} / 2`, speed / 2]]), [["Extra", extra]]);
  return settledAt(total, "Never below 0", Math.max(0, total.value));
}
