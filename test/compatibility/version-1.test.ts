import { functionMetadata } from "../../functions/metadata";
import { exportFile } from "../../src/actions/export/exporting";
import { openFight } from "../../src/actions/fight/fights";
import { importAll } from "../../src/actions/import/importing";
import { checkWorkbook } from "../../src/actions/maintenance/check";
import { upgradeWorkbook } from "../../src/actions/upgrade/upgrade";
import { implementFor } from "../../src/character/evaluate/equipment";
import { evaluate } from "../../src/character/evaluate/evaluate";
import { summarisePackage } from "../../src/character/packages/packages";
import { reportOf } from "../../src/character/report/report";
import { decodeFile, importFiles } from "../../src/formats/import";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { beside, locate, valueAt } from "../../src/sheets/core/cells";
import { BT } from "../support/bt";
import { fixture } from "../support/fixtures";
import { HOSTS, openTable, releasedTable } from "../support/table";

const read = (name) => importFiles([decodeFile(name, fixture(name))], DEFAULT_RULES);

async function expectWhole(table) {
  const kay = await table.character("Kay");
  expect([kay.status, kay.figure("END"), kay.figure("Stat pool"), kay.result("Sword"), kay.card(0, "SL")]).toEqual([
    "",
    83,
    120,
    99,
    2,
  ]);
  expect(await table.rowsUnder("Roster", "Character")).toMatchObject([
    { Character: "Kay", HTK: 39, Notes: "Owes 5 gold" },
    { Character: "Pat", HTK: 30 },
  ]);
  expect((await table.rowsUnder("Party", "Character")).slice(0, 2)).toMatchObject([
    { Awareness: 38 },
    { "WILL save": 20 },
  ]);
  expect(await table.rowsUnder("Log", "When")).toMatchObject([{ Who: "Kay" }]);
  const design = await table.cells("Town guard");
  expect(valueAt(design, beside(locate(design, "Cost in skill points")))).toBe(19);

  const { fight } = await openFight(table.workbook, "Ford");
  expect(fight).toMatchObject({
    count: 6,
    combatants: [{ wounds: 4, endSpent: 1, situations: ["Higher ground"] }, { wounds: 53 }],
  });
  const exported = JSON.parse((await exportFile(table.workbook)).text);
  const { roster, characters, ...rest } = JSON.parse(JSON.stringify(read("campaign.json").campaign));
  expect(exported).toMatchObject({ ...rest, roster: { rows: roster.rows }, tables: {} });
  expect(exported.characters).toMatchObject(
    characters.map((character) => (character.equipment ? { ...character, equipment: expect.any(Array) } : character)),
  );
  // That release copied a weapon's figures from the Rules sheet. They count alike, typed or left to follow the table.
  expect(
    exported.characters[0].equipment.map((item) => ({ ...item, ...implementFor(item, DEFAULT_RULES) })),
  ).toMatchObject([
    { name: "Sword", damage: "2d6+4", wsd: 10, diffMod: -5, piercing: false, weight: 3 },
    { name: "Knife", damage: "2d4", wsd: 5, diffMod: 5, piercing: true, weight: 1 },
    { name: "Leather jerkin", weight: 10, absorption: 2 },
    { name: "Travelling kit", weight: 12 },
  ]);
  expect(exported.characters[1].equipment).toBeUndefined();
}

const expectInOrder = async ({ workbook }) =>
  expect(await checkWorkbook(workbook)).toEqual({ findings: [], unchecked: [] });

test.each(HOSTS)("its sheets and fight log open whole, as they are and upgraded, on the %s host", async (host) => {
  const table = await releasedTable(1, host);
  await expectWhole(table);
  await upgradeWorkbook(table.workbook);
  await expectWhole(table);
  await expectInOrder(table);
});

test("its campaign file opens whole", async () => {
  const table = openTable("Excel");
  await importAll(table.workbook, [read("campaign.json")]);
  await expectWhole(table);
  await expectInOrder(table);
});

test("its character and package files give the same figures", () => {
  const { character, warnings } = read("character.json");
  expect([warnings, character["x-portrait"]]).toEqual([[], "kay.png"]);
  expect(reportOf(evaluate(character, DEFAULT_RULES)).figures).toMatchObject({
    PCF: 15.5,
    END: 83,
    DEF: 35,
    "ISL left": 2,
  });
  expect(summarisePackage(read("skill-package.json").skillPackage, DEFAULT_RULES)).toMatchObject({
    total: 25,
    cost: 19,
  });
});

test.each([1, 2, 3])(
  "no function or parameter of version %i has been removed or reordered, and any new parameter is optional",
  (version) => {
    const current = functionMetadata("").functions;
    for (const { id, name, parameters, result } of JSON.parse(String(fixture("functions.json", version))).functions) {
      const now = current.find((candidate) => candidate.id === id);
      const kept = parameters.map((parameter) => ({
        name: parameter.name,
        ...(parameter.optional && { optional: true }),
        ...(parameter.dimensionality && { dimensionality: "matrix" }),
      }));
      const added = now?.parameters.slice(kept.length).map(() => ({ optional: true })) ?? [];
      expect(now).toMatchObject({ name, result, parameters: [...kept, ...added] });
    }
  },
);

test("a seed gives the roll that it gave in that release", () => {
  expect([0, 1, 2, 99, 2_147_483_647].map((seed) => BT.ROLL("d100", seed))).toEqual([73, 52, 59, 57, 85]);
  expect(BT.ROLL("2d6+4", 7)).toBe(10);
});
