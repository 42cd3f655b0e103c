import type { Locator, Page } from "playwright-core";
import type { Grid } from "../playground/univer-workbook";
import { cellName, type Position, type SheetCells } from "../src/sheets/cells";

declare const bardicTales: Grid;

// Univer ignores an Enter that comes straight after the typing of a formula.
const FORMULA_PAUSE_MS = 800;

/** The playground as a user meets it, for the browser tests and the screenshots. */
export class PlaygroundPage {
  readonly pane: Locator;

  constructor(readonly page: Page) {
    this.pane = page.locator("#pane");
  }

  async open(url: string): Promise<void> {
    await this.page.goto(url);
    await this.pane.getByRole("heading", { name: "Import" }).waitFor({ timeout: 90_000 });
  }

  async reload(): Promise<void> {
    await this.page.getByText("Saved in this browser").waitFor();
    await this.open(this.page.url());
  }

  view(name: string): Promise<void> {
    return this.pane.getByRole("navigation").getByRole("button", { name, exact: true }).click();
  }

  button(name: string | RegExp): Locator {
    return this.pane.getByRole("main").getByRole("button", { name, exact: true });
  }

  field(label: string): Locator {
    return this.pane.getByLabel(label, { exact: true }).filter({ visible: true });
  }

  text(text: string | RegExp): Locator {
    return this.pane.getByText(text).filter({ visible: true }).first();
  }

  unfold(title: string): Promise<void> {
    return this.pane.locator("summary", { hasText: title }).filter({ visible: true }).click();
  }

  async cells(sheet: string): Promise<SheetCells> {
    return JSON.parse(
      await this.page.evaluate(async (name) => JSON.stringify((await bardicTales.workbook.read([name]))[0]), sheet),
    ) as SheetCells;
  }

  select(sheet: string, { row, column }: Position): Promise<void> {
    return this.page.evaluate((change) => bardicTales.workbook.write([change]), {
      type: "show",
      sheet,
      at: { row, column },
    } as const);
  }

  /** Presses the tracker's main button, accepting every default, until a side has won or `steps` are done. */
  async playFight(steps: number = 400): Promise<void> {
    const next = this.button(/^(React|Start action|Apply result|Go to count \d+)$/);
    const outcome = this.text(/The fight is won by|Nobody is left standing/);
    for (let step = 0; step < steps; step++) {
      await next.or(outcome).first().waitFor();
      if (await outcome.isVisible()) return;
      const pressed = await next.elementHandle();
      await pressed?.click();
      await pressed?.waitForElementState("hidden");
    }
  }

  tab(sheet: string): Locator {
    return this.page
      .locator("[data-u-comp=slide-tab-item]")
      .filter({ has: this.page.getByText(sheet, { exact: true }) });
  }

  /** Goes to the cell by its tab and the name box, and types with the keyboard. */
  async type(sheet: string, at: Position, text: string): Promise<void> {
    await this.tab(sheet).click();
    const nameBox = this.page.locator("[data-u-comp=defined-name] input");
    await nameBox.fill(cellName(at));
    await nameBox.press("Enter");
    await this.page.locator("[data-u-comp=editor]:focus").waitFor({ state: "attached" });
    await this.page.waitForTimeout(FORMULA_PAUSE_MS);
    await this.page.keyboard.type(text, { delay: 15 });
    await this.page.waitForTimeout(text.startsWith("=") ? FORMULA_PAUSE_MS : FORMULA_PAUSE_MS / 4);
    await this.page.keyboard.press("Enter");
  }
}
