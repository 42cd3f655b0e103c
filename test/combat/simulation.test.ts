import { CELL_FUNCTIONS } from "../../functions/catalogue";
import { KAY } from "../../src/character/library/characters";
import { evenFight } from "../../src/combat/simulation/even-fight";
import { downText, simulate } from "../../src/combat/simulation/simulation";
import { estimate } from "../../src/combat/simulation/statistics";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { BT, rangesOf } from "../support/bt";
import { action, fighter } from "../support/scripted-fight";

const run = (first, second, runs, extra = {}) =>
  simulate({
    sides: [
      { name: "A", fighters: first },
      { name: "B", fighters: second },
    ],
    runs,
    seed: 7,
    rules: DEFAULT_RULES,
    ...extra,
  });
const blockOf = (character) => BT.COMBAT(...rangesOf(character), "Sword", "Sword");

/** Three standard deviations of a binomial share. */
const marginFor = (share, trials) => 3 * Math.sqrt((share * (1 - share)) / trials);

function expectShare(successes, trials, share) {
  expect(trials).toBeGreaterThan(3000);
  expect(Math.abs(successes / trials - share)).toBeLessThan(marginFor(share, trials));
}

test("the interval is Wilson's", () => {
  expect(estimate(50, 100)).toEqual({ share: 0.5, low: expect.closeTo(0.4038, 4), high: expect.closeTo(0.5962, 4) });
});

test("identical duellists each win half of the decided fights", async () => {
  const { sides } = await run([fighter("Ann")], [fighter("Bo")], 4000);
  expectShare(sides[0].wins, sides[0].wins + sides[1].wins, 0.5);
});

test("the hit rate is the chance less DEF, and a fight in which nobody can be hurt is a draw at 1500 counts", async () => {
  const tank = fighter("Tank", { def: 23, armour: 1000, end: 100_000, actions: [action({ chance: 85 })] });
  const { sides, draws, lengths } = await run([tank], [tank], 100);
  // A chance of 85 against DEF 23 hits on 62 rolls of 100.
  expectShare(sides[0].hits, sides[0].blows, 0.62);
  expect([draws, [...lengths]]).toEqual([100, [[1500, 100]]]);
});

test("three beat one, and the same seed gives the same fights", async () => {
  const sides = [Array(3).fill(fighter("Ann")), [fighter("Bo")]];
  const tally = await run(...sides, 200);
  expect(tally.sides[0].wins).toBeGreaterThan(190);
  expect(await run(...sides, 200)).toEqual(tally);
});

test("someone who starts down is named, and a side with nobody standing is not simulated", async () => {
  const kay = fighter("Kay", { wounds: 57 });
  expect(downText([{ name: "A", fighters: [kay, fighter("Ann")] }])).toBe("Kay starts down, with no HTK or POW left.");
  await expect(run([kay], [fighter("Bo")], 10)).rejects.toThrow(/Kay starts down.* leaves A with nobody/);
});

test("cancelling gives the fights so far", async () => {
  const onProgress = jest.fn();
  const { runs } = await run([fighter("Ann")], [fighter("Bo")], 100_000, { onProgress, isCancelled: () => true });
  expect(onProgress.mock.calls).toEqual([[runs]]);
  expect(runs).toBeLessThan(100_000);
});

test.each([
  ["parries", { actions: [action(), action({ name: "Parry", kind: "parry", chance: 400, wsd: 1 })] }, {}],
  ["wounds carried in", {}, { wounds: 20 }],
  ["exhaustion carried in", {}, { ext: 25 }],
  ["an ambush", { presets: ["Sword"] }, {}],
])("the odds count %s", async (_, ann, bo) => {
  const deadly = { htk: ann.presets ? 2 : 40 };
  const { sides } = await run([fighter("Ann", { ...deadly, ...ann })], [fighter("Bo", { ...deadly, ...bo })], 600);
  const decided = sides[0].wins + sides[1].wins;
  expect(sides[0].wins / decided).toBeGreaterThan(0.5 + marginFor(0.5, decided));
});

test("the odds follow orders for a spell, until its MEN runs out", async () => {
  const blast = action({ name: "Blast", chance: 1000, spd: 100, wsd: 1, endCost: 0, menCost: 30, damageBonus: 100 });
  const witch = (men) =>
    fighter("Witch", { men, actions: [action({ chance: 0 }), blast], orders: { action: "Blast" } });
  expect((await run([witch(50)], [fighter("Bo")], 50)).sides[0].wins).toBe(50);
  expect((await run([witch(29)], [fighter("Bo")], 50)).sides[1].wins).toBe(50);
});

describe("an even fight", () => {
  const against = (party, allies = []) => ({
    sides: [
      { name: "Party", fighters: party },
      { name: "Foes", fighters: allies },
    ],
    runs: 100,
    seed: 3,
    rules: DEFAULT_RULES,
  });

  test("against three equals takes three, or two beside an ally", async () => {
    const party = Array(3).fill(fighter("Ann"));
    const { copies, trials } = await evenFight(against(party), "Foes", fighter("Bo"));
    expect([copies, trials.map((trial) => trial.copies)]).toEqual([3, expect.arrayContaining([1, 2, 3])]);
    expect((await evenFight(against(party, [fighter("Cy")]), "Foes", fighter("Bo"))).copies).toBe(2);
  });

  test("stops at the limit on combatants", async () => {
    const giant = fighter("Giant", { armour: 1000, end: 10_000, actions: [action({ chance: 500, wsd: 1, spd: 30 })] });
    const { trials } = await evenFight({ ...against([giant]), runs: 2 }, "Foes", fighter("Rat", { htk: 1 }));
    expect(trials.at(-1)).toMatchObject({ copies: 39, wins: { share: 0 } });
  });
});

describe("BT.DUEL", () => {
  test("gives shares short enough for a cell", async () => {
    const [, [, ...shares]] = await BT.DUEL(blockOf(KAY), blockOf(KAY), 300);
    expect(shares.join(" ")).toMatch(/^0\.\d{1,3} 0\.\d{1,3} 0\.\d{1,3}$/);
  });

  test("shows what two more ranks are worth", async () => {
    const better = {
      ...KAY,
      skills: KAY.skills.map((skill) => (skill.name === "Sword" ? { ...skill, rank: 8 } : skill)),
    };
    const [, [, , low], [, , , high]] = await BT.DUEL(blockOf(better), blockOf(KAY), 1000);
    expect(low).toBeGreaterThan(high);
  });

  test("can be cancelled", async () => {
    const invocation = {};
    const duel = CELL_FUNCTIONS.find(({ name }) => name === "BT.DUEL").evaluate(
      [blockOf(KAY), blockOf(KAY), 100_000],
      invocation,
    );
    invocation.onCanceled();
    await expect(duel).rejects.toThrow("cancelled");
  });

  test("names what is wrong with a block, or with the runs", async () => {
    expect(await BT.DUEL(blockOf(KAY), [...blockOf(KAY), ["Armor", 3]])).toMatch(
      /second: "Armor" .* Did you mean "Armour"/,
    );
    expect(await BT.DUEL(blockOf(KAY), blockOf(KAY), 1e6)).toMatch("runs is 1000000");
  });
});
