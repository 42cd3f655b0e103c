import { awardPoints } from "../../src/actions/campaign/awards";
import { handItem, handMoney } from "../../src/actions/campaign/handouts";
import { endEvening, readEveningNumber, rollEvening } from "../../src/actions/character/experience";
import { makeChange } from "../../src/actions/character/improve";
import { copyForPlayer } from "../../src/actions/export/sharing";
import { carryOver } from "../../src/actions/fight/carry-over";
import { startFight } from "../../src/actions/fight/encounters";
import { appendEvent, openFight } from "../../src/actions/fight/fights";
import { addPackage, applyPackage } from "../../src/actions/packages/packages";
import { typedChanges } from "../../src/character/record/ledger";
import { LIMITS } from "../../src/input/limits";
import { seededDie } from "../../src/rules/core/dice";
import { characterLayoutOf } from "../../src/sheets/character/layout";
import { contains, indices } from "../../src/sheets/core/cells";
import { takeSnapshot } from "../../src/workbook/snapshot";
import { undoLast } from "../../src/workbook/undo/undo";
import { ordinary, skill } from "../support/characters";
import { HOSTS, tableWith } from "../support/table";

const PAT = ordinary({ inPlay: true, purse: 100, skills: [skill("Sword", "PCF", 5)] });
const PAIR = [PAT, { ...PAT, name: "Bo" }];
const read = async ({ workbook }, sheet) =>
  (await takeSnapshot(workbook, { sheets: [sheet] })).character(sheet).evaluated;
const linesOn = async (table, sheet) =>
  ((await read(table, sheet)).character.history ?? []).map(({ skill, from, to, cause }) => [skill, from, to, cause]);
const earnings = (lines) =>
  indices(0, lines).map((from) => ({ when: "2026-03-01", skill: "Purse", from, to: from + 1 }));
const rolled = ({ workbook }) => rollEvening(workbook, ["Pat", "Bo"], () => undefined, seededDie(1));

test("ending an evening enters what was typed and starts the next, and Undo takes back both", async () => {
  const table = await tableWith(PAIR);
  const { workbook } = table;
  (await table.character("Pat")).setSkill("Sword", "Rank", 10);
  await handMoney(workbook, "Pat", ["Bo"], 0.125);
  const evening = await rolled(table);
  const ending = () => endEvening(workbook, evening, { title: "The ford", gameDate: "3 Thaw" });
  expect(await ending()).toBe("Evening 1 ends: The ford (3 Thaw).");
  await expect(ending()).rejects.toThrow("Evening 1 has already ended.");
  expect(await linesOn(table, "Pat")).toEqual([
    ["Purse", 100, 99.875, "Given away"],
    ["Sword", 5, 10, "Typed on the sheet"],
  ]);
  expect(await linesOn(table, "Bo")).toEqual([["Purse", 100, 100.125, "From another character"]]);

  await undoLast(workbook);
  const { character, rules } = await read(table, "Pat");
  expect([character.history.length, typedChanges(character, rules).length]).toEqual([1, 1]);
  await ending();
  await handMoney(workbook, undefined, ["Bo"], 1);
  expect((await table.rowsUnder("Log", "When")).map(({ Evening }) => Evening)).toEqual([1, 1, 2]);
  for (const row of indices(7, 40)) table.type("Log", { row, column: 3 }, "A note of the GM's");
  expect(await readEveningNumber(workbook)).toBe(2);
});

test("awarded points and money are each spent in one step", async () => {
  const table = await tableWith(PAIR);
  const { workbook } = table;
  expect(await awardPoints(workbook, ["Pat", "Bo"], 4, "the ford")).toBe(
    "The GM awards 4 points each to Pat and Bo: the ford.",
  );
  // Rank 6 costs 8 in all, and rank 5 costs 6.
  await makeChange(workbook, "Pat", { kind: "rank", name: "Sword", rank: 6 });
  expect(await handItem(workbook, undefined, "Pat", { name: "Torch", quantity: 4 }, { price: 7.5 })).toBe(
    "The GM sells Torch × 4 to Pat for 30. Purses: Pat 100 to 70.",
  );
  await expect(handItem(workbook, "Pat", "Bo", { name: "Torch" }, { price: 101 })).rejects.toThrow("Bo has only 100.");
  await handItem(workbook, "Pat", "Bo", { name: "Torch" }, { price: 9 });
  expect(await linesOn(table, "Pat")).toEqual([
    ["Awarded points left", 0, 4, "Awarded: the ford"],
    ["Sword", 5, 6, "Bought for 2 awarded points"],
    ["Awarded points left", 4, 2, "Bought for 2 awarded points"],
    ["Purse", 100, 70, "Bought Torch × 4"],
    ["Purse", 70, 79, "Sold Torch"],
  ]);
  expect((await read(table, "Bo")).character).toMatchObject({
    purse: 91,
    awardedPoints: 4,
    equipment: [{ name: "Torch" }],
  });
});

test("a history that goes to a player names no other character, and no tab", async () => {
  const { workbook } = await tableWith([PAT, PAT, { ...PAT, name: "Vex", role: "NPC" }]);
  await workbook.write([{ type: "rename sheet", sheet: "Pat", to: "Traitor" }]);
  await handMoney(workbook, "Vex", ["Traitor"], 5);
  await handMoney(workbook, "Traitor", ["Vex"], 2);
  const guild = await addPackage(workbook, { name: "Guild", type: "professional", skills: [skill("Bow", "MCF", 2)] });
  await applyPackage(workbook, guild, "Traitor");
  const [{ history }] = (await copyForPlayer(workbook, "Traitor")).characters;
  expect([...new Set(history.map(({ cause }) => cause))]).toEqual([
    "From another character",
    "Given away",
    "Took Guild",
  ]);
});

test.each(HOSTS)("a long history is added to without being read or harmed, on the %s host", async (host) => {
  const table = await tableWith([{ ...PAT, purse: 300, history: earnings(300) }], host);
  const { workbook } = table;
  const reading = jest.spyOn(workbook, "read");
  const give = () => handMoney(workbook, undefined, ["Pat"], 1);
  await give();
  const requests = reading.mock.calls.flat(2).filter(({ sheet }) => sheet === "Pat");
  const { history } = characterLayoutOf(await table.cells("Pat"));
  const middle = { row: history.row + 150, column: 0 };
  expect(requests.map(({ areas }) => areas.some((part) => contains(part, middle)))).toEqual([false, false]);

  // The fourth needs new rows. After that, a note far below hides the history's end.
  for (let gift = 0; gift < 3; gift++) await give();
  await undoLast(workbook);
  await give();
  table.type("Pat", { row: history.row + history.rows + 60, column: 0 }, "A note");
  await give();
  expect((await linesOn(table, "Pat")).map(([, , to]) => to)).toEqual(indices(1, 305));
});

test("a fight starts and is carried over beside a long history, which stays whole", async () => {
  const table = await tableWith([{ ...PAT, purse: 300, history: earnings(300) }, PAIR[1]]);
  const { workbook } = table;
  const sides = [
    { sheet: "Pat", side: "Party", copies: 1 },
    { sheet: "Bo", side: "Foes", copies: 1 },
  ];
  await startFight(workbook, "Ford", sides);
  await appendEvent(workbook, await openFight(workbook, "Ford"), { type: "adjust", id: 1, changes: { wounds: 4 } });
  await carryOver(workbook, await openFight(workbook, "Ford"));
  expect((await read(table, "Pat")).character.wounds).toBe(4);
  expect((await linesOn(table, "Pat")).map(([, , to]) => to)).toEqual(indices(1, 300));
});

test("a full history does not stop play, and stays in order", async () => {
  const table = await tableWith([{ ...PAT, purse: 5000, history: earnings(LIMITS.history) }]);
  await handMoney(table.workbook, undefined, ["Pat"], 1);
  const lines = await linesOn(table, "Pat");
  expect(lines.map(([, , to]) => to)).toEqual(indices(2501, 2501));
});
