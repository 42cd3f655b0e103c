import type { IWorkbookData } from "@univerjs/core";
import type { Page } from "playwright-core";
import { serveSite } from "../cli/serve";
import type { OpenGrid } from "../playground/open-workbook";
import { writeXlsx } from "../playground/xlsx/write";
import { launchBrowser } from "../scripts/browser";
import { PlaygroundPage } from "../scripts/playground-page";
import { DIST } from "../scripts/root";
import { FIRST, storedCampaign } from "./campaign";
import { against, runInOrder, medianOf, milliseconds, rounded, type Row } from "./measure";
import { firstSkillOn } from "./subject";

declare const bardicTales: OpenGrid;

const RUNS = 5;

interface Times {
  edit: number;
  reopen: number;
  /** The longest that the page could not take a key while it calculated everything. */
  hold: number;
}

async function whenSaved(page: Page): Promise<void> {
  await page.waitForFunction("window.bardicTales?.settle()");
  await page.getByText("Saved in this browser").waitFor();
}

function longestHold(page: Page): Promise<number> {
  return page.evaluate(async () => {
    let longest = 0;
    const tasks = new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
    });
    tasks.observe({ entryTypes: ["longtask"] });
    bardicTales.api.getFormula().executeCalculation();
    await bardicTales.settle();
    return longest;
  });
}

async function timesWith(size: number, ui: PlaygroundPage): Promise<Times> {
  const { page } = ui;
  const { bytes } = await writeXlsx(JSON.parse(await storedCampaign(size)) as IWorkbookData);
  const file = { name: "bench.xlsx", mimeType: "application/zip", buffer: Buffer.from(bytes) };
  await Promise.all([page.waitForEvent("load"), page.getByLabel("Workbook file").setInputFiles(file)]);
  await whenSaved(page);
  const { rank, chance } = firstSkillOn(await ui.cells(FIRST));
  await ui.select(FIRST, rank);

  const reopen = await medianOf(RUNS, async () => {
    await whenSaved(page);
    return milliseconds(async () => {
      await page.reload();
      const shown = `window.bardicTales?.sheets.getActiveSheet().getRange(${chance.row}, ${chance.column}).getValue() > 0`;
      await page.waitForFunction(shown);
    });
  });
  const edit = await medianOf(2 * RUNS + 1, async (run) => {
    await whenSaved(page);
    return page.evaluate(
      async ({ row, column, to }) => {
        const started = performance.now();
        bardicTales.sheets.getActiveSheet().getRange(row, column).setValue(to);
        return (await bardicTales.settle()) - started;
      },
      { ...rank, to: 3 + (run % 7) },
    );
  });
  const hold = await longestHold(page);
  await whenSaved(page);
  return { edit, reopen, hold };
}

export async function inChromium(): Promise<Row[]> {
  const [{ server, url }, browser] = await Promise.all([serveSite(DIST, 0), launchBrowser()]);
  try {
    const ui = new PlaygroundPage(await browser.newPage({ viewport: { width: 1366, height: 768 } }));
    ui.page.setDefaultTimeout(300_000);
    ui.page.on("dialog", (dialog) => void dialog.accept());
    await ui.open(url);
    await whenSaved(ui.page);
    const [one, ten, fifty, most] = await runInOrder([1, 10, 50, 200], (size) => timesWith(size, ui));
    return [
      ["Chromium: a rank edit among 200 characters, against one among 10", "6 times", against(most?.edit, ten?.edit)],
      [
        "Chromium: reopening 50 characters until figures show, against one",
        "3 times",
        against(fifty?.reopen, one?.reopen),
      ],
      ["Chromium: reopening 200", "", `${rounded(most?.reopen ?? NaN)} ms`],
      [
        "Chromium: longest freeze while everything is calculated, at 10, 50 and 200",
        "",
        `${[ten, fifty, most].map((times) => rounded(times?.hold ?? NaN)).join(", ")} ms`,
      ],
    ];
  } finally {
    await browser.close();
    server.close();
  }
}
