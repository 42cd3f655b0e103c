import { refreshRoster } from "../../src/actions/campaign/roster";
import { checkWorkbook } from "../../src/actions/maintenance/check";
import { previewUpgrade, upgradeWorkbook } from "../../src/actions/maintenance/upgrade";
import {
  area,
  cellName,
  filledPositions,
  typedAt,
  formatAt,
  formula,
  locate,
  valueAt,
} from "../../src/sheets/core/cells";
import { contentOf } from "../../src/sheets/core/descriptor";
import { DESCRIPTORS } from "../../src/sheets/descriptors";
import { takeSnapshot } from "../../src/workbook/snapshot";
import { transact } from "../../src/workbook/transaction/draft";
import { NeedsUpgrade } from "../../src/workbook/workbook";
import { addSheet, put } from "../support/changes";
import { failAtEachSync, failAtEachWrite } from "../support/failing";
import { version1Workbook, withGearWorkedOut } from "../support/fixtures";
import { HOSTS, openTable } from "../support/table";

const TABS = ["Sheet1", "Rules", "Kay", "Pat", "Roster", "Party", "Town guard", "Log", "Ford"];
const ranges = (name) => `bt_${name}_Stats,bt_${name}_Skills,bt_Rules`;

/** The first release's workbook, with formulas of the user's that go by its names. */
async function openVersion1(host) {
  const table = openTable(host, {}, version1Workbook());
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
  await table.grid.settle();
  return table;
}

/** What each sheet that people fill in holds, whatever its layout. */
async function inputsOf(workbook) {
  const snapshot = await takeSnapshot(workbook, { all: true, formats: true });
  const { settings } = snapshot.ruleBook;
  return {
    characters: ["Kay", "Pat"].map((name) => withGearWorkedOut(snapshot.character(name).character, snapshot.rules)),
    statPool: settings.find(([key]) => key === "Stat pool"),
    weapons: snapshot.rules.weapons.rows,
    package: contentOf(DESCRIPTORS.package, snapshot.sheet("Town guard", "package")),
    party: contentOf(DESCRIPTORS.party, snapshot.sheet("Party", "party")),
    fight: contentOf(DESCRIPTORS.fight, snapshot.sheet("Ford", "fight")),
  };
}

async function expectUpgraded(table, figures, inputs) {
  expect(table.sheetNames()).toEqual(TABS);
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

    expect(report.kept).toEqual([]);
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

test("an old tab stays where something would be lost or redirected, and its cells are named", async () => {
  const table = await openVersion1("Excel");
  table.host.spillsSeemTyped = true;
  const kay = await table.cells("Kay");
  const result = filledPositions(kay).find((cell) => /^=XLOOKUP\("HTK",/.test(typedAt(kay, cell)["formula"]));
  const strength = { ...locate(kay, "Strength (STR)", { column: 9, columns: 1 }), column: 10 };
  await table.grid.workbook.write([
    put("Kay", [["Owes the ferryman"]], 2, 40),
    put("Kay", [[formula("10+4")]], strength.row, strength.column),
    put("Kay", [[{ formula: `${kay.typed[result.row][result.column].formula}+5` }]], result.row, result.column),
    addSheet("Mine"),
    put("Mine", [
      [formula("'Town guard'!A1&\"!\""), formula('INDIRECT("Party!A1")'), formula("Kay!A82"), formula("Log!A1")],
    ]),
    { type: "add name", name: "PatsName", target: formula("Pat!$A$1") },
    put("Mine", [[formula("PatsName")]], 1),
  ]);
  const mine = (await table.cells("Mine")).values;

  const preview = await previewUpgrade(table.workbook);
  const { kept } = await upgradeWorkbook(table.workbook);
  expect(preview.kept).toEqual(kept);
  expect(Object.fromEntries(kept.map(({ keptAs, reasons }) => [keptAs, reasons]))).toEqual({
    "Kay (old)": [
      expect.stringMatching(/^Typed outside .*: AO3\.$/),
      `Typed over a result, which the new tab works out again: ${cellName(result)}.`,
      expect.stringMatching(new RegExp(`^Formulas of yours.*: K${strength.row + 1}\\.$`)),
      expect.stringMatching(/by address.*: Mine!C1\.$/),
    ],
    "Pat (old)": [expect.stringMatching(/by address.*: the name PatsName\.$/)],
    "Town guard (old)": [expect.stringMatching(/by address.*: Mine!A1\.$/)],
    "Party (old)": [expect.stringMatching(/INDIRECT.*: Mine!B1\.$/)],
  });
  expect(table.sheetNames()).toEqual([...TABS, "Mine", "Kay (old)", "Pat (old)", "Party (old)", "Town guard (old)"]);
  expect((await table.cells("Mine")).values).toEqual(mine);

  const old = await table.cells("Kay (old)");
  expect([valueAt(old, area(2, 40)), old.errors.flat()]).toEqual(["Owes the ferryman", []]);
  const snapshot = await takeSnapshot(table.workbook, { kinds: ["character"] });
  expect([snapshot.namesOf("character"), snapshot.character("Kay").character.stats.STR]).toEqual([["Kay", "Pat"], 14]);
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

  expect((await upgradeWorkbook(table.workbook)).kept).toEqual([]);
  expect([table.sheetNames(), (await table.cells("Sheet1")).values]).toEqual([tabs, figures]);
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

test("old tabs that Excel will not delete are named, and no longer count", async () => {
  const table = await openVersion1("playground");
  const write = table.workbook.write.bind(table.workbook);
  jest.spyOn(table.workbook, "write").mockImplementation(async (changes) => {
    if (changes.some(({ type }) => type === "delete sheet")) throw new Error("The host failed.");
    return write(changes);
  });
  await expect(upgradeWorkbook(table.workbook)).rejects.toThrow(/All is done but deleting .*"Kay \(old\)"/);
  const snapshot = await takeSnapshot(table.workbook);
  expect([snapshot.outdated, snapshot.namesOf("character")]).toEqual([[], ["Kay", "Pat"]]);
});
