import { PlaygroundPage } from "../../scripts/playground-page";
import { KAY } from "../../src/character/library/characters";
import { samplePackages } from "../../src/character/library/packages";
import { addPackage } from "../../src/workbook/packages";
import { axeViolations, useSite } from "../support/browser";
import { ordinary } from "../support/characters";
import { officeJsScript } from "../support/office-js";
import { tableWith } from "../support/table";

const site = useSite();

/** The page that Excel loads, 320 px wide, on the real Office.js and the test host. */
async function openPane(colorScheme = "light") {
  const { page } = site;
  const table = await tableWith([KAY, ordinary()], "Excel");
  await page.setViewportSize({ width: 320, height: 700 });
  await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
  await page.exposeFunction("executeBatch", (request) => table.host.execute(request));
  await page.route("https://appsforoffice.microsoft.com/lib/1/hosted/office.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: officeJsScript() }),
  );
  const ui = new PlaygroundPage(page);
  await ui.open(`${site.url}taskpane.html`);
  return { ui, table };
}

async function pickSides(ui) {
  await ui.field("Kay").selectOption("Party");
  await ui.field("Pat").selectOption("Foes");
}

test.each(["light", "dark"])("each view passes axe and fits 320 px, in %s", async (scheme) => {
  const { ui, table } = await openPane(scheme);
  await addPackage(table.workbook, samplePackages("Town guard")[0]);
  const unfoldAll = () =>
    site.page.evaluate(() => document.querySelectorAll("details").forEach((section) => (section.open = true)));
  const views = {
    Import: () =>
      ui
        .button("Preview")
        .click()
        .then(() => ui.button("Add to workbook").waitFor()),
    New: () => ui.button("Add skill").click(),
    Character: () => ui.text("Best skills").waitFor(),
    Packages: () => ui.text("ISL left").waitFor(),
    Campaign: () =>
      ui
        .button("Make roster")
        .click()
        .then(() => ui.text("joined the roster").waitFor()),
    async Fight() {
      await pickSides(ui);
      await ui.button("Start fight").click();
      await ui.playFight(4);
    },
    async Odds() {
      await ui.unfold("An encounter");
      await pickSides(ui);
      await ui.field("Fights").fill("200");
      await ui.button("Simulate").click();
      await ui.text("After 200 fights").waitFor();
    },
    Functions: () => ui.field("Find a function").fill("to hit"),
  };
  for (const [name, fill] of Object.entries(views)) {
    await ui.view(name);
    await fill();
    await unfoldAll();
    await site.page.mouse.move(0, 0);
    expect([name, await axeViolations(site.page)]).toEqual([name, []]);
    expect([name, await ui.pane.getByRole("main").evaluate((main) => main.scrollWidth - main.clientWidth)]).toEqual([
      name,
      0,
    ]);
  }
});

test("the functions register, a failed import is explained, and Enter tries it again", async () => {
  const { ui, table } = await openPane();
  expect(await site.page.evaluate("associated.BT_THB(14, 13, {})")).toBe(7);
  await ui.field("Import from").selectOption("Pasted text");
  await ui.field("Text").fill(JSON.stringify(ordinary({ name: "<b>" })));
  await ui.button("Preview").click();
  await ui.pane.getByRole("heading", { name: "<b>" }).waitFor();

  table.host.editingCell = true;
  await ui.button("Add to workbook").click();
  await ui.text("A cell is being edited.").waitFor();
  table.host.editingCell = false;
  await ui.button("Try again").press("Enter");
  await ui.text('<b> is on the new sheet "<b>".').waitFor();
  expect((await table.character("<b>")).figure("HTK")).toBe(30);
});

test("a character is built, NPCs are generated, and a long simulation is cancelled", async () => {
  const { ui, table } = await openPane();
  await ui.view("New");
  await ui.field("Name").fill("Odo");
  await ui.field("Hill clans (native, 0)").check();
  await ui.button("Add skill").click();
  await ui.field("Skill 1").fill("Bow");
  await ui.field("Rank 1").fill("5");
  await ui.button("Create sheet").click();
  await ui.text('The sheet "Odo" is ready.').waitFor();
  const odo = await table.character("Odo");
  expect([odo.result("Bow"), odo.result("Native Language"), odo.figure("ISL left")]).toEqual([58, 56, 32]);

  await ui.unfold("Generate NPCs");
  await ui.pane
    .getByRole("group", { name: /^NPC packages/ })
    .getByLabel(/^Town guard/)
    .check();
  await ui.field("How many").fill("2");
  await ui.button("Generate").click();
  await ui.text("Added Guard 1 and Guard 2.").waitFor();

  await ui.view("Odds");
  await ui.unfold("An encounter");
  await pickSides(ui);
  await ui.field("Copies of Pat").fill("30");
  await ui.field("Fights").fill("100000");
  await ui.button("Simulate").click();
  await ui.button("Cancel").click();
  await ui.text("Stopped early.").waitFor();
});
