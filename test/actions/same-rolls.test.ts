import { harmEach } from "../../src/actions/character/health";
import { rollCheck, rollGroup } from "../../src/actions/character/rolls";
import { alreadyFightingWarnings, usualSide } from "../../src/actions/fight/entry-checks";
import { carryOver } from "../../src/actions/fight/carry-over";
import { encounterOf, joinFight, startFight } from "../../src/actions/fight/encounters";
import { appendEvent, openFight } from "../../src/actions/fight/fights";
import { readDice } from "../../src/rules/core/dice";
import { readTypedDice } from "../../src/rules/rolling/referee";
import { takeSnapshot } from "../../src/workbook/snapshot";
import { ordinary, skill } from "../support/characters";
import { action, fighter, ScriptedFight } from "../support/scripted-fight";
import { tableWith } from "../support/table";

const die = () => 50;
const characterOn = async ({ workbook }, sheet) =>
  (await takeSnapshot(workbook, { sheets: [sheet] })).character(sheet).character;

// Pat has 10 in every stat, and 8 wounds of 30, which cost 10 on every roll. The two ranks of 5 make PCF 4.
// Dummy has DEF 12.
const ROLLS = [
  { what: "Sword", weapon: "Sword", dice: "40", chance: 50 + 4 - 5 - 10, level: 0 },
  { what: "Sword", weapon: "Sword", dice: "01 65", chance: 39, level: 5 },
  { what: "Sword", weapon: "Sword", dice: "99", chance: 39, level: -2, miss: "Trip" },
  { what: "Sword", weapon: "Sword", situation: "Higher ground", dice: "24", chance: 49, level: 2 },
  { what: "Sword", weapon: "Sword", situation: "Off hand", modifiers: 30, dice: "12", chance: 49, level: 3 },
  { what: "Sword", weapon: "Sword", supports: ["S:Lunge"], dice: "45", chance: 45, level: 1 },
  { what: "Sword", weapon: "Sword", def: 12, dice: "28", chance: 27, level: 0 },
  { what: "Knife", weapon: "Knife", dice: "49", chance: 50 + 4 + 5 - 10, level: 1, piercing: 1 },
  { what: "PSI Attack", weapon: "PSI Attack", dice: "60", chance: 20 - 5 - 10, level: -1, miss: "Blowback" },
  { what: "History", dice: "75", chance: 10, level: -2, miss: "Inverted" },
];

const PAT = ordinary({
  wounds: 8,
  skills: [
    skill("Sword", "PCF", 5, { supports: ["S:Florentine"] }),
    skill("Knife", "PCF", 5),
    ...["S:Lunge", "S:Florentine"].map((name) => skill(name, "PCF", 2)),
    skill("PSI Attack", "SCF", 2),
    skill("History", "INF", 2),
  ],
  actions: ROLLS.map(({ what, weapon, situation, modifiers, supports, def, dice }) => {
    const [roll, secondRoll] = dice.split(" ").map(Number);
    return { skill: what, weapon, situation, modifiers, supports, targetDef: def, roll, secondRoll };
  }),
});

let table;
beforeAll(async () => {
  table = await tableWith([PAT, ordinary({ name: "Dummy", adjustments: { DEF: 12 } })]);
});

const missIn = (text) => /miss table, \d+: (\w+)/.exec(text)?.[1];

async function inTracker({ what, situation, modifiers, supports, def = 0 }, typed) {
  const [pat] = (await encounterOf(table.workbook, [{ sheet: "Pat", side: "Party", copies: 1 }])).fighters;
  const fight = new ScriptedFight(pat, fighter("Post", { def, htk: 900 }));
  if (situation) fight.apply({ type: "adjust", id: 1, changes: { situations: [situation] } });
  const chosen = pat.actions.find(({ name }) => name === (supports ? `${what} with ${supports}` : what));
  fight.begin("Pat", chosen, { target: 2, modifier: modifiers });
  fight.begin("Post", action({ kind: "skill", wsd: 500 }));
  fight.advance();
  const { level } = fight.land("Pat", { ...typed, miss: 50, save: 50 });
  return [Number(/Chance (-?\d+)/.exec(fight.told())[1]), level, missIn(fight.told())];
}

test.each(ROLLS.map((roll, index) => [roll, index]))(
  "card, roller, group roll and tracker agree on %j",
  async (roll, index) => {
    const { dice, chance, level, piercing = 0, miss, def, ...asked } = roll;
    const request = { ...asked, against: def && { sheet: "Dummy" } };
    const typed = readTypedDice(dice, "roll");
    const sheet = await table.character("Pat");
    const line = await rollCheck(table.workbook, "Pat", request, typed, die);
    const [group] = (await rollGroup(table.workbook, ["Pat"], request, new Map([["Pat", typed]]), die)).rolls;
    const expected = [chance, level + piercing, miss];
    expect({
      // A card shows piercing beside its SL, since a contest comes between them.
      card: [sheet.card(index, "FSC"), sheet.card(index, "SL"), sheet.card(index, "Damage").includes("+1 SL") ? 1 : 0],
      roller: [.../at (-?\d+) rolls .*?SL (-?\d+)/.exec(line).slice(1).map(Number), missIn(line)],
      group: [group.chance, group.level, missIn(group.consequences.join())],
      tracker: await inTracker(roll, typed),
    }).toEqual({ card: [chance, level, piercing], roller: expected, group: expected, tracker: expected });
  },
);

test("a wound calls for the same shock save under Health as in a fight", async () => {
  const { workbook } = table;
  const [dummy] = (await encounterOf(workbook, [{ sheet: "Dummy", side: "Foes", copies: 1 }])).fighters;
  const fight = new ScriptedFight(fighter("Ann"), dummy);
  fight.begin("Ann", action(), { target: 2 });
  fight.begin("Dummy", action({ kind: "skill", wsd: 500 }));
  fight.advance();
  fight.land("Ann", { roll: 40, shock: 8 }, { damage: 8 });
  expect(fight.told()).toMatch(/System shock at 10 .* is 0: dazed/);

  const damage = async (amount) =>
    (await harmEach(workbook, ["Dummy"], { kind: "Damage" }, readDice(amount, ""), die))[0];
  expect(await damage(7)).not.toMatch("shock");
  expect(await damage(1)).toMatch("passes a quarter of HTK: roll a system shock save");
  expect(await rollCheck(workbook, "Dummy", { what: "SYS save" }, { first: 8 }, die)).toMatch(/at 10 .*SL 0 .*dazed/);
  expect(await damage(22)).toMatch("they are down");
});

test("an untrained skill is ticked, and an opponent rolls once against a group", async () => {
  const group = await tableWith(["Ann", "Bo", "Cy"].map((name) => ordinary({ name })));
  const dice = [30, 5, 30, 90];
  const request = { what: "Stealth", modifiers: 60, against: { sheet: "Cy" }, answer: "Tracking" };
  const { rolls, summary } = await rollGroup(group.workbook, ["Ann", "Bo"], request, new Map(), () => dice.shift());
  expect([rolls.map(({ level }) => level), summary]).toEqual([
    [2, 2],
    "Cy's Tracking at 0 rolls 5: SL 0. Ann and Bo succeed.",
  ]);
  expect([(await characterOn(group, "Ann")).ticked, (await characterOn(group, "Cy")).ticked]).toEqual([
    ["Stealth"],
    ["Tracking"],
  ]);
});

test("nobody enters a second fight unasked, and someone left out of a carry-over follows later", async () => {
  const own = await tableWith([
    ordinary({ name: "Ann" }),
    ordinary({ name: "Bo" }),
    ordinary({ name: "Orc", role: "NPC" }),
  ]);
  const { workbook } = own;
  const [ann, bo] = ["Ann", "Bo"].map((sheet) => ({ sheet, side: "Party", copies: 1 }));
  const now = () => openFight(workbook, "Ford");
  await startFight(workbook, "Ford", [ann, { sheet: "Orc", side: "Others", copies: 2 }]);
  await appendEvent(workbook, await now(), { type: "adjust", id: 1, changes: { wounds: 47 } });
  expect(await alreadyFightingWarnings(workbook, [ann, bo])).toEqual([
    expect.stringMatching('Ann is still in "Ford", at HTK -17/30'),
  ]);

  const open = await now();
  expect([await usualSide(workbook, open, bo), await usualSide(workbook, open, { sheet: "Orc" })]).toEqual([
    "Party",
    "Others",
  ]);
  expect(await joinFight(workbook, open, bo)).toBe("Bo joins for Party.");
  expect(await alreadyFightingWarnings(workbook, [bo], "Ford")).toEqual([
    expect.stringMatching("would add a second copy"),
  ]);

  expect(await carryOver(workbook, await now(), [1])).toEqual([
    "Ann is left out. They can still be carried over later.",
    "Bo: no change.",
  ]);
  expect(await carryOver(workbook, await now())).toEqual(["Ann: Wounds 0 to 47."]);
  const reading = jest.spyOn(workbook, "read");
  expect(await alreadyFightingWarnings(workbook, [ann, bo])).toEqual([]);
  const requests = reading.mock.calls.flat(2).filter(({ sheet }) => sheet === "Ford");
  expect(requests.map(({ areas }) => areas.map(({ rows }) => rows))).toEqual([[1, 1]]);

  own.type("Ford", { row: 90, column: 0 }, "A close call");
  expect(await alreadyFightingWarnings(workbook, [ann, bo])).toEqual([]);
});
