import { readFileSync } from "node:fs";
import { readXlsx } from "../../playground/xlsx/read";
import { writeXlsx } from "../../playground/xlsx/write";
import { KAY } from "../../src/character/library/characters";
import { takeSnapshot } from "../../src/workbook/snapshot";
import { doubleClickAndUndo, expectAccessible, openExcelPane, printedBy, useSite } from "../support/browser";
import { openTable, tableWith } from "../support/table";

const site = useSite({ sharedPage: true });
const MARKUP = '</script><img src=x onerror="document.title=1"> & "quotes"';
let table, ui;

beforeAll(async () => {
  table = await tableWith([{ ...KAY, purse: 100, notes: MARKUP }], "Excel");
  ui = await openExcelPane(site, table);
  await ui.view("Character");
  await ui.unfold("Share");
});

async function downloadBy(button) {
  const [download] = await Promise.all([site.page.waitForEvent("download"), ui.press(button)]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

async function openPage(text) {
  const page = await site.page
    .context()
    .browser()
    .newPage({ viewport: { width: 360, height: 740 }, offline: true });
  page.on("pageerror", (error) => site.faults.push(error.message));
  await page.setContent(text);
  return page;
}

test("the page for a phone rolls, counts wounds and searches with no network, and keeps text as text", async () => {
  const { name, buffer } = await downloadBy("Page for a phone");
  const page = await openPage(String(buffer));
  expect([name, await page.title(), await page.locator("img").count()]).toEqual(["Kay.html", "Kay", 0]);
  expect(await page.locator(".belongings").innerText()).toContain(MARKUP);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);

  const fresh = (await table.character("Kay")).card(0, "FSC");
  const sword = page.locator(".actions button").first();
  expect((await sword.innerText()).trim()).toBe(String(fresh));
  // Kay has 39 HTK, so the tenth wound passes a quarter.
  await page.getByLabel("Wounds", { exact: true }).fill("9");
  await page.getByLabel("Wounds: one more", { exact: true }).click();
  await page.getByText("-10 on every chance. Roll a system shock save.").waitFor();
  await sword.click();
  expect(await page.locator("output").innerText()).toMatch(new RegExp(`Sword at ${fresh - 10} rolls \\d+.*: SL`));

  await page.getByLabel("Find a skill or an item").fill("KNI");
  const found = await page.locator(":is(.ranks, .gear) tbody tr:visible td:first-child").allInnerTexts();
  expect(found).toEqual(["Knife", "Knife"]);
  await page.close();
});

test("printing gives the character alone, on one page", async () => {
  await site.page.keyboard.press("Control+p");
  const page = await openPage(await printedBy(site));
  expect(String(await page.pdf({ format: "Letter" })).match(/\/Type \/Page\b/g)).toHaveLength(1);
  await page.emulateMedia({ media: "print" });
  expect(await page.locator("main").innerText()).toMatch(/^Kay.*5′ 8″.*Armour\s+2.*Pounds carried.*2d6\+/s);
  await page.close();
});

test("a character goes out and home through .xlsx, and both sides' changes stand", async () => {
  const { name, buffer } = await downloadBy("Workbook");
  const home = openTable("playground", {}, (await readXlsx(buffer)).data);
  expect([name, home.sheetNames().slice(0, 2)]).toEqual(["Kay.xlsx", ["Start here", "Kay"]]);
  const atHome = await home.character("Kay");
  const atTable = await table.character("Kay");
  expect(atHome.figure("END")).toBe(atTable.figure("END"));
  atHome.setSkill("Riding", "Rank", 3);
  atHome.setSkill("Sword", "Rank", 7);
  atHome.setStat("Purse", 80);
  atTable.setSkill("Sword", "Rank", 6.1);
  atTable.setStat("Purse", 150);
  atTable.setStat("Wounds", 7);
  await home.grid.settle();
  const { bytes } = await writeXlsx(home.grid.contents());

  await ui.view("Add a character");
  await ui.pane
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
  await ui.text("Kay: 3 differences").waitFor();
  expect(await ui.button("Merge").isDisabled()).toBe(true);
  await expectAccessible(ui);
  await ui.field("The player's: 7").check();
  // Sword's rank 7 costs 12 where 6.1 cost 8, and Riding's 3 costs one more than its 2.
  await ui.text("The changes cost 5 skill points").waitFor();
  await doubleClickAndUndo(ui, "Merge", async () => {
    const { character } = (await takeSnapshot(ui.workbook, { sheets: ["Kay"] })).character("Kay");
    const rankOf = (skill) => character.skills.find((entry) => entry.name === skill).rank;
    expect([rankOf("Sword"), rankOf("Riding"), character.purse, character.wounds]).toEqual([7, 3, 130, 7]);
  });
});
