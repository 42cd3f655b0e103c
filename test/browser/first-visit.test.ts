import { markerOn } from "../../src/sheets/core/descriptor";
import { LAYOUT_VERSIONS } from "../../src/sheets/core/kinds";
import { doubleClickAndUndo, everythingTyped, expectAccessible, openExcelPane, useSite } from "../support/browser";
import { storedPlayground } from "../support/fixtures";
import { openTable } from "../support/table";

const site = useSite();

test("an empty workbook opens on importing, with the sample campaign beside it", async () => {
  const table = openTable("Excel");
  const ui = await openExcelPane(site, table);
  expect(await ui.currentView()).toBe("Add a character");
  await ui.field("Import from").waitFor();
  await expectAccessible(ui);

  table.host.functions = "unregistered";
  await doubleClickAndUndo(ui, "Sample campaign", async () => {
    expect(
      table
        .sheetNames()
        .filter((name) => /Kay|Roster/.test(name))
        .sort(),
    ).toEqual(["Kay", "Roster"]);
    expect(await ui.currentView()).toBe("Campaign");
    await ui.text("has not registered the add-in's functions").waitFor();
  });
});

test("a workbook of the first release is read as it is, and upgraded before it is written to", async () => {
  const table = openTable("Excel", {}, JSON.parse(storedPlayground().workbook));
  await table.grid.workbook.write([{ type: "show", sheet: "Kay", at: { row: 0, column: 0 } }]);
  table.type("Kay", { row: 0, column: 20 }, "my own note");
  await table.grid.settle();
  const ui = await openExcelPane(site, table);
  const before = await everythingTyped(ui);
  const status = () => ui.pane.locator(".view .card", { hasText: "DEF" }).first().textContent();
  const figures = await status();

  await ui.field("Your d100").fill("43");
  await ui.press("Roll and log");
  await ui.text("Upgrade the workbook, and try again.").waitFor();
  await ui.press("Upgrade workbook");
  await ui.text("Nothing is deleted").waitFor();
  await expectAccessible(ui);
  expect(await everythingTyped(ui)).toEqual(before);

  await ui.doubleClick("Upgrade");
  await ui.text(/Upgraded \d+ sheets/).waitFor();
  expect([markerOn(await table.cells("Kay")).version, await status()]).toEqual([LAYOUT_VERSIONS.character, figures]);
  expect((await table.cells("Kay (old)")).values[0][20]).toBe("my own note");
  await ui.press("Delete old tabs");
  await ui.press("Delete");
  await ui.text(/Deleted \d+ old tabs/).waitFor();
  expect(table.sheetNames().filter((name) => name.endsWith("(old)"))).toEqual([]);
  await ui.press("Try again");
  expect((await table.cells("Log")).values.flat().at(-1)).toMatch(/43/);
});
