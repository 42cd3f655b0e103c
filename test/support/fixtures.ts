import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

export const fixture = (name, version = 1) => readFileSync(`test/fixtures/v${version}/${name}`);

/** What the playground stored for a workbook with one sheet of every kind. */
export const storedPlayground = () => JSON.parse(String(gunzipSync(fixture("playground-storage.json.gz"))));

export const version1Workbook = () => JSON.parse(storedPlayground().workbook);

export function version2Workbook() {
  const records = JSON.parse(String(gunzipSync(fixture("playground-storage.json.gz", 2))));
  const workbook = JSON.parse(records["bardic-tales/playground"].workbook);
  for (const id of workbook.sheetOrder)
    workbook.sheets[id] = JSON.parse(records[`bardic-tales/playground/sheet/${id}`]);
  return workbook;
}

export const releasedWorkbook = (version) => (version === 1 ? version1Workbook() : version2Workbook());
