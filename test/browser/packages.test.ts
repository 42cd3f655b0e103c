import { KAY } from "../../src/character/library/characters";
import { beside, locate, valueAt } from "../../src/sheets/core/cells";
import { show } from "../../src/sheets/core/changes";
import { doubleClickAndUndo, eventually, expectAccessible, openExcelPane, useSite } from "../support/browser";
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
