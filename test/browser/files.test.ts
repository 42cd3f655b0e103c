import { readFileSync } from "node:fs";
import { KAY } from "../../src/character/library/characters";
import { beside, locate, valueAt } from "../../src/sheets/core/cells";
import { doubleClickAndUndo, expectAccessible, openExcelPane, useSite } from "../support/browser";
import { tableWith } from "../support/table";
import { playedTabs, textFile, workbookFile } from "../support/workbook-files";

const site = useSite({ sharedPage: true });
const CSV = readFileSync("docs/examples/wren.csv", "utf8");
let table, ui;

beforeAll(async () => {
  table = await tableWith([KAY], "Excel");
  ui = await openExcelPane(site, table);
});

async function choose({ name, bytes }) {
  await ui.view("Add a character");
  await ui.pane
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer: bytes });
  await ui.idle();
}
const tabs = async () =>
  (await ui.sheetNames()).filter((name) => !["Sheet1", "Rules", "Skill list", "Equipment"].includes(name));
const rowsOf = (name) => ui.pane.getByRole("group", { name, exact: true }).locator("tbody tr").allInnerTexts();

test("a stats file and then a skills file make one character, once", async () => {
  const [stats, skills] = CSV.split("\n\n");
  await choose(textFile("stats.csv", stats));
  await choose(textFile("skills.csv", skills));
  await ui.text("7 skills").waitFor();
  await doubleClickAndUndo(ui, "Add to workbook", async () => expect(await tabs()).toEqual(["Kay", "Wren"]));
});

test("a player's workbook shows what will differ, and brings its own factor", async () => {
  await choose(workbookFile("tamsin.xls", playedTabs({ extraSkills: [["Far sight", "PSF", 5]] })));
  await ui.field("Stat of PSF").selectOption("STR");
  await ui.text("with STR as its stat").waitFor();
  expect(await rowsOf("Figures that will differ")).toContain("HTK\t35\t34");
  await expectAccessible(ui);
  await doubleClickAndUndo(ui, "Add to workbook", async () => {
    const rules = await ui.cells("Rules");
    expect(valueAt(rules, beside(locate(rules, "House factor 1")))).toBe("PSF");
    expect((await ui.character("Tamsin Reed")).result("Far sight")).toBe(50 + 2 * 2 + 2);
  });
});

test("a name that is here already is offered as a merge, with its differences", async () => {
  await choose(textFile("kay.json", JSON.stringify({ ...KAY, stats: { ...KAY.stats, CON: 14 } })));
  await ui.text("Kay: 1 difference").waitFor();
  expect(await ui.field("CON: 13 → 14").isChecked()).toBe(true);
  await expectAccessible(ui);
  await doubleClickAndUndo(ui, "Merge", async () => {
    expect(await tabs()).toEqual(["Kay", "Log"]);
    const kay = await ui.character("Kay");
    expect(valueAt(await ui.cells("Kay"), kay.statCell("Constitution (CON)"))).toBe(14);
  });
});

test("editing pasted text withdraws its preview, and Try again reads the corrected text", async () => {
  await ui.view("Add a character");
  await ui.field("Import from").selectOption("Pasted text");
  await ui.field("Text").fill(CSV.replace("6.3", "six"));
  await ui.press("Preview");
  await ui.text('Rank of "Bow" is "six"').waitFor();
  await ui.field("Text").fill(CSV);
  await ui.press("Try again");
  expect(await ui.button("Add to workbook").count()).toBe(1);
  await ui.field("Text").fill(CSV.replace("Wren", "Robin"));
  expect(await ui.button("Add to workbook").count()).toBe(0);
});

test("Export gives the character as it is at the click, and what the file cannot hold is named", async () => {
  await ui.view("Character");
  await ui.unfold("Share");
  (await ui.character("Kay")).setSkill("Sword", "Rank", "=3+4");
  await table.grid.settle();
  const downloads = [];
  site.page.on("download", (download) => downloads.push(download));
  await Promise.all([site.page.waitForEvent("download"), ui.doubleClick("Export character")]);
  expect(downloads.map((download) => download.suggestedFilename())).toEqual(["Kay.json"]);
  const { skills } = JSON.parse(readFileSync(await downloads[0].path(), "utf8"));
  expect(skills.find(({ name }) => name === "Sword").rank).toBe(7);
  await ui.text(/On "Kay", your formulas in \w+\./).waitFor();
  expect(await ui.field("The file's text").count()).toBe(0);
  await ui.press("No download? Show the text");
  expect(JSON.parse(await ui.field("The file's text").inputValue()).skills).toEqual(skills);
  await expectAccessible(ui);
});

test("Copy to print makes one sheet", async () => {
  await doubleClickAndUndo(ui, "Copy to print", async () => expect(await tabs()).toEqual(["Kay", "Kay (print)"]));
});
