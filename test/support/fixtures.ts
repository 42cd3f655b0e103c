import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { implementFor } from "../../src/character/evaluate/equipment";

export const fixture = (name, version = 1) => readFileSync(`test/fixtures/v${version}/${name}`);

/** What the playground stored for a workbook with one sheet of every kind. */
export const storedPlayground = () => JSON.parse(String(gunzipSync(fixture("playground-storage.json.gz"))));

export const version1Workbook = () => JSON.parse(storedPlayground().workbook);

/** Layout 1 copied a weapon's figures from the Rules sheet, and layout 2 leaves them to follow it. Either way they count. */
export const withGearWorkedOut = ({ equipment = [], ...character }, rules) => ({
  ...character,
  equipment: equipment.map((item) => [item.name, item.weight, item.absorption, implementFor(item, rules)]),
});
