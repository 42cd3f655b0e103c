import type { CellValue } from "../../src/input/cells";
import { RANK, TRAIT_LEVEL } from "../../src/input/limits";
import {
  appearanceName,
  aptitude,
  eideticMemory,
  statusBonus,
  TRAIT_PRICINGS,
  traitCost,
  wealthAt,
  wealthPointsBuy,
} from "../../src/rules/building/advantages";
import {
  AGE_METHODS,
  ageModifier,
  CAMPAIGNS,
  packageCost,
  skillPointsForStatPoints,
  skillPool,
} from "../../src/rules/building/pools";
import { rankBought, totalPrice } from "../../src/rules/building/ranks";
import { experienceTarget, rankAfterExperience, readExperienceRoll } from "../../src/rules/rolling/experience";
import { define } from "../definition";
import { amount, lvf, needed, number, numbers, optional, orZero, rank, rules, stat, word } from "../parameters";
import { PACKAGE_FUNCTIONS, packageType } from "./packages";

const ranks = numbers("ranks", "The ranks: a number, a range or {3,4}.", RANK);
const level = number("level", "The level; negative for a disadvantage.", TRAIT_LEVEL);

const ADVANTAGE_EFFECTS = {
  appearance: (taken: number): CellValue[][] => [["Looks", appearanceName(taken)]],
  aptitude: (taken: number): CellValue[][] => [
    ["Chance", aptitude(taken).chance],
    ["XPM", aptitude(taken).xpm],
  ],
  status: (taken: number): CellValue[][] => [
    ["Native skills", statusBonus(taken)],
    ["Wealth points", wealthAt(0, taken).points],
  ],
  "eidetic memory"(taken: number): CellValue[][] {
    const { intSave, ownXpm, otherXpm } = eideticMemory(taken);
    return [
      ["INT save", intSave],
      ["XPM in its own domain", ownXpm],
      ["XPM in the others", otherXpm],
    ];
  },
};

export const BUILDING_FUNCTIONS = [
  define({
    name: "ISL",
    description: "Initial skill levels: the pool of points for skills, packages and advantages.",
    keywords: "budget starting points",
    parameters: [
      word("campaign", "low fantasy, high fantasy, low modern, high modern or tech.", CAMPAIGNS),
      stat("INT"),
      stat("DRV"),
      orZero(number("ageMod", "Points for age; see BT.AGE.")),
    ],
    example: { with: '"high fantasy", 12, 14', gives: 38, meaning: "25 and half of INT and DRV" },
    run: (campaign, int, drv, age) => skillPool(campaign, int, drv, age).value,
  }),
  define({
    name: "AGE",
    description: "The optional age modifier to the skill pool.",
    keywords: "years old maturity",
    parameters: [
      amount("age", "Age in years."),
      needed(amount("maturity", "The culture's age of maturity.")),
      optional(word("method", "full, half, from stats or none; full if left out.", AGE_METHODS), "full"),
    ],
    example: { with: '30, 18, "half"', gives: 6, meaning: "Half of twelve years" },
    run: (age, maturity, method) => ageModifier(age, maturity, method),
  }),
  define({
    name: "COST",
    description: "Total price of skill ranks, in skill points.",
    keywords: "buy isl",
    parameters: [ranks, rules],
    example: { with: "{4,5,6}", gives: 18, meaning: "4, 6 and 8 points" },
    run: (bought, house) => totalPrice(bought, house),
  }),
  define({
    name: "RANK",
    description: "The highest rank that a number of skill points buys.",
    keywords: "level package points",
    parameters: [amount("points", "Skill points."), rules],
    example: { with: "7", gives: 5, meaning: "Rank 5 costs 6 and rank 6 costs 8" },
    run: (points, house) => rankBought(points, house),
  }),
  define({
    name: "PACKAGECOST",
    description: "Price of a skill package after its discount.",
    keywords: "template profession education culture",
    parameters: [packageType, ranks, rules],
    example: { with: '"professional", {4,4,5,6,3}', gives: 19, meaning: "Three quarters of 25 points, rounded up" },
    run: (type, bought, house) => packageCost(type, totalPrice(bought, house)),
  }),
  ...PACKAGE_FUNCTIONS,
  define({
    name: "TRAITCOST",
    description: "Skill points that an advantage costs, or that a disadvantage gives (negative).",
    keywords: "aptitude GURPS conversion",
    parameters: [
      word("type", "standard, aptitude I, aptitude II, aptitude III or GURPS.", TRAIT_PRICINGS),
      { ...level, description: "The level, negative for a disadvantage; for GURPS, the cost in that game." },
      rules,
    ],
    example: { with: '"aptitude II", 3', gives: 12, meaning: "Three levels at twice the standard cost" },
    run: (pricing, taken, house) => traitCost(pricing, taken, house),
  }),
  define({
    name: "ADVANTAGE",
    description: "What a level of appearance, aptitude, status or eidetic memory does.",
    keywords: "disadvantage beauty social standing",
    parameters: [
      word("advantage", "appearance, aptitude, status or eidetic memory.", [
        "appearance",
        "aptitude",
        "status",
        "eidetic memory",
      ]),
      level,
    ],
    spills: true,
    example: { with: '"eidetic memory", 2', gives: ["INT save", 40], meaning: "20 a level" },
    run: (advantage, taken) => ADVANTAGE_EFFECTS[advantage](taken),
  }),
  define({
    name: "WEALTH",
    description: "Savings, salary and wealth points, and what the points would buy.",
    keywords: "money rich poor home car",
    parameters: [level, orZero(number("status", "Level of Status, each worth a wealth point.", TRAIT_LEVEL))],
    spills: true,
    example: { with: "2", gives: ["Salary", 55_000], meaning: "Two levels add $30,000 a year" },
    run(wealth, status) {
      const { savings, salary, points } = wealthAt(wealth, status);
      return [["Savings", savings], ["Salary", salary], ["Wealth points", points], ...wealthPointsBuy(points)];
    },
  }),
  define({
    name: "EXCHANGE",
    description: "The skill or advantage points that stat points buy.",
    keywords: "pool convert",
    parameters: [number("statPoints", "Stat points given up; negative to buy them."), rules],
    example: { with: "3", gives: 6, meaning: "Two for one" },
    run: (points, house) => skillPointsForStatPoints(points, house),
  }),
  define({
    name: "EXPERIENCE",
    description: "The target of an experience roll, and the rank after it.",
    keywords: "advance improve learn xp level up points",
    parameters: [
      rank("rank", "The skill's rank now."),
      number("xpm", "Experience modifier (XPM)."),
      lvf,
      // Its limit depends on the rules, so it is checked with them.
      optional(
        {
          name: "roll",
          description: "The d100 roll, if made; after 00, the total of both rolls.",
          read: (cell) => cell,
        },
        undefined,
      ),
      rules,
    ],
    spills: true,
    example: { with: "5, 2, 10, 90", gives: ["New rank", 5.2], meaning: "90 beats the target of 47 by more than 40" },
    run(now, xpm, factor, typed, house) {
      const rolled = typed === undefined ? undefined : readExperienceRoll(typed, "roll", house);
      const target = experienceTarget(now, xpm, factor);
      return [
        ["Target", target],
        ["New rank", rolled === undefined ? "" : rankAfterExperience(now, target, rolled, house)],
      ];
    },
  }),
];
