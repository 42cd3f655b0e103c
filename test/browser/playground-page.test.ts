import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { eventually, openPlayground, useSite } from "../support/browser";

const site = useSite({ sharedPage: true });
let ui;

beforeAll(async () => {
  ui = await openPlayground(site);
});

test("the starter has its figures when it is first shown, with no empty sheet and nothing to undo", async () => {
  expect((await ui.character("Kay")).figure("END")).toBe(83);
  const tabs = await ui.sheetNames();
  expect([tabs.includes("Sheet1"), await ui.activeSheet()]).toEqual([false, "Kay"]);
  await site.page.evaluate("bardicTales.api.undo()");
  expect(await ui.sheetNames()).toEqual(tabs);
  expect((await ui.character("Kay")).figure("END")).toBe(83);
});

test("printing from another view than Character gives the open sheet, and none of the page", async () => {
  await ui.view("Campaign");
  await site.page.emulateMedia({ media: "print" });
  await site.page.evaluate("dispatchEvent(new Event('beforeprint'))");
  const printed = await site.page.locator("body").innerText();
  await site.page.evaluate("dispatchEvent(new Event('afterprint'))");
  await site.page.emulateMedia({ media: null });
  expect(printed).toMatch(/Kay.*END.*\b83\b/s);
  expect(printed).not.toMatch(/Save as|layout \d/);
});

test("an error's own message shows at its cell, also in a spill", async () => {
  await site.page.evaluate("void bardicTales.sheets.create('Own', 50, 10)");
  const cells = [[{ formula: "=BT.SL(50,101)" }], [{ formula: '=BT.GET(bt_Kay,{"Sword";"Swrod"})' }]];
  await site.page.evaluate((change) => globalThis.bardicTales.workbook.write([change]), {
    type: "cells",
    sheet: "Own",
    at: { row: 0, column: 7 },
    cells,
  });
  await site.page.evaluate("bardicTales.settle()");
  await ui.select("Own", { row: 0, column: 7 });
  await site.page.getByText("roll is 101; it must be a whole number from 1 to 100.").waitFor();
  await ui.select("Own", { row: 2, column: 7 });
  await site.page.getByText(/Swrod.*Did you mean "Sword"/).waitFor();
});

test("whole columns chosen through the name box are read as when dragged", async () => {
  const rows = Papa.parse(readFileSync("docs/examples/wren.csv", "utf8").trim()).data;
  const cells = rows.map((row) => [0, 1, 2, 3, 4].map((column) => row[column] ?? ""));
  await site.page.evaluate((change) => globalThis.bardicTales.workbook.write([change]), {
    type: "cells",
    sheet: "Own",
    at: { row: 0, column: 0 },
    cells,
  });
  const nameBox = site.page.locator("[data-u-comp=defined-name] input");
  await nameBox.fill("A:E");
  await nameBox.press("Enter");
  await eventually(() => site.page.evaluate("bardicTales.workbook.selectedCells()"), cells);
});

test("a narrow window shows the grid or the pane, each at its full width", async () => {
  const { page } = site;
  await ui.select("Kay", { row: 0, column: 0 });
  await page.setViewportSize({ width: 390, height: 760 });
  const shown = () =>
    Promise.all(
      ["#grid", "#pane"].map(
        async (id) => (await page.locator(id).isVisible()) && (await page.locator(id).boundingBox()).width,
      ),
    );
  expect(await shown()).toEqual([390, false]);
  await page.getByRole("button", { name: "Show the pane" }).click();
  expect(await shown()).toEqual([false, 390]);
  await ui.view("Character");
  await page.getByRole("button", { name: "Show the sheet" }).click();
  expect(await shown()).toEqual([390, false]);
});
