import { evaluate } from "../../src/character/evaluate/evaluate";
import { KAY } from "../../src/character/library/characters";
import { attackOdds } from "../../src/combat/simulation/attack-odds";
import { fighterOf } from "../../src/combat/state/fighter";
import { decideLanding } from "../../src/combat/steps/landing";
import { rollerOf } from "../../src/rules/rolling/referee";
import { readDice, seededDie } from "../../src/rules/core/dice";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { rulesWith } from "../support/characters";
import { action, fighter, ScriptedFight } from "../support/scripted-fight";

const faces = (sides) => Array.from({ length: sides }, (_, index) => index + 1);
const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;

/** The total of every way that the dice can fall, without their bonus. */
const everyThrow = (dice) =>
  [dice, ...(dice.more ?? [])]
    .flatMap(({ count, sides, times = 1 }) => Array(count).fill(faces(sides).map((face) => face * times)))
    .reduce((totals, die) => totals.flatMap((total) => die.map((face) => total + face)), [0]);

/** Plays every reaction, every roll and every throw of the damage in the tracker. */
function played(attacker, attack, target, rules) {
  function started(reaction) {
    const fight = new ScriptedFight(attacker, target);
    fight.rules = rules;
    fight.react(attacker.name, attack, "normal", { reaction });
    if (fight.due().combatant.id === 1) fight.act(attacker.name, { target: 2 });
    fight.react(target.name, action(), "normal", { reaction: 12 }, { counts: 1000 });
    while (fight.due()?.step !== "land") {
      if (fight.due()) fight.act(attacker.name, { target: 2 });
      else fight.advance();
    }
    return fight;
  }
  const fight = started(7);
  const die = seededDie(1);
  const land = (rolls) =>
    decideLanding(fight.state, fight.of(attacker.name), {}, { rules, roll: rollerOf(rolls, die, {}) });
  const overEveryRoll = (measure) =>
    mean(
      faces(100).flatMap((roll) =>
        everyThrow(attack.damage).map((damage) =>
          mean((roll === 1 ? faces(100) : [undefined]).map((second) => measure(land({ roll, second, damage })))),
        ),
      ),
    );
  return {
    hits: expect.closeTo(
      overEveryRoll(({ level }) => Number(level >= 1)),
      8,
    ),
    damage: expect.closeTo(
      overEveryRoll(({ hit }) => hit?.damage ?? 0),
      8,
    ),
    counts: expect.closeTo(mean(everyThrow({ count: 2, sides: 6 }).map((dice) => started(dice).state.count)), 8),
  };
}

test("a plain blow has the odds that the book's formulas give", () => {
  const club = action({ name: "Mace (Club)", chance: 50, damage: readDice("10", "") });
  const [odds] = attackOdds(fighter("Al", { actions: [club] }), fighter("Bo", { def: 10, armour: 6 }), DEFAULT_RULES);
  // Against 40: 21 to 40 is SL 1 and does 5 - 6; 11 to 20 is SL 2 and does 10 - 6; 2 to 10 is SL 3 and does 15 - 6.
  const afterOne = mean(
    faces(100).map((second) => 5 * Math.max(3, Math.floor((110 - second) / 10) + DEFAULT_RULES.secondRollBonus) - 6),
  );
  const damage = (10 * 4 + 9 * 9 + afterOne) / 100;
  expect(odds).toEqual({
    name: "Mace (Club)",
    skill: "Mace",
    weapon: "Club",
    hits: 0.4,
    damage: expect.closeTo(damage, 8),
    counts: 7 + 10,
    damagePerCount: expect.closeTo(damage / 17, 8),
  });
});

const OGRE = fighter("Ogre", { def: 12, mdf: 25, pab: 1.5, mab: 2, armour: 3 });

test.each([
  ["a piercing arrow", { piercing: true, missile: true, spd: 31, damage: readDice("1d8+1d4x2+1", "") }, {}, {}],
  ["a mental strike", { kind: "mental strike", spd: 14, initBonus: 3, damageBonus: 2.5 }, {}, {}],
  ["a hopeless blow", { chance: 5 }, {}, {}],
  ["a wounded attacker", { chance: 260 }, { wounds: 25 }, {}],
  ["armour that counts before levels", {}, {}, { "Absorption applies": "before levels" }],
])("%s agrees with every roll put through the tracker", (_, figures, state, settings) => {
  const attack = action(figures);
  const attacker = fighter("Al", { ...state, actions: [attack] });
  const rules = rulesWith({}, settings);
  expect(rules.absorptionOrder === "before levels").toBe(Object.keys(settings).length > 0);
  expect(attackOdds(attacker, OGRE, rules)).toMatchObject([played(attacker, attack, OGRE, rules)]);
});

test("so does each of Kay's attacks, best first, and the target's wounds are left out", () => {
  const kay = fighterOf(evaluate(KAY, DEFAULT_RULES));
  const odds = attackOdds(kay, { ...OGRE, wounds: 30 }, DEFAULT_RULES);
  expect(odds.map(({ skill }) => skill).sort()).toEqual(["Fist", "Knife", "Sword"]);
  for (const row of odds) {
    const attack = kay.actions.find(({ name }) => name === row.skill);
    expect(row).toMatchObject(played(kay, attack, OGRE, DEFAULT_RULES));
  }
  const rates = odds.map(({ damagePerCount }) => damagePerCount);
  expect(rates).toEqual(rates.toSorted((first, second) => second - first));
});

test("dice with too many totals are refused", () => {
  const giant = fighter("Giant", { actions: [action({ damage: readDice("100d1000", "") })] });
  expect(() => attackOdds(giant, OGRE, DEFAULT_RULES)).toThrow("too many for exact odds");
});
