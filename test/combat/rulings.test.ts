import { evaluate } from "../../src/character/evaluate/evaluate";
import { carried } from "../../src/combat/report/carry-over";
import { fighterOf } from "../../src/combat/state/fighter";
import { isStanding } from "../../src/combat/state/turn-order";
import { decideAdjustment } from "../../src/combat/steps/adjusting";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { ordinary, skill } from "../support/characters";
import { action, fighter, ScriptedFight } from "../support/scripted-fight";

const idle = action({ kind: "skill", name: "Wait", wsd: 500 });
const parry = action({ kind: "parry", name: "Parry", chance: 40, wsd: 4 });

/** 47 with a sword, END 22 and SYS 20. */
const pat = (extra = {}, rules = DEFAULT_RULES) =>
  fighterOf(evaluate(ordinary({ skills: [skill("Sword", "PCF", 5)], ...extra }), rules));

/** The attacker's blow is due, and the victim has done nothing about it. */
function blowOn(victim, attacker = fighter("Alden"), attack = attacker.actions[0], rules = DEFAULT_RULES) {
  const fight = new ScriptedFight(attacker, victim);
  fight.rules = rules;
  fight.begin(attacker.name, attack, { target: 2 });
  fight.begin(victim.name, idle);
  fight.advance();
  return fight;
}

/** Alden's blow is due on count 10, and Chuck's parry went up on count 6. */
function parried(attack = {}, next = idle, rules = DEFAULT_RULES) {
  const fight = new ScriptedFight(fighter("Alden"), fighter("Chuck"));
  fight.rules = rules;
  fight.begin("Alden", action(attack), { target: 2 });
  fight.begin("Chuck", parry, { target: 1 });
  fight.advance();
  fight.land("Chuck");
  fight.begin("Chuck", next, { target: 1 });
  fight.advance();
  return fight;
}

describe("a parry", () => {
  test("that is up in the window is rolled, though the defender's next action has landed since", () => {
    const fight = parried({}, action({ wsd: 2 }));
    expect(fight.state.count).toBe(8);
    fight.land("Chuck", { roll: 90 });
    fight.begin("Chuck", idle);
    fight.advance();
    expect(fight.land("Alden", { roll: 70, guard: 30 })).toMatchObject({ level: 0, guard: { id: 2 } });
    expect(fight.lines.at(-1)).toBe("Chuck stops Alden's Sword.");
  });

  test("against each of two attackers holds for both", () => {
    const fight = new ScriptedFight(fighter("Ann"), fighter("Bo"), fighter("Cy"));
    for (const name of ["Ann", "Bo"]) fight.begin(name, action({ wsd: 20 }), { target: 3 });
    for (const target of [1, 2]) {
      fight.begin("Cy", parry, { target });
      fight.advance();
      fight.land("Cy");
    }
    fight.begin("Cy", idle);
    fight.advance();
    for (const name of ["Ann", "Bo"]) expect(fight.land(name, { roll: 70, guard: 30 }).level).toBe(0);
  });

  test.each([
    [30, 0],
    [60, 4],
    [95, 8],
  ])("rolled at %i takes %i SPD off the defender's next reaction, with no miss table", (guard, penalty) => {
    const fight = parried({}, action({ kind: "skill", wsd: 6 }));
    fight.land("Alden", { roll: 70, guard, damage: 1 });
    fight.begin("Alden", idle);
    fight.advance();
    fight.land("Chuck", { roll: 50 });
    expect(fight.react("Chuck", action(), "normal", { reaction: 7 }).penalty).toBe(penalty);
    expect(fight.told()).not.toMatch("miss table");
  });

  test.each([
    ["no", 1],
    ["yes", 0],
  ])("that fails critically against a failed attack: with the house rule at %s, SL %i", (attackNeedsSuccess, level) => {
    const fight = parried({}, idle, { ...DEFAULT_RULES, attackNeedsSuccess });
    expect(fight.land("Alden", { roll: 90, guard: 95 }).level).toBe(level);
  });

  test("against a mental strike is warned of, and is never said to be up", () => {
    const fight = new ScriptedFight(fighter("Alden"), fighter("Chuck"));
    fight.begin("Alden", action({ kind: "mental strike" }), { target: 2 });
    fight.begin("Chuck", parry, { target: 1 });
    expect(fight.told()).toMatch(/will not be rolled: .* cannot be parried/);
    fight.advance();
    fight.land("Chuck");
    expect(fight.told()).not.toMatch("is up");
  });

  test("that will come too late is warned of on reacting, and again on acting", () => {
    const fight = new ScriptedFight(fighter("Alden"), fighter("Chuck"));
    fight.begin("Alden", action(), { target: 2 });
    fight.react("Chuck", parry, "normal", { reaction: 8 }, { intent: { target: 1 } });
    fight.advance();
    fight.act("Chuck", { target: 1 });
    expect(fight.told().match(/count 12 misses the parry window, counts 6 to 10/g)).toHaveLength(2);
  });
});

describe("condition", () => {
  test.each([
    [{}, 47],
    [{ ext: 11 }, 27],
    [{ ext: 3, metaExt: 2, endSpent: 2 }, 37],
    [{ wounds: 15 }, 27],
  ])("Pat enters with %j, and strikes at %i", (condition, chance) => {
    const fight = blowOn(fighter("Post"), pat(condition));
    fight.land("Pat", { roll: 60 });
    expect(fight.told()).toMatch(`Chance ${chance}`);
  });

  test("a situation does not alter a shock save, and wounds do, the new one included", () => {
    const fight = blowOn(pat());
    fight.apply({ type: "adjust", id: 2, changes: { situations: ["Off hand"] } });
    fight.land("Alden", { roll: 40, damage: 8 });
    expect(fight.told()).toMatch("System shock at 10 ");
    const hurt = blowOn(pat({ wounds: 8 }));
    hurt.land("Alden", { roll: 40, damage: 8 });
    expect(hurt.told()).toMatch("System shock at 0 ");
  });

  test("wounds alter the save after a fumble", () => {
    const fight = blowOn(fighter("Post"), fighter("Alden", { wounds: 10 }), action({ chance: 55 }));
    fight.land("Alden", { roll: 96, miss: 10 });
    expect(fight.told()).toMatch(`Save at ${50 - 20 - 10} `);
  });

  test.each([
    ["no", 0],
    ["yes", 7],
  ])("with recovery in percent at %s, 100 counts leave %i of 10 END spent", (percentRecovery, spent) => {
    const fight = new ScriptedFight(pat({ endSpent: 10 }), fighter("Post"));
    fight.rules = { ...DEFAULT_RULES, percentRecovery };
    fight.begin("Pat", idle);
    for (let step = 0; step < 4; step++) {
      fight.begin("Post", action({ kind: "skill", wsd: 25 }));
      fight.advance();
      fight.land("Post", { roll: 50 });
    }
    expect([fight.state.count, fight.of("Pat").endSpent]).toEqual([100, spent]);
  });

  test("where wounds put nobody down, the penalty grows past HTK and only shock drops them", () => {
    const rules = { ...DEFAULT_RULES, downAtHtk: "no" };
    const fight = blowOn(fighter("Post"), pat({ wounds: 38 }, rules), undefined, rules);
    fight.land("Pat", { roll: 20 });
    expect([isStanding(fight.of("Pat")), fight.told()]).toEqual([true, expect.stringMatching("Chance -3 ")]);
    const felled = blowOn(pat({}, rules), undefined, undefined, rules);
    expect(felled.land("Alden", { roll: 40, shock: 15 }, { damage: 30 }).hit.shock).toBe(4);
  });

  test("MEN set to 45 by the GM is 4 MEXT, and a correction takes it back", () => {
    const fight = new ScriptedFight(pat(), fighter("Post"));
    const mextAfter = (menSpent) => {
      fight.apply(decideAdjustment(fight.of("Pat"), { menSpent }));
      return carried({}, "", "stamp", fight.of("Pat")).condition.mext;
    };
    expect([mextAfter(45), mextAfter(12)]).toEqual([4, 1]);
  });
});

describe("a kata", () => {
  test("of two sequences keeps its bonuses for the second, after a normal reaction", () => {
    const fight = new ScriptedFight(fighter("Bob"), fighter("Post", { htk: 900 }));
    fight.react("Bob", action({ kind: "kata", rank: 5, wsd: 4 }), "normal", { reaction: 2 }, { counts: 0 });
    expect(fight.act("Bob", { kataSequences: 2, kataActions: 2 }).chanceModifier).toBe(-10);
    fight.begin("Post", idle);
    fight.advance();
    fight.land("Bob", { roll: 50 });
    const blows = ["normal", "instant", "normal", "instant", "normal"].map((mode) => {
      const { counts, penalty } = fight.react("Bob", action({ chance: 100 }), mode, { reaction: 7 });
      if (counts > 0) fight.advance();
      const { chanceModifier } = fight.act("Bob", { target: 2 });
      fight.advance();
      fight.land("Bob", { roll: 50, damage: 1 });
      return [counts, penalty, chanceModifier];
    });
    expect(blows).toEqual([
      [7 - 5, 0, 15],
      [0, 0, 15 - 40],
      [7 - 5, 0, 15],
      [0, 0, 15 - 40],
      [7, 0, 0],
    ]);
  });

  test("named in Supports adds nothing by itself", () => {
    const withKata = (supports) =>
      pat({ skills: [skill("Sword", "PCF", 5, { supports }), skill("S:Kata", "PCF", 4)] }).actions;
    expect(withKata(["S:Kata"])[0]).toEqual(withKata(undefined)[0]);
    expect(withKata(undefined).find(({ name }) => name === "S:Kata").kind).toBe("kata");
  });
});

describe("a pre-set", () => {
  const fresh = (extra = {}) => new ScriptedFight(fighter("Ann", extra), fighter("Post"));

  test("must be held, and its action cannot change", () => {
    expect(() => fresh().react("Ann", action(), "preset")).toThrow("holds no pre-set for Sword");
    const ambush = fresh({ presets: ["Sword"] });
    ambush.react("Ann", action({ spd: 20 }), "preset");
    expect(() => ambush.act("Ann", { action: parry })).toThrow("the action cannot change");
    expect(() => ambush.act("Ann", { target: 2, presets: ["Sword"] })).toThrow("only after a normal reaction");
  });

  test("is declared after a full reaction, at most INT/2 of them, and serves once", () => {
    const fight = fresh({ int: 5 });
    fight.react("Ann", action(), "normal", {}, { counts: 0 });
    expect(() => fight.act("Ann", { target: 2, presets: ["Sword", "Parry", "Kick"] })).toThrow("can hold 2 pre-sets");
    fight.act("Ann", { target: 2, presets: ["Sword", "Parry"] });
    fight.begin("Post", idle);
    fight.advance();
    fight.land("Ann", { roll: 70, damage: 1 });
    expect(fight.react("Ann", action(), "preset", { reaction: 9 }).counts).toBe(5);
    expect(fight.of("Ann").presets).toEqual(["Parry"]);
  });
});

describe("a spell", () => {
  const psi = action({ kind: "mental strike", spell: true, chance: 40, endCost: 0, menCost: 4, menPerDamage: 0.5 });
  const cast = (caster = {}) => blowOn(fighter("Post"), fighter("Witch", { saves: { SYS: 100 }, ...caster }), psi);

  test("from the Spells table is an action with its MEN cost", () => {
    const [main] = pat({ skills: [skill("PSI Attack", "SCF", 5)], actions: [{ skill: "PSI Attack" }] }).actions;
    expect(main).toMatchObject({ kind: "mental strike", wsd: 8, endCost: 0, menCost: 4, menPerDamage: 0.5 });
  });

  test("costs its base MEN and more for each point of damage", () => {
    const fight = cast();
    fight.land("Witch", { roll: 20, damage: 4 });
    expect(fight.of("Witch")).toMatchObject({ menSpent: 4 + 2, endSpent: 0 });
  });

  test("that is fumbled costs twice its base", () => {
    const fight = cast();
    fight.land("Witch", { roll: 90, miss: 10, save: 99 });
    expect(fight.of("Witch").menSpent).toBe(8);
  });

  test.each([
    [0, 90, 100 - 20 - 20, 2],
    [30, 60, 100 - 20 - 30, 3],
  ])("blows back on a caster with %i wounds as a shock save, at least half wounded", (wounds, roll, save, shock) => {
    const fight = cast({ wounds });
    fight.land("Witch", { roll, miss: 40, save: 45 });
    expect(fight.told()).toMatch(`System shock at ${save} `);
    expect(fight.of("Witch").shock).toBe(shock);
  });
});

describe("a landing", () => {
  test("takes the table's dice without the weapon's own bonus", () => {
    const sword = action({ damage: { count: 2, sides: 6, bonus: 4 } });
    expect(blowOn(fighter("Post"), undefined, sword).land("Alden", { roll: 40, damage: 2 }).hit.damage).toBe(6);
    expect(() => blowOn(fighter("Post"), undefined, sword).land("Alden", { roll: 40, damage: 13 })).toThrow("2 to 12");
  });

  test("applies the GM's damage or shock on a miss", () => {
    const missed = (choice) => blowOn(fighter("Post")).land("Alden", { roll: 90 }, choice);
    expect(missed({ damage: 3 })).toMatchObject({ level: 0, hit: { damage: 3, shock: 0 } });
    expect(missed({ shock: 2 }).hit).toMatchObject({ damage: 0, shock: 2 });
  });

  test("of a missile takes its range band and the movement modifiers, and keeps the band", () => {
    const fight = blowOn(fighter("Post"), undefined, action({ missile: true, chance: 200 }));
    const movement = { targetSpeed: 2, speedDifference: 2, angle: 90, shooterMoving: true, shootWhileMoveRank: 3 };
    const { hit } = fight.land("Alden", { roll: 30, damage: 9 }, { range: "Long", movement });
    expect(fight.told()).toMatch(`Chance ${200 - 40 - 20 - 40 - 40 + 9} `);
    expect([hit.damage, fight.of("Alden").range]).toEqual([9 - 4, "Long"]);
  });

  test("is not rolled at someone who fell while it was on its way", () => {
    const fight = blowOn(fighter("Post"));
    fight.apply({ type: "adjust", id: 2, changes: { wounds: 40 } });
    expect(fight.land("Alden", { roll: 2 })).toMatchObject({ speedPenalty: 0, endCost: 1 });
    expect(fight.of("Post").wounds).toBe(40);
  });
});
