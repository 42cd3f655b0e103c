import { findStatsField } from "../../src/formats/tables/stats-block";
import { HEIGHT, WEIGHT } from "../../src/input/limits";
import { readHeight, readPounds } from "../../src/input/measures";
import { sameName } from "../../src/input/names";
import { diceText, readDice, rollDice, thrownBounds } from "../../src/rules/core/dice";
import { BT } from "../support/bt";

describe("dice", () => {
  test.each([
    ["2d6+4", "2d6+4", 16],
    ["4 + 2D6", "2d6+4", 16],
    ["2d6+1d4+1", "2d6+1d4+1", 17],
    ["d8 - d4", "1d8-1d4", 4],
    ["3d6×10", "3d6×10", 180],
    ["10*3d6+5", "3d6×10+5", 185],
    ["(1d6+1)x2", "1d6×2+2", 14],
    ["2d6 – 1", "2d6-1", 11],
    ["2d6—1", "2d6-1", 11],
    ["２d６＋１", "2d6+1", 13],
    ["d%", "1d100", 100],
    ["5", "5", 5],
    [5, "5", 5],
  ])("%s is %s, and %d on the highest faces", (typed, text, highest) => {
    const dice = readDice(typed, "Damage");
    expect([diceText(dice), rollDice(dice, (sides) => sides)]).toEqual([text, highest]);
    expect(readDice(text, "Damage")).toEqual(dice);
  });

  test.each(["2d6+STR", "2d6 4", "2d", "0d6", "2d0", "2d6+", "60d6+60d6", "1d1001", "2d6x", "((1d6))", "1.5", "", 0])(
    "%j is refused",
    (typed) => expect(() => readDice(typed, "Damage")).toThrow("it must be dice such as"),
  );

  test("what the table throws leaves out the bonus", () => {
    expect(thrownBounds(readDice("2d6-1d4+9", "Damage"))).toMatchObject({ min: -2, max: 11 });
  });

  test("the way that dice are written does not change a seed's roll", () => {
    expect(["4+2d6", "d6+d6+4"].map((dice) => BT.ROLL(dice, 7))).toEqual([BT.ROLL("2d6+4", 7), BT.ROLL("2d6+4", 7)]);
  });
});

test.each([
  ["Cat’s Step", "cat's step"],
  ["Tae–Kwon–Do", "Tae-Kwon-Do"],
  ["S: Kata", "S:Kata"],
  ["Fight w / Group", "Fight w/Group"],
  ["Sword ( long )", "Sword(long)"],
  ["The “Eye”", 'The "Eye"'],
  ["Sw\u200bord\ufeff", "Sword"],
  ["En\u00addur\u200dance", "Endurance"],
  ["Read\u00a0Pattern", "Read Pattern"],
])("%j names %j", (typed, name) => expect(sameName(typed, name)).toBe(true));

test("different words stay different names", () => {
  expect([sameName("Sword*", "Sword"), sameName("Rose", "Rosé"), sameName("Pick axe", "Pickaxe")]).toEqual([
    false,
    false,
    false,
  ]);
});

test.each(["1.68 m", "1,68m", "1 m 68", "168 cm", "167.6cm", "5'6\"", "5’ 6”", "5 ft 6 in", "5.5 ft", "66 in", 66])(
  "%j is 66 inches",
  (typed) => expect(readHeight(typed)).toBe(66),
);

test.each([
  ["70 kg", 154.32],
  ["0,5kg", 1.1],
  ["500 g", 1.1],
  ["8 oz", 0.5],
  ["11 st 2", 156],
  ["154 lbs.", 154],
])("%j is %d pounds", (typed, pounds) => expect(readPounds(typed, "Weight", WEIGHT)).toBe(pounds));

test.each([
  ["Weight (kg)", 70, 154.32],
  ["Weight in kg", "70", 154.32],
  ["Weight (WGT, kg)", 70, 154.32],
  ["Weight (kg)", "154 lb", 154],
  ["Weight (lb)", 70, 70],
  ["Weight (kg)", "", undefined],
  ["Height (cm)", 100, 39],
  ["Height [m]", 1.78, 70],
  ["Height, metres", "1,78", 70],
  ["Height (HGT, inches)", 70, 70],
])("under the label %j, %j is %j", (label, cell, value) => expect(findStatsField(label).read(cell)).toBe(value));

test("a measure out of range, or with no unit to go by, is refused as it was typed", () => {
  expect(() => readHeight("168 m")).toThrow(`"168 m"; it must be from ${HEIGHT.min}`);
  for (const typed of [1.68, 168, "5'13"]) expect(() => readHeight(typed)).toThrow("Height in inches");
  expect(() => readPounds("heavy kg", "Weight", WEIGHT)).toThrow('"heavy kg"');
});

test("a sum typed as 1.200 could mean two things, where a weight could not", () => {
  expect(() => findStatsField("Purse").read("1.200")).toThrow("could mean 1200 or 1.2");
  expect(["1 200", "1\u202f200,50"].map(findStatsField("Purse").read)).toEqual([1200, 1200.5]);
  expect([findStatsField("Purse").read("1.20"), readPounds("1.200", "Weight", WEIGHT)]).toEqual([1.2, 1.2]);
});

describe("no plausible wrong number", () => {
  test.each([
    ["MVM", [15, 14, 11, 68, "", 10], "wgt"],
    ["OVBMOD", [0, 68], "wgt"],
    ["ENC", [12, 12, 10, ""], "wgt"],
    ["LOAD", [50, ""], "enc"],
    ["META", ["PLF", [["", ""]]], "factors"],
  ])("BT.%s with an empty cell", (name, args, parameter) => {
    expect(BT[name](...args)).toMatch(new RegExp(`^#VALUE! ${parameter} is empty`));
  });

  test("0 is taken where it can be a true value", () => {
    const results = [BT.SAVE(0, 12), BT.LIFT(3, 3, 0), BT.LIFT(43, 0, 3), BT.RELATED(5.5, 0), BT.DRAW(0), BT.JUMP(0)];
    expect(results).toEqual([120, "no save", "no save", 0, 4, 0]);
    expect(BT.PERCEPTION(0, 3, "aware")).toBe(9);
  });

  test("43% is not blamed on a time, and 01:65 is", () => {
    for (const roll of [0.43, "43%"]) expect(BT.SL(100, roll)).toMatch(/is 43%\. Enter 43,[^:]*$/);
    expect(BT.SL(100, 125 / 1440)).toMatch("as a time");
  });
});
