import { readFileSync } from "node:fs";
import { refreshRoster } from "../../src/actions/campaign/roster";
import { KAY } from "../../src/character/library/characters";
import { findLabel } from "../../src/sheets/core/cells";
import { markerOn } from "../../src/sheets/core/descriptor";
import { markerText } from "../../src/sheets/core/kinds";
import {
  doubleClickAndUndo,
  eventually,
  everythingTyped,
  expectAccessible,
  openExcelPane,
  useSite,
} from "../support/browser";
import { ordinary, skill } from "../support/characters";
import { tableWith } from "../support/table";

const site = useSite({ sharedPage: true });
const PAT = ordinary({ skills: [skill("Sword", "PCF", 5)] });
let table;
let ui;

beforeAll(async () => {
  table = await tableWith([KAY, PAT], "Excel");
  await refreshRoster(table.workbook);
  await table.grid.workbook.write([{ type: "show", sheet: "Kay", at: { row: 0, column: 0 } }]);
  await table.grid.settle();
  ui = await openExcelPane(site, table);
});

async function select(sheet, at = { row: 0, column: 0 }) {
  await table.grid.workbook.write([{ type: "show", sheet, at }]);
  await site.page.evaluate("selectionChanged()");
  await ui.idle();
}

const figureOf = async (name, key) => (await table.character(name)).figure(key);

describe("the shell", () => {
  test("the functions register, and the views are one row", async () => {
    expect(await site.page.evaluate("associated.BT_THB(14, 13, {})")).toBe(7);
    const tops = await ui.pane.locator("nav button").evaluateAll((tabs) => tabs.map((tab) => tab.offsetTop));
    expect([tops.length, new Set(tops).size]).toEqual([7, 1]);
  });

  test("each command of the manifest opens a closed pane at its view, and says that it has ended", async () => {
    const opened = {};
    for (const [, name] of readFileSync("manifest.xml", "utf8").matchAll(/<FunctionName>(\w+)</g)) {
      await site.page.evaluate('visibilityChanged({ visibilityMode: "Hidden" })');
      await site.page.evaluate(`new Promise((completed) => commands.${name}({ completed }))`);
      await ui.idle();
      opened[name] = await ui.currentView();
    }
    expect(opened).toEqual({
      openCharacter: "Character",
      openCampaign: "Campaign",
      openPackages: "Packages",
      openFight: "Fight",
      explainCell: "Character",
    });
  });

  test("it follows the sheet that the user opens, and keeps a view picked by hand", async () => {
    expect(await ui.currentView()).toBe("Character");
    await select("Roster");
    expect(await ui.currentView()).toBe("Campaign");
    await select("Pat");
    expect([await ui.currentView(), await ui.field("Character sheet").inputValue()]).toEqual(["Character", "Pat"]);
    await ui.view("Packages");
    await select("Pat", { row: 3, column: 3 });
    await select("Sheet1");
    expect(await ui.currentView()).toBe("Packages");
    await ui.reload();
    expect(await ui.currentView()).toBe("Packages");
    await select("Kay");
  });

  test("a selection on an unchanged sheet costs one sync, and reads no cell", async () => {
    const end = (await table.character("Kay")).figureCell("END");
    const { syncs, cellsRead } = table.host;
    await select("Kay", end);
    await ui.pane.getByRole("row", { name: "Total 83" }).waitFor();
    expect([table.host.syncs - syncs, table.host.cellsRead - cellsRead]).toEqual([1, 0]);
  });

  test("the points left follow an edit that moves no selection", async () => {
    const kay = await table.character("Kay");
    kay.setSkill("Riding", "Rank", "");
    await ui.text("4 skill points left").waitFor();
    kay.setSkill("Riding", "Rank", 2);
    await ui.text("2 skill points left").waitFor();
  });

  test("figures do not outlive a stat that can no longer be read", async () => {
    const kay = await table.character("Kay");
    kay.setStat("STR", "1x");
    await ui.text(/"1x"/).waitFor();
    expect(await ui.text("skill points left").count()).toBe(0);
    kay.setStat("STR", 14);
    await ui.text("2 skill points left").waitFor();
  });

  test("a closed pane reads nothing, and opens up to date in Office's own theme", async () => {
    await site.page.evaluate("visibilityChanged({ visibilityMode: 'Hidden' })");
    await ui.idle();
    const kay = await table.character("Kay");
    const { syncs } = table.host;
    kay.setSkill("Riding", "Rank", "");
    await select("Kay");
    await table.grid.settle();
    expect(table.host.syncs).toBe(syncs);
    await site.page.evaluate("Office.context.officeTheme = { bodyBackgroundColor: '#262626' }");
    await site.page.evaluate("visibilityChanged({ visibilityMode: 'Taskpane' })");
    await ui.text("4 skill points left").waitFor();
    await ui.pane.locator('.pane[style*="dark"]').waitFor();
    kay.setSkill("Riding", "Rank", 2);
    await ui.reload();
  });

  test("Tab reaches every control of every view", async () => {
    for (const view of ["Campaign", "Packages", "Fight", "Add a character", "Character"]) {
      await ui.pane.getByRole("navigation").getByRole("button", { name: view, exact: true }).press("Enter");
      await ui.idle();
      const controls = await ui.pane.evaluateHandle((root) => {
        const all = [...root.querySelectorAll("main :is(button, input, select, textarea, summary, a)")];
        const unvisited = new Set(all.filter((control) => control.checkVisibility() && !control.disabled));
        root.addEventListener("focusin", ({ target }) => unvisited.delete(target));
        return unvisited;
      });
      const count = await controls.evaluate((unvisited) => unvisited.size);
      expect(count).toBeGreaterThan(2);
      for (let press = 0; press < count + 8; press++) await site.page.keyboard.press("Tab");
      expect([view, await controls.evaluate((left) => [...left].map((control) => control.outerHTML))]).toEqual([
        view,
        [],
      ]);
    }
  });

  test("slow work shows a sign", async () => {
    const { execute } = table.host;
    let release;
    const held = new Promise((resolve) => (release = resolve));
    table.host.execute = (request) => held.then(() => execute.call(table.host, request));
    await ui.button("Go to skills").click();
    await ui.pane.getByRole("progressbar", { name: "Working" }).waitFor();
    table.host.execute = execute;
    release();
    await ui.idle();
  });
});

describe("a character", () => {
  test("a die is used once, a held Enter rolls once, and the grid stays where it is", async () => {
    await ui.field("Your d100").fill("43");
    for (let repeat = 0; repeat < 3; repeat++) {
      await site.page.keyboard.down("Enter");
      await ui.idle();
    }
    await site.page.keyboard.up("Enter");
    expect(await ui.field("Your d100").inputValue()).toBe("");
    expect((await table.cells("Log")).values.flat().filter((text) => /rolls \d+/.test(text))).toHaveLength(1);
    expect((await table.workbook.activeCell()).sheet).toBe("Kay");
    await ui.undo();
    expect(await ui.pane.getByRole("main").locator(".notice.success").count()).toBe(0);
  });

  test("the best purchase is shown with what it moves, and bought in one action", async () => {
    await ui.field("Character sheet").selectOption("Pat");
    await ui.unfold("What to buy");
    await ui.field("Points").fill("2");
    await ui.pane.getByRole("row", { name: "Sword 5 → 6 2 +11" }).waitFor();
    await ui.pane.getByRole("row", { name: "PCF 2 3 +1" }).waitFor();
    await expectAccessible(ui);
    await doubleClickAndUndo(ui, "Buy for 2 points", async () => {
      expect((await table.character("Pat")).result("Sword")).toBe(63);
      expect(await ui.undoButton.textContent()).toBe("Undo: Sword 6 for Pat");
    });
  });

  test.each([
    ["Stat", () => ui.field("Stat to try").selectOption("BLD"), "HTK 30 32 +2", "HTK", 32],
    ["Rank", () => ui.field("Skill to try").selectOption("Sword"), "Sword chance 52 63 +11", "PCF", 3],
    ["Advantage", () => ui.field("Advantage to try").fill("Status"), /^Wealth points/, "Wealth points", undefined],
    ["Package", () => ui.field("Package to try").selectOption("Fencing"), /^G:Fencing rank 0/, "PCF", undefined],
  ])("a change of %s is tried, and then made", async (kind, choose, row, key, after) => {
    const before = await everythingTyped(ui);
    await ui.unfold("What to buy");
    await ui.press(kind);
    await choose();
    const showAll = ui.pane.locator("details", { hasText: "What to buy" }).getByRole("button", { name: /^Show all/ });
    if (await showAll.isVisible()) await showAll.click();
    await ui.pane.getByRole("row", { name: row }).last().waitFor();
    expect(await everythingTyped(ui)).toEqual(before);
    const figure = ui.pane.getByRole("row", { name: new RegExp(`^${key} `) }).last();
    const promised = Number(await figure.getByRole("cell").nth(1).textContent());
    await doubleClickAndUndo(ui, "Make this change", async () =>
      expect(await figureOf("Pat", key)).toBe(after ?? promised),
    );
  });

  test("a double click on Undo takes back one action", async () => {
    await ui.press("Rank");
    for (let times = 0; times < 2; times++) {
      await ui.field("Skill to try").selectOption("Sword");
      await ui.press("Make this change");
    }
    await ui.undo();
    await site.page.mouse.down({ clickCount: 2 });
    await site.page.mouse.up({ clickCount: 2 });
    await ui.idle();
    expect((await table.character("Pat")).result("Sword", "Rank")).toBe(6);
    await ui.undo();
  });

  test("Ctrl+Z straight after a button is the pane's Undo", async () => {
    const before = await everythingTyped(ui);
    await ui.press("Rank");
    await ui.field("Skill to try").selectOption("Sword");
    await ui.press("Make this change");
    await site.page.keyboard.press("Control+z");
    await ui.text(/^Undone: /).waitFor();
    expect(await everythingTyped(ui)).toEqual(before);
  });

  test("Undo refuses, and names the cell, once the user has typed over what the action wrote", async () => {
    await ui.press("Rank");
    await ui.field("Skill to try").selectOption("Sword");
    await ui.press("Make this change");
    (await table.character("Pat")).setSkill("Sword", "Rank", 5.5);
    const before = await everythingTyped(ui);
    await ui.undo();
    await ui.text(/[A-Z]\d+.*cannot be undone/).waitFor();
    await expectAccessible(ui);
    expect(await everythingTyped(ui)).toEqual(before);
    await ui.pane.getByRole("button", { name: "Keep this change" }).click();
    await ui.text("Nothing to undo").waitFor();
  });
});

describe("adding a character", () => {
  test("Try again uses the corrected form, which leads to the new character and starts empty again", async () => {
    await ui.view("Add a character");
    await ui.press("New");
    await ui.field("Name").fill("Otto");
    await ui.field("Hill clans (native, free)").check();
    await ui.press("Add skill");
    await ui.field("Skill 1").fill("Bow");
    await ui.field("Rank 1").fill("5");
    await expectAccessible(ui);
    table.host.editingCell = true;
    await ui.press("Create sheet");
    await ui.text("A cell is being edited.").waitFor();
    table.host.editingCell = false;
    await ui.field("Name").fill("Odo");
    await doubleClickAndUndo(ui, "Try again", async () => {
      const odo = await table.character("Odo");
      expect([odo.result("Bow"), odo.result("Native Language"), odo.figure("ISL left")]).toEqual([58, 56, 32]);
      expect([await ui.currentView(), await ui.field("Character sheet").inputValue()]).toEqual(["Character", "Odo"]);
      await ui.view("Add a character");
      expect([await ui.field("Name").inputValue(), await ui.field("Skill 1").count()]).toEqual(["", 0]);
    });
  });

  test("NPCs are generated once", async () => {
    await ui.view("Add a character");
    await ui.press("Generate NPCs");
    await ui.field("Town guard (professional, 19 points)").check();
    await ui.field("How many").fill("2");
    await expectAccessible(ui);
    await doubleClickAndUndo(ui, "Generate", async () => {
      expect(table.sheetNames().filter((name) => name.startsWith("Guard"))).toEqual(["Guard 1", "Guard 2"]);
    });
  });
});

test("the open sheet is copied to print once", async () => {
  await select("Roster");
  await ui.unfold("Share");
  await doubleClickAndUndo(ui, "Copy the open sheet to print", async () =>
    expect(table.sheetNames().filter((name) => name.includes("print"))).toEqual(["Roster (print)"]),
  );
});

describe("Check workbook", () => {
  test("its all-clear is withdrawn at the next edit, and a repair can be undone", async () => {
    await ui.view("Campaign");
    await ui.unfold("Check workbook");
    await table.grid.settle();
    await ui.press("Check now");
    await ui.text("Every computed cell is in order.").waitFor();
    table.type("Kay", (await table.character("Kay")).figureCell("END"), 200);
    await ui.text("Every computed cell is in order.").waitFor({ state: "hidden" });
    await table.grid.settle();
    await ui.press("Check now");
    await expectAccessible(ui);
    await doubleClickAndUndo(ui, "Restore", async () => expect(await figureOf("Kay", "END")).toBe(83));
  });

  test("a marker that is typed over raises a warning in every view, which puts it back", async () => {
    await ui.view("Character");
    const pat = await table.cells("Pat");
    table.type("Pat", findLabel(pat, markerText(markerOn(pat).kind)), "oops");
    await ui.text('The marker is missing from "Pat"').waitFor();
    await table.grid.settle();
    await ui.press("Check now");
    await ui.press("Restore");
    await eventually(() => ui.field("Character sheet").locator("option").allTextContents(), ["Kay", "Pat"]);
  });

  test("functions that Excel has not registered are reported at the start", async () => {
    table.host.functions = "unregistered";
    await ui.reload();
    await ui.text("has not registered the add-in's functions").waitFor();
    await expectAccessible(ui);
    await ui.press("Check now");
    // As in Excel, it is entering the formulas again that cures them.
    table.grid.workbook.onChange(() => (table.host.functions = "working"));
    await ui.press("Restore");
    await ui.text("has not registered the add-in's functions").waitFor({ state: "hidden" });
  });
});
