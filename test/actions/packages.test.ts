import { exportFile } from "../../src/actions/export/exporting";
import { holdersOf, updateHolders } from "../../src/actions/packages/holders";
import {
  addPackage,
  applyPackage,
  BLANK_PACKAGE,
  previewPackage,
  removePackage,
} from "../../src/actions/packages/packages";
import { KAY } from "../../src/character/library/characters";
import { beside, locate, valueAt } from "../../src/sheets/core/cells";
import { takeSnapshot } from "../../src/workbook/snapshot";
import { ordinary, skill } from "../support/characters";
import { HOSTS, rulesTable, tableWith } from "../support/table";

const design = (name, ...skills) => ({ name, type: "educational", skills });

test("three packages of 2 points give rank 5 in all six orders, a fourth gives 6, and removal restores exactly", async () => {
  // Pat is still being built, so no history is kept of these changes.
  const table = await tableWith([ordinary({ campaign: "low fantasy" })]);
  const spellings = { A: "Sword", B: " sword ", C: "SWORD", D: "Sword" };
  for (const [name, spelling] of Object.entries(spellings))
    await addPackage(table.workbook, design(name, skill(spelling, "PCF", 2)));
  const rank = async () => {
    const pat = await table.character("Pat");
    const rows = (await takeSnapshot(table.workbook, { sheets: ["Pat"] })).character("Pat").table.rows.filter(Boolean);
    return rows.map((row) => pat.result(row.skill.name, "Rank"));
  };

  const bare = await table.everythingTyped();
  for (const order of ["ABC", "ACB", "BAC", "BCA", "CAB", "CBA"]) {
    for (const name of order) await applyPackage(table.workbook, name, "Pat");
    expect(await rank()).toEqual([5]);
    if (order === "ABC") {
      const three = await table.everythingTyped();
      await applyPackage(table.workbook, "D", "Pat");
      expect(await rank()).toEqual([6]);
      await removePackage(table.workbook, "D", "Pat");
      expect(await table.everythingTyped()).toEqual(three);
    }
    for (const name of "ABC") await removePackage(table.workbook, name, "Pat");
  }
  expect(await table.everythingTyped()).toEqual(bare);
});

describe.each(HOSTS)("on the %s host", (host) => {
  test("a package typed into a blank sheet costs 19 for 25 points, and follows a rank edit", async () => {
    const table = await rulesTable(host);
    const name = await addPackage(table.workbook, BLANK_PACKAGE);
    const header = locate(await table.cells(name), "Skill");
    const cost = async () => {
      const sheet = await table.cells(name);
      return ["Cost in skill points", "Total", "PCF", "Size"].map((label) =>
        valueAt(sheet, beside(locate(sheet, label, label === "PCF" ? { columns: 1 } : {}))),
      );
    };
    Object.entries({ Sword: 6, Parry: 5, "S:Parry": 4, Bow: 4, Riding: 3 }).forEach(([skillName, rank], index) => {
      table.type(name, { row: header.row + 1 + index, column: 0 }, skillName);
      table.type(name, { row: header.row + 1 + index, column: 2 }, rank);
    });
    table.type(name, { row: header.row + 3, column: 1 }, "PCF");
    expect(await cost()).toEqual([19, 25, 18, "Within the usual 25 to 40 points"]);

    table.type(name, { row: header.row + 1, column: 2 }, 4);
    expect(await cost()).toEqual([16, 21, 14, "Under the usual 25 to 40 points"]);
    expect(JSON.parse((await exportFile(table.workbook, name)).text).skills[3]).toEqual(skill("Bow", "MCF", 4));
  });

  test("a package is previewed, applied once even by double click, and updated around what the player typed", async () => {
    const table = await tableWith([KAY], host);
    await addPackage(
      table.workbook,
      design("Archery", skill("Bow", "MCF", 3), skill("Swimming", "AGF", 3), skill("Tracking", "SKF", 1)),
    );
    expect(await previewPackage(table.workbook, "Archery", "Kay")).toMatchObject({
      skills: [{ before: 0, after: 3, sparePoints: 0 }, { before: 2, after: 4, sparePoints: 1 }, { after: 1 }],
      islLeft: { before: 2, after: -2 },
    });

    const clicks = await Promise.allSettled([1, 2].map(() => applyPackage(table.workbook, "Archery", "Kay")));
    expect(clicks).toMatchObject([
      { status: "fulfilled" },
      { reason: { message: expect.stringMatching('already has "Archery"') } },
    ]);
    let kay = await table.character("Kay");
    expect(valueAt(kay.sheet, kay.skillCell("Swimming", "Packages"))).toBe("River town (2); Archery (3)");

    kay.setSkill("Tracking", "Rank", 2);
    const tracking = locate(await table.cells("Archery"), "Tracking");
    table.type("Archery", tracking, "Stealth");
    table.type("Archery", { row: tracking.row - 2, column: 2 }, 4);
    await table.grid.settle();
    expect((await holdersOf(table.workbook, "Archery")).holders).toEqual([
      {
        sheet: "Kay",
        name: "Kay",
        differences: expect.arrayContaining(["Bow: rank 3 to 4", "Tracking: rank 1 to 0", "Stealth: rank 0 to 1"]),
      },
    ]);
    await updateHolders(table.workbook, "Archery", ["Kay"]);
    kay = await table.character("Kay");
    expect(["Bow", "Tracking", "Stealth"].map((name) => kay.result(name, "Rank"))).toEqual([4, 2, 1]);
  });
});
