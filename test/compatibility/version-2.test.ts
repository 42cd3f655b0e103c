import { gunzipSync } from "node:zlib";
import { readXlsx } from "../../playground/xlsx/read";
import { readBestiary } from "../../src/actions/campaign/foes";
import { openFight } from "../../src/actions/fight/fights";
import { importAll } from "../../src/actions/import/importing";
import { checkWorkbook } from "../../src/actions/maintenance/check";
import { comparedPackages } from "../../src/actions/packages/comparison";
import { summarisePackage } from "../../src/character/packages/packages";
import { decodeFile, importFiles } from "../../src/formats/import";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { beside, locate, valueAt } from "../../src/sheets/core/cells";
import { takeSnapshot } from "../../src/workbook/snapshot";
import { fixture } from "../support/fixtures";
import { HOSTS, openTable } from "../support/table";

const read = (name) => importFiles([decodeFile(name, fixture(name, 2))], DEFAULT_RULES);

const PAT = {
  wounds: 15,
  purse: 7,
  skills: [{ name: "Sword", rank: 5.1 }],
  equipment: [{ name: "Torch", weight: 1, quantity: 3 }],
  history: [{ skill: "Sword", from: 5, to: 5.1 }],
};

function storedWorkbook() {
  const records = JSON.parse(String(gunzipSync(fixture("playground-storage.json.gz", 2))));
  const workbook = JSON.parse(records["bardic-tales/playground"].workbook);
  for (const id of workbook.sheetOrder)
    workbook.sheets[id] = JSON.parse(records[`bardic-tales/playground/sheet/${id}`]);
  return workbook;
}

async function expectWhole(table) {
  const { workbook } = table;
  const kay = await table.character("Kay");
  expect([kay.status, kay.figure("END"), kay.figure("Stat pool"), kay.result("Sword")]).toEqual(["", 83, 120, 99]);
  const snapshot = await takeSnapshot(workbook, { kinds: ["character"] });
  expect(snapshot.character("Pat").character).toMatchObject(PAT);
  expect(snapshot.character("Kay").character.ticked).toEqual(["Sword"]);
  expect(await table.rowsUnder("Roster", "Character")).toMatchObject([
    { Character: "Kay", HTK: 39 },
    { Character: "Pat", "HTK left": 15, Penalty: -20, Group: "Town", Status: "away", Notes: "Owes 5 gold" },
  ]);
  expect((await table.rowsUnder("Party", "Character"))[0]).toMatchObject({ Awareness: 38 });
  expect(await table.rowsUnder("Log", "When")).toMatchObject([{ Who: "Kay" }, { Who: "Pat" }]);
  const design = await table.cells("Town guard");
  expect(valueAt(design, beside(locate(design, "Cost in skill points")))).toBe(19);
  expect(await comparedPackages(workbook)).toEqual(["Town guard", "Wizard"]);
  expect((await readBestiary(workbook)).foes).toHaveLength(12);
  const { fight, length } = await openFight(workbook, "Ford");
  expect([length, fight.count, fight.combatants.map(({ wounds }) => wounds)]).toEqual([
    103,
    35,
    [47, 22, 25, 0, 31, 7, 0],
  ]);
  expect(await checkWorkbook(workbook)).toEqual({ findings: [], unchecked: [] });
}

test.each(HOSTS)("what the playground stored opens whole, on the %s host", async (host) => {
  const table = openTable(host, {}, storedWorkbook());
  await expectWhole(table);
  expect((await table.cells("Sheet1")).values).toEqual([[99]]);
});

test("its .xlsx file opens whole", async () => {
  await expectWhole(openTable("playground", {}, (await readXlsx(new Uint8Array(fixture("campaign.xlsx", 2)))).data));
});

test("its campaign file opens whole", async () => {
  const table = openTable("Excel");
  await importAll(table.workbook, [read("campaign.json")]);
  await expectWhole(table);
});

test("its character and package files hold what they held", () => {
  expect(read("character.json")).toMatchObject({ character: PAT, warnings: [] });
  expect(summarisePackage(read("skill-package.json").skillPackage, DEFAULT_RULES)).toMatchObject({
    total: 25,
    cost: 19,
  });
});
