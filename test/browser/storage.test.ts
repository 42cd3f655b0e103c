import { eventually, openPlayground, useSite } from "../support/browser";
import { excelFile } from "../support/excel-shapes";
import { storedPlayground } from "../support/fixtures";

const site = useSite();

/** Runs one request on the playground's stored record: a write if given a value, and otherwise a read. */
async function storage(value?) {
  await site.page.goto(site.url);
  return site.page.evaluate(
    (record) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("keyval-store");
        opening.onupgradeneeded = () => opening.result.createObjectStore("keyval");
        opening.onsuccess = () => {
          const transaction = opening.result.transaction("keyval", "readwrite");
          const store = transaction.objectStore("keyval");
          const key = "bardic-tales/playground";
          const request = record ? store.put(record, key) : store.get(key);
          transaction.oncomplete = () => resolve(request.result);
        };
      }),
    value,
  );
}

test("what version 1 stored opens, and recomputes", async () => {
  await storage(storedPlayground());
  const ui = await openPlayground(site);
  await ui.type("Pat", (await ui.character("Pat")).statCell("BLD"), "12");
  await eventually(
    async () => [(await ui.character("Pat")).figure("HTK"), (await ui.character("Kay")).figure("END")],
    [34, 83],
  );
});

test("what a newer version stored is refused, and left as it is", async () => {
  const newer = { version: 3, revision: 1, workbook: "{}" };
  await storage(newer);
  await site.page.goto(`${site.url}playground/`);
  await site.page.getByText("from a newer release").waitFor();
  expect(await storage()).toEqual(newer);
});

test("a workbook saved as .xlsx opens in place of later edits, and shows its figures after a reload without calculating", async () => {
  const { page } = site;
  const ui = await openPlayground(site);
  const setBuild = async (build, htk) => {
    await ui.type("Kay", (await ui.character("Kay")).statCell("BLD"), String(build));
    await eventually(async () => (await ui.character("Kay")).figure("HTK"), htk);
  };
  await setBuild(12, 41);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save as .xlsx" }).dblclick(),
  ]);
  await setBuild(13, 43);

  const questions = [];
  page.on("dialog", (dialog) => questions.push(dialog.message()) && dialog.accept());
  const chooser = page.getByLabel("Workbook file");
  await chooser.setInputFiles({ name: "notes.xlsx", mimeType: "text/plain", buffer: Buffer.from("notes") });
  await page.getByText('"notes.xlsx" was not opened. It is not an .xlsx workbook').waitFor();
  await Promise.all([page.waitForEvent("load"), chooser.setInputFiles(await file.path())]);
  expect(questions).toEqual([expect.stringMatching(/^Replace every sheet/)]);
  await page.waitForFunction("window.bardicTales?.settle()");
  expect((await ui.character("Kay")).figure("HTK")).toBe(41);

  await setBuild(14, 45);
  await ui.reload();
  expect((await ui.character("Kay")).result("Sword")).toBe(99);
  expect(await page.evaluate("bardicTales.sheets.getActiveSheet().getSheetName()")).toBe("Kay");
  await setBuild(11, 39);
});

test("what is typed but not yet entered counts, once the pane is used", async () => {
  const ui = await openPlayground(site);
  await ui.startTyping("Kay", (await ui.character("Kay")).statCell("Wounds"), "20");
  await ui.field("Your d100").click();
  await site.page.keyboard.type("43");
  await ui.press("Roll and log");
  // Kay's SYS save of 44, less 10 for each of two quarters of her 39 HTK.
  expect((await ui.cells("Log")).values.at(-1).join()).toMatch(/\b24\b.*\b43\b/);
});

test("text left in a cell's editor is there after a reload, and a second tab learns at once that it is stale", async () => {
  const ui = await openPlayground(site);
  await site.page.getByText("Saved in this browser").waitFor();
  const [second] = await Promise.all([site.page.waitForEvent("popup"), site.page.evaluate("void open(location)")]);
  await second.getByText("Saved in this browser").waitFor({ timeout: 0 });
  await site.page.bringToFront();
  await ui.startTyping("Kay", (await ui.character("Kay")).statCell("BLD"), "12");
  expect(await site.page.locator("#saved").textContent()).toBe("Saved in this browser");
  await ui.reload();
  await site.page.getByText(/You were typing "12" in \w+ on Kay. It has been entered./).waitFor();
  await eventually(async () => (await ui.character("Kay")).figure("HTK"), 41);

  await second.getByRole("alert").getByText("Another tab has changed this workbook").waitFor();
  await Promise.all([second.waitForEvent("load"), second.getByRole("button", { name: "Reload" }).click()]);
  await second.getByText("Saved in this browser").waitFor({ timeout: 0 });
  await second.close();
});

test("full storage is named, with a way to keep the work, and so it is when a file is opened", async () => {
  const { page } = site;
  const ui = await openPlayground(site);
  await page.getByText("Saved in this browser").waitFor();
  // Chromium checks the quota only now and then, so the write is made to fail as it then would.
  await page.evaluate(`IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }; 0`);
  await ui.type("Kay", (await ui.character("Kay")).statCell("BLD"), "12");
  await page.getByText("Not saved. This browser's storage is full. Use Save as .xlsx to keep your work.").waitFor();

  page.on("dialog", (dialog) => dialog.accept());
  const buffer = Buffer.from(excelFile({ Loot: { rows: [["Ring"]] } }));
  await page.getByLabel("Workbook file").setInputFiles({ name: "loot.xlsx", mimeType: "application/zip", buffer });
  await page.getByText(`"loot.xlsx" was not opened. This browser's storage is full.`).waitFor();
  expect((await ui.character("Kay")).figure("HTK")).toBe(41);
});
