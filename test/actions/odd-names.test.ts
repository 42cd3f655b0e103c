import fc from "fast-check";
import { readXlsx } from "../../playground/xlsx/read";
import { writeXlsx } from "../../playground/xlsx/write";
import { handItem } from "../../src/actions/campaign/handouts";
import { addCharacters } from "../../src/actions/character/characters";
import { rollEvening, endEvening, setTick } from "../../src/actions/character/experience";
import { addPackage, applyPackage } from "../../src/actions/packages/packages";
import { KAY } from "../../src/character/library/characters";
import { seededDie } from "../../src/rules/core/dice";
import { campaignIn } from "../../src/workbook/campaign-export";
import { takeSnapshot } from "../../src/workbook/snapshot";
import { undoLast, undoList } from "../../src/workbook/undo/undo";
import { AWKWARD_NAMES, ordinary, skill } from "../support/characters";
import { openTable, tableWith } from "../support/table";

const ODD_NAMES = [
  ...AWKWARD_NAMES,
  "Lore, old",
  "Lore; old",
  "End of the gear",
  "Kay!",
  'The "Eye"',
  "a | b",
  "#N/A",
  "TRUE",
  "1e3",
  "O'Neil",
  "Rope (2)",
  "$&",
  "A1",
];

test("odd names stay as they are through whole actions, an export and their undoing", async () => {
  const { workbook, everythingTyped } = await tableWith([ordinary({ name: "First" })], "Excel");
  const before = await everythingTyped();
  const names = fc.uniqueArray(fc.constantFrom(...ODD_NAMES), { minLength: 5, maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(names, async ([name, own, taught, item, course]) => {
      try {
        const [sheet] = await addCharacters(workbook, [ordinary({ name, skills: [skill(own, "INF", 2)] })]);
        const design = await addPackage(workbook, {
          name: course,
          type: "educational",
          skills: [skill(taught, "INF", 1)],
        });
        await applyPackage(workbook, design, sheet);
        await handItem(workbook, undefined, sheet, { name: item, quantity: 2 });
        await handItem(workbook, sheet, "First", { name: item });
        await setTick(workbook, sheet, own, true);
        const evening = await rollEvening(workbook, [sheet], () => 99, seededDie(1));
        expect(evening.characters[0].rolls.map((roll) => roll.skill)).toEqual([own]);
        await endEvening(workbook, evening);

        const { campaign, faults } = campaignIn(await takeSnapshot(workbook, { all: true, formats: true }));
        expect(faults).toEqual([]);
        expect(campaign.characters).toMatchObject([
          { name: "First", equipment: [{ name: item }] },
          { name, equipment: [{ name: item }], packages: [{ name: course, skills: [{ name: taught }] }] },
        ]);
        expect(campaign.characters[1].skills.find((row) => row.name === own).rank).toBeGreaterThan(2);
      } finally {
        while (undoList(workbook).length > 0) await undoLast(workbook);
      }
      expect(await everythingTyped()).toEqual(before);
    }),
    { seed: 19, numRuns: 4, endOnFailure: true, examples: [[["Kay!", "Lore; old", "3/4", "=1+1", "O'Neil"]]] },
  );
}, 300_000);

test("an item named like the end of its list is kept, and the character still exports", async () => {
  const { workbook } = await tableWith([ordinary()]);
  await handItem(workbook, undefined, "Pat", { name: "End of the gear" });
  const { campaign, faults } = campaignIn(await takeSnapshot(workbook, { all: true }));
  expect([faults, campaign.characters[0].equipment ?? []]).toEqual([[], [{ name: "End of the gear" }]]);
});

test("in the playground, a tab named Kay! by hand or in a file takes a name that formulas can read", async () => {
  const typed = await tableWith([KAY]);
  typed.tab("Kay").setName("Sir Kay!");
  await typed.grid.settle();
  const { data } = await readXlsx((await writeXlsx(typed.grid.contents())).bytes);
  const asExcelSaves = JSON.stringify(data)
    .replaceAll("'Sir Kay'!", "'Sir Kay!'!")
    .replace('"name":"Sir Kay"', '"name":"Sir Kay!"');
  expect(asExcelSaves).toContain("'Sir Kay!'!");

  for (const { tab, formulaResult, workbook } of [typed, openTable("playground", {}, JSON.parse(asExcelSaves))]) {
    tab("Sir Kay").insertRowsAfter(0, 1);
    expect(await formulaResult('=BT.GET(bt_Kay,"Sword")')).toEqual([[99]]);
    expect((await workbook.outline()).names.find(({ name }) => name === "bt_Kay").formula).toMatch(
      /^='Sir Kay'![$\w:]+$/,
    );
  }
});
