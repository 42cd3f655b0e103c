import { withProposedChange } from "../../src/actions/character/improve";
import { evaluate } from "../../src/character/evaluate/evaluate";
import { changedFigures } from "../../src/character/report/changed-figures";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { ordinary, skill } from "../support/characters";

const PAT = ordinary({
  campaign: "low fantasy",
  skills: [skill("Sword", "PCF", 5)],
  advantages: [{ name: "Wealth", level: 1 }],
});

function movesOf(trial) {
  const { figures, skills } = changedFigures(
    evaluate(PAT, DEFAULT_RULES),
    evaluate(withProposedChange(PAT, trial), DEFAULT_RULES),
  );
  return Object.fromEntries([...figures, ...skills].map(({ name, before, after }) => [name, [before, after]]));
}

test("nothing moves when the rank is the one that the character has", () => {
  expect(movesOf({ kind: "rank", name: "sword", rank: 5 })).toEqual({});
});

test("a rank moves its own chance, its factor and the points left", () => {
  const moves = movesOf({ kind: "rank", name: "Sword", rank: 6 });
  expect(moves).toMatchObject({ "Sword rank": [5, 6], "Sword chance": [52, 63], PCF: [2, 3] });
  expect(moves["Skill points left"][0] - moves["Skill points left"][1]).toBe(2);
  expect(moves).not.toHaveProperty("HTK");
});

test("a new skill is compared with its untrained chance, and moves the others of its factor", () => {
  const moves = movesOf({ kind: "rank", name: "Knife", rank: 5 });
  expect(moves).toMatchObject({ "Knife rank": [0, 5], "Knife chance": [2, 54], "Sword chance": [52, 54] });
});

test("a stat moves what rests on it", () => {
  expect(movesOf({ kind: "stat", name: "BLD", value: 12 })).toMatchObject({ BLD: [10, 12], HTK: [30, 34] });
});

test("an advantage changes level in place, and goes at level 0", () => {
  const levels = (name, level) => withProposedChange(PAT, { kind: "advantage", name, level }).advantages;
  expect(levels("wealth", 3)).toEqual([{ name: "Wealth", level: 3 }]);
  expect(levels("Wealth", 0)).toEqual([]);
  expect(levels("Status", -1)).toEqual([...PAT.advantages, { name: "Status", level: -1 }]);
});
