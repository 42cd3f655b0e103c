import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

export const fixture = (name, version = 1) => readFileSync(`test/fixtures/v${version}/${name}`);

/** What the playground stored for a workbook with one sheet of every kind. */
export const storedPlayground = () => JSON.parse(String(gunzipSync(fixture("playground-storage.json.gz"))));

const version1Workbook = () => JSON.parse(storedPlayground().workbook);

/** From version 2, each sheet has a record of its own. */
function workbookInRecords(version) {
  const records = JSON.parse(String(gunzipSync(fixture("playground-storage.json.gz", version))));
  const workbook = JSON.parse(records["bardic-tales/playground"].workbook);
  for (const id of workbook.sheetOrder)
    workbook.sheets[id] = JSON.parse(records[`bardic-tales/playground/sheet/${id}`]);
  return workbook;
}

export const releasedWorkbook = (version) => (version === 1 ? version1Workbook() : workbookInRecords(version));
