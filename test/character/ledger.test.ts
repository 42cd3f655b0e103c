import fc from "fast-check";
import { evaluate } from "../../src/character/evaluate/evaluate";
import { KAY } from "../../src/character/library/characters";
import { sharesOf, takeItem } from "../../src/character/model/belongings";
import { withRank } from "../../src/character/model/with-rank";
import { inPlay, paidFor, pointsToSpend } from "../../src/character/record/awarded-points";
import {
  typedChanges,
  withChangesEntered,
  withoutUnchangedRecord,
  withRecordStarted,
} from "../../src/character/record/ledger";
import { mergeCharacter } from "../../src/formats/sharing/merge";
import { sharedCopy } from "../../src/formats/sharing/shared-copy";
import { LIMITS } from "../../src/input/limits";
import { DEFAULT_RULES as RULES } from "../../src/rules/house/house-rules";
import { STANDARD_RULE_BOOK } from "../../src/rules/house/rule-book";
import { ordinary, skill } from "../support/characters";

const PLAIN = ordinary({ inPlay: true, campaign: "low fantasy", purse: 100, skills: [skill("Harpoon", "PCF", 6)] });
const PAT = withRecordStarted(PLAIN, RULES);
const when = "2026-03-01";
const act = (before, change, cause = "Action", endsEvening = false) =>
  withChangesEntered(before, { ...before, ...change }, RULES, { when, cause, endsEvening });
const ended = (character) => act(character, {}, "Experience", true);
const lines = ({ history = [] }) => history.map(({ skill, from, to, cause }) => `${skill} ${from}>${to} ${cause}`);
const typedOn = (character) => typedChanges(character, RULES)?.map(({ what, from, to }) => `${what} ${from}>${to}`);

describe("the history", () => {
  test("has a line for each rank, stat, package, advantage and sum that an action changes, and for nothing else", () => {
    const school = { name: "School", type: "educational", skills: [skill("Sword", "PCF", 3)] };
    const change = { stats: { ...PAT.stats, STR: 20 }, packages: [school], advantages: [{ name: "Status", level: 1 }] };
    const after = act(PAT, { ...change, purse: 70, wounds: 5, notes: "Hurt" });
    expect(lines(after)).toEqual([
      `STR ${PAT.stats.STR}>20 Action`,
      "Purse 100>70 Action",
      "Package: School none>educational Action",
      "Status 0>1 Action",
      "Sword 0>3 Action",
    ]);
    expect(typedOn(after)).toEqual([]);
    expect(lines(act(after, { packages: [] })).slice(5)).toEqual([
      "Package: School educational>none Action",
      "Sword 3>0 Action",
    ]);
  });

  test("is empty while the character is being built, and starts from how it enters play", () => {
    const built = act({ ...PLAIN, inPlay: false }, { purse: 5 });
    expect([built.history, typedOn(built)]).toEqual([undefined, undefined]);
    const playing = act(built, { inPlay: true });
    expect([playing.history, typedOn({ ...playing, purse: 9 })]).toEqual([undefined, ["Purse 5>9"]]);
  });

  test("takes typed changes once, and an action on the same rank does not hide one from the GM", () => {
    const typed = { ...withRank(PAT, "Harpoon", 10), purse: 900 };
    const raised = act(typed, withRank(typed, "Harpoon", 10.1));
    expect(typedOn(raised)).toEqual(["Harpoon 6>10", "Purse 100>900"]);
    expect(lines(ended(ended(raised)))).toEqual([
      "Harpoon 6>10 Typed on the sheet",
      "Harpoon 10>10.1 Action",
      "Purse 100>900 Typed on the sheet",
    ]);
    expect(typedOn(ended(raised))).toEqual([]);
  });

  test("leads from each first value to the last without a gap, however typing, actions and evenings mix", () => {
    const step = fc.tuple(
      fc.constantFrom("type", "act", "end"),
      fc.constantFrom("Purse", "Harpoon", "Sword"),
      fc.nat(4),
    );
    const property = fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
      const wanted = { Purse: 100, Harpoon: 6, Sword: 0 };
      const told = { ...wanted };
      let pat = PAT;
      for (const [how, what, value] of steps) {
        const changed = what === "Purse" ? { ...pat, purse: value } : withRank(pat, what, value);
        pat = how === "end" ? ended(pat) : how === "act" ? act(pat, changed) : changed;
        if (how !== "end") wanted[what] = value;
      }
      for (const { skill: what, from, to } of ended(pat).history ?? []) {
        expect(from).toBe(told[what]);
        told[what] = to;
      }
      expect(told).toEqual(wanted);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test("keeps a player's own lines in a merge, adds what they leave out, and adds up awards and spending", () => {
    const sent = { ...PAT, awardedPoints: 4 };
    const [copy] = sharedCopy(
      { ruleBook: STANDARD_RULE_BOOK, packages: [] },
      { tab: "Pat", character: sent },
    ).characters;
    const atHome = withRank(act(copy, { purse: 80, awardedPoints: 0 }, "Bought"), "Harpoon", 7);
    const here = act(
      withRecordStarted({ ...PLAIN, awardedPoints: 4 }, RULES),
      { purse: 150, awardedPoints: 9 },
      "Loot",
    );
    const merged = act(here, mergeCharacter(here, { character: atHome }, RULES).after, "Merged");
    expect([merged.purse, merged.awardedPoints, typedOn(merged)]).toEqual([130, 5, []]);
    expect(lines(merged).slice(2)).toEqual([
      "Purse 100>80 Bought",
      "Awarded points left 4>0 Bought",
      "Harpoon 6>7 Merged",
    ]);
  });

  test("when full, sums up its older half and goes on", () => {
    const history = Array.from({ length: LIMITS.history }, (_, from) => ({ when, skill: "Purse", from, to: from + 1 }));
    const after = act({ ...PLAIN, purse: 5000, history }, { purse: 7 });
    expect(after.history).toHaveLength(2501);
    expect([lines(after)[0], after.history[1].from, lines(after).at(-1)]).toEqual([
      "Purse 0>2501 All changes up to this date",
      2501,
      "Purse 5000>7 Action",
    ]);
  });

  test("a file holds the last evening's values only while something typed is waiting", () => {
    expect(withoutUnchangedRecord(PAT, RULES)).toEqual(PLAIN);
    expect(typedOn(withoutUnchangedRecord({ ...PAT, purse: 1 }, RULES))).toEqual(["Purse 100>1"]);
  });

  test.each([5, "text", { values: { purse: 3 }, entered: [] }, { values: {}, entered: [null] }])(
    "a damaged record, %j, starts again",
    (lastEvening) => {
      expect(typedOn(act({ ...PLAIN, records: { lastEvening } }, { wounds: 1 }))).toEqual([]);
    },
  );
});

describe("awarded points", () => {
  const evaluated = (change) => evaluate({ ...PLAIN, ...change }, RULES);

  // A stat point is worth two skill points.
  test("pay for a purchase in play, as far as they go", () => {
    const pat = evaluated({ awardedPoints: 3 });
    const stronger = (by) => ({ ...pat.character, stats: { ...PLAIN.stats, STR: PLAIN.stats.STR + by } });
    expect(paidFor(pat, stronger(1))).toMatchObject({ character: { awardedPoints: 1 }, price: "2 awarded points" });
    expect(paidFor(pat, stronger(2))).toMatchObject({ character: { awardedPoints: 0 }, shortfall: 1 });
    expect(paidFor(pat, stronger(-1)).character.awardedPoints).toBe(3);
    expect([pointsToSpend(pat), pat.figures.value("ISL left")]).toEqual([3, 3]);
  });

  test("join the pool of a character being built, and only those unspent go into play", () => {
    const left = pointsToSpend(evaluated({ inPlay: false }));
    expect(pointsToSpend(evaluated({ inPlay: false, awardedPoints: 5 }))).toBe(left + 5);
    const spent = { inPlay: false, awardedPoints: 5, statPointsExchanged: -(left + 3) / 2 };
    expect(inPlay(evaluated(spent))).toMatchObject({ inPlay: true, awardedPoints: 2 });
  });

  test("include what was left from building, so the sheet and What to buy still agree in play", () => {
    const playing = evaluate(withRank(inPlay(evaluate(KAY, RULES)), "Sword", 7), RULES);
    expect([playing.figures.value("ISL left"), pointsToSpend(playing)]).toEqual([2, 2]);
  });
});

describe("giving", () => {
  test("either of two rows of one name can be chosen", () => {
    const equipment = [
      { name: "Knife", quantity: 3 },
      { name: "Knife", damage: "2d6", quantity: 2 },
    ];
    const { rest, taken } = takeItem(ordinary({ equipment }), "Knife", 2, 1);
    expect([rest.equipment, taken]).toEqual([[equipment[0]], equipment[1]]);
    expect(() => takeItem(ordinary({ equipment }), "Knife", 3, 1)).toThrow("only 2");
  });

  test("a sum finer than hundredths arrives whole", () => {
    expect([sharesOf(0.125, 1), sharesOf(0.125, 2), sharesOf(1.15, 1)]).toEqual([[0.125], [0.065, 0.06], [1.15]]);
  });
});
