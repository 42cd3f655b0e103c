import { applyEvent } from "../../src/combat/events/apply-event";
import { historyOf, stepOf } from "../../src/combat/events/history";
import { simulate } from "../../src/combat/simulation/simulation";
import { outcomeOf } from "../../src/combat/state/turn-order";
import { LONGEST_RUN, run } from "../../src/combat/steps/running";
import { seededDie } from "../../src/rules/core/dice";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { action, fighter, logOf, ScriptedFight } from "../support/scripted-fight";

const parry = action({ kind: "parry", name: "Parry", wsd: 4 });

/** Ann is played by hand, and the rest are foes on orders. */
function annAgainst(...foes) {
  const fight = new ScriptedFight(fighter("Ann", { htk: 900 }), ...foes);
  foes.forEach((_, index) => fight.apply({ type: "adjust", id: index + 2, changes: { side: "Foes", onOrders: true } }));
  return fight;
}

function runOn(fight, seed = 1) {
  const entries = run(fight.state, DEFAULT_RULES, seededDie(seed));
  for (const { entry } of entries) applyEvent(fight.state, entry);
  return entries.map(({ entry }) => entry);
}

const due = (fight) => `${fight.due().combatant.fighter.name} ${fight.due().step}`;

test("a player who names a target on reacting is next asked for the roll, and the foes are never asked", () => {
  const fight = annAgainst(fighter("Bo"), fighter("Cy"));
  expect(runOn(fight)).toEqual([]);
  fight.react("Ann", action(), "normal", { reaction: 12 }, { intent: { target: 3 } });
  const events = runOn(fight);
  expect([due(fight), fight.state.count]).toEqual(["Ann land", 22]);
  expect(events).toContainEqual(expect.objectContaining({ type: "act", id: 1, target: 3 }));
  expect(events.filter(({ type }) => type === "land").length).toBeGreaterThan(0);
});

test("a repeat goes through its roll to the next reaction", () => {
  const fight = annAgainst(fighter("Bo"), fighter("Cy", { htk: 900 }));
  fight.react("Ann", action(), "normal", {}, { intent: { target: 3 } });
  runOn(fight);
  fight.land("Ann", { roll: 90 });
  runOn(fight);
  fight.react("Ann", action(), "normal", {}, { intent: { target: 3, rolled: true } });
  const own = runOn(fight).filter(({ id }) => id === 1);
  expect([own, due(fight)]).toMatchObject([[{ type: "act", target: 3 }, { type: "land" }], "Ann react"]);
});

test.each([
  [2, "Ann land"],
  [3, "Ann act"],
])("when the target falls meanwhile, with %i foes, Run stops for %s", (foes, stop) => {
  const fight = annAgainst(...["Bo", "Cy", "Di"].slice(0, foes).map((name) => fighter(name)));
  fight.react("Ann", action(), "normal", { reaction: 4 }, { intent: { target: 2 } });
  fight.apply({ type: "adjust", id: 2, changes: { wounds: 40 } });
  runOn(fight);
  expect(due(fight)).toBe(stop);
});

test("a player who names someone already down is asked again, and may strike them", () => {
  const fight = annAgainst(fighter("Bo", { wounds: 40 }), fighter("Cy", { actions: [action({ chance: 0, wsd: 99 })] }));
  fight.react("Ann", action(), "normal", { reaction: 2 }, { intent: { target: 2 } });
  runOn(fight);
  fight.act("Ann", { target: 2 });
  runOn(fight);
  expect(fight.land("Ann", { roll: 50, damage: 4 }).hit.target).toBe(2);
});

test.each([
  ["weakest", 3],
  [4, 4],
  ["attacker", 2],
])("orders to attack %s choose number %i", (target, id) => {
  for (let seed = 0; seed < 5; seed++) {
    const ann = fighter("Ann", { orders: { target }, actions: [action({ wsd: 1 })] });
    const fight = new ScriptedFight(ann, fighter("Bo"), fighter("Cy", { wounds: 5 }), fighter("Di"));
    fight.react("Ann", ann.actions[0], "normal", { reaction: 2 });
    fight.begin("Bo", action(), { target: 1 });
    fight.begin("Cy", action(), { target: 2 });
    fight.begin("Di", action(), { target: 2 });
    fight.apply({ type: "adjust", id: 1, changes: { onOrders: true } });
    expect(runOn(fight, seed).find(({ type }) => type === "act").target).toBe(id);
  }
});

test.each([
  [true, 10, "Parry"],
  [false, 10, "Sword"],
  [true, 30, "Sword"],
  [true, 5, "Sword"],
])("with parrying %s, against a blow on count %i, orders choose %s on count 2", (parries, wsd, chosen) => {
  const fight = annAgainst(fighter("Bo", { actions: [action(), parry], orders: { target: "anyone", parry: parries } }));
  fight.begin("Ann", action({ wsd }), { target: 2 });
  fight.react("Bo", action(), "normal", { reaction: 2 });
  expect(runOn(fight).find(({ type }) => type === "act").action.name).toBe(chosen);
  if (chosen === "Parry") expect(fight.land("Ann").guard.skill).toBe("Parry");
});

test("Run and the simulator play the same fight from the same dice", async () => {
  const fighters = ["Ann", "Bo"].map((name) => fighter(name, { actions: [action(), parry] }));
  for (let seed = 0; seed < 10; seed++) {
    const fight = new ScriptedFight(...fighters);
    for (const id of [1, 2]) fight.apply({ type: "adjust", id, changes: { onOrders: true } });
    const die = seededDie(seed);
    // Run stops for the GM after some critical misses, and is then pressed again.
    while (!outcomeOf(fight.state)) for (const { entry } of run(fight.state, DEFAULT_RULES, die)) fight.apply(entry);
    const sides = fighters.map((one) => ({ name: one.name, fighters: [one] }));
    const tally = await simulate({ sides, runs: 1, seed, rules: DEFAULT_RULES });
    expect([tally.sides.find(({ wins }) => wins)?.name, [...tally.lengths.keys()]]).toEqual([
      outcomeOf(fight.state).winner,
      [fight.state.count],
    ]);
  }
});

test("Run stops in a fight that nobody can win", () => {
  const fight = annAgainst(fighter("Bo", { armour: 999, end: 9999 }));
  fight.apply({ type: "adjust", id: 1, changes: { onOrders: true } });
  expect(runOn(fight)).toHaveLength(LONGEST_RUN);
});

test("Back and Forward each cover a decision and the empty counts after it", () => {
  const types = (entries) => entries.map(({ entry }) => entry.type);
  const played = ["react", "act", "advance", "land", "advance"];
  const after = (...steps) => historyOf(logOf([...played, ...steps].map((type) => ({ type }))));
  expect(types(stepOf(after(), "back"))).toEqual(["advance", "land"]);
  expect(types(stepOf(after("back", "back", "back", "back"), "forward"))).toEqual(["act", "advance"]);
});
