import { evaluate } from "../../src/character/evaluate/evaluate";
import { foeFrom } from "../../src/character/play/foe";
import { statesOf } from "../../src/combat/report/summary";
import { fighterOf, foeFighter } from "../../src/combat/state/fighter";
import { decideOrders } from "../../src/combat/steps/adjusting";
import { likelyAction } from "../../src/combat/steps/reacting";
import { run } from "../../src/combat/steps/running";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { ordinary, skill } from "../support/characters";
import { action, fighter, ScriptedFight } from "../support/scripted-fight";

const idle = action({ kind: "skill", name: "Wait", wsd: 500 });
const sling = action({ name: "Sling", missile: true });

/** Ann's action is about to land on Post. */
function landing(ann, chosen = ann.actions[0]) {
  const fight = new ScriptedFight(ann, fighter("Post", { htk: 900 }));
  fight.begin(ann.name, chosen, { target: 2 });
  fight.begin("Post", idle);
  fight.advance();
  return fight;
}

describe("new orders", () => {
  const slinger = fighter("Goblin", {
    actions: [action(), sling],
    orders: { action: "Sling", target: "weakest", parry: false },
  });

  test("change only what was changed", () => {
    const fight = landing(slinger, sling);
    expect(fight.apply(decideOrders(fight.of("Goblin"), { range: "Long", orders: {} })).changes).toEqual({
      range: "Long",
    });
    fight.land("Goblin", { roll: 90, miss: 1, save: 2 });
    expect(fight.told()).toMatch("Chance 40 (skill +80, long range -40)");
  });

  test("pass over someone who lacks the attack or has no missile", () => {
    const fight = new ScriptedFight(fighter("Wolf"));
    expect(() => decideOrders(fight.of("Wolf"), { orders: { action: "Sling" }, range: "Long" })).toThrow(
      "changes nothing",
    );
  });

  test("show a range, given in the set-up, only while it bears on the attack", () => {
    const fight = new ScriptedFight({ ...slinger, range: "Long" });
    const statesAfter = (change) => {
      fight.apply(decideOrders(fight.of("Goblin"), change));
      return statesOf(fight.state, fight.of("Goblin"), DEFAULT_RULES);
    };
    expect([statesAfter({ onOrders: true }), statesAfter({ orders: { action: "" } })]).toEqual([["long range"], []]);
  });
});

test.each([
  [10, 99, "Fumble: the DEX save fails, and 5 counts are lost.", false],
  [10, 2, "Fumble: the DEX save is made.", false],
  [95, 2, "Bad: the GM chooses.", true],
])("a critical miss on orders with %i on the table and a save of %i is told", (miss, save, text, stops) => {
  const fight = landing(fighter("Ann"), action({ chance: 40 }));
  fight.apply({ type: "adjust", id: 1, changes: { onOrders: true } });
  const dice = [90, miss, save];
  const entries = run(fight.state, DEFAULT_RULES, () => dice.shift() ?? 3, 2);
  expect([entries[0].headline, entries.length]).toEqual([`Ann's Sword misses Post critically. ${text}`, stops ? 1 : 2]);
});

test("casting with too little MEN is warned of at each step", () => {
  const fight = landing(
    fighter("Ann", { menSpent: 48 }),
    action({ kind: "mental strike", endCost: 0, menCost: 20, wsd: 4 }),
  );
  fight.land("Ann", { roll: 90, miss: 1, save: 2 });
  expect(fight.told().match(/That costs 20 MEN, and Ann has only 2 left/g)).toHaveLength(3);
});

test("after a parry the likely action is the last attack, without its overrides", () => {
  const parry = action({ name: "Parry", kind: "parry", wsd: 4 });
  const fight = landing(fighter("Ann", { actions: [action(), sling, parry] }), { ...sling, wsd: 2 });
  fight.land("Ann", { roll: 70 });
  fight.begin("Ann", parry, { target: 2 });
  expect(likelyAction(fight.of("Ann"))).toEqual(sling);
});

test.each([
  [54, 15],
  [55, 0],
])("Florentine's activation at 54, rolled at %i, adds %i to later blows", (roll, bonus) => {
  const skills = [skill("Sword", "PCF", 5, { supports: ["S:Florentine"] }), skill("S:Florentine", "PCF", 5)];
  const pat = fighterOf(evaluate(ordinary({ skills }), DEFAULT_RULES));
  const activation = pat.actions.find(({ name }) => name === "S:Florentine");
  const fight = landing(pat, activation);
  fight.land("Pat", { roll });
  fight.react("Pat", pat.actions[0], "normal", {}, { counts: 0 });
  expect([activation.wsd, pat.actions[0].chance, fight.act("Pat", { target: 2 }).chanceModifier]).toEqual([
    4,
    49,
    bonus,
  ]);
});

test("an archer turned into a foe keeps both range and piercing, and saves of their own", () => {
  const robin = ordinary({ stats: { ...ordinary().stats, AGL: 15 }, skills: [skill("Bow", "MCF", 2)] });
  const { actions, saves } = foeFighter(foeFrom(evaluate(robin, DEFAULT_RULES)), DEFAULT_RULES);
  expect([actions[0], saves]).toMatchObject([
    { name: "Bow", missile: true, piercing: true },
    { AGL: 50, WILL: 20 },
  ]);
});
