import { BOOK_FACTOR_CODES, BookFactor, STATS } from "../building/stats";
import { numberChoice, numberSetting, optionalRule, Setting, textSetting, wordChoice, yesOrNo } from "./setting-kinds";

const HOUSE = "house default";
const POSITIVE = { min: 0.01, max: 10_000 };
const WHOLE = { min: 1, max: 10_000, whole: true };
const LEVEL = { min: -20, max: 20, whole: true };

export const LOWEST_TABLE_HEIGHT = 24;
const HOUSE_FACTOR_SLOTS = [1, 2, 3];

const POUNDS_BY_HEIGHT = [
  28, 29, 30, 32, 33, 35, 37, 38, 39, 41, 42, 44, 46, 47, 49, 51, 52, 54, 56, 57, 60, 62, 65, 69, 72, 75, 78, 81, 84,
  88, 91, 94, 97, 100, 103, 107, 110, 114, 119, 124, 131, 136, 143, 150, 155, 162, 169, 174, 181, 188, 193, 200, 207,
  212, 219, 228, 238, 246, 259, 273, 284, 297, 310, 322, 335, 348, 360, 374, 396, 409, 424, 438,
];

const switches = {
  secondRollBonus: numberChoice(
    "Second roll bonus",
    [1, 3],
    "book",
    "Levels added after a roll of 01: 1 as in the example, 3 as in chapter 1.",
  ),
  factorInSpeed: wordChoice(
    "LVF in speed",
    "once",
    ["once", "twice"],
    "archive",
    "How often LVF/10 counts in SPD. Both chapters mention it.",
  ),
  halfRanks: wordChoice(
    "Half ranks in speed",
    "keep",
    ["keep", "round down"],
    "book",
    "Keep supporting skills' half ranks, or round down as the archive does.",
  ),
  activationCost: numberChoice(
    "Instant activation cost",
    [1, 2],
    "book",
    "ACT a count to activate at once: 1 as in the example, 2 as in the text.",
  ),
  quickSkillChance: yesOrNo(
    "Quick skills add chance",
    "no",
    "archive",
    "Quickstrike and Quickdraw add 3 a rank, as other supports do.",
  ),
};

const optionalRules = {
  tertiarySpeed: optionalRule("Tertiaries add speed", "Each tertiary adds (rank - 2)/4 to SPD and DAM."),
  relatedSkills: optionalRule(
    "Related skills",
    "A skill may borrow part of the rank of the skill in its Related cell.",
  ),
  ageModifier: wordChoice(
    "Age modifier",
    "none",
    ["none", "half", "full"],
    "book",
    "Skill points for each year past maturity.",
  ),
  percentRecovery: optionalRule("Recovery in percent", "Each point recovered is read as 1% of END."),
  rankEndDiscount: optionalRule("Rank lowers END cost", "Each rank takes 5% off the END cost of an action."),
};

const building = {
  statPool: numberSetting("Stat pool", 117, HOUSE, "Points for the nine stats, at one a point."),
  advantageCost: numberSetting("Advantage cost", 2, "book", "Skill points for one level of an advantage."),
  statExchange: numberSetting(
    "Skill points for a stat point",
    2,
    "archive",
    "The rate of exchange between the pools.",
    POSITIVE,
  ),
  disadvantageLimit: numberSetting(
    "Disadvantage limit",
    15,
    "book",
    "More points of disadvantages than this gives a warning.",
  ),
  fantasyPurse: numberSetting("Fantasy purse", 1, HOUSE, "Percent of the book's savings to start with, in fantasy."),
};

const prices = {
  rankPrices: [1, 2, 3, 4, 6, 8, 12, 20, 36, 68].map((price, index) =>
    numberSetting(
      `Price of rank ${index + 1}`,
      price,
      index === 4 || index === 5 ? "book" : "archive",
      "Total skill points.",
      POSITIVE,
    ),
  ),
  priceGrowth: numberSetting(
    "Price growth past rank 10",
    2,
    HOUSE,
    "Each further step costs this many times the last.",
    { min: 1, max: 4 },
  ),
};

const additions = {
  factorAdditions: [0, 0, 0.5, 1, 2, 3, 4, 6, 8, 10].map((addition, index) =>
    numberSetting(`Factor addition at rank ${index + 1}`, addition, "archive", "Added to the skill's level factor."),
  ),
  additionStep: numberSetting("Factor addition past rank 10", 2, "archive", "More for each further rank."),
};

const houseFactors = {
  houseFactorCodes: HOUSE_FACTOR_SLOTS.map((slot) =>
    textSetting(`House factor ${slot}`, HOUSE, "The abbreviation of a level factor of your own, such as PSF."),
  ),
  houseFactorStats: HOUSE_FACTOR_SLOTS.map((slot) =>
    wordChoice(`House factor ${slot} stat`, "none", ["none", ...STATS], HOUSE, "Its stat basis."),
  ),
  houseFactorKinds: HOUSE_FACTOR_SLOTS.map((slot) =>
    wordChoice(
      `House factor ${slot} kind`,
      "mental",
      ["mental", "physical"],
      HOUSE,
      "Whether it counts toward MLF or PLF.",
    ),
  ),
};

const saveFactor = (save: string, standard: BookFactor): Setting<BookFactor> =>
  wordChoice(`${save} save factor`, standard, BOOK_FACTOR_CODES, "archive", "The meta factor replaces it when higher.");

const saves = {
  saveMultiplier: numberSetting("Save multiplier", 2, "archive", "A save is this many times its stat and factor."),
  SYS: saveFactor("SYS", "KIF"),
  STR: saveFactor("STR", "PCF"),
  DEX: saveFactor("DEX", "DXF"),
  AGL: saveFactor("AGL", "AGF"),
  HEALTH: saveFactor("HEALTH", "KIF"),
  WILL: saveFactor("WILL", "KIF"),
  INT: saveFactor("INT", "INF"),
  DSC: saveFactor("DSC", "CTF"),
  MAG: saveFactor("MAG", "SCF"),
};

const fighting = {
  absorptionOrder: wordChoice(
    "Absorption applies",
    "after levels",
    ["after levels", "before levels"],
    HOUSE,
    "Absorption comes off after or before success levels multiply damage.",
  ),
  actionEnd: numberSetting("END for an action", 1, HOUSE, "Unless the action sets its own."),
  mentalStrikeMen: numberSetting("MEN for a mental strike", 4, "archive", "For one that the Spells table lacks."),
  menPerDamage: numberSetting("MEN for a point of mental damage", 0.5, "archive", "Likewise, on top of that."),
  downAtHtk: yesOrNo(
    "Down when wounds reach HTK",
    "yes",
    HOUSE,
    "Or POW. With no, penalties grow on and only shock drops anyone.",
  ),
  attackNeedsSuccess: yesOrNo(
    "An attack needs its own success",
    "no",
    HOUSE,
    "An attack whose own SL is under 1 misses, whatever the defence rolls.",
  ),
  standardWsd: numberSetting("WSD of an unlisted action", 8, HOUSE, "For a skill used without a weapon.", WHOLE),
  parryWsd: numberSetting("WSD of a parry or defence", 4, HOUSE, "Unless the action sets its own.", WHOLE),
  shockLevels: ["Dazed", "Stunned", "Double stunned", "Unconscious"].map((state, index) =>
    numberSetting(`${state} at shock SL`, 0 - index, HOUSE, "A system shock save at or under this level.", LEVEL),
  ),
  shockRecovery: numberSetting(
    "Counts to shake off shock",
    15,
    HOUSE,
    "Dazed or stunned improves one step in this time.",
    WHOLE,
  ),
  fumbleCounts: numberSetting(
    "Counts lost to a fumble",
    5,
    HOUSE,
    "Added to the next reaction when the save after a critical miss fails.",
    { ...WHOLE, min: 0 },
  ),
  contestFumble: numberSetting(
    "Critical miss at contest SL",
    -2,
    HOUSE,
    "A blow beaten by this much is a critical miss.",
    LEVEL,
  ),
  stalemateCounts: numberSetting(
    "Counts before a draw",
    1500,
    HOUSE,
    "A simulated fight that lasts this long is a draw.",
    WHOLE,
  ),
  timingErrors: [60, 30, 20, 10].map((error, level) =>
    numberSetting(
      `Timing error at SL ${level}`,
      error,
      "archive",
      "Percent of the action's length, for Combat Perception.",
    ),
  ),
};

const exertion = {
  gaitCounts: Object.entries({ walking: 300, running: 30, dashing: 3 }).map(([gait, counts]) =>
    numberSetting(`Counts of ${gait} for 1 END`, counts, "archive", "A minute is 300 counts.", POSITIVE),
  ),
  accelerationStep: numberSetting("Acceleration row", 1, HOUSE, "Feet a count gained with each row.", POSITIVE),
  accelerationCounts: numberSetting("Counts for an acceleration row", 3, HOUSE, "Without a roll.", POSITIVE),
  encumbranceStep: numberSetting(
    "ENC for each encumbrance level",
    1,
    HOUSE,
    "Multiples of ENC, past the first, that add a level.",
    POSITIVE,
  ),
  encumbrancePenalty: numberSetting(
    "Chance lost for each encumbrance level",
    0,
    HOUSE,
    "Comes off actions with a physical skill.",
    { min: 0, max: 100 },
  ),
  healthSaveHours: numberSetting(
    "Hours of rest for a Health save",
    24,
    HOUSE,
    "Each save heals 1 HTK or POW. 0 gives none.",
    { ...WHOLE, min: 0 },
  ),
  healingPoints: [1, 2, 3, 4].map((quarter) =>
    numberSetting(
      `Healing points in quarter ${quarter}`,
      quarter,
      HOUSE,
      "To restore one HTK at this depth of wounds.",
      POSITIVE,
    ),
  ),
};

const experience = {
  experienceGain: numberSetting("Experience gain", 0.1, "archive", "Ranks gained by a successful experience roll.", {
    min: 0,
    max: 5,
  }),
  experienceMargin: numberSetting(
    "Experience margin",
    40,
    "archive",
    "Each this much over the target gains as much again.",
    WHOLE,
  ),
  experienceOpenRoll: yesOrNo(
    "Experience rolls again on 00",
    "yes",
    HOUSE,
    "The next roll is added, so that any rank can rise.",
  ),
  experienceMiss: numberSetting("Experience for a miss", 0.01, "archive", "Dropped at the next success.", {
    min: 0,
    max: 0.09,
  }),
};

const weights = {
  poundsByHeight: POUNDS_BY_HEIGHT.map((pounds, index) =>
    numberSetting(`Weight at ${LOWEST_TABLE_HEIGHT + index} inches`, pounds, "archive", "Pounds.", POSITIVE),
  ),
};

/** In the order, and under the headings, of the Rules sheet. */
export const SETTING_GROUPS = {
  Switches: switches,
  "Optional rules": optionalRules,
  "Building a character": building,
  "Level factors of your own": houseFactors,
  Saves: saves,
  Fighting: fighting,
  "Movement, load and healing": exertion,
  Experience: experience,
};

/** The long tables, which the Rules sheet has last, and folded. */
export const LOOKUP_GROUPS = {
  "Prices of ranks": prices,
  "Additions to level factors": additions,
  "Height and weight": weights,
};

export const SETTINGS = {
  ...switches,
  ...optionalRules,
  ...building,
  ...houseFactors,
  ...saves,
  ...fighting,
  ...exertion,
  ...experience,
  ...prices,
  ...additions,
  ...weights,
};
