import fc from "fast-check";
import { refreshRoster } from "../../src/actions/campaign/roster";
import { addCharacters } from "../../src/actions/character/characters";
import { encounterOf, startFight } from "../../src/actions/fight/encounters";
import { openFight } from "../../src/actions/fight/fights";
import { applyEvent } from "../../src/combat/events/apply-event";
import { newFight } from "../../src/combat/state/fight";
import { advanceTo, decisionDue, nextCount } from "../../src/combat/state/turn-order";
import { byOrders } from "../../src/combat/steps/orders";
import { diceText, seededDie } from "../../src/rules/core/dice";
import { explainCell } from "../../src/sheets/character/explain-cell";
import { beside, locate } from "../../src/sheets/core/cells";
import { takeSnapshot } from "../../src/workbook/snapshot";
import { anyAttacker, ordinary, skill } from "../support/characters";
import { action, fighter } from "../support/scripted-fight";
import { rulesTable, tableWith } from "../support/table";

/** Plays by orders, as the tracker's Run and the simulator do, until the first blow at a post that has no defence. */
function firstBlow(attacker, rules) {
  const fight = newFight();
  applyEvent(fight, { type: "join", id: 1, side: "A", fighter: attacker });
  applyEvent(fight, { type: "join", id: 2, side: "B", fighter: fighter("Post", { actions: [action({ wsd: 900 })] }) });
  const lines = [];
  const referee = { rules, roll: (_, { sides }) => (sides === 100 ? 50 : 7), tell: (line) => lines.push(line) };
  for (;;) {
    const due = decisionDue(fight);
    const event = due ? byOrders(fight, due, referee, seededDie(1)) : advanceTo(fight, nextCount(fight), rules);
    if (event.type === "land") return Number(/chance (-?\d+)/i.exec(lines.join("\n"))[1]);
    applyEvent(fight, event);
  }
}

function figuresIn(attacker, rules) {
  const { name, spd, wsd, damage, damageBonus } = attacker.actions[0];
  const text = diceText({ ...damage, bonus: damage.bonus + damageBonus });
  return { name, chance: firstBlow(attacker, rules), spd, damage: text, wsd };
}

const HOUSE_RULES = {
  "Quick skills add chance": "yes",
  "Tertiaries add speed": "yes",
  "Half ranks in speed": "round down",
  "Chance lost for each encumbrance level": 5,
  "Each quarter wounded or exhausted": -7,
  Knife: "3d4+1",
  Dodge: "KIF",
};

test.each([
  ["the standard rules", {}, 1],
  ["house rules, and edited tables", HOUSE_RULES, 2],
])("card, explanation, roster, tracker and simulator agree under %s", async (_, edits, seed) => {
  const characters = fc
    .sample(anyAttacker, { numRuns: Number(process.env.RUNS ?? 6), seed })
    .map((character, index) => ({ ...character, name: `Pat ${index}` }));
  const table = await rulesTable();
  const { workbook } = table;
  for (const [label, value] of Object.entries(edits))
    await table.setBeside({ Knife: "Equipment", Dodge: "Skill list" }[label] ?? "Rules", label, value);
  await addCharacters(workbook, characters);
  await refreshRoster(workbook);

  const entrants = characters.map(({ name }, index) => ({ sheet: name, side: index ? "Foes" : "Party", copies: 1 }));
  const tracker = (await openFight(workbook, await startFight(workbook, "Fight", entrants))).fight;
  const simulator = await encounterOf(workbook, entrants);
  const roster = await table.rowsUnder("Roster", "Character");
  const snapshot = await takeSnapshot(workbook, { kinds: ["character"] });

  for (const [index, { name }] of characters.entries()) {
    const view = await table.character(name);
    const sheet = snapshot.character(name);
    const explained = (header) => explainCell(sheet, sheet.evaluated, view.cardCell(0, header)).working.value;
    const headers = ["FSC", "SPD", "INIT", "ACT", "THB"];
    expect(headers.map(explained)).toEqual(headers.map((header) => view.card(0, header)));

    const row = roster.find(({ Character }) => Character === name);
    const [damage] = view.card(0, "Damage").split(", ");
    const wsd = Number(/(\d+) counts/.exec(explainCell(sheet, sheet.evaluated, view.cardCell(0, "Damage")).note)[1]);
    const card = { chance: view.card(0, "FSC"), spd: view.card(0, "SPD"), damage, wsd };
    expect(row.FSC).toBe(card.chance);
    for (const attacker of [tracker.combatants[index].fighter, simulator.fighters[index]])
      expect(figuresIn(attacker, simulator.rules)).toEqual({ ...card, name: row["Main attack"] });
  }
});

test("a card follows the tables after the import, until the character's own cell says otherwise", async () => {
  const sword = { skills: [skill("Sword", undefined, 5)], actions: [{ skill: "Sword", weapon: "Sword" }] };
  const table = await tableWith([ordinary({ ...sword, equipment: [{ name: "Sword" }] })]);
  await table.setBeside("Equipment", "Sword", "5d6");
  table.type("Skill list", beside(locate(await table.cells("Skill list"), "Sword", { columns: 1 })), "KIF");
  const pat = await table.character("Pat");
  expect([pat.card(0, "Damage"), pat.figure("KIF"), pat.figure("PCF")]).toEqual(["5d6+3", 2, 0]);
  expect(await table.formulaResult('=BT.STAT("KIF",bt_Pat_Stats,bt_Pat_Skills,bt_Rules)')).toEqual([[2]]);

  table.type("Pat", pat.itemCell("Sword", "Damage"), "1d8");
  expect((await table.character("Pat")).card(0, "Damage")).toBe("1d8+3");
});
