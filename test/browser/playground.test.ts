import { below, beside, locate, valueAt } from "../../src/sheets/core/cells";
import { eventually, openPlayground, useSite } from "../support/browser";

const site = useSite();

test("import a character, type BT.FSC, raise a rank, and keep it all across a reload", async () => {
  const ui = await openPlayground(site);
  await site.page.evaluate("void bardicTales.sheets.create('Sheet1', 50, 10)");
  await ui.view("Add a character");
  await ui.pane.locator("input[type=file]").setInputFiles("docs/examples/wren.csv");
  await ui.button("Add to workbook").click();
  await ui.text('Wren is on the new sheet "Wren".').waitFor();
  async function seen() {
    const wren = await ui.character("Wren");
    return [
      wren.figure("MCF"),
      wren.figure("END"),
      wren.result("Bow"),
      valueAt(await ui.cells("Sheet1"), { row: 0, column: 0 }),
    ];
  }

  await ui.type("Sheet1", { row: 0, column: 0 }, '=BT.FSC(5,BT.STAT("MCF",bt_Wren_Stats,bt_Wren_Skills),4)');
  // END is 26 + 13 + 4.5 + 6 + 5.5 + MCF/4 + 19.5. S:Quickdraw gives Bow speed, and no chance.
  await eventually(seen, [16, 78, 91, 78]);
  await ui.type("Wren", (await ui.character("Wren")).skillCell("Bow", "Rank"), "8");
  await eventually(seen, [19, 79, 111, 81]);

  await ui.reload();
  await eventually(seen, [19, 79, 111, 81]);
  expect([await ui.activeSheet(), await ui.currentView()]).toEqual(["Wren", "Character"]);
  await ui.select("Wren", (await ui.character("Wren")).figureCell("END"));
  await ui.pane.getByRole("row", { name: "MCF / 4 +4.75" }).waitFor();
});

test("design a package, apply it, and see the roster follow a rank and hold through a renaming", async () => {
  const ui = await openPlayground(site);
  await ui.view("Packages");
  await ui.press("Add sheet");
  const design = await ui.cells("New package");
  const { row } = locate(design, "Skill");
  const cost = async () => valueAt(await ui.cells("New package"), beside(locate(design, "Cost in skill points")));
  await ui.type("New package", { row: row + 1, column: 0 }, "Endurance");
  await ui.type("New package", { row: row + 1, column: 2 }, "6");
  await eventually(cost, 6);
  await ui.type("New package", { row: row + 1, column: 2 }, "2");
  await eventually(cost, 2);

  await ui.doubleClick("Apply package");
  await ui.view("Campaign");
  await ui.button("Make roster").click();
  await ui.text("1 character joined").waitFor();
  async function roster() {
    const sheet = await ui.cells("Roster");
    return ["Character", "END", "FSC"].map((label) => valueAt(sheet, below(locate(sheet, label, { row: 2 }), 2)));
  }
  // The package's 2 points pay for the rank 2 that Kay had bought.
  await eventually(async () => (await ui.character("Kay")).figure("ISL left"), 2);
  await eventually(roster, ["Kay", 83, 103]);

  await ui.tab("Kay").click();
  await ui.tab("Kay").dblclick();
  await site.page.locator("[data-u-comp=slide-tab-item] [contenteditable=true]").waitFor();
  await site.page.keyboard.press("ControlOrMeta+a");
  await site.page.keyboard.type("O'Neil (old)");
  await site.page.keyboard.press("Enter");
  await ui.tab("O'Neil (old)").waitFor();
  await ui.type("O'Neil (old)", (await ui.character("O'Neil (old)")).skillCell("Sword", "Rank"), "7");
  await eventually(roster, ["Kay", 84, 114]);
});

test("play a fight to its end, reloading midway", async () => {
  const ui = await openPlayground(site);
  await ui.view("Add a character");
  await ui.field("Import from").selectOption("A built-in character");
  await ui.field("Built-in character").selectOption("Tam Linnet");
  await ui.button("Preview").click();
  await ui.button("Add to workbook").click();
  await ui.text("is on the new sheet").waitFor();
  await ui.view("Fight");
  await ui.field("Kay").selectOption("Party");
  await ui.field("Tam Linnet").selectOption("Foes");
  await ui.button("Start fight").click();
  await ui.field("Reaction (2d6)").fill("12");
  await ui.text(/Kay reacts for Sword.*ready on count 5/).waitFor();
  await ui.press("React");
  const timeline = () => ui.pane.getByRole("table", { name: "Combatants" }).textContent();
  const afterClick = await timeline();
  await site.page.keyboard.press("Enter");
  await ui.idle();
  expect(await timeline()).not.toBe(afterClick);

  const midway = await timeline();
  await ui.reload();
  expect(await ui.currentView()).toBe("Fight");
  expect(await timeline()).toBe(midway);

  await ui.playFight();
  const left = [...(await timeline()).matchAll(/HTK (-?\d+)\//g)].map(([, hits]) => Number(hits));
  await ui.button("Finish and carry over").click();
  await ui.button("Carry over").click();
  await eventually(
    () => Promise.all(["Kay", "Tam Linnet"].map(async (name) => (await ui.character(name)).figure("HTK left"))),
    left,
  );
});

test("Ctrl+Z in the grid takes the action off the Undo bar, and withdraws what it said", async () => {
  const ui = await openPlayground(site);
  await ui.unfold("What to buy");
  await ui.press("Rank");
  await ui.field("Skill to try").selectOption("Sword");
  await ui.press("Make this change");
  await ui.text("Undo: Sword 7 for Kay").waitFor();
  await site.page.locator("canvas[id^=univer-sheet-main]").click({ position: { x: 300, y: 400 } });
  await site.page.keyboard.press("ControlOrMeta+z");
  await ui.text("Nothing to undo").waitFor();
  await ui.text("Kay now has Sword 7.").waitFor({ state: "hidden" });
  await ui.text("2 skill points left").waitFor();
});
