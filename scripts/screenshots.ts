import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { serveSite } from "../cli/serve";
import { locate } from "../src/sheets/cells";
import { launchBrowser } from "./browser";
import { PlaygroundPage } from "./playground-page";
import { DIST, ROOT } from "./root";

const DRAWN_MS = 5000;

async function tour(ui: PlaygroundPage, folder: string): Promise<void> {
  async function shoot(name: string): Promise<void> {
    await ui.page.mouse.move(0, 0);
    await ui.page.waitForTimeout(DRAWN_MS);
    await ui.page.screenshot({ path: join(folder, `${name}.png`) });
  }
  const top = { row: 0, column: 0 };

  await ui.view("Character");
  await ui.select("Kay", { ...locate(await ui.cells("Kay"), " Endurance"), column: 7 });
  await ui.page.mouse.move(400, 400);
  await ui.page.mouse.wheel(0, -2000);
  await shoot("character");
  await ui.button("Go to skills").click();
  await shoot("skills");

  await ui.view("Campaign");
  await ui.button("Sample campaign").click();
  await ui.text("The sample campaign is ready.").waitFor();
  await shoot("roster");

  await ui.view("Packages");
  await ui.select("Forest scout", top);
  await shoot("package");

  async function pickSides(): Promise<void> {
    for (const name of ["Kay", "Brannoc"]) await ui.field(name).selectOption("Party");
    await ui.field("Bandit").selectOption("Foes");
    await ui.field("Copies of Bandit").fill("3");
  }
  await ui.view("Odds");
  await ui.select("Party", top);
  await ui.unfold("An encounter");
  await pickSides();
  await ui.button("Simulate").click();
  await ui.text("Length in counts").waitFor();
  await ui.text("Foes: share of HTK").scrollIntoViewIfNeeded();
  await shoot("odds");

  await ui.view("Fight");
  await pickSides();
  await ui.button("Start fight").click();
  await ui.playFight(20);
  await shoot("fight");

  await ui.view("Functions");
  await ui.field("Find a function").fill("to hit");
  await ui.type("Rules", { ...locate(await ui.cells("Rules"), "Second roll bonus"), column: 1 }, "3");
  await ui.select("Rules", top);
  await shoot("rules");
}

async function main(folder: string = join(ROOT, "docs/images")): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const [{ server, url }, browser] = await Promise.all([serveSite(DIST, 0), launchBrowser()]);
  try {
    const ui = new PlaygroundPage(await browser.newPage({ viewport: { width: 1500, height: 860 } }));
    ui.page.setDefaultTimeout(120_000);
    await ui.open(url);
    await tour(ui, folder);
  } finally {
    await browser.close();
    server.close();
  }
}

void main(process.argv[2]);
