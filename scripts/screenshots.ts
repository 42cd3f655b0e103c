import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { serveSite } from "../cli/serve";
import { below, locate } from "../src/sheets/core/cells";
import { launchBrowser } from "./browser";
import { PlaygroundPage } from "./playground-page";
import { DIST, ROOT } from "./root";

const DRAWN_MS = 2000;
const TOP = { row: 0, column: 0 };
const KEYS_INTO_THE_FIGHT = 8;

async function tour(ui: PlaygroundPage, folder: string): Promise<void> {
  const { page } = ui;
  async function shoot(name: string): Promise<void> {
    await page.mouse.move(0, 0);
    await page.evaluate("bardicTales.settle()");
    await page.waitForTimeout(DRAWN_MS);
    await page.screenshot({ path: join(folder, `${name}.png`) });
  }
  async function scrollGrid(pixels: number): Promise<void> {
    await page.mouse.move(400, 500);
    await page.mouse.wheel(0, pixels);
  }

  await page.evaluate("bardicTales.settle()");
  await ui.select("Kay", below(locate(await ui.cells("Kay"), "Chance")));
  await scrollGrid(-2000);
  await shoot("character");
  await ui.select("Kay", TOP);
  await ui.unfold("What to buy");
  await scrollGrid(170);
  await ui.text("Best attack").scrollIntoViewIfNeeded();
  await shoot("skills");

  await ui.view("Campaign");
  await ui.press("Sample campaign");
  await ui.press("Roll for everyone");
  await shoot("roster");
  await ui.select("Foes", TOP);
  await shoot("foes");
  await ui.select("Forest scout", TOP);
  await ui.view("Packages");
  await shoot("package");

  await ui.select("Party", TOP);
  await ui.text("Taking part").waitFor();
  await ui.view("Fight");
  await ui.field("Add a foe").selectOption({ label: "All of Ford gang" });
  await ui.field("Copies of Bandit").fill("3");
  await ui.press("Simulate");
  await ui.text("Length in counts").scrollIntoViewIfNeeded();
  await shoot("odds");
  await ui.press("Start fight");
  for (let key = 0; key < KEYS_INTO_THE_FIGHT; key++) {
    await page.keyboard.press("Enter");
    await ui.idle();
  }
  await shoot("fight");

  await ui.type("Rules", { ...locate(await ui.cells("Rules"), "Second roll bonus"), column: 1 }, "3");
  await ui.select("Rules", TOP);
  await ui.view("Find a function");
  await ui.field("Find a function").last().fill("how much can I carry");
  await shoot("rules");
}

async function main(folder: string = join(ROOT, "docs/images")): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const [{ server, url }, browser] = await Promise.all([serveSite(DIST, 0), launchBrowser()]);
  try {
    const ui = new PlaygroundPage(await browser.newPage({ viewport: { width: 1366, height: 768 } }));
    ui.page.setDefaultTimeout(60_000);
    await ui.open(url);
    await tour(ui, folder);
  } finally {
    await browser.close();
    server.close();
  }
}

void main(process.argv[2]);
