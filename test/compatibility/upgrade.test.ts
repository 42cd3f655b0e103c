import { refreshRoster } from "../../src/actions/campaign/roster";
import { checkWorkbook } from "../../src/actions/maintenance/check";
import { deleteOldTabs } from "../../src/actions/upgrade/old-tabs";
import { previewUpgrade, upgradeWorkbook } from "../../src/actions/upgrade/upgrade";
import { area, formatAt, formula, formulasOn, locate, valueAt } from "../../src/sheets/core/cells";
import { contentOf } from "../../src/sheets/core/descriptor";
import { areaOfAddress, ref } from "../../src/sheets/core/references";
import { DESCRIPTORS } from "../../src/sheets/descriptors";
import { takeSnapshot } from "../../src/workbook/snapshot";
import { transact } from "../../src/workbook/transaction/draft";
import { undoLast } from "../../src/workbook/undo/undo";
import { NeedsUpgrade } from "../../src/workbook/workbook";
import { addSheet, put } from "../support/changes";
import { failAtEachSync, failAtEachWrite } from "../support/failing";
import { HOSTS, releasedTable, storedTable } from "../support/table";

const TABS = ["Sheet1", "Rules", "Kay", "Pat", "Roster", "Party", "Town guard", "Log", "Ford"];
const ranges = (name) => `bt_${name}_Stats,bt_${name}_Skills,bt_Rules`;

/** The first release's workbook, with formulas of the user's that go by its names. */
const openVersion1 = (host) => storedTable("release 1 with formulas", version1WithFormulas, host);

async function version1WithFormulas() {
  const table = await releasedTable(1);
  await table.grid.workbook.write([
    put("Sheet1", [[formula(`BT.FIGURES(${ranges("Kay")})`), null, null, formula(`BT.FIGURES(${ranges("Pat")})`)]]),
    put("Sheet1", [[formula(`BT.ACTION(bt_Kay_Stats,bt_Kay_Skills,"Sword")`)]], 0, 6),
    put(
      "Sheet1",
      [[formula('VLOOKUP("Strength (STR)",bt_Kay_Stats,2,FALSE)'), formula('VLOOKUP("Sword",bt_Kay_Skills,3,FALSE)')]],
      0,
      8,
    ),
  ]);
  return table;
}

/** An upgrade leaves a weapon's figures to its table, which the test of version 1 covers. */
const withoutGear = ({ equipment = [], ...character }) => ({ ...character, items: equipment.map(({ name }) => name) });

/** The tabs in sight, but for those split off the Rules sheet. */
async function tabsShown({ workbook }) {
  const { sheets } = await workbook.outline();
  return sheets.flatMap(({ name, isHidden }) => (isHidden || /^(Skill list|Equipment)/.test(name) ? [] : name));
}

/** What each sheet that people fill in holds, whatever its layout. */
async function inputsOf(workbook) {
  const snapshot = await takeSnapshot(workbook, { all: true, formats: true });
  const { settings } = snapshot.ruleBook;
  return {
    characters: ["Kay", "Pat"].map((name) => withoutGear(snapshot.character(name).character)),
    statPool: settings.find(([key]) => key === "Stat pool"),
    weapons: snapshot.rules.weapons.rows.map((weapon) => ({ ...weapon, weight: "new", price: "new" })),
    package: contentOf(DESCRIPTORS.package, snapshot.sheet("Town guard", "package")),
    party: contentOf(DESCRIPTORS.party, snapshot.sheet("Party", "party")),
    fight: contentOf(DESCRIPTORS.fight, snapshot.sheet("Ford", "fight")),
  };
}

async function expectUpgraded(table, figures, inputs) {
  expect(await tabsShown(table)).toEqual(TABS);
  expect((await table.cells("Sheet1")).values).toEqual(figures);
  expect(await inputsOf(table.workbook)).toMatchObject(inputs);
  expect((await takeSnapshot(table.workbook)).outdated).toEqual([]);
  expect(await checkWorkbook(table.workbook)).toEqual({ findings: [], unchecked: [] });
}

describe.each(HOSTS)("on the %s host", (host) => {
  test("it upgrades with equal figures and inputs, whichever write fails first", async () => {
    const table = await openVersion1(host);
    const figures = (await table.cells("Sheet1")).values;
    const inputs = await inputsOf(table.workbook);
    expect([figures[0][1], figures[0][8], figures[0][9]]).toEqual([15.5, 14, 6]);

    let report;
    const upgrade = async () => (report = await upgradeWorkbook(table.workbook));
    if (host === "Excel") await failAtEachSync(table, "upgrade", upgrade);
    else await failAtEachWrite(table, upgrade);

    expect(report.warnings).toEqual([]);
    await expectUpgraded(table, figures, inputs);
    await table.grid.workbook.write([
      put("Sheet1", [[formula('BT.GET(bt_Kay,"Sword")'), formula('BT.GET(bt_Pat,"HTK")')]], 0, 10),
    ]);
    expect((await table.cells("Sheet1")).values[0].slice(10)).toEqual([99, 30]);
  }, 600_000);
});

test("a failed upgrade leaves the old sheets calculating", async () => {
  const table = await openVersion1("playground");
  const before = await Promise.all(TABS.map(async (tab) => (await table.cells(tab)).values));
  const write = table.workbook.write.bind(table.workbook);
  let hasFailed = false;
  jest.spyOn(table.workbook, "write").mockImplementation(async (changes) => {
    await write(changes);
    if (hasFailed || !changes.some(({ type }) => type === "move sheet")) return;
    hasFailed = true;
    await table.grid.settle();
    throw new Error("The host failed.");
  });
  await expect(upgradeWorkbook(table.workbook)).rejects.toThrow("Nothing was changed");
  expect(await Promise.all(TABS.map(async (tab) => (await table.cells(tab)).values))).toEqual(before);
});

test("nothing is written to an old workbook, but beside its sheets where an action can", async () => {
  const { workbook, everythingTyped } = await openVersion1("playground");
  const before = await everythingTyped();
  const writeTo = (sheet) => transact(workbook, { anyLayout: true }, (draft) => draft.add([put(sheet, [[1]], 200)]));
  await expect(refreshRoster(workbook)).rejects.toBeInstanceOf(NeedsUpgrade);
  await expect(writeTo("Kay")).rejects.toBeInstanceOf(NeedsUpgrade);
  await previewUpgrade(workbook);
  expect(await everythingTyped()).toEqual(before);
  await writeTo("Sheet1");
});

test("every old tab is kept, hidden and as values, until one button deletes those that nothing reads", async () => {
  const table = await releasedTable(2, "Excel");
  table.host.spillsSeemTyped = true;
  await table.grid.workbook.write([
    put("Kay", [["Owes the ferryman", formula("SUM(B4:J4)")]], 2, 60),
    put("Sheet1", [[formula("Kay!BI3")]], 1),
  ]);
  const { sheets, warnings } = await upgradeWorkbook(table.workbook);
  expect(sheets).toEqual(expect.arrayContaining(["Kay", "Roster", "Party", "Foes", "Log", "Ford"]));
  expect(warnings).toEqual([expect.stringMatching(/^These keep reading an old tab.*: Sheet1!A2\.$/)]);
  const oldTabs = sheets.map((name) => `${name} (old)`);
  const hidden = async () => (await table.workbook.outline()).sheets.flatMap((tab) => (tab.isHidden ? tab.name : []));
  expect(await hidden()).toEqual(oldTabs);
  expect((await table.grid.workbook.read(oldTabs)).flatMap(formulasOn)).toEqual([]);
  const kay = await table.cells("Kay (old)");
  // Her nine stats come to 117.
  expect(kay.values[2].slice(60, 62)).toEqual(["Owes the ferryman", 117]);
  expect(kay.values.at(-1).join("\n")).toContain("BJ3 =SUM(B4:J4)");
  expect(await checkWorkbook(table.workbook)).toEqual({ findings: [], unchecked: [] });

  expect((await deleteOldTabs(table.workbook)).kept).toEqual([{ tab: "Kay (old)", readBy: "Sheet1!A2" }]);
  expect(await hidden()).toEqual(["Kay (old)"]);
  expect((await table.cells("Sheet1")).values).toEqual([[99], ["Owes the ferryman"]]);
});

// Kay has STR 14, CON 13 and HTK 39. Her first skills are Sword 6, with a chance of 99, Parry 5 and Knife 4.
test.each([
  [1, { str: "K21", htk: " Hits to kill", own: { row: 21, column: 10 } }],
  [2, { str: "B4", htk: "Hits to kill", own: { row: 3, column: 2 } }],
])("formulas that point into version %i by address give the same answers, and stay live", async (version, at) => {
  const table = await releasedTable(version);
  const old = await table.character("Kay");
  const sword = old.skillCell("Sword", "Rank");
  const chance = { row: sword.row, column: old.sheet.values[old.layout.skills.row].indexOf("Chance") };
  const { row, column } = locate(old.sheet, at.htk, { columns: 10 });
  const htk = { row, column: old.sheet.values[row].indexOf(39, column) };
  await table.grid.workbook.write([
    put("Kay", [[formula(`${at.str}-1`)]], at.own.row, at.own.column),
    addSheet("Mine"),
    { type: "add name", name: "Might", target: formula(ref(areaOfAddress(at.str), "Kay")) },
    put("Mine", [
      [
        `Kay!${at.str}`,
        "Might*2",
        `SUM(${ref(area(sword.row, sword.column, 3), "Kay")})`,
        ref(htk, "Kay"),
        '"Kay!A1"&Log!A1',
      ].map(formula),
    ]),
    put("Mine", [[formula('INDIRECT("Party!A1")')]], 1),
    put("Mine", [[formula(ref(chance, "Kay"))]], 0, 5),
  ]);
  const answers = async () => (await table.cells("Mine")).values[0];
  expect(await answers()).toEqual([14, 28, 15, 39, "Kay!A1Log", 99]);

  const preview = await previewUpgrade(table.workbook);
  const { warnings, changed } = await upgradeWorkbook(table.workbook);
  expect(preview.warnings).toEqual(warnings);
  expect(warnings).toEqual([
    expect.stringMatching(/old tab.*: Mine!E1\.$/),
    expect.stringMatching(/INDIRECT.*: Mine!A2\.$/),
  ]);
  expect(changed.filter((line) => line.startsWith("Mine"))).toEqual([]);
  expect(await answers()).toEqual([14, 28, 15, 39, "Kay!A1Log", 99]);
  const kay = await table.character("Kay");
  kay.setStat("STR", 16);
  kay.setSkill("Sword", "Rank", 7);
  const now = await table.character("Kay");
  // Her CON is still a formula: STR less 1.
  expect(valueAt(now.sheet, now.statCell("CON"))).toBe(15);
  expect([now.figure("HTK") > 39, now.result("Sword") > 99]).toEqual([true, true]);
  expect(await answers()).toEqual([16, 32, 16, now.figure("HTK"), "Kay!A1Log", now.result("Sword")]);
});

test("a GM's formulas on the roster, and those that read its results, stay live", async () => {
  const table = await releasedTable(2);
  const { column } = locate(await table.cells("Roster"), "Your own columns");
  await table.grid.workbook.write([
    put("Roster", [["Twice"], [null], [formula("B6*2")]], 3, column),
    put("Sheet1", [["Roster!B6", "SUM(Roster!B:B)", "Party!B6"].map(formula)]),
  ]);
  expect((await table.cells("Sheet1")).values).toEqual([[39, 54, 38]]);
  expect((await upgradeWorkbook(table.workbook)).warnings).toEqual([]);
  (await table.character("Kay")).setStat("Wounds", 9);
  expect((await table.cells("Sheet1")).values).toEqual([[30, 45, 38]]);
  expect((await table.rowsUnder("Roster", "Character"))[0].Twice).toBe(60);
});

test("the figures that change are listed", async () => {
  const table = await openVersion1("playground");
  const kay = await table.character("Kay");
  kay.addSkill({ Skill: "Power Blast", Factor: "SCF", Rank: 3 });
  table.type("Kay", kay.cardCell(4, "Skill used"), "Power Blast");
  table.type("Kay", kay.itemCell("Knife", "Weight (lb)"), "");
  table.type("Kay", kay.itemCell("", "Item"), "Rope");
  // The first release charged every card 1 END, and weighed only what was typed. The Equipment sheet has Rope at 10.
  expect((await upgradeWorkbook(table.workbook)).changed).toEqual([
    "Kay, Cost of the card Power Blast: was 1, now 4 MEN",
    "Kay, Pounds carried: was 25, now 36",
    "Roster, Main attack of Pat: was empty, now Fist",
    "Roster, FSC of Pat: was empty, now 15",
  ]);
});

test("the Party keeps the order of its rows, whatever the order of the tabs", async () => {
  const table = await openVersion1("playground");
  table.grid.sheets.moveSheet(table.tab("Pat"), 0);
  await upgradeWorkbook(table.workbook);
  expect((await table.rowsUnder("Party", "Character")).slice(0, 2)).toMatchObject([
    { Character: "Kay" },
    { Character: "Pat" },
  ]);
});

test("an upgrade is not reported as done while its results are on their way", async () => {
  const table = await releasedTable(2, "Excel");
  const write = table.workbook.write.bind(table.workbook);
  jest.spyOn(table.workbook, "write").mockImplementation(async (changes) => {
    await write(changes);
    table.host.functions = "busy";
  });
  expect((await upgradeWorkbook(table.workbook, undefined, 0)).changed).toBeUndefined();
});

test("an upgrade can be undone", async () => {
  const table = await releasedTable(2);
  const before = await table.everythingTyped();
  await upgradeWorkbook(table.workbook);
  await undoLast(table.workbook);
  expect(await table.everythingTyped()).toEqual(before);
  expect((await table.character("Kay")).result("Sword")).toBe(99);
});

test("renamed and copied tabs, and entries that cannot be used, come through", async () => {
  const table = await openVersion1("playground");
  const sword = locate(await table.cells("Kay"), "Sword", { row: 79, column: 9, columns: 1 });
  table.tab("Pat").setName("Pat O'Neil");
  table.grid.sheets.duplicateSheet(table.tab("Rules")).setName("Rules, last year");
  table.grid.sheets.duplicateSheet(table.tab("Kay")).setName("Kay's twin");
  table.type("Kay's twin", { ...sword, column: 11 }, "6x");
  const roster = await table.cells("Roster");
  const notes = locate(roster, "Notes");
  await table.grid.workbook.write([
    put("Roster", [["Share"], [0.25]], notes.row, notes.column + 1),
    { type: "style", sheet: "Roster", area: area(notes.row + 1, notes.column + 1), style: { numberFormat: "0%" } },
    put("Roster", [["Next week: the ford"]], 20),
  ]);
  const figures = (await table.cells("Sheet1")).values;
  const tabs = table.sheetNames();

  expect((await upgradeWorkbook(table.workbook)).warnings).toEqual([]);
  expect([await tabsShown(table), (await table.cells("Sheet1")).values]).toEqual([tabs, figures]);
  expect((await table.cells("Kay's twin")).typed.flat()).toContain("6x");
  const { names } = await table.everythingTyped();
  expect(names).toMatchObject({
    bt_Rules: expect.stringMatching(/^=Rules!/),
    bt_Kay: expect.stringMatching(/^=Kay!/),
    bt_Pat: expect.stringMatching(/^='Pat O''Neil'!/),
    bt_Kay_2: expect.stringMatching(/^='Kay''s twin'!/),
  });
  const [upgraded] = await table.workbook.read([{ sheet: "Roster", formats: true }]);
  const share = { row: locate(upgraded, "Kay").row, column: locate(upgraded, "Share").column };
  expect([valueAt(upgraded, share), formatAt(upgraded, share)]).toEqual([0.25, "0%"]);
  expect(upgraded.values.flat()).toEqual(expect.arrayContaining(["Owes 5 gold", "Next week: the ford"]));
});

test("a weapon that differs from the Rules sheet keeps its own figures", async () => {
  const table = await openVersion1("playground");
  const sword = locate(await table.cells("Rules"), "Sword");
  table.type(
    "Rules",
    { ...sword, column: locate(await table.cells("Rules"), "Damage", { column: sword.column }).column },
    "5d6",
  );
  await table.grid.settle();
  const inputs = await inputsOf(table.workbook);
  await upgradeWorkbook(table.workbook);
  expect(await inputsOf(table.workbook)).toMatchObject(inputs);
  expect((await table.character("Kay")).card(0, "Damage")).toMatch(/^2d6/);
});
