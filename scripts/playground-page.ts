import type { Locator } from "playwright-core";
import type { Grid } from "../playground/univer/workbook";
import { cellName, type Position, type SheetCells } from "../src/sheets/core/cells";
import type { Workbook } from "../src/workbook/workbook";
import { PanePage } from "./pane-page";

declare const bardicTales: Grid;

// Univer ignores an Enter that comes straight after the typing of a formula.
const FORMULA_PAUSE_MS = 800;

/** The playground as a user meets it, for the browser tests and the screenshots. */
export class PlaygroundPage extends PanePage {
  /** Cells cross from the page as JSON, which is far quicker than Playwright's own encoding. */
  readonly workbook: Pick<Workbook, "outline" | "read"> = {
    outline: async () =>
      JSON.parse(await this.page.evaluate(() => bardicTales.workbook.outline().then(JSON.stringify))),
    read: async (sheets) =>
      JSON.parse(await this.page.evaluate((wanted) => bardicTales.workbook.read(wanted).then(JSON.stringify), sheets)),
  };

  override async reload(): Promise<void> {
    await this.page.getByText("Saved in this browser").waitFor();
    await super.reload();
  }

  async sheetNames(): Promise<string[]> {
    return (await this.workbook.outline()).sheets.map(({ name }) => name);
  }

  activeSheet(): Promise<string> {
    return this.page.evaluate(async () => (await bardicTales.workbook.activeCell()).sheet);
  }

  async cells(sheet: string): Promise<SheetCells> {
    return (await this.workbook.read([sheet]))[0] as SheetCells;
  }

  select(sheet: string, { row, column }: Position): Promise<void> {
    return this.page.evaluate((change) => bardicTales.workbook.write([change]), {
      type: "show",
      sheet,
      at: { row, column },
    } as const);
  }

  tab(sheet: string): Locator {
    return this.page
      .locator("[data-u-comp=slide-tab-item]")
      .filter({ has: this.page.getByText(sheet, { exact: true }) });
  }

  async type(sheet: string, at: Position, text: string): Promise<void> {
    await this.startTyping(sheet, at, text);
    await this.page.keyboard.press("Enter");
  }

  /** Goes to the cell by its tab and the name box, types with the keyboard, and leaves the cell open. */
  async startTyping(sheet: string, at: Position, text: string): Promise<void> {
    await this.tab(sheet).click();
    const nameBox = this.page.locator("[data-u-comp=defined-name] input");
    await nameBox.fill(cellName(at));
    await nameBox.press("Enter");
    await this.page.locator("[data-u-comp=editor]:focus").waitFor({ state: "attached" });
    await this.page.waitForTimeout(FORMULA_PAUSE_MS);
    await this.page.keyboard.type(text, { delay: 15 });
    await this.page.waitForTimeout(text.startsWith("=") ? FORMULA_PAUSE_MS : FORMULA_PAUSE_MS / 4);
  }
}
