import { addPackage } from "../../src/actions/packages/packages";
import { KAY } from "../../src/character/library/characters";
import { samplePackages } from "../../src/character/library/packages";
import { eventually, everythingTyped, expectAccessible, openExcelPane, useSite } from "../support/browser";
import { tableWith } from "../support/table";

const site = useSite({ sharedPage: true });
let table;
let ui;

beforeAll(async () => {
  table = await tableWith([KAY], "Excel");
  await addPackage(table.workbook, samplePackages("Town guard")[0]);
  await table.grid.workbook.write([{ type: "show", sheet: "Kay", at: { row: 0, column: 0 } }]);
  await table.grid.settle();
  ui = await openExcelPane(site, table);
});

test("a refused format is told once, and Ctrl+Z straight after the button undoes the action", async () => {
  const before = await everythingTyped(ui);
  const warning = ui.text(/^Excel refused to set the tab colour/);
  table.host.refusesCosmetics = true;
  await ui.press("Roll and log");
  await warning.waitFor();
  await expectAccessible(ui);
  await site.page.keyboard.press("Control+z");
  await ui.text(/^Undone: /).waitFor();
  expect(await everythingTyped(ui)).toEqual(before);

  await ui.press("Dismiss");
  await ui.press("Roll and log");
  expect([table.sheetNames().includes("Log"), await warning.count()]).toEqual([true, 0]);
});

test("a package's tab follows a name that the user types, and not one that a co-author does", async () => {
  await ui.view("Packages");
  table.host.editor = "Remote";
  await table.setBeside("Town guard", "Name", "Watchman");
  await table.grid.settle();
  await ui.idle();
  expect(table.sheetNames()).toContain("Town guard");

  table.host.editor = "Local";
  await table.setBeside("Town guard", "Name", "Sentry");
  await eventually(() => table.sheetNames().includes("Sentry"), true);
});
