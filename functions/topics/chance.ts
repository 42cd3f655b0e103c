import { MODIFIER, RANK } from "../../src/input/limits";
import {
  instantAttackModifier,
  KATA_ACTIVATION_COUNTS,
  kataActivationModifier,
  kataBonuses,
} from "../../src/rules/action/kata";
import { SPEED_PENALTIES } from "../../src/rules/action/speed";
import { statusBonus } from "../../src/rules/building/advantages";
import { saveWithSkill } from "../../src/rules/building/saves";
import { sum } from "../../src/rules/core/rounding";
import type { Term } from "../../src/rules/core/working";
import {
  baseSuccessChance,
  finalSuccessChance,
  NATIVE_BONUSES,
  NATIVE_KINDS,
  needsFilterRoll,
  type RanksUsed,
  relatedRank,
  SUPPORT_ACTIVATION_COUNTS,
  supportRollChance,
} from "../../src/rules/rolling/chance";
import { define } from "../definition";
import {
  general,
  levels,
  lvf,
  mods,
  number,
  numbers,
  optional,
  orZero,
  primary,
  rank,
  secondaries,
  tertiaries,
  word,
} from "../parameters";

export function unnamedRanks(
  primaryRank: number,
  secondaryRanks: readonly number[],
  tertiaryRanks: readonly number[],
  generalRank: number,
  supportRanks: readonly number[] = [],
): RanksUsed {
  const unnamed = (value: number): Term => ["", value];
  return {
    primary: unnamed(primaryRank),
    secondaries: secondaryRanks.map(unnamed),
    tertiaries: tertiaryRanks.map(unnamed),
    general: unnamed(generalRank),
    supports: supportRanks.map(unnamed),
  };
}

const diffMod = orZero(number("diffMod", "Difficulty modifier of the action or tool.", MODIFIER));
const skillRank = rank("rank", "Rank of the skill.");

export const CHANCE_FUNCTIONS = [
  define({
    name: "FSC",
    description: "Final success chance, from the ranks used, the level factor and modifiers.",
    keywords: "percent skill roll to hit",
    parameters: [
      primary,
      orZero(lvf),
      secondaries,
      tertiaries,
      general,
      // An action card passes all its support ranks as one sum.
      optional(numbers("supports", "Ranks of any number of support skills.", { ...RANK, max: RANK.max * 10 }), []),
      diffMod,
      mods,
    ],
    example: { with: "5, 12, {4,3}", gives: 83, meaning: "Rank 5, a factor of 12, and secondaries of rank 4 and 3" },
    run: (first, factor, seconds, thirds, generalRank, supports, difficulty, modifiers) =>
      finalSuccessChance(
        unnamedRanks(first, seconds, thirds, generalRank, supports),
        ["LVF", factor],
        [["Modifiers", difficulty + sum(modifiers)]],
      ).value,
  }),
  define({
    name: "RSC",
    description: "Raw success chance: ten times the rank, plus the level factor.",
    keywords: "percent skill",
    parameters: [skillRank, orZero(lvf)],
    example: { with: "5.3, 12.5", gives: 65, meaning: "The rank keeps its fraction and the factor does not" },
    run: (value, factor) => baseSuccessChance(value, factor),
  }),
  define({
    name: "BSC",
    description: "Base success chance: the raw chance with the difficulty of the action or tool.",
    keywords: "percent skill weapon",
    parameters: [skillRank, orZero(lvf), diffMod],
    example: { with: "5, 12, -5", gives: 57, meaning: "Rank 5 with a sword" },
    run: (value, factor, difficulty) => baseSuccessChance(value, factor, difficulty),
  }),
  define({
    name: "FILTER",
    description: "TRUE when the filter skill must be rolled before the primary can be used.",
    keywords: "prerequisite interface",
    parameters: [primary, rank("filter", "Rank of the filter skill.")],
    example: { with: "6, 4", gives: true, meaning: "Navigation 6 through Computer Ops 4" },
    run: (first, filter) => needsFilterRoll(first, filter),
  }),
  define({
    name: "RELATED",
    description: "The rank that a related skill lends in place of the primary (optional rule).",
    keywords: "similar substitute",
    parameters: [
      rank("rank", "Rank of the related skill."),
      number("fraction", "How closely they are related, such as 4/5.", { min: 0, max: 1 }),
    ],
    example: { with: "5, 4/5", gives: 4, meaning: "A truck driver in a car" },
    run: (value, fraction) => relatedRank(value, fraction),
  }),
  define({
    name: "SUPPORT",
    description: "The activation roll and the use roll of a support skill.",
    keywords: "florentine feint activate",
    parameters: [
      rank("support", "Rank of the support skill."),
      orZero(lvf),
      orZero(rank("main", "Rank of the skill that it supports.")),
    ],
    spills: true,
    example: { with: "4, 10, 6", gives: ["Use roll", 68], meaning: "Feint 4 with Sword 6" },
    run: (support, factor, main) => [
      ["Activation roll", supportRollChance(support, factor, 0)],
      ["Activation counts", SUPPORT_ACTIVATION_COUNTS],
      ["Use roll", supportRollChance(support, factor, main)],
    ],
  }),
  define({
    name: "KATA",
    description: "A kata's activation, its bonuses, its chain of instant attacks and the cost of breaking out.",
    keywords: "sequence form martial instant attack",
    parameters: [
      rank("rank", "Rank of the kata; 0 for instant attacks without one."),
      orZero(lvf),
      optional(number("sequences", "Sequences in the kata; 1 if left out.", { min: 1, max: 100, whole: true }), 1),
    ],
    spills: true,
    example: {
      with: "5, 10, 2",
      gives: ["Instant attack 2", -35],
      meaning: "The second instant attack takes -50, and the kata gives back 15",
    },
    run(value, factor, sequences) {
      const { chance, initiative } = kataBonuses(value);
      return [
        ["Activation roll", baseSuccessChance(value, factor, kataActivationModifier(sequences))],
        ["Activation counts", KATA_ACTIVATION_COUNTS],
        ["INIT bonus", initiative],
        ["Normal action", chance],
        ...[1, 2, 3, 4, 5].map((place) => [`Instant attack ${place}`, chance + instantAttackModifier(place)]),
        ["SPD penalty for breaking out", SPEED_PENALTIES["broken kata"]],
      ];
    },
  }),
  define({
    name: "NATIVE",
    description: "The bonus on a native language, culture, writing or streetwise skill, with status.",
    keywords: "mother tongue read write background",
    parameters: [
      word("skill", "language, culture, writing or streetwise.", NATIVE_KINDS),
      orZero(levels("status", "Level of the Status advantage.")),
    ],
    example: { with: '"streetwise", 1', gives: 25, meaning: "15 for being native and 10 for status" },
    run: (kind, status) => NATIVE_BONUSES[kind] + statusBonus(status, kind),
  }),
  define({
    name: "SAVE",
    description: "A saving throw with its skill, which adds to the save or replaces it, whichever is higher.",
    keywords: "resist",
    parameters: [
      number("save", "The save without the skill."),
      rank("rank", "Rank of the saving throw skill."),
      orZero(lvf),
    ],
    example: { with: "40, 3, 8", gives: 49, meaning: "Adding 9 beats the skill's own 38" },
    run: (save, value, factor) => saveWithSkill(save, value, baseSuccessChance(value, factor)),
  }),
];
