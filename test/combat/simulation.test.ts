import { CELL_FUNCTIONS } from "../../functions/catalogue";
import { KAY } from "../../src/character/library/characters";
import { simulate } from "../../src/combat/simulation";
import { estimate } from "../../src/combat/statistics";
import { BT, rangesOf } from "../support/bt";
import { action, FIGHT_RULES, fighter } from "../support/rehearsal";

const run = (first, second, runs, extra = {}) =>
  simulate({
    sides: [
      { name: "A", fighters: first },
      { name: "B", fighters: second },
    ],
    runs,
    seed: 7,
    fightRules: FIGHT_RULES,
    ...extra,
  });
const blockOf = (character) => BT.COMBAT(...rangesOf(character), "Sword", "Sword");

function expectWithinInterval(successes, trials, share) {
  const { low, high } = estimate(successes, trials);
  expect(low).toBeLessThan(share);
  expect(high).toBeGreaterThan(share);
}

test("the interval is Wilson's", () => {
  expect(estimate(50, 100)).toEqual({ share: 0.5, low: expect.closeTo(0.4038, 4), high: expect.closeTo(0.5962, 4) });
});

test("identical duellists each win half of the decided fights", async () => {
  const { sides } = await run([fighter("Ann")], [fighter("Bo")], 4000);
  expectWithinInterval(sides[0].wins, sides[0].wins + sides[1].wins, 0.5);
});

test("the hit rate agrees with BT.CHANCE, and a fight in which nobody can be hurt is a draw at 1500 counts", async () => {
  const tank = fighter("Tank", { def: 23, armour: 1000, end: 100_000, actions: [action({ chance: 85 })] });
  const { sides, draws, lengths } = await run([tank], [tank], 100);
  expectWithinInterval(sides[0].hits, sides[0].blows, BT.CHANCE(85 - 23));
  expect([draws, [...lengths]]).toEqual([100, [[1500, 100]]]);
});

test("three beat one, and the same seed gives the same fights", async () => {
  const sides = [Array(3).fill(fighter("Ann")), [fighter("Bo")]];
  const tally = await run(...sides, 200);
  expect(tally.sides[0].wins).toBeGreaterThan(190);
  expect(await run(...sides, 200)).toEqual(tally);
});

test("cancelling gives the fights so far", async () => {
  const onProgress = jest.fn();
  const { runs } = await run([fighter("Ann")], [fighter("Bo")], 100_000, { onProgress, isCancelled: () => true });
  expect(onProgress.mock.calls).toEqual([[runs]]);
  expect(runs).toBeLessThan(100_000);
});

describe("BT.DUEL", () => {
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
