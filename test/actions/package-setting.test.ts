import { addSampleCampaign } from "../../src/actions/campaign/sample-campaign";
import { makeChange } from "../../src/actions/character/improve";
import { checkWorkbook } from "../../src/actions/maintenance/check";
import { holdersOf, renamePackage, updateHolders } from "../../src/actions/packages/holders";
import { addPackage, applyPackage, BLANK_PACKAGE, previewPackage } from "../../src/actions/packages/packages";
import { KAY } from "../../src/character/library/characters";
import { SAMPLE_FOES } from "../../src/character/library/foes";
import { samplePackages } from "../../src/character/library/packages";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { beside, findLabel, locate, valueAt } from "../../src/sheets/core/cells";
import { detailsAmong } from "../../src/sheets/package/details";
import { readPackageSheet } from "../../src/sheets/package/read";
import { takeSnapshot } from "../../src/workbook/snapshot";
import { undoLast } from "../../src/workbook/undo/undo";
import { skill } from "../support/characters";
import { HOSTS, openTable, rulesTable, sampleTable, tableWith } from "../support/table";

const SCHOOL = {
  name: "Sword school",
  type: "educational",
  description: "=One weapon,\nand nothing else.",
  requirements: [
    { name: "STR", level: 15 },
    { name: "Aptitude I: Sword", level: 1 },
  ],
  offeredIn: ["low fantasy", "tech"],
  gmOnly: true,
  skills: [skill("Sword", "PCF", 8)],
};

async function besideLabel(table, sheet, label) {
  const cells = await table.cells(sheet);
  return valueAt(cells, beside(locate(cells, label)));
}
const designOn = async (table, sheet) => readPackageSheet(await table.cells(sheet), DEFAULT_RULES);

describe.each(HOSTS)("on the %s host", (host) => {
  test("a sheet holds the whole design, warns that it is narrow, and has a name that follows the house rules", async () => {
    const table = openTable(host);
    const sheet = await addPackage(table.workbook, SCHOOL);
    expect(await designOn(table, sheet)).toEqual(SCHOOL);
    expect(await besideLabel(table, sheet, "Balance")).toBe("⚠ Narrow: Sword holds 100% of the points");
    // Rank 8 gives 80. A stat of 13 gives a factor of 6, and the rank adds 6 to that.
    expect(await besideLabel(table, sheet, "Best chance")).toBe("Sword 92, with average stats");

    const cost = '=BT.GET(bt_Sword_school, {"Cost","Sword"})';
    expect(await table.formulaResult(cost)).toEqual([[10, 8]]);
    await table.setBeside("Rules", "Price of rank 8", 30);
    expect(await table.formulaResult(cost)).toEqual([[15, 8]]);
    expect(await besideLabel(table, sheet, "Cost in skill points")).toBe(15);
    expect(await checkWorkbook(table.workbook)).toEqual({ findings: [], unchecked: [] });
  });

  test("a new name in formulas follows a new name on the sheet, and one in use keeps working", async () => {
    const table = await rulesTable(host);
    const names = async () =>
      (await table.workbook.outline()).names
        .map(({ name }) => name)
        .filter((name) => !/Rules/.test(name))
        .sort();
    let tab = await addPackage(table.workbook, BLANK_PACKAGE);
    for (const name of ["Whaler", "Sealer"]) {
      await table.setBeside(tab, "Name", name);
      await table.grid.settle();
      tab = await renamePackage(table.workbook, tab, "follow");
    }
    expect(await names()).toEqual(["bt_Sealer", "bt_Whaler"]);
    expect(await table.formulaResult('=BT.GET(bt_Whaler,"Name")&BT.GET(bt_Sealer,"Cost")')).toEqual([["Sealer0"]]);
    await undoLast(table.workbook);
    expect(await names()).toEqual(["bt_Whaler"]);
  });
});

test("the details are read as people type them, and a fault names its row", async () => {
  const table = await rulesTable();
  const sheet = await addPackage(table.workbook, BLANK_PACKAGE);
  await table.setBeside(sheet, "Requires", "Sorcery Aptitude 3 and Mage Born (2), DEX: 14+; Luck");
  await table.setBeside(sheet, "Offered in", "Fantasy and  high modern");
  await table.setBeside(sheet, "Offered to", "");
  expect(await designOn(table, sheet)).toEqual({
    ...BLANK_PACKAGE,
    requirements: Object.entries({ "Sorcery Aptitude": 3, "Mage Born": 2, DEX: 14, Luck: 1 }).map(([name, level]) => ({
      name,
      level,
    })),
    offeredIn: ["low fantasy", "high fantasy", "high modern"],
  });
  await table.setBeside(sheet, "Offered in", "space");
  await expect(designOn(table, sheet)).rejects.toThrow('row 8: Offered in is "space"');
});

test("a description that an older sheet stored among a file's other fields moves to its cell", () => {
  const stored = [
    [["description"], "Old words"],
    [["requirements"], "ask the GM"],
    [["colour"], "red"],
  ];
  expect(detailsAmong(stored)).toEqual({
    details: expect.objectContaining({ description: "Old words", requirements: "" }),
    otherFields: [
      [["x-requirements"], "ask the GM"],
      [["colour"], "red"],
    ],
  });
});

test("a second native package is priced in the preview, and may be swapped for the first", async () => {
  const table = await tableWith([KAY]);
  const sheet = await addPackage(table.workbook, samplePackages("Hill clans")[0]);
  expect(await previewPackage(table.workbook, sheet, "Kay")).toMatchObject({
    secondNative: { first: "River town", cost: 6 },
    // Her 2 points in Endurance come back.
    islLeft: { before: 2, after: 2 - 6 + 2 },
  });
  expect(await previewPackage(table.workbook, sheet, "Kay", true)).toMatchObject({
    islLeft: { after: 2 + 2 },
    warnings: [],
  });
  await applyPackage(table.workbook, sheet, "Kay", true);
  await table.grid.settle();
  const { character } = (await takeSnapshot(table.workbook, { sheets: ["Kay"] })).character("Kay");
  expect(character.packages.map(({ name }) => name).sort()).toEqual(["Fencing", "Hill clans"]);
  expect((await table.character("Kay")).figure("ISL left")).toBe(4);
});

test("a holder's sheet warns of a requirement, and remembers the gear that it was given", async () => {
  const table = await tableWith([KAY]);
  const gear = [{ name: "Lantern" }];
  const sheet = await addPackage(table.workbook, { ...SCHOOL, gear });
  await applyPackage(table.workbook, sheet, "Kay");
  expect((await table.formulaResult('=BT.GET(bt_Kay, "problems")'))[0][0]).toMatch("requires STR 15, and Kay has 14");
  const cells = await table.cells("Kay");
  expect(cells.values.flat().join()).toMatch("requires STR 15, and Kay has 14");

  const lantern = locate(cells, "Lantern");
  for (const at of [lantern, locate(cells, "Sword school", { row: lantern.row, rows: 1, column: lantern.column })])
    table.type("Kay", at, "");
  await table.grid.settle();
  expect((await holdersOf(table.workbook, sheet)).holders).toMatchObject([{ differences: [] }]);
  await updateHolders(table.workbook, sheet, ["Kay"]);
  expect(findLabel(await table.cells("Kay"), "Lantern")).toBeUndefined();
});

test("a rank that packages hold higher is not said to have fallen", async () => {
  const table = await tableWith([KAY]);
  expect(await makeChange(table.workbook, "Kay", { kind: "rank", name: "Parry", rank: 1 })).toBe(
    "Parry 1 is typed for Kay. Packages hold Parry at rank 3. Remove one to go lower.",
  );
});

test("the sample campaign's Analysis sheet works, and is added once", async () => {
  const table = await sampleTable();
  const { values } = await table.cells("Analysis");
  const row = (label) => values.find(([first]) => first === label).slice(1);
  expect(row(5)).toEqual([46, 50, 54, 58, 62, 66]);
  expect(row("Town guard").slice(0, 4)).toEqual(["professional", 25, 6, 19]);
  for (const { name } of SAMPLE_FOES)
    expect(row(name)).toEqual([
      expect.stringMatching(/^(Sword|Knife|Fist)$/),
      expect.any(String),
      ...Array(4).fill(expect.any(Number)),
    ]);
  await addSampleCampaign(table.workbook);
  expect(table.sheetNames().filter((name) => name.startsWith("Analysis"))).toEqual(["Analysis"]);
});
