import { KAY } from "../../src/character/library/characters";
import { outcomeOf } from "../../src/combat/turn-order";
import { seededDie } from "../../src/rules/dice";
import { appendEvent, carryOver, joinFight, openFight, startFight, stepFight } from "../../src/workbook/fights";
import { refreshRoster } from "../../src/workbook/roster";
import { ordinary } from "../support/characters";
import { plainEvent } from "../support/rehearsal";
import { HOSTS, openTable, tableWith } from "../support/table";

async function fightOn(host, copies = 1) {
  const table = await tableWith([KAY, ordinary()], host);
  await startFight(table.workbook, "Ford", [
    { sheet: "Kay", side: "Party", copies: 1 },
    { sheet: "Pat", side: "Foes", copies },
  ]);
  return table;
}

async function play({ workbook }, die, most = 300) {
  let open = await openFight(workbook, "Ford");
  for (let step = 0; step < most && !outcomeOf(open.fight); step++) {
    await appendEvent(workbook, open, plainEvent(open.fight, die), ["A step.", "Its working."]);
    open = await openFight(workbook, "Ford");
  }
  return open;
}

describe.each(HOSTS)("on the %s host", (host) => {
  test("a fight is played to its end, reopened midway, and carried over once", async () => {
    const die = seededDie(3);
    const first = await fightOn(host);
    await refreshRoster(first.workbook);
    const midway = await play(first, die, 7);
    first.tab("Ford").insertRowsBefore(8, 2);
    first.tab("Pat").setName("Renamed");
    await first.grid.settle();

    const table = openTable(host, {}, first.grid.sheets.save());
    expect((await openFight(table.workbook, "Ford")).fight).toEqual(midway.fight);
    const end = await play(table, die);
    expect(outcomeOf(end.fight)).toEqual({ winner: "Party" });

    await carryOver(table.workbook, end);
    await expect(carryOver(table.workbook, await openFight(table.workbook, "Ford"))).rejects.toThrow("finished");
    const damageTo = (id) =>
      end.done.reduce((total, { entry: { hit } }) => total + (hit?.target === id ? hit.damage : 0), 0);
    expect((await table.rowsUnder("Roster", "Character")).map((row) => row["HTK left"])).toEqual([
      39 - damageTo(1),
      30 - damageTo(2),
    ]);
  });

  test("the log steps back and forward, takes newcomers, and never overwrites a co-author", async () => {
    const table = await fightOn(host, 2);
    const { workbook } = table;
    const now = () => openFight(workbook, "Ford");
    const before = await play(table, seededDie(1), 4);
    const after = await play(table, seededDie(2), 1);
    await expect(appendEvent(workbook, before, { type: "leave", id: 1 }, ["Late."])).rejects.toThrow("has moved on");

    await stepFight(workbook, after, "back");
    expect((await now()).fight).toEqual(before.fight);
    await stepFight(workbook, await now(), "forward");
    expect((await now()).fight).toEqual(after.fight);

    await joinFight(workbook, await now(), { sheet: "Pat", side: "Foes", copies: 2 });
    expect((await now()).fight.combatants.map(({ fighter }) => fighter.name)).toEqual([
      "Kay",
      "Pat 1",
      "Pat 2",
      "Pat 3",
      "Pat 4",
    ]);
    await expect(joinFight(workbook, await now(), { sheet: "Pat", side: "Foes", copies: 36 })).rejects.toThrow(
      "the limit is 40",
    );

    table.tab("Ford").deleteRows(5, 1);
    await expect(now()).rejects.toThrow('Entry 2 of "Ford" is missing');
  });
});
