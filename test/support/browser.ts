import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";
import { launchBrowser } from "../../scripts/browser";
import { PlaygroundPage } from "../../scripts/playground-page";
import { characterView } from "./character-view";

const SUB_PATH = "/games/bardic-tales";

/** Serves the built site under a sub-path. Each test gets a fresh profile, and fails if a page throws or calls out. */
export function useSite() {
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
  beforeEach(async () => {
    site.faults = [];
    site.page = await browser.newPage({ viewport: { width: 1500, height: 900 } });
    site.page.setDefaultTimeout(90_000);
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
    await site.page.close();
    expect(site.faults).toEqual([]);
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

/** Cells settle some time after an edit. */
export async function eventually(read, expected) {
  for (const deadline = Date.now() + 90_000; ; await new Promise((resolve) => setTimeout(resolve, 250))) {
    try {
      return expect(await read()).toEqual(expected);
    } catch (thrown) {
      if (Date.now() > deadline) throw thrown;
    }
  }
}

export async function axeViolations(page) {
  await page.evaluate(readFileSync(require.resolve("axe-core/axe.min.js"), "utf8"));
  const { violations } = await page.evaluate("axe.run()");
  return violations.map(({ id, nodes }) => [id, nodes.map(({ html, failureSummary }) => `${html} ${failureSummary}`)]);
}
