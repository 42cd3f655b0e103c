import { BT, byLabel, house } from "../support/bt";

// Rules with no printed example, worked by hand from the book's formulas and docs/rulings.md.

test.each([
  ["ISL", ["low fantasy", 13, 12], 22],
  ["ISL", ["low modern", 13, 12], 50],
  ["ISL", ["high modern", 13, 12, 4], 69],
  ["ISL", [" TECH ", 13, 12], 78],
  ["AGE", [25, 18, "from stats"], 3],
  ["AGE", [12, 18], 0],
  ["COST", [5.9], 6],
  ["COST", [11], 132],
  ["RANK", [11], 6],
  ["PACKAGECOST", ["native", [[4, 4, 4]]], 0],
  ["PACKAGECOST", ["cultural", [[4, 4, 3]]], 6],
  ["FSC", [5.3, 12.9, [[4.9, 3]], [[2.5, 1]], 2, [[1, 2]], -5, [[7, -10]]], 53 + 12 + 21 + 3 + 6 + 9 - 5 - 3],
  ["FSC", [0, -3.5], -3],
  ["FILTER", [4, 4], false],
  ["NATIVE", ["language"], 30],
  ["NATIVE", ["writing", 2], 15],
  ["SAVE", [20, 6, 8], 68],
  ["SL", [100, 25], 3],
  ["SL", [100, 50], 2],
  ["SL", [100, "00"], 1],
  ["SL", [30, 79], 0],
  ["SL", [30, 80], -1],
  ["SL", [30, 90], -2],
  ["SL", [30, 90, null, true], 0],
  ["SL", [100, 1, 100], 5],
  ["SL", [100, 43, 1], 2],
  ["LVF", [0, [[12, 3]]], 14.5],
  ["LVF", [8], -4],
  ["THB", [10, 8], -2],
  ["WDB", [14, 2], 2],
  ["WDB", [14, 0.5], 0],
  ["HTK", [10, 10, 10, -9], 29],
  ["BASEWGT", [70, 10, 10, "female"], 150],
  ["SPD", [0, 0, 0], -2],
  ["SPD", [0, 0, 2, [[3, 3]]], 1],
  ["SPD", [0, 0, 2, [[3, 3]], 0, 0, 0, 0, house({ "Half ranks in speed": "round down" })], 0],
  ["SPD", [0, 20, 2, 0, 0, 0, 0, 0, house({ "LVF in speed": "twice" })], 4],
  ["DAM", [2, 0, 0, 6, house({ "Tertiaries add speed": "yes" })], 1],
  ["INIT", [-3], -1],
  ["INIT", [-1], 0],
  ["ACT", [-3], 0],
  ["TIMING", [8, 7, 10, "pre-set"], [[0, 4, 8, 8]]],
  ["TRADE", ["chance for ACT", 25], 2],
  ["TRADE", ["damage for ACT", 7], 2],
  ["TRADE", ["ACT for damage", 6], 2],
  ["DRAW", [13], 8],
  ["DAMAGE", [10, 3, 4, house({ "Absorption applies": "before levels" })], 9],
  ["DAMAGE", [3, 1, 4], 0],
  ["PERCEPTION", [50, 3, "passive"], 29],
  ["PERCEPTION", [50, 3, "heavy sleep"], 7],
  ["PERCEPTION", [50, 0, "aware", true], 25],
  ["PERCEPTION", [50, 0, "aware", false, 70], 70],
  ["NOTICE", [3, true], 0],
  ["SURPRISED", [0], false],
  ["SURPRISED", [-1], true],
  ["JUMP", [5, 0, 30, 2], 12],
  ["MOVINGSHOT", [true, 3, 2, 90, true, false, true, 5], -25 - 20 - 10 - 40],
  ["TRAITCOST", ["GURPS", -10], -3],
  ["TRAITCOST", ["aptitude III", 1], 10],
  ["LIFT", [100, 100, 60], "no save"],
  ["LIFT", [100, 200, 60], 15],
  ["SLEEP", [10, 10], 8],
])("BT.%s of %j is %j", (name, args, expected) => {
  expect(BT[name](...args)).toEqual(expected);
});

test.each([
  ["KATA", [4, 10, 3], { "Activation roll": 30, "INIT bonus": 4, "Instant attack 5": -48 }],
  ["SUPPORT", [4, 10, 6], { "Activation roll": 50, "Activation counts": 4 }],
  ["SPEND", [1, 0, 0, true], { SL: 2, "Effect multiplier": 1 }],
  ["SPEND", [-2, 0, 0, true], { SL: -2, "Save modifier": -40 }],
  ["SHOCK", [1, 9, 40], { "Quarters lost": 0, Result: "alert" }],
  ["SHOCK", [1, 30, 40, "heavy"], { SL: -3, Result: "unconscious" }],
  ["SHOCK", [0, 20, 40, "resting"], { SL: 0, Result: "dazed" }],
  ["WEALTH", [-1], { Savings: 0, Salary: 20_000, "Wealth points": -2, Home: "small apartment" }],
  ["WEALTH", [1, 2], { "Wealth points": 4, Home: "large house", "or cash": 20_000, "or hovels": 8 }],
  ["ADVANTAGE", ["aptitude", 3], { Chance: 15, XPM: 3 }],
  ["MOVE", [5, "walk"], { "Feet a count": 1, "Degrees a count": 30, "Counts for 1 END": 300 }],
  ["MOVE", [5, "dash", 4], { "Feet a count": 6, "Counts to reach it": 18, "Counts that the skill lasts": 12 }],
  ["ACCELERATE", [-2], { Rows: -1, "Save or fall": true }],
  ["FOCUS", [12, 2, "DVF"], { Lasts: 14, "Based on": "MAP" }],
  ["HEAL", [35, 40, 9, 1], { "Wounds left": 32, "Health saves must be rolled": true }],
  ["FATIGUE", [100, 59, 80, 51], { EXT: 5, MEXT: 5, "M-EXT": 1, "MEN now at most": 74 }],
  ["RECOVER", ["rest", 4], { EXT: 2, "M-EXT": 1 }],
  ["RECOVER", ["active", 0.01], { END: 18, EXT: 0 }],
  ["AWAKE", [24, 2, 3, 8], { "Tired after (hours)": 10, "EXT and MEXT": 24, "Clock after sleeping": 21 }],
  ["AWAKE", [24, 0, 4, 8], { "SYS saves, as half wounded": 2, "Clock after sleeping": 0 }],
  ["LOAD", [20, 40], { Level: 0, State: "unencumbered" }],
  ["LOAD", [40, 40], { Level: 0, State: "no penalty" }],
  ["LOAD", [81, 40], { Level: 2 }],
  ["LIMBLOAD", [120, 21, "legs"], { Limit: 20, Modifier: -2, "END multiplier": 1.5 }],
  ["EXPERIENCE", [5, 2, 10, 46], { Target: 47, "New rank": 5.01 }],
  ["EXPERIENCE", [5.03, 2, 10, 47], { Target: 47, "New rank": 5.1 }],
])("BT.%s of %j spills %j", (name, args, expected) => {
  expect(byLabel(BT[name](...args))).toMatchObject(expected);
});

test.each([
  ["combat", { 49: "Fumble", 50: "Trip", 79: "Trip", 80: "Stuck", 100: "Bad" }],
  ["spell", { 29: "Fumble", 30: "Blowback", 60: "Misdirection", 90: "Bad" }],
  ["information", { 1: "Distorted", 50: "Inverted", 89: "Fiction", 90: "Correct" }],
])("the %s table of critical misses", (table, names) => {
  expect(Object.keys(names).map((roll) => BT.CRITMISS(table, roll).split(":")[0])).toEqual(Object.values(names));
});

test("neighbouring seeds roll a fair die", () => {
  const rolls = Array.from({ length: 1200 }, (_, seed) => BT.ROLL("d6", seed));
  const counts = [1, 2, 3, 4, 5, 6].map((face) => rolls.filter((roll) => roll === face).length);
  // The 0.1% point of chi-squared with five degrees of freedom.
  expect(counts.reduce((total, count) => total + (count - 200) ** 2 / 200, 0)).toBeLessThan(20.5);
});
