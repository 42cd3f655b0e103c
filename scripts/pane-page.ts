import type { Locator, Page } from "playwright-core";

/** Runs in the page, where it need not wait for Playwright's ever slower retries. */
const IS_IDLE = `(async () => {
  const isWorking = () => document.querySelector("#pane .working");
  const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  do {
    while (isWorking()) await drawn();
    await drawn();
  } while (isWorking());
  return true;
})()`;

/** The pane as a user meets it, in the playground or on its own. */
export class PanePage {
  readonly pane: Locator;

  constructor(readonly page: Page) {
    this.pane = page.locator("#pane");
  }

  async open(url: string): Promise<void> {
    await this.page.goto(url);
    await this.pane.getByRole("navigation").waitFor({ timeout: 90_000 });
    await this.idle();
  }

  reload(): Promise<void> {
    return this.open(this.page.url());
  }

  /** Waits until no action or reading is under way. One reading can lead to another, so it looks twice. */
  async idle(): Promise<void> {
    await this.page.waitForFunction(IS_IDLE);
  }

  /** One of the four tabs, "Add a character" or "Find a function". */
  async view(name: string): Promise<void> {
    await this.pane.getByRole("navigation").getByRole("button", { name, exact: true }).click();
    await this.idle();
  }

  currentView(): Promise<string | null> {
    return this.pane
      .locator("nav [aria-current]")
      .evaluate((button) => button.getAttribute("aria-label") ?? button.textContent);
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

  /** Leaves an open section open. */
  async unfold(title: string): Promise<void> {
    const summary = this.pane.locator("summary", { hasText: title }).filter({ visible: true });
    if (!(await summary.evaluate((element) => element.closest("details")?.open))) await summary.click();
    await this.idle();
  }

  async press(name: string | RegExp): Promise<void> {
    await this.button(name).click();
    await this.idle();
  }

  /** The worst case: the second click comes after the first has done its work, and hits whatever is there by then. */
  async doubleClick(name: string | RegExp): Promise<void> {
    await this.press(name);
    await this.page.mouse.down({ clickCount: 2 });
    await this.page.mouse.up({ clickCount: 2 });
    await this.idle();
  }

  /** Its text names the action that it would take back. */
  get undoButton(): Locator {
    return this.pane.getByRole("region", { name: "Undo" }).getByRole("button", { name: /^Undo/ });
  }

  async undo(): Promise<void> {
    await this.undoButton.click();
    await this.idle();
  }

  /** Presses the tracker's main button, accepting every default, until a side has won or `steps` are done. */
  async playFight(steps: number = 400): Promise<void> {
    const outcome = this.text(/The fight is won by|Nobody is left standing/);
    for (let step = 0; step < steps && !(await outcome.isVisible()); step++) {
      await this.pane.locator(".view:not([hidden]) button[type=submit]").first().click();
      await this.idle();
    }
  }
}
