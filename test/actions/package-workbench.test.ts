import { checkWorkbook } from "../../src/actions/maintenance/check";
import { comparePackages } from "../../src/actions/packages/comparison";
import { availablePackages, factorsLostUnder } from "../../src/actions/packages/designs";
import { holdersOf, renamePackage, renamingOf, updateHolders } from "../../src/actions/packages/holders";
import {
  addPackage,
  applyPackage,
  BLANK_PACKAGE,
  removePackage,
  replacePackage,
} from "../../src/actions/packages/packages";
import { samplePackages } from "../../src/character/library/packages";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { readComparison } from "../../src/sheets/comparison/sheet";
import { beside, locate, valueAt } from "../../src/sheets/core/cells";
import { readPackageSheet } from "../../src/sheets/package/read";
import { takeSnapshot } from "../../src/workbook/snapshot";
import { transact } from "../../src/workbook/transaction/draft";
import { ordinary, skill } from "../support/characters";
import { DUELLIST } from "../support/packages";
import { HOSTS, rulesTable, storedTable, tableWith } from "../support/table";

const PAT = ordinary({ campaign: "low fantasy" });

const snapshotOf = async (table) => (
  await table.grid.settle(),
  takeSnapshot(table.workbook, { kinds: ["character", "package"] })
);
const patOn = async (table) => (await snapshotOf(table)).character("Pat").character;
async function typeBeside(table, sheet, label, value, columns = 1) {
  table.type(sheet, beside(locate(await table.cells(sheet), label, { row: 2, columns: 1 }), columns), value);
  await table.grid.settle();
}
async function givenDuellist(host?) {
  const table = await tableWith([PAT], host);
  await addPackage(table.workbook, DUELLIST);
  await applyPackage(table.workbook, "Duellist", "Pat");
  return table;
}
const holdingDuellist = (host?) => storedTable("holding Duellist", givenDuellist, host);

describe.each(HOSTS)("on the %s host", (host) => {
  test("supporting skills and gear reach the character, a changed factor is passed on, and all leave again", async () => {
    const table = await givenDuellist(host);
    const pat = await table.character("Pat");
    expect(pat.result("Sword")).toBe(30 + 6 + 6 + Math.trunc(pat.figure("PCF")));
    expect((await patOn(table)).equipment).toEqual(DUELLIST.gear.map((item) => ({ ...item, fromPackage: "Duellist" })));
    const differences = async () => (await holdersOf(table.workbook, "Duellist")).holders[0].differences;
    expect(await differences()).toEqual([]);

    await typeBeside(table, "Duellist", "Knife", "DXF");
    expect(await differences()).toEqual(["Knife: factor PCF to DXF"]);
    await updateHolders(table.workbook, "Duellist", ["Pat"]);
    expect(await differences()).toEqual([]);

    await typeBeside(table, "Duellist", "Knife", "");
    await updateHolders(table.workbook, "Duellist", ["Pat"]);
    expect(await differences()).toEqual([]);

    await removePackage(table.workbook, "Duellist", "Pat");
    expect(await patOn(table)).toEqual(PAT);
  });

  test("a renamed package takes its tab and its holders along, and is not charged twice", async () => {
    const table = await holdingDuellist(host);
    await typeBeside(table, "Duellist", "Name", "Blade/dancer");
    await expect(applyPackage(table.workbook, "Duellist", "Pat")).rejects.toThrow('already has it, as "Duellist"');

    const tab = await renamePackage(table.workbook, "Duellist", "undecided");
    expect([tab, table.sheetNames().includes(tab)]).toEqual(["Blade dancer", true]);
    expect(await renamingOf(table.workbook, tab)).toMatchObject({ holders: ["Pat"], canFollow: false });
    await renamePackage(table.workbook, tab, "follow");
    expect(await patOn(table)).toMatchObject({
      packages: [{ name: "Blade/dancer" }],
      equipment: Array(2).fill({ fromPackage: "Blade/dancer" }),
    });
    expect(await renamingOf(table.workbook, tab)).toBeUndefined();
    expect((await holdersOf(table.workbook, tab)).holders).toEqual([{ sheet: "Pat", name: "Pat", differences: [] }]);
  });

  test("a comparison follows its packages and its character, and is reused", async () => {
    const table = await tableWith([PAT], host);
    await addPackage(table.workbook, DUELLIST);
    await expect(comparePackages(table.workbook, { packages: ["Duellist"] })).rejects.toThrow("Tick 2 to 6");
    const sheet = await comparePackages(
      table.workbook,
      { packages: ["Duellist"], character: "Pat" },
      samplePackages("Wizard"),
    );
    const row = async (label) => (await table.cells(sheet)).values.find(([first]) => first === label)?.slice(1, 4);
    expect([await row("Cost"), await row("Skill points left")]).toEqual([
      ["", 4, 23],
      [20, 16, -3],
    ]);

    await typeBeside(table, "Duellist", "Sword", 6, 2);
    await typeBeside(table, "Duellist", "Name", "Fencer");
    await renamePackage(table.workbook, "Duellist", "undecided");
    (await table.character("Pat")).setStat("INT", 12);
    expect([await row("Package"), await row("Sword"), await row("Skill points left")]).toEqual([
      ["Pat now", "Fencer", "Wizard"],
      ["", 6, ""],
      [21, 15, -2],
    ]);
    expect(readComparison(await table.cells(sheet))).toEqual({ packages: ["Fencer", "Wizard"], character: "Pat" });
    expect((await checkWorkbook(table.workbook)).findings).toEqual([]);

    expect(await comparePackages(table.workbook, { packages: ["Wizard", "Fencer"] })).toBe(sheet);
    expect([await row("Cost"), await row("Skill points left")]).toEqual([["", 23, 6], undefined]);
  });
});

test("each blank package has a name of its own, and an empty design updates nobody", async () => {
  const table = await tableWith([ordinary({ packages: [{ ...DUELLIST, name: "New package" }] })]);
  const names = [await addPackage(table.workbook, BLANK_PACKAGE), await addPackage(table.workbook, BLANK_PACKAGE)];
  expect(names).toEqual(["New package 2", "New package 3"]);
  expect((await holdersOf(table.workbook, names[0])).holders).toEqual([]);

  await typeBeside(table, names[0], "Name", "New package");
  await expect(updateHolders(table.workbook, names[0], ["Pat"])).rejects.toThrow("has no skills yet");
  await typeBeside(table, names[1], "Name", "new package");
  await expect(holdersOf(table.workbook, names[0])).rejects.toThrow("both hold a package called");
});

test("a copied tab with a new name, or a package declared new, does not take the holders of the old", async () => {
  const table = await holdingDuellist();
  const copy = table.grid.sheets.duplicateSheet(table.tab("Duellist")).getSheetName();
  await typeBeside(table, copy, "Name", "Bravo");
  expect(await renamePackage(table.workbook, copy, "follow")).toBe("Bravo");
  await typeBeside(table, "Duellist", "Name", "Swordsman");
  await renamePackage(table.workbook, "Duellist", "part");
  expect((await holdersOf(table.workbook, "Swordsman")).holders).toEqual([]);
  expect((await patOn(table)).packages).toMatchObject([{ name: "Duellist" }]);
});

test("a sheet prices an unknown skill and flags it; it is reported, and hides the library's package of its name", async () => {
  const table = await rulesTable();
  await addPackage(table.workbook, samplePackages("Fencing")[0]);
  const at = locate(await table.cells("Fencing"), "Acceleration");
  table.type("Fencing", at, "Glassblowing");
  const cells = await table.cells("Fencing");
  expect([valueAt(cells, beside(locate(cells, "Cost in skill points"))), cells.values[2][0]]).toEqual([
    8,
    "⚠ See the notes beside the skills.",
  ]);
  const { designs, faults } = availablePackages(await snapshotOf(table));
  expect(designs.map(({ name }) => name)).not.toContain("Fencing");
  expect(faults).toEqual([expect.stringMatching(`^Fencing, row ${at.row + 1}: "Glassblowing" needs a factor`)]);
});

test("a design is replaced in place, and its lists grow", async () => {
  const table = await rulesTable();
  await addPackage(table.workbook, DUELLIST);
  const longer = {
    ...DUELLIST,
    skills: Array.from({ length: 20 }, (_, index) => skill(`Craft ${index}`, "SKF", 1)),
    gear: Array.from({ length: 6 }, (_, index) => ({ name: `Tool ${index}`, packed: true })),
  };
  await transact(table.workbook, { kinds: ["package"] }, (draft) => replacePackage(draft, "Duellist", longer));
  const cells = await table.cells("Duellist");
  expect(readPackageSheet(cells, DEFAULT_RULES)).toEqual(longer);
  expect(
    ["Cost in skill points", "Points by factor"].map((label) => valueAt(cells, beside(locate(cells, label)))),
  ).toEqual([10, "SKF 20"]);
  expect((await checkWorkbook(table.workbook)).findings).toEqual([]);
});

test("restoring a house factor names the skills that use it", async () => {
  const table = await tableWith([PAT]);
  await table.setBeside("Rules", "House factor 1", "PSF");
  await table.grid.settle();
  await addPackage(table.workbook, { name: "Psion", type: "educational", skills: [skill("Far Sight", "PSF", 2)] });
  await applyPackage(table.workbook, "Psion", "Pat");
  const snapshot = await snapshotOf(table);
  expect(factorsLostUnder(snapshot, snapshot.rules)).toEqual([]);
  expect(factorsLostUnder(snapshot, DEFAULT_RULES)).toEqual(
    ["Pat", "Psion"].map((sheet) => `On "${sheet}", Far Sight (PSF) would have no factor, and stop counting.`),
  );
});

test("a holder with a row that cannot be read is named, and left as it is", async () => {
  const table = await holdingDuellist();
  (await table.character("Pat")).setSkill("Knife", "Rank", "6x");
  await table.grid.settle();
  const fault = /^Pat, row \d+: Rank of "Knife" is "6x".* Put that right first/;
  expect(await holdersOf(table.workbook, "Duellist")).toEqual({ holders: [], unread: [expect.stringMatching(fault)] });
  await expect(removePackage(table.workbook, "Duellist", "Pat")).rejects.toThrow(fault);
});

test("an awkward name stays text, on the package and on its holder", async () => {
  const table = await holdingDuellist();
  let tab = "Duellist";
  for (const name of ["=1+1", "Type", "O'Hara's \"Own\"; 3/4 (2)", "007"]) {
    const at = beside(locate(await table.cells(tab), "Name", { row: 2, columns: 1 }));
    await table.workbook.write([{ type: "cells", sheet: tab, at, cells: [[name]] }]);
    tab = await renamePackage(table.workbook, tab, "follow");
    await table.grid.settle();
    expect((await patOn(table)).packages).toMatchObject([{ name, skills: { length: 3 } }]);
    expect((await holdersOf(table.workbook, tab)).holders).toMatchObject([{ differences: [] }]);
  }
  await typeBeside(table, tab, "Name", "Odd (2); even");
  await expect(renamePackage(table.workbook, tab, "follow")).rejects.toThrow("must not hold a number in brackets");
});

test("rows may be inserted, deleted and sorted; a deleted package is reported on the comparison", async () => {
  const table = await rulesTable();
  await comparePackages(table.workbook, { packages: [] }, [DUELLIST, ...samplePackages("Wizard", "Fencing")]);
  const { row } = locate(await table.cells("Duellist"), "Sword");
  table.tab("Duellist").insertRowsBefore(row, 1);
  table.type("Duellist", { row, column: 0 }, "Bow");
  table.type("Duellist", { row, column: 2 }, 6);
  table.tab("Duellist").deleteRows(row + 2, 1);
  table.tab("Duellist").getRange(row, 0, 3, 6).sort(0);
  const costs = async () => (await table.cells("Compare")).values.find(([label]) => label === "Cost")?.slice(2, 5);
  expect(await costs()).toEqual([Math.ceil((8 + 3 + 2) / 2), 23, 8]);
  expect((await checkWorkbook(table.workbook)).findings).toEqual([]);

  table.grid.sheets.deleteSheet(table.tab("Wizard"));
  expect((await table.cells("Compare")).values[2][0]).toMatch("There is no comparison");
  expect(readComparison(await table.cells("Compare")).packages).toEqual(["Duellist", "Fencing"]);
});
