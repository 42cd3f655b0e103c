import { evaluate } from "../../src/character/evaluate/evaluate";
import { KAY } from "../../src/character/library/characters";
import { SAMPLE_FOES } from "../../src/character/library/foes";
import { opponentOf } from "../../src/character/play/opponent";
import { workRoll } from "../../src/character/play/rolls";
import { chanceThatAnySucceeds, oddsOf, throwFor, thrownText } from "../../src/character/play/throwing";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { chanceOfAtLeast } from "../../src/rules/rolling/odds";
import { readTypedDice } from "../../src/rules/rolling/referee";
import { ordinary, skill } from "../support/characters";

// With 10 in every stat: every save and PER 20, HTK 30, POW 20, TLA 90. Each rank of 5 adds 2 to its factor.
const pat = (extra = {}) => evaluate(ordinary(extra), DEFAULT_RULES);
const kay = (extra = {}) => evaluate({ ...KAY, ...extra }, DEFAULT_RULES);
const noDice = () => {
  throw new Error("Every die should have been typed.");
};

function told(evaluated, request, typed, opponent?) {
  const worked = workRoll(evaluated, request, opponent);
  return worked.title + thrownText(worked, throwFor(worked, typed, noDice, DEFAULT_RULES));
}

test.each([
  [{ wounds: 20 }, {}, "at 24 rolls 20: SL -1 (1 - 2 for wounds). The shock leaves them stunned."],
  [{ wounds: 20 }, { shockTo: "POW" }, "at 24 rolls 20: SL 1. No shock."],
  [{ wounds: 20 }, { exertion: "resting" }, "SL 1 (1 - 2 for wounds + 2 for resting). No shock."],
])("Kay's shock save with %j and %j", (condition, request, text) => {
  expect(told(kay(condition), { what: "SYS save", ...request }, { first: 20 })).toContain(text);
});

test("a skill is rolled bare, with its usual weapon, or with one that is chosen", () => {
  const knife = (request) => workRoll(kay(), { what: "Knife", ...request });
  expect([{}, { armed: true }, { weapon: "Knife" }].map(knife)).toMatchObject([
    { chance: { value: 73 }, extraLevel: undefined },
    { chance: { value: 87 }, extraLevel: "piercing" },
    { chance: { value: 87 }, extraLevel: "piercing" },
  ]);
});

describe("a contest", () => {
  // Jane has 100, as in the book's first example.
  const jane = pat({ skills: [skill("Move Silently", "AGF", 5, { bonus: 48 })] });
  const sneak = { what: "Move Silently" };
  const goblin = { foe: SAMPLE_FOES.find(({ name }) => name === "Goblin") };

  test("is lost by the active side on a tie", () => {
    expect(told(jane, sneak, { first: 43, guard: 48 }, opponentOf({ chance: 120 }))).toBe(
      "Move Silently at 100 rolls 43: SL 0 (2 - 2 for the contest). The opponent at 120 rolls 48: SL 2. The contest is lost on a tie.",
    );
  });

  test("is won on that tie by the guard, when it is the guard who rolls", () => {
    const opponent = opponentOf({ name: "Jane", evaluated: jane }, "Move Silently");
    expect(told(pat(), { what: "PER aware", modifiers: 100 }, { first: 48, guard: 43 }, opponent)).toMatch(
      "won on a tie",
    );
  });

  test("uses a foe's PER and saves", () => {
    const chance = (rival, answer) => opponentOf(rival, answer).roll.chance.value;
    const willing = { foe: { ...goblin.foe, per: undefined, saves: { WILL: 60 } } };
    expect([chance(goblin, "PER aware"), chance(goblin, "PER passive"), chance(goblin, "WILL save")]).toEqual([
      45, 22, 25,
    ]);
    expect([chance(willing, "PER aware"), chance(willing, "WILL save")]).toEqual([20, 60]);
    expect(told(jane, sneak, { first: 43, guard: 40 }, opponentOf(goblin, "PER aware"))).toMatch(/SL 1 .*is won\./);
  });

  test("has odds in which the opponent rolls once against a whole group", () => {
    const worked = workRoll(jane, sneak, opponentOf({ chance: 120 }));
    const fails = (opposing) => {
      const level = (first) =>
        throwFor(worked, { first, second: 50, guard: opposing, guardSecond: 50 }, noDice, DEFAULT_RULES).level;
      return Array.from({ length: 100 }, (_, index) => level(index + 1)).filter((net) => net < 1).length / 100;
    };
    const shares = Array.from({ length: 100 }, (_, index) => fails(index + 1));
    const mean = (values) => values.reduce((total, value) => total + value) / values.length;
    expect(chanceOfAtLeast(oddsOf(worked, DEFAULT_RULES), 1)).toBeCloseTo(1 - mean(shares), 3);
    expect(chanceThatAnySucceeds([worked, worked], DEFAULT_RULES)).toBeCloseTo(
      1 - mean(shares.map((share) => share ** 2)),
      3,
    );
  });
});

test.each([
  [{ what: "Sword", weapon: "Sword" }, { miss: 63, save: 50 }, "63: Trip. AGL save, or fall. Save at -80 "],
  [{ what: "PSI Attack" }, { miss: 70 }, "70: Misdirection"],
  [{ what: "History" }, { miss: 50 }, "50: Inverted"],
  [{ what: "PER passive" }, { miss: 85 }, "85: Fiction"],
  [{ what: "Climbing" }, {}, "any save that follows is at -100"],
])("a critical miss of %j outside a fight is looked up", (request, dice, text) => {
  // Untrained, the sword has -5 and so a CFN of 45: 90 is SL -5, which takes 100 off the save of 20.
  expect(told(pat(), request, { first: 90, ...dice })).toContain(text);
});

test.each([
  ["01 65", { roll: 1, second: 65 }],
  ["1:65", { roll: 1, second: 65 }],
  ["01 then 00", { roll: 1, second: 100 }],
  [" 43 ", { roll: 43 }],
  ["", {}],
])("the dice typed as %j are %j", (text, dice) => expect(readTypedDice(text, "roll")).toEqual(dice));

describe("an everyday roll", () => {
  // Movement 2 makes MVM a little under 4, so a standing jump is 3 feet.
  const trained = pat({
    skills: [skill("S:Kata", "PCF", 4), skill("S:Florentine", "PCF", 2), skill("Movement", "AGF", 2)],
  });

  test.each([
    [
      { what: "Activate a support", helper: "S:Florentine" },
      21,
      "at 21 rolls 21: SL 1. It is active: name it under Supports for +6.",
    ],
    [{ what: "Activate a support", helper: "S:Kata", sequences: 3 }, 22, "at 21 rolls 22: SL 0. It is not active."],
    [{ what: "Stay awake", hoursAwake: 17 }, undefined, "No save is due yet. That long awake costs 5 EXT"],
    [
      { what: "Stay awake", hoursAwake: 20, modifiers: 40 },
      30,
      "at 40 rolls 30: SL -1 (1 - 2 for wounds). The shock leaves them stunned. That long awake costs 10 EXT",
    ],
    [{ what: "Stay awake", hoursAwake: 16, hoursShort: 2 }, 30, "and 1 such save."],
    [{ what: "Wake up" }, 20, "Only dazed, for 10 to 20 counts"],
    [{ what: "Wake up" }, 21, "Stunned and then dazed, for 20 to 40 counts"],
    [{ what: "Lift a weight", pounds: 90 }, undefined, "No save is needed up to 90 lb"],
    [{ what: "Lift a weight", pounds: 135 }, 11, "at 11 rolls 11: SL 1. It is lifted."],
    [{ what: "Make a running jump", runUp: 3 }, undefined, "The jump is 6 feet, with no roll."],
    [{ what: "Make a running jump", runUp: 9 }, 20, "The jump is 8 feet."],
    [{ what: "Make a running jump", runUp: 9 }, 21, "The jump is 6 feet."],
    [{ what: "Avoid surprise" }, 59, "Not surprised, but"],
    [{ what: "Avoid surprise" }, 60, "Surprised: 12 off SPD"],
    [{ what: "Avoid surprise", failedBefore: true }, 11, "Surprised: 12 off SPD"],
  ])("%j at %s", (request, first, text) => expect(told(trained, request, { first })).toContain(text));
});
