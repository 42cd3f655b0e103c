import { historyOf } from "../../src/combat/events/history";
import { nextCount, outcomeOf } from "../../src/combat/state/turn-order";
import { action, fighter, ScriptedFight } from "../support/scripted-fight";

const idle = action({ kind: "skill", name: "Wait", wsd: 500 });

/** Alden swings a ten-count sword on count 0 at Chuck, who does `answer`. */
function duel(attack = {}, chuck = {}, answer = idle, choice = {}) {
  const fight = new ScriptedFight(fighter("Alden"), fighter("Chuck", chuck));
  fight.begin("Alden", action(attack), { target: 2 });
  fight.begin("Chuck", answer, choice);
  fight.advance();
  return fight;
}

test("the book's kata plays out on counts 2, 6, 8, 10 and 15", () => {
  const fight = new ScriptedFight(fighter("Bob"), fighter("Nasty", { htk: 500 }));
  const kata = action({ kind: "kata", rank: 5, spd: 0, wsd: 4, chance: 60 });
  const blow = action({ spd: 5, wsd: 4, chance: 100 });
  const turning = action({ spd: 5, wsd: 10, chance: 100 });
  fight.react("Bob", kata, "normal", { reaction: 2 });
  fight.begin("Nasty", idle);
  const counts = [fight.advance()];
  fight.act("Bob", { kataActions: 3 });
  counts.push(fight.advance());
  fight.land("Bob", { roll: 50 });

  const modifiers = [blow, blow, turning].map((step) => {
    fight.react("Bob", step, "instant");
    const { chanceModifier } = fight.act("Bob", { target: 2 });
    counts.push(fight.advance());
    expect(fight.land("Bob", { roll: 50, damage: 1 }).level).toBe(1);
    return chanceModifier;
  });
  expect(counts).toEqual([2, 6, 8, 10, 15]);
  expect(modifiers).toEqual([-40 + 15, -50 + 15, -60 + 15]);
  expect(fight.of("Bob").kata).toBeUndefined();
});

describe("the book's contests", () => {
  const guard = (kind) => action({ kind, chance: 160, wsd: 4 });
  function contest(chance, kind, rolls) {
    const fight = duel({ chance }, { def: 90 }, guard(kind), { target: 1 });
    fight.land("Chuck");
    fight.begin("Chuck", idle, { wait: 20 });
    fight.advance();
    return fight.land("Alden", rolls);
  }

  test("2: the parry is SL 5 by the formula, and Alden must save to keep his sword", () => {
    expect(contest(210, "parry", { roll: 58, guard: 12, miss: 10, save: 100 })).toMatchObject({
      level: -3,
      lostCounts: 5,
      speedPenalty: 8,
    });
  });

  test("3: SL 4 against a defence of SL 3 hits for half damage", () => {
    expect(contest(210, "active defence", { roll: 20, guard: 39, damage: 8 })).toMatchObject({
      level: 1,
      hit: { damage: 4 },
    });
  });

  test("4: SL 2 against a defence of SL 3 misses", () => {
    const landed = contest(210, "active defence", { roll: 42, guard: 39 });
    expect([landed.level, landed.hit, landed.speedPenalty]).toEqual([-1, undefined, 4]);
  });

  test("a parry before the last half of the blow does nothing", () => {
    const fight = duel({}, {}, guard("parry"), { target: 1, wait: 1 });
    expect(fight.state.count).toBe(5);
    fight.land("Chuck");
    fight.begin("Chuck", idle);
    fight.advance();
    expect(fight.land("Alden", { roll: 40, damage: 5 }).level).toBe(2);
  });
});

describe("turn order", () => {
  function threeDue() {
    const fight = new ScriptedFight(fighter("Ann"), fighter("Bo"), fighter("Cy"));
    ["Ann", "Bo", "Cy"].forEach((name, index) => fight.begin(name, action(), { target: ((index + 1) % 3) + 1 }));
    fight.advance();
    return fight;
  }

  test.each([
    [1, ["Bo", "Cy"]],
    [2, ["Cy"]],
    [3, ["Bo"]],
  ])("with three due and one landed, removing number %i skips nobody", (id, rest) => {
    const fight = threeDue();
    fight.land("Ann", { roll: 90 });
    fight.apply({ type: "leave", id });
    for (const name of rest) fight.land(name, { roll: 90 });
    expect(fight.due().step).toBe("react");
  });

  test("blows on one count both take effect, at full strength", () => {
    const fight = duel({ damageBonus: 40 }, {}, action({ damageBonus: 40 }), { target: 1 });
    fight.land("Alden", { roll: 40, damage: 1 });
    expect(outcomeOf(fight.state)).toBeUndefined();
    fight.land("Chuck", { roll: 40, damage: 1 });
    expect(fight.state.combatants.map(({ wounds }) => wounds)).toEqual([41, 41]);
    expect([outcomeOf(fight.state), nextCount(fight.state)]).toEqual([{ winner: undefined }, Infinity]);
  });
});

describe("timing", () => {
  test.each([
    ["normal", 9, 3, 0],
    ["preset", 9, 0, 1],
    ["instant", undefined, 0, 6],
  ])("a %s reaction at SPD 12", (mode, reaction, counts, overflow) => {
    const fight = new ScriptedFight(fighter("Ann", { presets: ["Sword"] }), fighter("Bo"));
    expect(fight.react("Ann", action({ spd: 12 }), mode, { reaction })).toMatchObject({ counts, overflow });
  });

  test.each([
    [{}, { counts: 5 }],
    [
      { actOnChance: 4, actOnDamage: 6 },
      { counts: 10, chanceModifier: 8, damageModifier: 2 },
    ],
    [
      { chanceSold: 50, damageSold: 9 },
      { counts: 4, chanceModifier: -50, damageModifier: -9 },
    ],
    [{ drawInches: 36 }, { counts: 10 }],
    [{ counts: 2 }, { counts: 2 }],
  ])("10 ACT on a ten-count sword, with %j", (choice, expected) => {
    const fight = new ScriptedFight(fighter("Ann"), fighter("Bo"));
    fight.react("Ann", action({ spd: 20 }), "normal", { reaction: 10 });
    expect(fight.act("Ann", { target: 2, ...choice })).toMatchObject(expected);
  });

  test("the last roll bears on the next reaction, and on no later one", () => {
    const fight = duel();
    fight.land("Alden", { roll: 20, damage: 1 }, { levelsOnInit: 2 });
    expect(fight.react("Alden", action(), "normal", { reaction: 7 }).counts).toBe(3);
    fight.apply({ type: "adjust", id: 1, changes: { interrupt: true } });
    expect(fight.react("Alden", action(), "normal", { reaction: 7 }).counts).toBe(7);
  });
});

describe("a blow", () => {
  test("is chance less DEF, split levels, absorption and then system shock", () => {
    const fight = duel({ chance: 110, damageBonus: 10, endCost: 3 }, { def: 10, pab: 2, armour: 3 });
    const landed = fight.land("Alden", { roll: 13, damage: 8, shock: 25 }, { levelsOnEnd: 1 });
    expect(landed).toMatchObject({ level: 4, endCost: 2, hit: { damage: 27 - 5, shock: 2 } });
    expect(fight.lines.join("\n")).toMatch(/Chance 100 \(skill \+110, DEF -10\).*less 2 for wounds is -1: stunned/s);
  });

  test("takes a second roll after 01", () => {
    expect(duel({ chance: 20 }).land("Alden", { roll: 1, second: 65, damage: 1 }).level).toBe(5);
  });

  test("to the mind goes against MDF, MAB and POW, and costs MEN", () => {
    const fight = duel({ kind: "mental strike", chance: 100 }, { def: 90, mdf: 20, mab: 1, armour: 9 });
    fight.land("Alden", { roll: 40, damage: 5 });
    expect(fight.of("Chuck")).toMatchObject({ wounds: 0, powWounds: 4 });
    expect(fight.of("Alden")).toMatchObject({ endSpent: 0, menSpent: 1 });
  });

  test("feels situations on both sides, and the surprised absorb nothing themselves", () => {
    const fight = duel({ chance: 40 }, { pab: 3 });
    fight.apply({ type: "adjust", id: 1, changes: { situations: ["Higher ground"] } });
    fight.apply({ type: "adjust", id: 2, changes: { situations: ["Surprised"] } });
    expect(fight.land("Alden", { roll: 45, damage: 6 })).toMatchObject({ level: 2, hit: { damage: 6 } });
  });

  test("is whatever the GM says", () => {
    expect(duel().land("Alden", { roll: 99 }, { level: 3, damage: 7, shock: 1 })).toMatchObject({
      level: 3,
      hit: { damage: 7, shock: 1 },
    });
  });

  test("refuses dice that cannot have been rolled", () => {
    expect(() => duel().land("Alden", { roll: 40, damage: 11 })).toThrow(
      "Damage dice is 11; it must be a whole number from 1 to 10",
    );
  });
});

test("a new entry after stepping back drops what was taken back", () => {
  const log = [{ type: "advance", to: 1 }, { type: "back" }, { type: "advance", to: 2 }, { type: "forward" }];
  expect(historyOf(log.map((entry) => ({ entry })))).toMatchObject({ done: [{ entry: log[2] }], undone: [] });
});
