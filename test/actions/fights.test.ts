import { addSampleFoes } from "../../src/actions/campaign/foes";
import { refreshRoster } from "../../src/actions/campaign/roster";
import { exportFile } from "../../src/actions/export/exporting";
import { carryOver } from "../../src/actions/fight/carry-over";
import { encounterOf, joinFight, startFight } from "../../src/actions/fight/encounters";
import { appendEvent, giveOrders, openFight, runFight, stepFight } from "../../src/actions/fight/fights";
import { importAll } from "../../src/actions/import/importing";
import { checkWorkbook } from "../../src/actions/maintenance/check";
import { KAY } from "../../src/character/library/characters";
import { combatantOf } from "../../src/combat/state/fight";
import { outcomeOf } from "../../src/combat/state/turn-order";
import { decideAdjustment } from "../../src/combat/steps/adjusting";
import { importFiles } from "../../src/formats/import";
import { seededDie } from "../../src/rules/core/dice";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { readCharacterSheet } from "../../src/sheets/character/read";
import { locate } from "../../src/sheets/core/cells";
import { ordinary } from "../support/characters";
import { plainEvent } from "../support/scripted-fight";
import { HOSTS, openTable, storedTable, tableWith } from "../support/table";

const fightOn = (host, copies = 1) =>
  storedTable(["fight at the ford", copies], () => startedOn("playground", copies), host);

async function startedOn(host, copies = 1) {
  const table = await tableWith([KAY, ordinary()], host);
  await startFight(table.workbook, "Ford", [
    { sheet: "Kay", side: "Party", copies: 1 },
    { sheet: "Pat", side: "Foes", copies },
  ]);
  return table;
}

const now = ({ workbook }, sheet = "Ford") => openFight(workbook, sheet);
const namesIn = async (table) => (await now(table)).fight.combatants.map(({ fighter }) => fighter.name);
const onSheet = async (table, name) => readCharacterSheet(await table.cells(name)).character;
const add = async (table, entrant) =>
  joinFight(table.workbook, await now(table), { side: "Foes", copies: 1, ...entrant });
const finish = async (table, sheet?) => carryOver(table.workbook, await now(table, sheet));

async function adjust(table, id, changes, sheet?) {
  const open = await now(table, sheet);
  await appendEvent(table.workbook, open, decideAdjustment(combatantOf(open.fight, id), changes));
}

async function play(table, die, most) {
  for (let step = 0; step < most; step++) {
    const open = await now(table);
    await appendEvent(table.workbook, open, plainEvent(open.fight, die), ["Its working.", "More."]);
  }
  return now(table);
}

describe.each(HOSTS)("on the %s host", (host) => {
  test("a fight is played to its end, reopened midway, and carried over once", async () => {
    const die = seededDie(3);
    const first = await startedOn(host);
    await refreshRoster(first.workbook);
    const midway = await play(first, die, 5);
    first.tab("Ford").insertRowsBefore(locate(await first.cells("Ford"), "Entry").row + 4, 2);
    first.tab("Pat").setName("Renamed");
    await first.grid.settle();

    const table = openTable(host, {}, first.grid.sheets.save());
    expect((await now(table)).fight).toEqual(midway.fight);
    await giveOrders(table.workbook, midway, [1], { onOrders: true });
    await runFight(table.workbook, await now(table), die);
    const end = await now(table);
    expect(outcomeOf(end.fight)).toEqual({ winner: "Party" });

    await carryOver(table.workbook, end);
    await expect(finish(table)).rejects.toThrow("finished");
    await expect(runFight(table.workbook, await now(table))).rejects.toThrow("finished");
    const damageTo = (id) =>
      end.done.reduce((total, { entry: { hit } }) => total + (hit?.target === id ? hit.damage : 0), 0);
    expect((await table.rowsUnder("Roster", "Character")).map((row) => row["HTK left"])).toEqual([
      39 - damageTo(1),
      30 - damageTo(2),
    ]);
    expect((await onSheet(table, "Kay")).ticked).toContain("Sword");
    expect(await table.rowsUnder("Log", "When")).toMatchObject([
      { Evening: 1, Who: "Kay and Pat", "What happened": expect.stringMatching(/^Ford is carried over\.\nKay: /) },
    ]);
  });

  test("the log steps back and forward, takes newcomers, and never overwrites a co-author", async () => {
    const table = await fightOn(host, 2);
    const { workbook } = table;
    await expect(stepFight(workbook, await now(table), "back")).rejects.toThrow("nothing to step back to");
    const before = await play(table, seededDie(1), 2);
    const after = await play(table, seededDie(2), 1);
    await expect(appendEvent(workbook, before, { type: "leave", id: 1 })).rejects.toThrow("has moved on");

    await stepFight(workbook, after, "back");
    expect((await now(table)).fight).toEqual(before.fight);
    await stepFight(workbook, await now(table), "forward");
    expect((await now(table)).fight).toEqual(after.fight);

    await add(table, { sheet: "Pat", copies: 2 });
    expect(await namesIn(table)).toEqual(["Kay", "Pat 1", "Pat 2", "Pat 3", "Pat 4"]);
    await expect(add(table, { sheet: "Pat", copies: 36 })).rejects.toThrow("the limit is 40");

    await add(table, { sheet: "Pat", copies: 35 });
    const sheet = await table.cells("Ford");
    expect(sheet.values.slice(42, 45).map(([first]) => first)).toEqual([
      "Pat 39",
      "Latest first",
      expect.stringMatching("Pat 39 joins"),
    ]);
    table.tab("Ford").deleteRows(locate(sheet, "Entry").row + 2, 1);
    await expect(now(table)).rejects.toThrow('Entry 2 of "Ford" is missing');
  });
});

describe("carrying over", () => {
  test("one more of a template is numbered, and carries nothing", async () => {
    const table = await fightOn("playground", 3);
    await add(table, { sheet: "Pat" });
    await adjust(table, 5, { wounds: 30 });
    expect((await namesIn(table)).at(-1)).toBe("Pat 4");
    expect(await finish(table)).toEqual(["Kay: no change."]);
    expect((await onSheet(table, "Pat")).wounds ?? 0).toBe(0);
  });

  test("someone who leaves returns hurt, and all of it carries, with the MEN that the GM set", async () => {
    const table = await fightOn("playground");
    await adjust(table, 1, { wounds: 9 });
    await appendEvent(table.workbook, await now(table), { type: "leave", id: 1 });
    await add(table, { sheet: "Kay", side: "Party" });
    expect(combatantOf((await now(table)).fight, 1).wounds).toBe(9);
    await adjust(table, 1, { wounds: 14, menSpent: 45 });
    await finish(table);
    expect(await onSheet(table, "Kay")).toMatchObject({ wounds: 14, menSpent: 45, mext: 4 });
  });

  test.each([
    ["deleted", (table) => table.grid.sheets.deleteSheet(table.tab("Pat")), /Pat is left out.*gone/],
    ["spoilt", async (table) => (await table.character("Pat")).setStat("STR", "lots"), /Pat is left out.*STR/],
    [
      "spoilt in its wounds",
      async (table) => (await table.character("Pat")).setStat("Wounds", "2x"),
      /Pat is left out.*2x/,
    ],
  ])("a sheet that is %s is named, and the others carry over", async (_, harm, report) => {
    const table = await fightOn("playground");
    for (const id of [1, 2]) await adjust(table, id, { wounds: 7 });
    await harm(table);
    await table.grid.settle();
    expect(await finish(table)).toEqual([expect.stringMatching(/^Kay: Wounds 0 to 7/), expect.stringMatching(report)]);
    expect((await onSheet(table, "Kay")).wounds).toBe(7);
    expect(JSON.stringify(await checkWorkbook(table.workbook))).not.toMatch("Ford");
  });

  test("someone who was left out is carried over once their sheet is mended, and nobody else again", async () => {
    const table = await fightOn("playground");
    for (const id of [1, 2]) await adjust(table, id, { wounds: 7 });
    const pat = await table.character("Pat");
    pat.setStat("STR", "lots");
    await table.grid.settle();
    await finish(table);
    pat.setStat("STR", 10);
    await table.grid.settle();
    expect(await finish(table)).toEqual(["Pat: Wounds 0 to 7."]);
    await expect(finish(table)).rejects.toThrow("finished");
  });

  test("is safe to repeat after half an undo, and from a copy of the tab", async () => {
    const table = await fightOn("playground");
    await adjust(table, 1, { wounds: 24, endSpent: 12 });
    table.grid.sheets.duplicateSheet(table.tab("Ford")).setName("Copy");
    await finish(table);
    (await table.character("Kay")).setStat("Wounds", 20);
    table.tab("Ford").deleteRows((await table.cells("Ford")).values.length - 1, 1);
    await table.grid.settle();

    expect(await finish(table)).toContain("Kay: carried over already.");
    await adjust(table, 1, { wounds: 27 }, "Copy");
    await finish(table, "Copy");
    expect(await onSheet(table, "Kay")).toMatchObject({ wounds: 20 + 3, endSpent: 12, ext: 1 });
  });
});

test("a played fight passes Check workbook, and goes through a campaign file with nothing left out", async () => {
  const table = await fightOn("playground", 2);
  await add(table, { sheet: "Pat", copies: 20 });
  await giveOrders(table.workbook, await now(table), [1], { onOrders: true });
  await runFight(table.workbook, await now(table), seededDie(5));
  for (const id of [4, 5, 6]) await appendEvent(table.workbook, await now(table), { type: "leave", id });
  await table.grid.settle();
  expect((await checkWorkbook(table.workbook)).findings).toEqual([]);
  const { text, leftOut } = await exportFile(table.workbook);
  expect(leftOut).toEqual([]);

  const other = openTable();
  await importAll(other.workbook, [importFiles([{ name: "campaign.json", text }], DEFAULT_RULES)], {});
  expect((await now(other)).fight).toEqual((await now(table)).fight);
  expect(await finish(other)).toEqual([expect.stringMatching(/^Kay: /)]);
});

test("a row of the Foes sheet enters a fight and the odds in any number", async () => {
  const table = await tableWith([KAY, ordinary({ name: "Wolf" })]);
  await addSampleFoes(table.workbook);
  const entrants = [
    { sheet: "Kay", side: "Party", copies: 1 },
    { foe: "wolf", side: "Foes", copies: 2, ambush: true },
  ];
  await startFight(table.workbook, "Ford", entrants);
  await add(table, { foe: "Wolf" });
  expect(await namesIn(table)).toEqual(["Kay", "Wolf 1", "Wolf 2", "Wolf 3"]);
  const [row] = (await table.rowsUnder("Foes", "Foe")).filter(({ Foe }) => Foe === "Wolf");
  const [kay, wolf] = (await now(table)).fight.combatants;
  expect([kay.onOrders, wolf]).toMatchObject([false, { onOrders: true, carries: false, fighter: { htk: row.HTK } }]);
  expect(wolf.presets).toEqual([wolf.fighter.actions[0].name]);
  expect((await encounterOf(table.workbook, entrants)).sides.map(({ fighters }) => fighters.length)).toEqual([1, 2]);
  await add(table, { sheet: "Wolf", side: "Party" });
  expect((await now(table)).fight.combatants.at(-1)).toMatchObject({ carries: true, fighter: { name: "Wolf" } });
  await expect(add(table, { foe: "Dragonne" })).rejects.toThrow('no usable row "Dragonne"');
});

test("a sheet with a row that cannot be read enters no fight and no odds", async () => {
  const table = await fightOn("playground");
  (await table.character("Kay")).setSkill("Sword", "Rank", "6x");
  await table.grid.settle();
  const entrants = ["Kay", "Pat"].map((sheet) => ({ sheet, side: sheet, copies: 1 }));
  const refusal = /Kay.*6x/;
  await expect(startFight(table.workbook, "Bridge", entrants)).rejects.toThrow(refusal);
  await expect(add(table, { sheet: "Kay" })).rejects.toThrow(refusal);
  await expect(encounterOf(table.workbook, entrants)).rejects.toThrow(refusal);
});
