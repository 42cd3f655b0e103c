import { handItem, handMoney } from "../../src/actions/campaign/handouts";
import { endEvening, putInPlay, rollEvening, rollExperience, setTick } from "../../src/actions/character/experience";
import { harmEach, restParty } from "../../src/actions/character/health";
import { rollCheck, rollGroup } from "../../src/actions/character/rolls";
import { attacksOf } from "../../src/character/evaluate/usual-actions";
import { KAY } from "../../src/character/library/characters";
import { readDice, seededDie } from "../../src/rules/core/dice";
import { takeSnapshot } from "../../src/workbook/snapshot";
import { ordinary, skill } from "../support/characters";
import { HOSTS, tableWith } from "../support/table";

const die = seededDie(1);
const PAT = ordinary({ skills: [skill("Sword", "PCF", 5)] });
const characterOn = async ({ workbook }, sheet) =>
  (await takeSnapshot(workbook, { sheets: [sheet] })).character(sheet).character;
const logOf = async (table) => (await table.rowsUnder("Log", "When")).map((row) => [row.Who, row["What happened"]]);

test.each(HOSTS)("rolls, experience and rest change the sheet and are logged, on the %s host", async (host) => {
  const table = await tableWith([{ ...KAY, wounds: 12, endSpent: 30, ext: 20, metaExt: 2 }], host);
  const { workbook } = table;
  // Kay's save of 44 loses 10 for a quarter of wounds, and 20 for two of exhaustion.
  expect(await rollCheck(workbook, "Kay", { what: "SYS save", modifiers: 26 }, { first: 20 }, die)).toBe(
    "System shock save at 40 rolls 20: SL 1 (2 - 1 for wounds). No shock.",
  );
  expect((await workbook.outline()).activeSheet).toBe("Kay");

  await expect(rollExperience(workbook, "Kay", "Swimming", 60, die)).rejects.toThrow("still being built");
  await putInPlay(workbook, "Kay");
  // Swimming has rank 2 from a package alone: the target is 20 - 2 - 1.05.
  expect(await rollExperience(workbook, "Kay", "Swimming", 60, die)).toMatch(
    "60 against 17 succeeds. Rank 2 becomes 2.2.",
  );

  const rest = { kind: "sleep", hours: 3, meals: ["normal"], healingPoints: 8, healthSaves: 1 };
  expect(await restParty(workbook, ["Kay"], rest, die)).toEqual([
    "Kay: Wounds 12 to 6, END spent 30 to 0, EXT 20 to 4, M-EXT 2 to 1. Next Health save after 21 more hours.",
    expect.stringContaining("dazed for 30 minutes"),
  ]);
  const kay = await table.character("Kay");
  expect([kay.result("Swimming"), kay.figure("HTK left"), kay.figure("END left")]).toEqual([32, 33, 78]);
  expect((await table.rowsUnder("Log", "When")).map(({ Who }) => Who)).toEqual(["Kay", "Kay", "Kay"]);
});

test("an evening: a group's roll ticks skills, and their experience counts once", async () => {
  const table = await tableWith([PAT, { ...PAT, wounds: 15 }]);
  const { workbook } = table;
  const sheets = ["Pat", "Pat 2"];
  const typed = new Map(sheets.map((sheet) => [sheet, { first: 40 }]));
  expect((await rollGroup(workbook, sheets, { what: "Sword" }, typed, die)).summary).toBe("Pat succeeds.");
  await setTick(workbook, "Pat", "Stealth", true);

  const own = (name, rolled) => (rolled === "Stealth" ? 10 : { Pat: 95, "Pat 2": 49 }[name]);
  const before = await table.everythingTyped();
  const evening = await rollEvening(workbook, sheets, own, die);
  expect(await table.everythingTyped()).toEqual(before);
  expect(await endEvening(workbook, evening)).toBe("Evening 1 ends. 2 of 3 experience rolls succeed.");
  await expect(endEvening(workbook, evening)).rejects.toThrow("Sword has changed since it was rolled");

  const first = await characterOn(table, "Pat");
  const second = await characterOn(table, "Pat 2");
  const when = expect.stringMatching(/^\d{4}-\d\d-\d\d$/);
  const cause = "Experience, evening 1";
  expect(first.history).toEqual([
    { when, skill: "Sword", from: 5, to: 5.2, cause },
    { when, skill: "Stealth", from: 0, to: 0.1, cause },
  ]);
  expect(second.history).toEqual([{ when, skill: "Sword", from: 5, to: 5.01, cause }]);
  expect([first.ticked, second.ticked]).toEqual([undefined, undefined]);
  expect([...first.skills, ...second.skills].map(({ rank }) => rank)).toEqual([5.2, 0.1, 5.01]);
  expect(await logOf(table)).toEqual([
    [
      "Pat and Pat 2",
      // 1 - 0.48 × 0.68
      "Sword: Pat succeeds. The odds that someone would were 67.4%.\nPat at 52 rolls 40: SL 1.\nPat 2 at 32 rolls 40: SL 0.",
    ],
    ["Pat and Pat 2", expect.stringContaining("Pat 2, Sword: 49 against 50 misses. Rank 5 becomes 5.01.")],
  ]);
});

test("one character's bad cell does not hold up the others", async () => {
  const table = await tableWith(["Ann", "Bo"].map((name) => ({ ...PAT, name, wounds: 3 })));
  const { workbook } = table;
  (await table.character("Ann")).setStat("STR", "strong");
  const leftOut = expect.stringMatching(/^Ann is left out\..*STR/);
  const day = { kind: "rest", hours: 24, meals: [], healingPoints: 0, healthSaves: 0 };
  expect(await restParty(workbook, ["Ann", "Bo"], day, die)).toEqual([
    "Bo: Wounds 3 to 2. Made 1 of 1 Health save.",
    leftOut,
  ]);
  const damage = { kind: "Damage", mental: false, absorbed: false };
  expect(await harmEach(workbook, ["Ann", "Bo"], damage, readDice("5", ""), die)).toEqual([
    "Bo takes 5 damage: Wounds 2 to 7.",
    leftOut,
  ]);
  expect((await rollGroup(workbook, ["Ann", "Bo"], { what: "PER" }, new Map(), die)).rolls).toHaveLength(1);
  await expect(restParty(workbook, ["Ann"], day, die)).rejects.toThrow("Ann is left out");
});

test("items and money change hands, and nothing is made or lost", async () => {
  const table = await tableWith([
    ordinary({ name: "Ann", purse: 10, equipment: [{ name: "Arrow", weight: 0.1, quantity: 20 }] }),
    ordinary({ name: "Bo", purse: 0 }),
  ]);
  const { workbook } = table;
  expect(await handItem(workbook, "Ann", "Bo", { name: "Arrow", quantity: 5 })).toBe("Ann gives Arrow × 5 to Bo.");
  await handItem(workbook, undefined, "Bo", { name: "Arrow" });
  expect(await handMoney(workbook, undefined, ["Ann", "Bo"], 101)).toBe(
    "The GM gives 101 to Ann and Bo. Purses: Ann 10 to 61, Bo 0 to 50.",
  );
  await handMoney(workbook, "Ann", ["Ann", "Bo"], 20);
  await expect(handMoney(workbook, "Bo", [], 61)).rejects.toThrow("Bo has only 60.");
  await expect(handMoney(workbook, "Bo", ["Bo"], 1)).rejects.toThrow("someone else");
  await handMoney(workbook, "Bo", [], 60);
  expect(await characterOn(table, "Ann")).toMatchObject({ purse: 51, equipment: [{ quantity: 15 }] });
  expect(await characterOn(table, "Bo")).toMatchObject({ purse: 0, equipment: [{ weight: 0.1, quantity: 6 }] });
});

test("a weapon given away is no longer an attack, until it comes back", async () => {
  const { workbook } = await tableWith([KAY, PAT]);
  const mainAttack = async () =>
    attacksOf((await takeSnapshot(workbook, { sheets: ["Kay"] })).character("Kay").evaluated)[0].name;
  await handItem(workbook, "Kay", "Pat", { name: "Sword" });
  expect(await mainAttack()).toBe("Knife");
  await expect(handItem(workbook, "Kay", "Pat", { name: "Sword" })).rejects.toThrow("only 0");
  await handItem(workbook, "Pat", "Kay", { name: "Sword" });
  expect(await mainAttack()).toBe("Sword");
});

test("an action reads only the sheets that it needs", async () => {
  const { workbook } = await tableWith([PAT, KAY]);
  await rollCheck(workbook, "Pat", { what: "Sword" }, {}, die);
  const read = jest.spyOn(workbook, "read");
  await rollCheck(workbook, "Pat", { what: "Sword" }, {}, die);
  const sheets = read.mock.calls.flat(2).map((request) => request.sheet ?? request);
  expect(new Set(sheets)).toEqual(new Set(["Rules", "Skill list", "Equipment", "Pat", "Log"]));
});

test("a host that undoes only the last write cannot part a rank from its tick and history", async () => {
  const { workbook } = await tableWith([{ ...PAT, ticked: ["Sword"] }]);
  const write = jest.spyOn(workbook, "write");
  await endEvening(workbook, await rollEvening(workbook, ["Pat"], () => 60, die));
  const onSheet = write.mock.calls.flat(2).filter(({ type, sheet }) => type === "cells" && sheet === "Pat");
  expect(onSheet).toHaveLength(1);
  expect(onSheet[0].cells.flat()).toEqual(expect.arrayContaining([5.1, "", "Sword", 5]));
});
