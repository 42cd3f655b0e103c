import { readWord } from "../../src/input/cells";
import { InputError } from "../../src/input/errors";
import { COUNT, MODIFIER, WSD } from "../../src/input/limits";
import {
  activationCost,
  activationCountsLeft,
  countsToDraw,
  DRAW_INCHES,
  extraActions,
  parryWindow,
  presetLimit,
  reaction,
  REACTION_MODES,
  reducedWsd,
  TRADE_NAMES,
  traded,
  wsdCost,
} from "../../src/rules/action/action-time";
import {
  actionPoints,
  effectBonus,
  initiativePoints,
  SPEED_PENALTIES,
  speedPoints,
} from "../../src/rules/action/speed";
import { sum } from "../../src/rules/core/rounding";
import { define } from "../definition";
import {
  amount,
  general,
  lvf,
  names,
  number,
  optional,
  orZero,
  primary,
  rules,
  secondaries,
  stat,
  tertiaries,
  word,
} from "../parameters";
import { unnamedRanks } from "./chance";

const spd = number("spd", "Speed points (SPD).");
const base = number("base", "The action's own WSD, in counts.", WSD);
const act = amount("act", "Action points (ACT) to spend.");
const PENALTY_NAMES = Object.keys(SPEED_PENALTIES) as (keyof typeof SPEED_PENALTIES)[];

export const SPEED_FUNCTIONS = [
  define({
    name: "SPD",
    description: "Speed points of an action, which halve into INIT and ACT.",
    keywords: "quickstrike fast",
    parameters: [
      number("speed", "PSD or MSD as the sheet shows it, without LVF/10."),
      lvf,
      primary,
      secondaries,
      general,
      orZero(number("special", "Special points, such as 1 for each rank of Quickstrike.")),
      orZero(number("penalty", "Subtracted; see BT.PENALTY.")),
      tertiaries,
      rules,
    ],
    example: { with: "6, 15, 6, 4, 3", gives: 13, meaning: "6, 1.5 from the factor, and 4, 1 and 0.5 from the ranks" },
    run: (speed, factor, first, seconds, generalRank, special, penalty, thirds, house) =>
      speedPoints(
        ["Speed", speed],
        ["LVF", factor],
        unnamedRanks(first, seconds, thirds, generalRank),
        [["Special", special - penalty]],
        house,
      ).value,
  }),
  define({
    name: "DAM",
    description: "Bonus to damage or effect from the ranks used.",
    keywords: "damage",
    parameters: [primary, secondaries, general, tertiaries, rules],
    example: { with: "6, 4, 3", gives: 5.5, meaning: "4 from the primary, 1 and 0.5 from the others" },
    run: (first, seconds, generalRank, thirds, house) =>
      effectBonus(unnamedRanks(first, seconds, thirds, generalRank), house).value,
  }),
  define({
    name: "INIT",
    description: "Initiative points: half of SPD, rounded up. They come off the reaction roll.",
    keywords: "reaction first",
    parameters: [spd, orZero(number("bonus", "Added after halving: a kata's rank, or success levels."))],
    example: { with: "13", gives: 7, meaning: "The larger half of 13" },
    run: (speed, bonus) => initiativePoints(speed, bonus).value,
  }),
  define({
    name: "ACT",
    description: "Action points: half of SPD, rounded down, and never below 0.",
    keywords: "quickdraw",
    parameters: [spd, orZero(number("extra", "Added after halving: negative initiative, or ranks of Quickdraw."))],
    example: { with: "13, 2", gives: 8, meaning: "The smaller half of 13, and 2" },
    run: (speed, extra) => actionPoints(speed, extra).value,
  }),
  define({
    name: "PENALTY",
    description: "The SPD lost to failing, being dazed, stunned or surprised, or breaking a kata.",
    keywords: "situational slow",
    parameters: [
      {
        ...names("states", "Any of: failed, critical failure, dazed, stunned, double stunned, surprised, broken kata."),
        words: PENALTY_NAMES,
      },
    ],
    example: { with: '{"failed","stunned"}', gives: 12, meaning: "4 and 8" },
    run: (states) => sum(states.map((state) => SPEED_PENALTIES[readWord(state, "A state", PENALTY_NAMES)])),
  }),
  define({
    name: "WSD",
    description: "The counts that an action takes once ACT is spent on speed.",
    keywords: "weapon speed faster",
    parameters: [base, act],
    example: { with: "10, 6", gives: 7, meaning: "Each count off a 10-count action costs 2" },
    run: (counts, points) => reducedWsd(counts, points),
  }),
  define({
    name: "WSDCOST",
    description: "The ACT needed to cut an action to a number of counts.",
    keywords: "weapon speed faster",
    parameters: [base, number("target", "The counts wanted.", WSD)],
    example: { with: "10, 3", gives: 26, meaning: "10 for the first halving and 16 for the second" },
    run: (counts, target) => wsdCost(counts, target),
  }),
  define({
    name: "EXTRAACTIONS",
    description: "Further actions that ACT buys once an action is down to one count.",
    keywords: "multiple attacks WSD 1",
    parameters: [base, act],
    example: { with: "4, 70", gives: 2, meaning: "30 reaches one count, and each 20 more is an action" },
    run: (counts, points) => extraActions(counts, points),
  }),
  define({
    name: "TIMING",
    description: "One row: reaction counts, ACT, action counts and their total.",
    keywords: "initiative when lands pre-set instant",
    parameters: [
      spd,
      number("dice", "The 2d6 roll; ignored for an instant attack.", { min: 0, max: 12, whole: true }),
      number("wsd", base.description, WSD),
      optional(word("mode", "normal, preset or instant; normal if left out.", REACTION_MODES), "normal"),
      orZero(number("initBonus", "Added to INIT.", MODIFIER)),
      orZero(number("actBonus", "Added to ACT.", MODIFIER)),
    ],
    spills: true,
    example: {
      with: "13, 9, 10",
      gives: [2, 6, 7, 9],
      meaning: "A reaction of 2, then 6 ACT cut the sword to 7 counts",
    },
    run(speed, dice, wsd, mode, initBonus, actBonus) {
      if (mode !== "instant" && dice < 2)
        throw new InputError(`dice is ${dice}; it must be a whole number from 2 to 12.`);
      const { counts, overflow } = reaction(dice, initiativePoints(speed, initBonus).value, mode);
      const points = actionPoints(speed, overflow + actBonus).value;
      const acting = reducedWsd(wsd, points);
      return [[counts, points, acting, counts + acting]];
    },
  }),
  define({
    name: "TRADE",
    description:
      "Buys ACT with chance, damage or negative initiative, or spends it on chance, damage or passive actions.",
    keywords: "exchange action points",
    parameters: [
      word("trade", 'What is given for what, such as "chance for ACT" or "ACT for damage".', TRADE_NAMES),
      amount("amount", "How much is given."),
    ],
    example: { with: '"ACT for chance", 5', gives: 10, meaning: "2% for each point" },
    run: (trade, given) => traded(trade, given),
  }),
  define({
    name: "PRESETS",
    description: "How many pre-set actions a character can hold.",
    keywords: "ready prepared",
    parameters: [stat("INT")],
    example: { with: "13", gives: 6, meaning: "Half of INT" },
    run: (int) => presetLimit(int),
  }),
  define({
    name: "ACTIVATE",
    description: "The ACT to activate a perception, general skill or kata in no time (optional rule).",
    keywords: "instant",
    parameters: [number("counts", "The counts that it normally takes.", COUNT), orZero(act), rules],
    spills: true,
    example: { with: "8, 5", gives: ["Counts left", 3], meaning: "5 ACT toward an 8-count perception" },
    run: (counts, points, house) => [
      ["ACT for no time", activationCost(counts, house)],
      ["Counts left", activationCountsLeft(counts, points, house)],
    ],
  }),
  define({
    name: "DRAW",
    description: "Counts to draw a weapon, with the three to reach and grasp it.",
    keywords: "unsheathe ready",
    parameters: [number("inches", "Length of the draw in inches.", DRAW_INCHES)],
    example: { with: "36", gives: 9, meaning: "A three-foot sword" },
    run: (inches) => countsToDraw(inches),
  }),
  define({
    name: "PARRY",
    description: "The last counts of an attack in which a parry must land, and the bonus for guarding one place.",
    keywords: "block window",
    parameters: [
      number("wsd", "The counts that the attack takes.", WSD),
      orZero(number("calledShot", "The called-shot modifier of the place guarded, such as -60 for the head.")),
    ],
    spills: true,
    example: { with: "9", gives: ["Window", 5], meaning: "Half the attack, rounded up" },
    run: (counts, calledShot) => [
      ["Window", parryWindow(counts)],
      ["Bonus", Math.abs(calledShot)],
    ],
  }),
];
