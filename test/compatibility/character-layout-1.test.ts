import { upgradeWorkbook } from "../../src/actions/upgrade/upgrade";
import { followingTheRules } from "../../src/formats/older/gear-version-1";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { readCharacterSheet } from "../../src/sheets/character/read";
import { beside, locate, valueAt, valuesIn } from "../../src/sheets/core/cells";
import { releasedTable } from "../support/table";

// The table's Sword is 2d6+4, WSD 10 and difficulty -5.
test.each([
  ["a copy follows the table again", { damage: "2d6+4", wsd: 10, diffMod: -5 }, {}],
  ["what the player changed stays", { damage: "3d6", wsd: 10, diffMod: 5 }, { damage: "3d6", diffMod: 5 }],
  ["an empty Difficulty beside typed dice was 0", { damage: "2d6+4" }, { diffMod: 0 }],
  ["a bare name stays bare", {}, {}],
  ["what cannot be read stays", { wsd: "slow" }, { wsd: "slow" }],
])("%s", (_, typed, kept) => {
  const sword = { name: "sword", weight: 3 };
  expect(followingTheRules({ ...sword, ...typed }, DEFAULT_RULES)).toEqual({ ...sword, ...kept });
});

test("an upgrade keeps what was typed, usable or not, and the rows of the two ranges", async () => {
  const table = await releasedTable(1);
  let kay = await table.character("Kay");
  kay.setStat("Name", "Damage");
  kay.setStat("Wounds", 3);
  kay.setSkill("Riding", "Rank", "2x");
  const { endRow: end } = kay.layout.lists.openRows;
  table.tab("Kay").insertRowsBefore(end, 1);
  table.type("Kay", { row: end, column: kay.layout.stats.column }, "Wealth");
  table.type("Kay", beside({ row: end, column: kay.layout.stats.column }), 1);
  kay = await table.character("Kay");
  const before = readCharacterSheet(kay.sheet).character;
  expect(before.equipment[0]).toMatchObject({ name: "Sword", damage: "2d6+4" });

  const ranges = ({ sheet, layout }) => [
    valuesIn(sheet, {
      ...locate(sheet, "Name", { column: layout.stats.column, columns: 1 }),
      rows: 58,
      columns: 2,
    }).map(([label, value]) => [label, value || 0]),
    valuesIn(sheet, { ...layout.skills, rows: 21 }),
  ];
  const rangesBefore = ranges(kay);
  const cardsBefore = [0, 1, 2, 3].map((card) => kay.card(card, "FSC"));

  expect((await upgradeWorkbook(table.workbook)).warnings).toEqual([]);
  kay = await table.character("Kay");
  expect(ranges(kay)).toEqual(rangesBefore);
  expect([0, 1, 2, 3].map((card) => kay.card(card, "FSC"))).toEqual(cardsBefore);
  expect(valueAt(kay.sheet, kay.itemCell("Sword", "Damage"))).toBe("");
  expect(readCharacterSheet(kay.sheet).character).toEqual({ ...before, equipment: expect.any(Array) });
  expect(
    await table.formulaResult(
      '=VLOOKUP("Wealth",bt_Kay_Stats,2,FALSE)&INDEX(bt_Kay_Stats,6,2)&INDEX(bt_Kay_Stats,45,2)',
    ),
  ).toEqual([["114native"]]);
});
