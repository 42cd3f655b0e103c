import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";
import { launchBrowser } from "../../scripts/browser";
import { PanePage } from "../../scripts/pane-page";
import { PlaygroundPage } from "../../scripts/playground-page";
import { characterView } from "./character-view";
import { officeJsScript } from "./office-js";
import { everythingTypedIn } from "./table";

const SUB_PATH = "/games/bardic-tales";
const PATIENCE_MS = Number(process.env.BROWSER_PATIENCE_MS ?? 90_000);

/**
 * Serves the built site under a sub-path. A test fails if a page throws or calls out. Each test gets a fresh profile,
 * unless the file's tests are steps on one `sharedPage`.
 */
export function useSite({ sharedPage = false } = {}) {
  const files = sirv("dist", { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    files(Object.assign(request, { url: request.url.slice(SUB_PATH.length) }), response);
  });
  const site = { url: "", page: undefined, faults: [] };
  let browser;

  beforeAll(async () => {
    await once(server.listen(0, "127.0.0.1"), "listening");
    site.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}/`;
    browser = await launchBrowser();
  });
  (sharedPage ? beforeAll : beforeEach)(async () => {
    site.page = await browser.newPage({ viewport: { width: 1366, height: 768 }, reducedMotion: "reduce" });
    site.page.setDefaultTimeout(PATIENCE_MS);
    // A real print dialog can pause the page for good, since nobody is there to close it.
    await site.page.addInitScript("window.print = () => (top.sentToPrinter = frameElement.srcdoc)");
    site.page.on("pageerror", (error) => site.faults.push(error.message));
    site.page.on(
      "response",
      (response) => response.status() >= 400 && site.faults.push(`${response.status()} ${response.url()}`),
    );
    await site.page.route(
      (url) => !url.href.startsWith(site.url),
      (route) => {
        site.faults.push(`A request to ${route.request().url()}`);
        return route.abort();
      },
    );
  });
  afterEach(async () => {
    if (!sharedPage) await site.page.close();
    expect(site.faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser.close();
    server.close();
  });
  return site;
}

export async function openPlayground(site) {
  const playground = new PlaygroundPage(site.page);
  await playground.open(`${site.url}playground/`);
  return Object.assign(playground, { character: async (name) => characterView(await playground.cells(name)) });
}

/** The runtime service behind this is Office's own, which the test host does not have. */
const VISIBILITY_STUB = `Office.VisibilityMode = { hidden: "Hidden" };
Office.addin = { showAsTaskpane: async () => visibilityChanged({ visibilityMode: "Taskpane" }), onVisibilityModeChanged: async (handler) => (globalThis.visibilityChanged = handler) };`;

/** The page that Excel loads, 320 px wide, on the real Office.js and the test host of `tableWith(…, "Excel")`. */
export async function openExcelPane({ page, url }, table) {
  await page.setViewportSize({ width: 320, height: 700 });
  await page.exposeFunction("executeBatch", (request) => table.host.execute(request));
  await page.route("https://appsforoffice.microsoft.com/lib/1/hosted/office.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: officeJsScript() + VISIBILITY_STUB }),
  );
  // An event may come while the page is reloading or closing.
  table.host.sendEvent = (type) => page.evaluate((sent) => globalThis.excelEvent(sent), type).catch(() => undefined);
  const ui = new PanePage(page);
  await ui.open(`${url}taskpane.html`);
  return Object.assign(ui, {
    workbook: table.grid.workbook,
    sheetNames: async () => table.sheetNames(),
    cells: (name) => table.cells(name),
    character: (name) => table.character(name),
  });
}

/** The HTML of the page that was last sent to the printer. */
export const printedBy = async ({ page }) => (await page.waitForFunction("window.sentToPrinter")).jsonValue();

export const everythingTyped = (ui) => everythingTypedIn(ui.workbook);

/** Double-clicks a button that writes, runs `check`, and expects one Undo to leave the workbook as it was. */
export async function doubleClickAndUndo(ui, button, check) {
  const before = await everythingTyped(ui);
  await ui.doubleClick(button);
  expect(await everythingTyped(ui)).not.toEqual(before);
  await check();
  await ui.undo();
  expect(await everythingTyped(ui)).toEqual(before);
}

/** Cells settle some time after an edit. */
export async function eventually(read, expected) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await new Promise((resolve) => setTimeout(resolve, 100))) {
    try {
      return expect(await read()).toEqual(expected);
    } catch (thrown) {
      if (Date.now() > deadline) throw thrown;
    }
  }
}

/** Runs in the page. What sticks out of the view, or is cut off inside a button, heading or cell. */
function misfits() {
  const view = document.querySelector(".pane .view:not([hidden])");
  const { right } = view.getBoundingClientRect();
  return [view, ...document.querySelectorAll(".pane :is(nav, button, h2, h3, th, td, label, dt, dd)")]
    .filter((element) => element.checkVisibility() && !element.closest(".unseen"))
    .filter(
      (element) =>
        (element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1) ||
        element.getBoundingClientRect().right > right + 1,
    )
    .map((element) => element.outerHTML.slice(0, 60) + element.textContent.slice(0, 60));
}

/** With every section of the open view unfolded, at 320 px, the pane passes axe in both themes and nothing is clipped. */
export async function expectAccessible({ page, pane }) {
  if (!(await page.evaluate("'axe' in window")))
    await page.evaluate(readFileSync(require.resolve("axe-core/axe.min.js"), "utf8"));
  const folded = await pane.evaluateHandle((root) => [
    ...root.querySelectorAll(".view:not([hidden]) details:not([open])"),
  ]);
  const unfold = (open) =>
    folded.evaluate((sections, open) => sections.forEach((section) => (section.open = open)), open);
  await unfold(true);
  await pane.evaluate((root) => (root.style.width = "320px"));
  await new PanePage(page).idle();
  await page.mouse.move(0, 0);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await pane.locator(`.pane[style*="${colorScheme}"]`).waitFor();
    await page.waitForFunction("!document.getAnimations().some((animation) => animation instanceof CSSTransition)");
    // Only colours differ between the themes, so the other rules need run in just one.
    const runOnly = colorScheme === "dark" ? ["color-contrast", "link-in-text-block"] : undefined;
    const { violations } = await page.evaluate((options) => globalThis.axe.run("#pane", options), {
      resultTypes: ["violations"],
      ...(runOnly && { runOnly }),
    });
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect([colorScheme, found]).toEqual([colorScheme, []]);
  }
  expect(await page.evaluate(misfits)).toEqual([]);
  await pane.evaluate((root) => (root.style.width = ""));
  await unfold(false);
}
