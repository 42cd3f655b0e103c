import fc from "fast-check";
import { evaluate } from "../../src/character/evaluate/evaluate";
import { sharesOf, takeItem, withItem } from "../../src/character/model/belongings";
import { withoutSkills, withTicks } from "../../src/character/model/ticks";
import { rollForExperience } from "../../src/character/play/experience";
import { workGroupRoll } from "../../src/character/play/rolls";
import { chanceThatAnySucceeds, throwFor } from "../../src/character/play/throwing";
import { afterHarm } from "../../src/character/play/harm";
import { afterRest, checkMeals, stuporAfter } from "../../src/character/play/rest";
import { mealsAllowed } from "../../src/rules/health/sleep";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { readExperienceRoll } from "../../src/rules/rolling/experience";
import { ordinary, skill } from "../support/characters";

// Pat has HTK 30, POW, END and MEN 20, and 20 in every save.
const pat = (extra = {}, rules = {}) => evaluate(ordinary(extra), { ...DEFAULT_RULES, ...rules });

/** Throws these numbers in turn, and fails if asked for more. */
function loaded(...throws) {
  return () => {
    if (throws.length === 0) throw new Error("No roll was expected.");
    return throws.shift();
  };
}

describe("rest", () => {
  const resting = (hours, extra = {}) => ({
    kind: "rest",
    hours,
    meals: [],
    healingPoints: 0,
    healthSaves: 0,
    ...extra,
  });

  test("a week heals a point a day, with no roll in the first quarter", () => {
    expect(afterRest(pat({ wounds: 7.5 }), resting(168), loaded())).toMatchObject({
      character: { wounds: 0.5 },
      saves: { due: 7, made: 7 },
    });
  });

  test("deeper wounds need the save, with their penalty", () => {
    // 9 and 8 wounds are over a quarter, so the save of 20 is made at 10. The fourth day, at 7, is free.
    expect(afterRest(pat({ wounds: 9 }), resting(96), loaded(11, 10, 10))).toMatchObject({
      character: { wounds: 6 },
      saves: { due: 4, made: 3 },
    });
  });

  test("one save heals HTK or POW, whichever has lost the greater share", () => {
    const { character } = afterRest(pat({ wounds: 4, powWounds: 3 }), resting(24), loaded());
    expect([character.wounds, character.powWounds]).toEqual([4, 2]);
    const helped = afterRest(pat({ wounds: 4, powWounds: 3 }), resting(1, { healthSaves: 2 }), loaded()).character;
    expect([helped.wounds, helped.powWounds]).toEqual([3, 2]);
  });

  test("three nights add up to a save, and the healthy save up no hours", () => {
    const night = (extra) => afterRest(pat(extra), resting(8, { kind: "sleep" }), loaded()).character;
    expect(night(night({ wounds: 3 }))).toMatchObject({ wounds: 3, restHours: 16 });
    expect(night(night(night({ wounds: 3 })))).toMatchObject({ wounds: 2, restHours: 0 });
    expect(night({}).restHours).toBe(0);
  });

  test("the house can switch those saves off", () => {
    expect(afterRest(pat({ wounds: 3 }, { healthSaveHours: 0 }), resting(168), loaded()).character.wounds).toBe(3);
  });

  test("meals count an hour apart, and three a day", () => {
    expect([0, 0.9, 1, 2, 8, 24, 24.5, 26, 168].map(mealsAllowed)).toEqual([1, 1, 2, 3, 3, 3, 4, 6, 21]);
    expect(() => checkMeals(resting(0, { meals: ["heavy", "heavy", "heavy"] }))).toThrow("0 hours allows 1 meal");
  });

  test("the largest meal's stupor is told", () => {
    expect(stuporAfter(["light", "heavy"])).toMatch(/stunned for 15 minutes and dazed for 30 minutes.*75% exhausted/);
    expect(stuporAfter(["light"])).toMatch(/eater dazed for 15 minutes.*50% exhausted/);
    expect(stuporAfter([])).toBe("");
  });
});

describe("harm", () => {
  const harm = (kind, extra = {}) => ({ kind, mental: false, absorbed: false, ...extra });

  test("damage is taken whole unless absorption is asked for, and never heals", () => {
    const armoured = pat({ wounds: 2, equipment: [{ name: "Mail", absorption: 4 }] });
    expect(afterHarm(armoured, harm("Damage"), 10).wounds).toBe(12);
    expect(afterHarm(armoured, harm("Damage", { absorbed: true }), 10).wounds).toBe(8);
    expect(afterHarm(armoured, harm("Damage", { absorbed: true }), 3).wounds).toBe(2);
    expect(afterHarm(armoured, harm("Damage", { mental: true }), 3)).toMatchObject({ wounds: 2, powWounds: 3 });
  });

  test("a negative absorption adds nothing", () => {
    expect(afterHarm(pat({ adjustments: { PAB: -2 } }), harm("Damage", { absorbed: true }), 10).wounds).toBe(10);
  });

  test("healing stops at no wounds", () => {
    expect(afterHarm(pat({ wounds: 2 }), harm("Heal"), 5).wounds).toBe(0);
  });

  test("every 10 spent is a point of exhaustion, and every 10 of those one of meta-exhaustion", () => {
    expect(afterHarm(pat({ ext: 8 }), harm("Tire"), 25)).toMatchObject({ endSpent: 25, ext: 10, metaExt: 1 });
    expect(afterHarm(pat(), harm("Tire", { mental: true }), 10)).toMatchObject({ menSpent: 10, mext: 1 });
  });
});

describe("experience", () => {
  const withRank = (rank, rules) => pat({ skills: [skill("Oddity", "DVF", rank)] }, rules);

  test("a rank above 10 rises on an open roll", () => {
    // The target is 120 less a tenth of DVF, which rank 12 makes about 20.
    expect(rollForExperience(withRank(12), "Oddity", loaded(100, 87))).toMatchObject({ roll: 187, to: 12.2 });
    expect(rollForExperience(withRank(12), "Oddity", loaded(), 187)).toMatchObject({ roll: 187, to: 12.2 });
    expect(rollForExperience(withRank(12), "Oddity", loaded(100, 5), 100).roll).toBe(205);
  });

  test("a typed total may pass 100 only while the roll is open", () => {
    const closed = { ...DEFAULT_RULES, experienceOpenRoll: "no" };
    expect(["187", "00"].map((text) => readExperienceRoll(text, "The roll", DEFAULT_RULES))).toEqual([187, 100]);
    expect(() => readExperienceRoll("187", "The roll", closed)).toThrow("from 1 to 100");
    expect(rollForExperience(withRank(12, closed), "Oddity", loaded(100))).toMatchObject({ roll: 100, to: 12.01 });
  });

  test("a skill is ticked once, however it is spelt", () => {
    expect(withTicks(["Sword"], [" sword", "Stealth", "Stealth"])).toEqual(["Sword", "Stealth"]);
    expect(withoutSkills(["Sword", "Stealth"], ["SWORD"])).toEqual(["Stealth"]);
  });
});

describe("a group's roll", () => {
  const watchful = pat({ skills: [skill("Combat Perception", "PCF", 2)] });
  const request = { what: "PER specific", helper: "Combat Perception" };

  test("a helping skill counts for those who have it, with its extra level", () => {
    const worked = workGroupRoll(watchful, request);
    expect([worked.chance.value, workGroupRoll(pat(), request).chance.value]).toEqual([52, 40]);
    expect(throwFor(worked, { first: 60 }, loaded(), DEFAULT_RULES)).toEqual({
      roll: "60",
      level: 1,
      levelText: "1 (0 + 1 for combat perception)",
      succeeded: true,
      consequences: [],
    });
  });

  test("an 01 is rolled again", () => {
    const save = workGroupRoll(pat(), { what: "SYS save" });
    expect(throwFor(save, { first: 1 }, loaded(65), DEFAULT_RULES)).toMatchObject({ roll: "01 then 65", level: 5 });
  });

  test("the odds that someone succeeds are those that not all fail", () => {
    const rolls = [0, 30].map((modifiers) => workGroupRoll(pat(), { what: "SYS save", modifiers }));
    expect(chanceThatAnySucceeds(rolls, DEFAULT_RULES)).toBeCloseTo(1 - 0.8 * 0.5);
  });
});

describe("belongings", () => {
  const archer = ordinary({
    equipment: [
      { name: "Arrow", weight: 0.1, quantity: 20, fromPackage: "Scout", packed: true },
      { name: "Rope", weight: 5 },
    ],
  });

  test("part of a pile leaves with its figures, and without its package", () => {
    const { rest, taken } = takeItem(archer, "arrow", 5);
    expect([rest.equipment[0].quantity, taken]).toEqual([15, { name: "Arrow", weight: 0.1, quantity: 5 }]);
    expect(takeItem(archer, "Rope", 1).rest.equipment.map(({ name }) => name)).toEqual(["Arrow"]);
    expect(() => takeItem(archer, "Rope", 2)).toThrow('only 1 of "Rope"');
    expect(() => takeItem(archer, "Tent", 1)).toThrow('no "Tent"');
  });

  test("like items pile up, and unlike ones do not", () => {
    expect(withItem(archer, { name: "rope", quantity: 2 }).equipment[1]).toEqual({
      name: "Rope",
      weight: 5,
      quantity: 3,
    });
    expect(withItem(archer, { name: "Rope", weight: 9 }).equipment).toHaveLength(3);
    const heirloom = ordinary({ equipment: [{ name: "Sword", damage: "3d6" }] });
    expect(withItem(heirloom, { name: "Sword" }).equipment).toEqual([
      { name: "Sword", damage: "3d6" },
      { name: "Sword" },
    ]);
    expect(withItem(archer, { name: "Arrow" }).equipment).toHaveLength(3);
  });

  test("shares add up to the sum, and differ by a coin at most", () => {
    expect([sharesOf(100, 3), sharesOf(1, 3)]).toEqual([
      [34, 33, 33],
      [0.34, 0.33, 0.33],
    ]);
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 1e8 }), fc.integer({ min: 1, max: 40 }), (cents, people) => {
        const shares = sharesOf(cents / 100, people);
        expect(shares.reduce((total, share) => total + Math.round(share * 100), 0)).toBe(cents);
        expect(shares[0] - shares.at(-1)).toBeLessThanOrEqual(1);
      }),
      { seed: 1 },
    );
  });
});
