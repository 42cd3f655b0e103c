import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { serveSite } from "../cli/serve";
import { below, locate } from "../src/sheets/core/cells";
import { launchBrowser } from "./browser";
import { PlaygroundPage } from "./playground-page";
import { DIST, ROOT } from "./root";

const DRAWN_MS = 2000;
const TOP = { row: 0, column: 0 };
const STEPS_INTO_THE_FIGHT = 8;

async function shoot({ page }: PlaygroundPage, path: string): Promise<void> {
  await page.mouse.move(0, 0);
  await page.evaluate("bardicTales.settle()");
  await page.waitForTimeout(DRAWN_MS);
  await page.screenshot({ path });
}

/** Each picture's name, and the steps that lead to it from the one before. */
const TOUR: Record<string, (ui: PlaygroundPage) => Promise<void>> = {
  async character(ui) {
    await ui.press("Not now");
    await ui.page.evaluate("bardicTales.settle()");
    await ui.select("Kay", below(locate(await ui.cells("Kay"), "Chance")));
    await ui.page.mouse.move(400, 500);
    await ui.page.mouse.wheel(0, -2000);
  },
  async import(ui) {
    await ui.view("Add a character");
    await ui.pane.locator("input[type=file]").setInputFiles(join(ROOT, "docs/examples/wren.csv"));
    await ui.button("Add to workbook").waitFor();
  },
  async roster(ui) {
    await ui.press("Cancel");
    await ui.view("Campaign");
    await ui.press("Sample campaign");
    await ui.press("Roll for everyone");
  },
  async roll(ui) {
    await ui.select("Kay", TOP);
    await ui.view("Character");
    await ui.field("Skill or save").selectOption("Sword");
    await ui.field("Opponent").selectOption({ label: "Goblin" });
    await ui.field("Your d100").fill("40");
    await ui.press("Roll and log");
  },
  async package(ui) {
    await ui.select("Forest scout", TOP);
    await ui.view("Packages");
  },
  async odds(ui) {
    await ui.select("Foes", TOP);
    await ui.view("Fight");
    await ui.field("Add a foe").selectOption({ label: "All of Ford gang" });
    await ui.field("Copies of Bandit").fill("3");
    await ui.press("Simulate");
    await ui.text("Length in counts").scrollIntoViewIfNeeded();
  },
  async fight(ui) {
    await ui.press("Start fight");
    await ui.playFight(STEPS_INTO_THE_FIGHT);
  },
};

async function main(folder: string = join(ROOT, "docs/images")): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const [{ server, url }, browser] = await Promise.all([serveSite(DIST, 0), launchBrowser()]);
  try {
    const ui = new PlaygroundPage(await browser.newPage({ viewport: { width: 1366, height: 768 } }));
    ui.page.setDefaultTimeout(60_000);
    await ui.open(url);
    for (const [name, steps] of Object.entries(TOUR)) {
      await steps(ui);
      await shoot(ui, join(folder, `${name}.png`));
    }
  } finally {
    await browser.close();
    server.close();
  }
}

void main(process.argv[2]);
