import { KAY } from "../../src/character/library/characters";
import { below, beside, locate, valueAt } from "../../src/sheets/core/cells";
import { show } from "../../src/sheets/core/changes";
import {
  doubleClickAndUndo,
  eventually,
  expectAccessible,
  openExcelPane,
  printedBy,
  useSite,
} from "../support/browser";
import { ordinary } from "../support/characters";
import { tableWith } from "../support/table";

const site = useSite();

test("a package is added, applied, updated, renamed, compared and removed, each once and each undone", async () => {
  const table = await tableWith([KAY], "Excel");
  const ui = await openExcelPane(site, table);
  const rankOf = async (skill) => (await table.character("Kay")).result(skill, "Rank");
  async function typeBeside(sheet, label, value, columns = 1) {
    table.type(sheet, beside(locate(await table.cells(sheet), label, { row: 2, columns: 1 }), columns), value);
    await table.grid.settle();
  }

  await ui.view("Packages");
  await ui.field("Start from").selectOption("Wizard");
  await ui.text(/By Alexander M. Jackl/).waitFor();
  await ui.field("Start from").selectOption("Forest scout");
  await doubleClickAndUndo(ui, "Add sheet", async () =>
    expect(table.sheetNames().filter((name) => name.startsWith("Forest"))).toEqual(["Forest scout"]),
  );
  await ui.field("Start from").selectOption("Forest scout");
  await ui.press("Add sheet");

  await ui.text("Skill points left: 2 before").waitFor();
  await expectAccessible(ui);
  await doubleClickAndUndo(ui, "Apply package", async () => expect(await rankOf("Bow")).toBe(5));
  await ui.press("Apply package");

  await ui.unfold("Who has it");
  await ui.press("Find its characters");
  await ui.text("is up to date").waitFor();
  await typeBeside("Forest scout", "Bow", 6, 2);
  await ui.text("is up to date").waitFor({ state: "detached" });
  await ui.press("Find its characters");
  await ui.text("Bow: rank 5 to 6").waitFor();
  await doubleClickAndUndo(ui, "Update them", async () => expect(await rankOf("Bow")).toBe(6));
  expect(await rankOf("Bow")).toBe(5);

  await typeBeside("Forest scout", "Name", "Ranger");
  await eventually(() => table.sheetNames().includes("Ranger"), true);
  await ui.text('Kay has it as "Forest scout"').waitFor();
  await ui.idle();
  await expectAccessible(ui);
  const grantOfBow = async () => {
    const kay = await table.character("Kay");
    return valueAt(kay.sheet, kay.skillCell("Bow", "Packages"));
  };
  await doubleClickAndUndo(ui, "Yes, rename it", async () => expect(await grantOfBow()).toBe("Ranger (5)"));

  await ui.unfold("Compare packages");
  for (const name of ["Ranger", "Wizard (library)"]) await ui.field(name).check();
  await doubleClickAndUndo(ui, "Compare", async () =>
    expect((await table.cells("Compare")).values[3].slice(0, 4)).toEqual(["Package", "Kay now", "Ranger", "Wizard"]),
  );

  await ui.view("Character");
  await ui.unfold("Packages taken");
  await ui.press("Remove Fencing");
  await ui.text("Sword loses 9 with G:Fencing").waitFor();
  await expectAccessible(ui);
  const before = (await table.character("Kay")).result("Sword");
  await doubleClickAndUndo(ui, "Remove package", async () =>
    expect((await table.character("Kay")).result("Sword")).toBeLessThanOrEqual(before - 9),
  );
  expect((await table.character("Kay")).result("Sword")).toBe(before);
}, 240_000);

test("a package with a requirement and an own weapon is designed, offered, compared and printed", async () => {
  const table = await tableWith([KAY], "Excel");
  const ui = await openExcelPane(site, table);
  await ui.view("Packages");
  await ui.press("Add sheet");
  const blank = await table.cells("New package");
  const typeRow = (label, rows, cells) =>
    Object.entries(cells).forEach(([header, value]) => {
      const { row } = locate(blank, label);
      table.type("New package", below(locate(blank, header, { row, rows: 1 }), rows), value);
    });
  Object.entries({ Spear: 4, Sailing: 3, Swimming: 3 }).forEach(([Skill, Rank], index) =>
    typeRow("Skill", index + 1, { Skill, Rank }),
  );
  typeRow("Item", 1, { Item: "Harpoon", Damage: "3d6" });
  const details = { Type: "educational", Description: "Three years at sea.", Requires: "STR 15", Name: "Whaler" };
  for (const [label, value] of Object.entries(details)) table.type("New package", beside(locate(blank, label)), value);
  await eventually(() => table.sheetNames().includes("Whaler"), true);
  await ui.text('=BT.GET(bt_Whaler, "Cost")').waitFor();
  await ui.text('"Whaler" requires STR 15, and Kay has 14.').waitFor();
  await ui.text("Gear: Harpoon is added").waitFor();

  await ui.unfold("Compare packages");
  for (const name of ["Whaler", "Hill clans (library)"]) await ui.field(name).check();
  await ui.press("Compare");
  const rows = Object.fromEntries((await table.cells("Compare")).values.map((cells) => [cells[0], cells.slice(2, 4)]));
  expect([rows.Cost, rows["Requires STR"]]).toEqual([
    [5, 6],
    ["⚠ 15 (has 14)", ""],
  ]);

  await ui.field("Package sheet").selectOption("Whaler");
  await ui.unfold("Apply to a character");
  await ui.press("Apply package");
  expect((await table.cells("Kay")).values.flat().join()).toMatch('"Whaler" requires STR 15');

  await ui.view("Add a character");
  await ui.press("New");
  await ui.field("Whaler (educational, 5 points)").waitFor();
  await ui.text(/Three years at sea.*Spear 4, Sailing 3, Swimming 3/).waitFor();
  expect(await ui.text("Shuttle pilot").count()).toBe(0);
  await expectAccessible(ui);

  await ui.view("Packages");
  await ui.unfold("Share");
  await ui.press("Print or save as PDF");
  const [main] = /<main.*<\/main>/s.exec(await printedBy(site));
  const booklet = main.replace(/<[^>]+>/g, "").replace(/\s+/g, " ");
  for (const part of ["Whaler 5 points, worth 10", "Three years at sea.", "Harpoon (damage 3d6)", "Requires: STR 15"])
    expect(booklet).toContain(part);
}, 240_000);

test("a package that would do better is tried from the advice, and the best attack is shown", async () => {
  const skills = Object.entries({ Sword: 3, Parry: 3, "G:Fencing": 3 }).map(([name, rank]) => ({ name, rank }));
  const table = await tableWith([ordinary({ campaign: "low fantasy", skills }), KAY], "Excel");
  const ui = await openExcelPane(site, table);
  await ui.field("Character sheet").selectOption("Pat");
  await ui.unfold("What to buy");
  // Fencing costs 8, and pays the 9 that Pat has spent.
  await ui.text("would make Pat 1 point cheaper").waitFor();
  await ui.unfold("Best attack");
  // Sword 3 and its factor give 31, the sword takes 5, and Kay's DEF is 35: only a 01 can hit.
  await ui.pane.getByRole("row", { name: /^Sword 0\.\d%/ }).waitFor();
  await expectAccessible(ui);
  await ui.button("Try Fencing").first().click();
  await doubleClickAndUndo(ui, "Make this change", async () =>
    expect((await table.character("Pat")).figure("ISL left")).toBe(20 - 8),
  );
}, 240_000);

test("Insert writes once, for the character chosen, and asks before it replaces a cell", async () => {
  const table = await tableWith([KAY, ordinary({ skills: [{ name: "Sword", rank: 5 }] })], "Excel");
  const at = { row: 1, column: 1 };
  await table.workbook.write([show("Sheet1", at)]);
  const ui = await openExcelPane(site, table);
  const shown = async () => valueAt(await table.cells("Sheet1"), at);

  await ui.view("Find a function");
  await ui.field("Find a function").and(ui.page.locator("input")).fill("get");
  await ui.field("For").selectOption("Pat");
  await doubleClickAndUndo(ui, "Insert BT.GET", async () => expect(await shown()).toBe(52));

  table.type("Sheet1", at, "my note");
  await table.grid.settle();
  await ui.press("Insert BT.GET");
  await ui.text("Replace what is in B2 on Sheet1?").waitFor();
  expect(await shown()).toBe("my note");
  await expectAccessible(ui);
  await doubleClickAndUndo(ui, "Replace", async () => expect(await shown()).toBe(52));
  expect(await shown()).toBe("my note");
}, 240_000);
