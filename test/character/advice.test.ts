import fc from "fast-check";
import { characterWith, skillName } from "../../bench/characters";
import { bestPurchase, goalsFor, nextRanks, withPurchases } from "../../src/character/advice/advise";
import { evaluate } from "../../src/character/evaluate/evaluate";
import { KAY } from "../../src/character/library/characters";
import { FIGURE_GROUPS } from "../../src/character/model/figure-names";
import { lookUp } from "../../src/character/report/look-up";
import { rankPrice } from "../../src/rules/building/ranks";
import { STATS } from "../../src/rules/building/stats";
import { DEFAULT_RULES, readHouseRules } from "../../src/rules/house/house-rules";
import { ordinary, skill } from "../support/characters";

const NAMES = ["Sword", "Knife", "Defense", "Awareness", "Endurance", "Magical Perception", "S:Kata", "S:Quickdraw"];
const FIGURES = Object.entries(FIGURE_GROUPS).flatMap(([group, figures]) =>
  ["Budget", "Means"].includes(group) ? [] : figures.map(([key]) => key),
);
const name = fc.constantFrom(...NAMES);
const few = (entry, maxLength) => fc.array(entry, { maxLength });
const factor = fc.constantFrom("PCF", "PCF", "KIF", "KIF", "SCF", "AGF", "INF", "PSF");
const row = fc.record(
  {
    name,
    factor,
    rank: fc.constantFrom(0, 1, 2, 2, 3, 3.4, 4, 5, 6),
    general: name,
    secondaries: few(name, 2),
    tertiaries: few(name, 1),
    supports: few(name, 2),
    related: name.map((lender) => `${lender} 4/5`),
  },
  { requiredKeys: ["name", "factor", "rank"] },
);
const taught = fc.record({ name, factor, rank: fc.integer({ min: 1, max: 5 }), secondaries: few(name, 1) });
const small = fc.record({
  name: fc.constant("Pat"),
  stats: fc.record(Object.fromEntries(STATS.map((stat) => [stat, fc.constantFrom(8, 9, 10, 10, 11, 19)]))),
  skills: fc.array(row, { minLength: 2, maxLength: 3 }),
  packages: few(taught, 1).map((skills) => ["A", "B"].map((title) => ({ name: title, type: "educational", skills }))),
  saveSkills: fc.record({ SYS: name, MAG: name, AGL: name }, { requiredKeys: [] }),
  defTertiary1: name,
  endSpent: fc.nat(9),
});
const houseRules = fc
  .subarray([
    ["Related skills", "yes"],
    ["Quick skills add chance", "yes"],
    ["Recovery in percent", "yes"],
    ["Price of rank 4", 4.5],
    ["Factor addition at rank 2", 0.3],
    ["Save multiplier", 1.5],
    ["SYS save factor", "PCF"],
  ])
  .map((rows) => readHouseRules([["House factor 1", "PSF"], ...rows]));

/** Types each rank on the skill's row, as a player would, and reads the whole character again. */
function withRanks(character, rules, ranks) {
  const entries = [...evaluate(character, rules).skills.values()].map(({ entry }) => entry);
  const typed = (entry) => (ranks[entries.indexOf(entry)] ? { ...entry, rank: ranks[entries.indexOf(entry)] } : entry);
  const added = entries.filter((entry, index) => ranks[index] && !character.skills.includes(entry));
  return evaluate({ ...character, skills: [...character.skills, ...added].map(typed) }, rules);
}

function everyPurchase(character, rules, points) {
  const now = evaluate(character, rules);
  const choices = [...now.skills.values()].map(({ rank }) => {
    const above = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((to) => to > rank);
    return [0, ...above.filter((to) => rankPrice(to, rules) - rankPrice(Math.floor(rank) + 1, rules) < points)];
  });
  return choices
    .reduce((all, ranks) => all.flatMap((before) => ranks.map((to) => [...before, to])), [[]])
    .map((ranks) => withRanks(character, rules, ranks))
    .map((after) => ({ after, cost: after.figures.value("On skills") - now.figures.value("On skills") }))
    .filter(({ cost }) => cost <= points);
}

test("the advice equals a search of every purchase, for any goal", () => {
  const property = fc.property(
    small,
    houseRules,
    fc.integer({ min: 1, max: 7 }),
    fc.subarray(FIGURES, { minLength: 8, maxLength: 8 }),
    (character, rules, points, figures) => {
      const now = evaluate(character, rules);
      const all = everyPurchase(character, rules, points);
      for (const goal of [...NAMES.slice(0, 4), "SYS save", "MAG save", "MDF", "PER aware", "PSF", ...figures]) {
        const values = all.map(({ after }) => lookUp(after, goal));
        const most = Math.max(...values);
        const cheapest = Math.min(...all.filter((_, index) => values[index] === most).map(({ cost }) => cost));
        const { purchases, cost, gain, proven } = bestPurchase(now, goal, points);
        const reached = lookUp(evaluate(withPurchases(now, purchases), rules), goal);
        expect({ goal, reached, cost, proven }).toEqual({ goal, reached: most, cost: cheapest, proven: true });
        expect(gain).toBeCloseTo(most - lookUp(now, goal));
      }
    },
  );
  fc.assert(property, { numRuns: Number(process.env.RUNS ?? 40), seed: 11 });
});

test("without points, it lists exactly the next ranks that help, best for a point first", () => {
  const property = fc.property(small, houseRules, fc.constantFrom(...NAMES, ...FIGURES), (character, rules, goal) => {
    const now = evaluate(character, rules);
    const helping = [...now.skills.values()].flatMap(({ name: raised, rank }, index) => {
      const after = withRanks(character, rules, { [index]: Math.floor(rank) + 1 });
      return lookUp(after, goal) > lookUp(now, goal) ? raised : [];
    });
    const listed = nextRanks(now, goal);
    expect(listed.map((purchase) => purchase.skill).sort()).toEqual(helping.sort());
    const rates = listed.map(({ gain, cost }) => gain / cost);
    expect(rates).toEqual(rates.toSorted((first, second) => second - first));
  });
  fc.assert(property, { numRuns: 100, seed: 11 });
});

test("it sees past a rank that gains nothing by itself", () => {
  // Ranks 2 and 3 add nothing whole to PCF; rank 5 adds 2, and costs 6 - 1.
  const pat = evaluate(ordinary({ skills: [skill("Mace", "PCF", 1)] }), DEFAULT_RULES);
  expect(nextRanks(pat, "Sword")).toEqual([]);
  expect(bestPurchase(pat, "Sword", 6).purchases).toEqual([{ skill: "Mace", from: 1, to: 5, cost: 5, gain: 2 }]);
});

test.each([skillName(0), "MEN", "SYS save"])("stopped short on %s, it says so, and beats buying greedily", (goal) => {
  const start = evaluate(characterWith(24), DEFAULT_RULES);
  let greedy = start;
  for (let left = 60; ;) {
    const next = nextRanks(greedy, goal).find(({ cost }) => cost <= left);
    if (!next) break;
    left -= next.cost;
    greedy = evaluate(withPurchases(greedy, [next]), DEFAULT_RULES);
  }
  const { gain, cost, proven } = bestPurchase(start, goal, 60, 1500);
  expect([proven, cost <= 60]).toEqual([false, true]);
  expect(gain).toBeGreaterThanOrEqual(lookUp(greedy, goal) - lookUp(start, goal));
});

test("every goal on offer can be asked for, and others are refused by name", () => {
  const kay = evaluate(KAY, DEFAULT_RULES);
  for (const [goal] of Object.values(goalsFor(kay)).flat()) expect(bestPurchase(kay, goal, 3).proven).toBe(true);
  expect(() => bestPurchase(kay, "ISL left", 3)).toThrow("something that ranks raise");
  expect(() => bestPurchase(kay, "Swrod", 3)).toThrow('Did you mean "Sword"?');
});
