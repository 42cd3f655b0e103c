import { BT, byLabel, house } from "../support/bt";

describe("chapter 1", () => {
  test("square brackets truncate 4.6 to 4", () => {
    expect(BT.FSC(0, 0, 4.6)).toBe(12);
  });

  test("Florentine 15 outweighs its -40 by 5", () => {
    expect(BT.FSC(0, 0, null, null, null, 15, 0, -40)).toBe(5);
  });

  test("a kata takes 4 counts, and its attacks -40, -50 and -60 with 3 a rank back", () => {
    expect(byLabel(BT.KATA(5))).toMatchObject({
      "Activation counts": 4,
      "Instant attack 1": -25,
      "Instant attack 2": -35,
      "Instant attack 3": -45,
    });
  });

  test("an instant attack turns all SPD into ACT, and 10 of it halve the ten-count turning", () => {
    expect(BT.TIMING(10, 0, 10, "instant")).toEqual([[0, 10, 5, 5]]);
  });

  test("rank 5 costs 6, rank 6 costs 8, and 6 package points buy rank 5", () => {
    expect([BT.COST(5), BT.COST(6), BT.RANK(6)]).toEqual([6, 8, 5]);
  });

  test("Drive Truck 5 lends rank 4 to a car, with Drive Car 1 as a secondary", () => {
    expect(BT.FSC(BT.RELATED(5, 4 / 5), 0, 1)).toBe(43);
  });

  test("against 100 the CSN is 25, and 66, 43, 22 and 13 give levels 1 to 4", () => {
    expect(BT.CSN(100)).toBe(25);
    expect([66, 43, 22, 13].map((roll) => BT.SL(100, roll))).toEqual([1, 2, 3, 4]);
  });

  test.each([
    [2, 0, 0, 1, 1, 0],
    [2, 1, 0, 1 / 2, 2 / 3, 0],
    [3, 1, 0, 1, 2 / 3, 0],
    [3, 0, 0, 1.5, 1, 0],
    [3, 1, 1, 0.5, 2 / 3, 2],
    [4, 1, 0, 1.5, 2 / 3, 0],
    [4, 3, 0, 0.5, 2 / 5, 0],
  ])("SL %i with %i on END and %i on INIT", (level, onEnd, onInit, effect, end, init) => {
    expect(byLabel(BT.SPEND(level, onEnd, onInit))).toMatchObject({
      "Effect multiplier": effect,
      "END multiplier": end,
      "INIT bonus": init,
    });
  });

  test("the effect table", () => {
    expect([1, 2, 3, 4, 5, 6].map((levels) => BT.EFFECT(levels))).toEqual([0.5, 1, 1.5, 2, 2.5, 3]);
  });

  test("erratum: the END table stands, against the formula printed beside it", () => {
    expect([1, 2, 3, 4, 5, 6].map((levels) => BT.ENDFACTOR(levels))).toEqual([
      2 / 3,
      1 / 2,
      2 / 5,
      1 / 3,
      2 / 7,
      1 / 4,
    ]);
  });

  test("contest 1: the guard hears Jane", () => {
    expect([BT.SL(100, 43), BT.SL(120, 48), BT.CONTEST(2, 2)]).toEqual([2, 2, 0]);
  });

  test("contest 2, erratum: the parry is printed as SL 4, and the formula gives 5", () => {
    expect([BT.SL(210 - 90, 58), BT.SL(160, 12), BT.CONTEST(2, 5), BT.CONTEST(2, 4)]).toEqual([2, 5, -3, -2]);
  });

  test("contest 3: the great blow lands at SL 1", () => {
    expect(BT.CONTEST(4, 3)).toBe(1);
  });

  test("contest 4: a good roll still misses", () => {
    expect(BT.CONTEST(BT.SL(120, 42), BT.SL(160, 39))).toBe(-1);
  });
});

describe("chapter 2", () => {
  test("a chance of -5 needs 01 and then 95", () => {
    expect([BT.SL(15 - 20, 1, 95), BT.SL(15 - 20, 1, 96), BT.SL(15 - 20, 2)]).toEqual([1, 0, 0]);
  });

  test("01:65 against 20 is SL 5, for two and a half times the effect", () => {
    expect([BT.CSN(20), BT.SL(20, 1, 65), BT.EFFECT(5)]).toEqual([5, 5, 2.5]);
  });

  test("erratum: chapter 1's formula would make that 7, which is a house rule", () => {
    expect(BT.SL(20, 1, 65, false, house({ "Second roll bonus": 3 }))).toBe(7);
  });

  test.each([
    [16, 8, 10],
    [16, 4, 30],
    [16, 2, 50],
    [10, 5, 10],
    [10, 8, 4],
    [9, 5, 8],
    [10, 3, 26],
  ])("cutting %i counts to %i costs %i", (base, target, cost) => {
    expect([BT.WSDCOST(base, target), BT.WSD(base, cost)]).toEqual([cost, target]);
  });

  test("erratum: 8 ACT buy an 8-count perception, though the rule beside it asks 2 a count", () => {
    expect(byLabel(BT.ACTIVATE(8, 8))).toEqual({ "ACT for no time": 8, "Counts left": 0 });
    expect(byLabel(BT.ACTIVATE(8, 8, house({ "Instant activation cost": 2 })))["Counts left"]).toBe(4);
  });

  test("draws take 1 to 6 counts, after 3 to grasp", () => {
    expect([2, 4, 8, 12, 24, 36].map((inches) => BT.DRAW(inches) - 3)).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test("a target at 45 degrees costs 9 a foot, and one head on only the 40 for moving", () => {
    expect([BT.MOVINGSHOT(false, 2, 1, 45), BT.MOVINGSHOT(false, 2, 1, 0)]).toEqual([-49, -40]);
  });

  test("a partial success times a ten-count blow within 3, and a five-count one within 2", () => {
    expect([10, 5].map((wsd) => byLabel(BT.READBLOW(1, wsd))["Timing within (counts)"])).toEqual([3, 2]);
  });

  test("a first critical tells all three things at the partial level", () => {
    expect(byLabel(BT.READBLOW(3, 10, 3)).Level).toBe(1);
  });

  test("Combat Perception turns a critical failure into a failure, and that into a partial success", () => {
    expect([-1, 0].map((level) => byLabel(BT.READBLOW(level, 10, 1, true)).Level)).toEqual([0, 1]);
  });

  test("a ten-count sword is parried in its last five", () => {
    expect(byLabel(BT.PARRY(10)).Window).toBe(5);
  });

  test("the timing table", () => {
    expect([0, 1, 2, 3, 4, 5].map((count) => BT.NOTICE(count))).toEqual([-50, -25, 0, 25, 50, 75]);
  });

  test("walking at 0.7 of 1.4 costs half", () => {
    expect(BT.ENDCOST(10, 0, 0.7 / 1.4)).toBe(5);
  });

  test("54 points overnight become 54% of END, rounded up", () => {
    expect(byLabel(BT.RECOVER("sleep", 8, 155, house({ "Recovery in percent": "yes" }))).EXT).toBe(84);
  });

  test("ranks take 5% each off a cost, which ends at 1", () => {
    const rules = house({ "Rank lowers END cost": "yes" });
    expect([1, 2, 3, 10, 20].map((rank) => BT.ENDCOST(100, 0, 1, rank, rules))).toEqual([95, 90, 85, 50, 1]);
  });
});
