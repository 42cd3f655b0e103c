import { readXlsx } from "../../playground/xlsx/read";
import { readBestiary } from "../../src/actions/campaign/foes";
import { readMembers } from "../../src/actions/campaign/members";
import { openFight } from "../../src/actions/fight/fights";
import { importAll } from "../../src/actions/import/importing";
import { mergeIntoCampaign } from "../../src/actions/import/campaign-merge";
import { checkWorkbook } from "../../src/actions/maintenance/check";
import { comparedPackages } from "../../src/actions/packages/comparison";
import { upgradeWorkbook } from "../../src/actions/upgrade/upgrade";
import { summarisePackage } from "../../src/character/packages/packages";
import { decodeFile, importFiles } from "../../src/formats/import";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { beside, formatAt, locate, valueAt } from "../../src/sheets/core/cells";
import { markerOn } from "../../src/sheets/core/descriptor";
import { takeSnapshot } from "../../src/workbook/snapshot";
import { fixture } from "../support/fixtures";
import { HOSTS, openTable, releasedTable } from "../support/table";

// The fixtures of versions 2 and 3 hold the same campaign. The later one adds the fields that are new in it.

const read = (name, version = 2) => importFiles([decodeFile(name, fixture(name, version))], DEFAULT_RULES);

const PAT = {
  wounds: 15,
  purse: 7,
  skills: [{ name: "Sword", rank: 5.1 }],
  equipment: [{ name: "Torch", weight: 1, quantity: 3 }],
  history: [{ skill: "Sword", from: 5, to: 5.1 }],
};

async function expectWhole(table) {
  const { workbook } = table;
  const kay = await table.character("Kay");
  expect([kay.status, kay.figure("END"), kay.figure("Stat pool"), kay.result("Sword")]).toEqual(["", 83, 120, 99]);
  const snapshot = await takeSnapshot(workbook, { kinds: ["character"] });
  expect(snapshot.character("Pat").character).toMatchObject(PAT);
  expect(snapshot.character("Kay").character.ticked).toEqual(["Sword"]);
  expect(await table.rowsUnder("Roster", "Character")).toMatchObject([
    { Character: "Kay", HTK: 39 },
    { Character: "Pat", "HTK left": 15, Penalty: -20, Group: "Town", Notes: "Owes 5 gold" },
  ]);
  expect(await readMembers(workbook)).toMatchObject([{ status: "active" }, { group: "Town", status: "away" }]);
  expect((await table.rowsUnder("Party", "Character"))[0]).toMatchObject({ Awareness: 38 });
  expect(await table.rowsUnder("Log", "When")).toMatchObject([{ Who: "Kay" }, { Who: "Pat" }]);
  const design = await table.cells("Town guard");
  expect(valueAt(design, beside(locate(design, "Cost in skill points")))).toBe(19);
  expect(await comparedPackages(workbook)).toEqual(["Town guard", "Wizard"]);
  expect((await readBestiary(workbook)).foes).toHaveLength(12);
  const { fight, length } = await openFight(workbook, "Ford");
  expect([length, fight.count, fight.combatants.map(({ wounds }) => wounds)]).toEqual([
    103,
    35,
    [47, 22, 25, 0, 31, 7, 0],
  ]);
}

async function expectCurrent(table) {
  await expectWhole(table);
  expect(await table.rowsUnder("Roster", "Character")).toMatchObject([{}, { Attendance: "away" }]);
  const { loaded } = await takeSnapshot(table.workbook, { all: true, formats: true });
  const showingMarker = loaded.filter((sheet) => markerOn(sheet) && formatAt(sheet, { row: 1, column: 0 }) !== ";;;");
  expect(showingMarker.map(({ name }) => name)).toEqual([]);
  expect(await checkWorkbook(table.workbook)).toEqual({ findings: [], unchecked: [] });
}

async function expectWholeAndUpgraded(table) {
  await expectWhole(table);
  expect(await upgradeWorkbook(table.workbook)).toMatchObject({ warnings: [], changed: [] });
  await expectCurrent(table);
  expect((await table.cells("Sheet1")).values).toEqual([[99]]);
  expect(await table.formulaResult('=VLOOKUP("If left blank",bt_Foes,8,FALSE)')).toEqual([[20]]);
}

test.each(HOSTS)("what the playground stored opens whole and upgrades, on the %s host", async (host) => {
  await expectWholeAndUpgraded(await releasedTable(2, host));
});

test("its .xlsx file opens whole and upgrades", async () => {
  const { data } = await readXlsx(new Uint8Array(fixture("campaign.xlsx", 2)));
  await expectWholeAndUpgraded(openTable("playground", {}, data));
});

test("its campaign file opens whole", async () => {
  const table = openTable("Excel");
  await importAll(table.workbook, [read("campaign.json")]);
  await expectCurrent(table);
});

test("its character and package files hold what they held", () => {
  expect(read("character.json")).toMatchObject({ character: PAT, warnings: [] });
  expect(summarisePackage(read("skill-package.json").skillPackage, DEFAULT_RULES)).toMatchObject({
    total: 25,
    cost: 19,
  });
});

describe("version 3", () => {
  const NEW_IN_PAT = { awardedPoints: 3, history: [{ skill: "Sword", cause: "Experience" }] };
  const NEW_IN_GUARD = {
    description: "Keeps the gate.",
    requirements: [{ name: "STR", level: 12 }],
    offeredIn: ["high fantasy"],
  };

  test.each([
    ["what the playground stored", () => releasedTable(3)],
    [
      "its .xlsx file",
      async () => openTable("Excel", {}, (await readXlsx(new Uint8Array(fixture("campaign.xlsx", 3)))).data),
    ],
  ])("%s opens whole", async (_, open) => {
    const table = await open();
    await expectCurrent(table);
    const snapshot = await takeSnapshot(table.workbook, { sheets: ["Pat"] });
    expect(snapshot.character("Pat").character).toMatchObject(NEW_IN_PAT);
    expect((await table.cells("Sheet1")).values).toEqual([[99]]);
  });

  test("its files hold what they held", () => {
    const { campaign } = read("campaign.json", 3);
    expect(campaign).toMatchObject({
      characters: [{ name: "Kay" }, NEW_IN_PAT],
      packages: [NEW_IN_GUARD, { name: "Wizard", gmOnly: true }],
    });
    expect(read("character.json", 3).character).toMatchObject({ ...PAT, ...NEW_IN_PAT });
    expect(read("skill-package.json", 3).skillPackage).toMatchObject(NEW_IN_GUARD);
  });

  test("a player's copy still remembers what it was made from", () => {
    const { campaign } = read("campaign.json", 3);
    const copy = read("player-copy.json", 3);
    campaign.characters[1].purse = 7 + 50;
    copy.campaign.characters[0].purse = 7 - 2;
    expect(mergeIntoCampaign(campaign, [copy], {}).campaign.characters[1].purse).toBe(55);
  });
});
