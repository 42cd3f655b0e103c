import fc from "fast-check";
import { FIGURE_GROUPS } from "../../src/character/model/figure-names";
import { BT, byLabel, rangesOf, SEEDED } from "../support/bt";
import { anyCharacter } from "../support/characters";

const chance = fc.integer({ min: -120, max: 400 });
const roll = fc.integer({ min: 1, max: 100 });
const D100 = Array.from({ length: 100 }, (_, index) => index + 1);
const FEW = { ...SEEDED, numRuns: 20 };
const total = (values) => values.reduce((sum, value) => sum + value, 0);

/** The table of success levels again, by counting steps where the product divides. */
function levelByCounting(sn, first, second) {
  const steps = (from, to) => Array.from({ length: 60 }).findIndex((_, step) => from + 10 * (step + 1) > to);
  const plain = (target, rolled) => {
    if (rolled * 4 <= target) return 3 + steps(rolled, target / 4);
    if (rolled <= target) return rolled * 2 <= target ? 2 : 1;
    return rolled < target + 50 ? 0 : -1 - steps(target + 50, rolled);
  };
  if (first > 1) return plain(sn, first);
  return sn <= 0 ? plain(sn + 100, second) : Math.max(plain(sn, 1), 1 + steps(second, sn / 4 + 100));
}

function enumerated(sn) {
  const odds = new Map();
  const add = (level, share) => odds.set(level, (odds.get(level) ?? 0) + share);
  for (const second of D100) add(levelByCounting(sn, 1, second), 1e-4);
  for (const first of D100.slice(1)) add(levelByCounting(sn, first, 0), 1e-2);
  return odds;
}

test("a lower roll never gives a lower SL", () => {
  fc.assert(
    fc.property(chance, roll, (sn, second) => {
      const levels = D100.map((first) => BT.SL(sn, first, second));
      expect(levels).toEqual(levels.toSorted((higher, lower) => lower - higher));
    }),
    SEEDED,
  );
});

test("a higher SN never gives a lower SL", () => {
  fc.assert(
    fc.property(fc.oneof(fc.constant(1), roll), roll, (first, second) => {
      const levels = Array.from({ length: 400 }, (_, index) => BT.SL(index - 120, first, second));
      expect(levels).toEqual(levels.toSorted((lower, higher) => lower - higher));
    }),
    SEEDED,
  );
});

test("the odds sum to 1, and match plain enumeration", () => {
  fc.assert(
    fc.property(chance, (sn) => {
      const expected = enumerated(sn);
      const rows = BT.ODDS(sn).slice(1);
      expect(total(rows.map(([, share]) => share))).toBeCloseTo(1, 10);
      expect(rows).toHaveLength(expected.size);
      for (const [level, share] of rows) expect(share).toBeCloseTo(expected.get(level), 10);
      expect(BT.CHANCE(sn, 2)).toBeCloseTo(total([...expected].map(([level, share]) => (level >= 2 ? share : 0))), 10);
    }),
    SEEDED,
  );
});

test("a contest's chance matches enumeration of both rolls", () => {
  fc.assert(
    fc.property(chance, chance, (active, passive) => {
      const against = [...enumerated(passive)];
      const wins = [...enumerated(active)].flatMap(([level, share]) =>
        against.map(([other, otherShare]) => (level > other ? share * otherShare : 0)),
      );
      expect(BT.CONTESTCHANCE(active, passive)).toBeCloseTo(total(wins), 8);
    }),
    { ...SEEDED, examples: [[71, 90]] },
  );
});

test("TLF is PLF plus MLF", () => {
  fc.assert(
    fc.property(anyCharacter, (character) => {
      const { TLF, PLF, MLF } = byLabel(BT.FIGURES(...rangesOf(character)));
      expect(TLF).toBeCloseTo(PLF + MLF, 8);
    }),
    FEW,
  );
});

test("raising a rank never lowers a chance", () => {
  const chances = (character) =>
    BT.SKILLS(...rangesOf(character))
      .slice(1)
      .map((row) => row[2]);
  fc.assert(
    fc.property(anyCharacter, fc.nat(), fc.integer({ min: 1, max: 30 }), (character, pick, tenths) => {
      const raised = character.skills.map((skill, index, all) =>
        index === pick % all.length ? { ...skill, rank: skill.rank + tenths / 10 } : skill,
      );
      const before = chances(character);
      chances({ ...character, skills: raised }).forEach((after, row) =>
        expect(after).toBeGreaterThanOrEqual(before[row]),
      );
    }),
    FEW,
  );
});

test("an explanation's terms add up to the value that the sheet shows", () => {
  const figures = ["Level factors", "Secondary stats", "Saves"].flatMap((group) => FIGURE_GROUPS[group]);
  function check(rows, shown) {
    expect(rows.at(-1)[1]).toBe(shown);
    expect(total(rows.slice(0, -1).map(([, term]) => term))).toBeCloseTo(shown, 7);
  }
  fc.assert(
    fc.property(anyCharacter, (character) => {
      const [stats, allRows] = rangesOf(character);
      const ranges = [stats, allRows.filter(([name]) => name !== "")];
      const sheet = byLabel(BT.FIGURES(...ranges));
      for (const [key] of figures) check(BT.EXPLAIN(key, ...ranges), sheet[key]);
      const [, , fsc, , spd, init, act, dam] = BT.SKILLS(...ranges)[1];
      for (const [part, shown] of Object.entries({ chance: fsc, spd, init, act, dam }))
        check(BT.EXPLAIN(character.skills[0].name, ...ranges, null, part), shown);
    }),
    FEW,
  );
});
