import { locate } from "../../src/sheets/core/cells";
import { eventually, everythingTyped, openPlayground, useSite } from "../support/browser";

const site = useSite({ sharedPage: true });
let ui;

beforeAll(async () => {
  ui = await openPlayground(site);
  await ui.page.waitForFunction("window.bardicTales?.settle()");
});

async function pressInGrid(keys) {
  await ui.page.locator("canvas[id^=univer-sheet-main]").click({ position: { x: 70, y: 30 } });
  await ui.page.keyboard.press(keys);
  await ui.page.waitForFunction("window.bardicTales.settle()");
  await ui.idle();
}

test("Ctrl+Z takes back all of an action, and nothing before it", async () => {
  await ui.type("Kay", (await ui.character("Kay")).statCell("BLD"), "12");
  await eventually(async () => (await ui.character("Kay")).figure("HTK"), 41);
  const before = await everythingTyped(ui);
  await ui.field("Your d100").fill("43");
  await ui.press("Roll and log");
  const after = await everythingTyped(ui);
  expect([after.tabs.at(-1), await ui.activeSheet()]).toEqual(["Log", "Kay"]);

  await pressInGrid("Control+z");
  expect(await everythingTyped(ui)).toEqual(before);
  await pressInGrid("Control+y");
  expect(await everythingTyped(ui)).toEqual(after);
});

test("Ctrl+Z works straight after a pane button, and leaves a text box its own undo", async () => {
  const before = await everythingTyped(ui);
  await ui.press("Roll and log");
  const after = await everythingTyped(ui);
  await ui.field("Your d100").press("Control+z");
  await ui.idle();
  expect(await everythingTyped(ui)).toEqual(after);

  await ui.press("Roll and log");
  for (const expected of [after, before]) {
    await ui.page.keyboard.press("Control+z");
    await ui.idle();
    expect(await everythingTyped(ui)).toEqual(expected);
  }
});

test("a click on a name in the roster opens its sheet", async () => {
  await ui.view("Add a character");
  await ui.press("Sample campaign");
  await ui.page.waitForFunction("window.bardicTales.settle()");
  await ui.select("Roster", { row: 0, column: 0 });
  const { row, column } = locate(await ui.cells("Roster"), "Brannoc");
  const { x, y } = await ui.page.evaluate(
    `(({ left, top }) => ({ x: left + 20, y: top + 8 }))(bardicTales.sheets.getActiveSheet().getRange(${row}, ${column}).getCellRect())`,
  );
  await ui.page.locator("canvas[id^=univer-sheet-main]").click({ position: { x, y } });
  await eventually(() => ui.activeSheet(), "Brannoc");
});
