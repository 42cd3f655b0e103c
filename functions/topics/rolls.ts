import { COUNT, SEED } from "../../src/input/limits";
import { readDice, rollDice, seededDie } from "../../src/rules/core/dice";
import { exact } from "../../src/rules/core/rounding";
import { criticalMiss, MISS_TABLES } from "../../src/rules/rolling/critical-miss";
import {
  damageThrough,
  effectMultiplier,
  enduranceMultiplier,
  initiativeFromLevels,
  levelsOnEffect,
  savePenalty,
} from "../../src/rules/rolling/effect";
import { chanceOfAtLeast, contestOdds, rollOdds } from "../../src/rules/rolling/odds";
import {
  contestLevel,
  criticalFailureNumber,
  criticalSuccessNumber,
  successLevel,
  withPiercing,
} from "../../src/rules/rolling/success";
import { define } from "../definition";
import { flag, levels, number, optional, orZero, percentile, rules, sl, sn, word } from "../parameters";

const doubleTime = flag("doubleTime", "TRUE when taking twice as long, which makes a critical failure 50 harder.");
const roll = percentile("roll", "The d100 roll, 1 to 100; enter 100 for 00.");
const passiveSN = number("passiveSN", "Success number of the defender.");

export const ROLL_FUNCTIONS = [
  define({
    name: "SL",
    description:
      "Success level of a d100 roll: 1 or more succeeds, 3 or more is critical, under 0 is a critical failure.",
    keywords: "result dice crit hit miss",
    parameters: [
      sn,
      roll,
      optional(percentile("secondRoll", "The second roll, which counts only after a 01."), undefined),
      doubleTime,
      rules,
    ],
    example: { with: "100, 43", gives: 2, meaning: "43 is under half the chance" },
    run: (chance, first, second, slowly, house) => successLevel(chance, { first, second, doubleTime: slowly }, house),
  }),
  define({
    name: "CSN",
    description: "Critical success number: a quarter of the chance, rounded down.",
    keywords: "crit",
    parameters: [sn],
    example: { with: "83", gives: 20, meaning: "A roll of 20 or less is critical" },
    run: (chance) => criticalSuccessNumber(chance),
  }),
  define({
    name: "CFN",
    description: "Critical failure number: a roll at or over it is a critical miss.",
    keywords: "crit fumble double time",
    parameters: [sn, doubleTime],
    example: { with: "35", gives: 85, meaning: "A roll of 85 or more is a critical failure" },
    run: (chance, slowly) => exact(criticalFailureNumber(chance, slowly)),
  }),
  define({
    name: "CONTEST",
    description: "Net level of a contest of skills. The active side needs 1 or more.",
    keywords: "opposed parry versus",
    parameters: [
      levels("activeSL", "Success level of the active side."),
      levels("passiveSL", "Success level of the defender."),
    ],
    example: { with: "4, 3", gives: 1, meaning: "A blow of SL 4 against a defence of SL 3" },
    run: (active, passive) => contestLevel(active, passive),
  }),
  define({
    name: "CHANCE",
    description: "Exact probability, from 0 to 1, of reaching a success level. Second rolls are included.",
    keywords: "odds likely",
    parameters: [sn, optional(levels("atLeastSL", "The level to reach; 1 if left out or 0."), 1), rules],
    example: { with: "80, 2", gives: 0.4, meaning: "40 rolls in 100 give SL 2 or better" },
    run: (chance, least, house) => chanceOfAtLeast(rollOdds(chance, house), least),
  }),
  define({
    name: "CONTESTCHANCE",
    description: "Exact probability, from 0 to 1, that the active side wins a contest.",
    keywords: "odds opposed parry versus",
    parameters: [number("activeSN", "Success number of the active side."), passiveSN, rules],
    example: { with: "71, 90", gives: 0.27547496, meaning: "Ties go to the defender" },
    run: (active, passive, house) => chanceOfAtLeast(contestOdds(active, passive, house), 1),
  }),
  define({
    name: "ODDS",
    description: "The exact probability of each success level, for a roll or a contest.",
    keywords: "distribution table chart",
    parameters: [
      sn,
      optional({ ...passiveSN, description: "For a contest, the defender's success number." }, undefined),
      doubleTime,
      rules,
    ],
    spills: true,
    example: { with: "80", gives: [1, 0.4, 0.8], meaning: "SL 1 comes on 40% of rolls, and SL 1 or better on 80%" },
    run(chance, passive, slowly, house) {
      const odds =
        passive === undefined ? rollOdds(chance, house, slowly) : contestOdds(chance, passive, house, slowly);
      return [
        ["SL", "Exactly", "At least"],
        ...odds.map(([level, probability]) => [level, probability, chanceOfAtLeast(odds, level)]),
      ];
    },
  }),
  define({
    name: "EFFECT",
    description: "Multiplier on damage or effect, from the success levels spent on it.",
    keywords: "damage times",
    parameters: [levels("levels", "Levels spent on effect; negative counts as 0.")],
    example: { with: "3", gives: 1.5, meaning: "Three levels give half as much again" },
    run: (spent) => effectMultiplier(spent),
  }),
  define({
    name: "ENDFACTOR",
    description: "Multiplier on an action's END cost, from the success levels spent on it.",
    keywords: "endurance fatigue",
    parameters: [levels("levels", "Levels spent on END; negative counts as 0.")],
    example: { with: "2", gives: 0.5, meaning: "Two levels halve the cost" },
    run: (spent) => enduranceMultiplier(spent),
  }),
  define({
    name: "SPEND",
    description: "Splits a success level between effect, END and INIT. Levels not named go on effect.",
    keywords: "piercing allocate levels",
    parameters: [
      sl,
      orZero(number("onEnd", "Levels spent on END.", COUNT)),
      orZero(number("onInit", "Levels spent on INIT.", COUNT)),
      flag("piercing", "TRUE for a piercing weapon, which adds a level to a success."),
    ],
    spills: true,
    example: { with: "3, 1, 1", gives: ["Effect multiplier", 0.5], meaning: "One level on each" },
    run(rolled, onEnd, onInit, piercing) {
      const level = piercing ? withPiercing(rolled) : rolled;
      return [
        ["SL", level],
        ["Effect multiplier", effectMultiplier(levelsOnEffect(level, onEnd, onInit))],
        ["END multiplier", enduranceMultiplier(onEnd)],
        ["INIT bonus", initiativeFromLevels(onInit)],
        ["Save modifier", savePenalty(level)],
      ];
    },
  }),
  define({
    name: "DAMAGE",
    description: "Damage that gets through, after success levels and absorption. The order is a house default.",
    keywords: "wound armour hit",
    parameters: [
      number("base", "The weapon's dice with WDB and DAM."),
      levels("levels", "Levels spent on effect."),
      orZero(number("absorption", "PAB or MAB, with any armour.")),
      rules,
    ],
    example: { with: "15, 3, 4", gives: 18, meaning: "15 times 1.5 is 22, less 4" },
    run: (base, spent, absorption, house) => damageThrough(base, spent, absorption, house),
  }),
  define({
    name: "CRITMISS",
    description: "Looks up a critical miss on the combat, spell or information table.",
    keywords: "fumble failure botch",
    parameters: [word("table", "combat, spell or information.", MISS_TABLES), roll],
    example: { with: '"combat", 63', gives: "Trip: AGL save, or fall", meaning: "A 63 on the combat table" },
    run(table, rolled) {
      const { name, effect } = criticalMiss(table, rolled);
      return `${name}: ${effect}`;
    },
  }),
  define({
    name: "ROLL",
    description: "Rolls dice. The same seed always gives the same roll, so recalculating changes nothing.",
    keywords: "random d100 2d6",
    parameters: [
      { name: "dice", description: 'Dice such as "2d6+4" or "d100".', read: (cell) => readDice(cell, "dice") },
      number("seed", "A whole number; change it for a new roll.", SEED),
    ],
    example: { with: '"3d1+4", 7', gives: 7, meaning: "Three one-sided dice and 4, whatever the seed" },
    run: (dice, seed) => rollDice(dice, seededDie(seed)),
  }),
];
