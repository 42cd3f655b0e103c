import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensureBrowser } from "../../scripts/browser";

export default async function globalSetup() {
  ensureBrowser();
  // Made afresh for each run, so that no test starts from a workbook that older code built.
  const folder = mkdtempSync(join(tmpdir(), "bardic-tales-workbooks-"));
  process.env.STORED_WORKBOOKS = folder;
  process.once("exit", () => rmSync(folder, { recursive: true }));
}
