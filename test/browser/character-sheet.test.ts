import { join } from "node:path";
import { beside, valueAt } from "../../src/sheets/core/cells";
import { eventually, openPlayground, useSite } from "../support/browser";

const site = useSite({ sharedPage: true });
let ui;
beforeAll(async () => void (ui = await openPlayground(site)));

/** The last row and column that are on screen whole, at 1366 by 768 with the pane open. */
const lastInView = () =>
  ui.page.evaluate(() => {
    const sheet = bardicTales.sheets.getActiveSheet();
    const { width, height } = document.querySelector("canvas[id^=univer-sheet-main]").getBoundingClientRect();
    function lastWithin(room, sizeOf) {
      let index = 0;
      for (let used = sizeOf(0); used <= room; used += sizeOf(index)) index++;
      return index - 1;
    }
    // Less the row and column headings, and the scroll bars.
    return {
      row: lastWithin(height - 20 - 12, (row) => sheet.getRowHeight(row)),
      column: lastWithin(width - 46 - 12, (column) =>
        sheet.getSheet().getColVisible(column) ? sheet.getColumnWidth(column) : 0,
      ),
    };
  });

async function expectMainLoopInView(sheet) {
  const { row, column } = await lastInView();
  const { rows } = sheet.layout.lists.skills;
  expect(rows[9]).toBeLessThanOrEqual(row);
  expect(sheet.layout.resultColumn).toBeLessThanOrEqual(column);
}

test("the first screen has ten skills, their helpers and their results, and typing a rank moves the figures on it", async () => {
  const kay = await ui.character("Kay");
  await expectMainLoopInView(kay);
  expect((await lastInView()).column).toBeGreaterThanOrEqual(kay.statCell("INT").column);
  await ui.type("Kay", kay.skillCell("Sword", "Rank"), "7");
  await eventually(async () => {
    const { result, card, headline, figure } = await ui.character("Kay");
    return [result("Sword"), result("Sword", "Next"), card(0, "FSC"), headline[2], figure("ISL left")];
  }, [110, 8, 114, "84/84", -2]);
});

test("the pane explains the selected cell", async () => {
  await ui.view("Character");
  await ui.select("Kay", (await ui.character("Kay")).cardCell(0, "SL"));
  await ui.text("A roll of 43 against 114").waitFor();
});

test("a link in the first row goes to its part of the sheet", async () => {
  const { layout, sheet } = await ui.character("Kay");
  const link = beside(layout.title, sheet.values[0].indexOf("Gear"));
  const { startX, startY } = await ui.page.evaluate(
    ({ row, column }) => bardicTales.sheets.getActiveSheet().getRange(row, column).getCell(),
    link,
  );
  await ui.page.locator("canvas[id^=univer-sheet-main]").click({ position: { x: startX + 20, y: startY + 15 } });
  await eventually(() => ui.page.evaluate(async () => (await bardicTales.workbook.activeCell()).row), layout.gear.row);
});

test("a sort of part of the skill list asks first, moves whole rows, and keeps the header", async () => {
  const before = await ui.character("Kay");
  const { rows, headerRow } = before.layout.lists.skills;
  const sortThreeColumns = () =>
    ui.page.evaluate(
      ([row, count]) => {
        bardicTales.sheets.getActiveSheet().getRange(row, 0, count, 3).activate();
        void bardicTales.api.executeCommand("sheet.command.sort-range-asc");
      },
      [rows[0], 8],
    );
  await sortThreeColumns();
  await ui.page.getByRole("dialog").getByRole("button", { name: "Cancel" }).click();
  expect((await ui.character("Kay")).rowOf("Sword")).toBe(rows[0]);

  await sortThreeColumns();
  await ui.page.getByRole("button", { name: "Sort whole rows" }).click();
  await eventually(async () => {
    const { sheet, rowOf, result, status } = await ui.character("Kay");
    return [sheet.values[headerRow][0], rowOf("Acceleration"), result("Sword"), status];
  }, ["Skill", rows[0], before.result("Sword"), before.status]);

  await ui.unfold("Sort skills");
  await ui.press("Sort skills by chance");
  expect((await ui.character("Kay")).rowOf("Sword")).toBe(rows[0]);
});

test("a card inserted right under the header works, and looks like its neighbours", async () => {
  const { row } = (await ui.character("Kay")).cardCell(0, "Action");
  const [inserted, neighbour] = await ui.page.evaluate(async (at) => {
    const sheet = bardicTales.sheets.getActiveSheet();
    sheet.getRange(at, 0, 1, sheet.getMaxColumns()).activate();
    await bardicTales.api.executeCommand("sheet.command.insert-row-before", { value: 1 });
    sheet.getRange(at, 0).setValue("Dodge");
    return sheet.getRange(at, 0, 2, 25).getBackgrounds();
  }, row);
  expect(inserted).toEqual(neighbour);
  await eventually(async () => (await ui.character("Kay")).card(0, "FSC"), 40);
});

// Characters from real play are not published with the project. The variable names their folder.
const folder = process.env.PLAYED_CHARACTERS;

(folder ? test : test.skip).each(["a", "b", "c", "d"])(
  "played character %s has the same first screen, and a rank moves it",
  async (letter) => {
    const name = `played-${letter}`;
    await ui.view("Add a character");
    await ui.pane
      .locator("input[type=file]")
      .setInputFiles(["stats", "skills"].map((part) => join(folder, `${name}-${part}.csv`)));
    await ui.press("Add to workbook");
    await eventually(async () => typeof (await ui.character(name)).figure("END"), "number");
    const before = await ui.character(name);
    await expectMainLoopInView(before);

    const [row] = before.layout.lists.skills.rows;
    const first = valueAt(before.sheet, { row, column: before.layout.skills.column });
    await ui.type(name, before.skillCell(first, "Rank"), "15");
    await eventually(async () => {
      const after = await ui.character(name);
      return [after.result(first) > before.result(first), after.headline.join() !== before.headline.join()];
    }, [true, true]);
  },
);
