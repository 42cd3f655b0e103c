import { refreshRoster } from "../../src/actions/campaign/roster";
import { addCharacters } from "../../src/actions/character/characters";
import { checkWorkbook } from "../../src/actions/maintenance/check";
import { loadCarried } from "../../src/character/evaluate/equipment";
import { beside, locate } from "../../src/sheets/core/cells";
import { takeSnapshot } from "../../src/workbook/snapshot";
import { ordinary, skill } from "../support/characters";
import { tableWith } from "../support/table";

test("a cleared Damage follows the Rules sheet, and Packed typed as y counts as it does in the pane", async () => {
  const table = await tableWith([
    ordinary({
      skills: [skill("Sword", "PCF", 2), skill("Packing", "SKF", 1)],
      equipment: [
        { name: "Sword", damage: "9d6" },
        { name: "Tent", weight: 12 },
      ],
      actions: [{ skill: "Sword", weapon: "Sword" }],
    }),
  ]);
  const before = await table.character("Pat");
  table.type("Pat", before.itemCell("Sword", "Damage"), "");
  table.type("Pat", before.itemCell("Tent", "Packed"), "y");

  // Pat has no WDB, and Sword 2 gives no DAM.
  const pat = await table.character("Pat");
  expect(pat.card(0, "Damage")).toBe("2d6+4");
  const { row, column } = beside(locate(pat.sheet, "Pounds carried"));
  const { evaluated } = (await takeSnapshot(table.workbook, { sheets: ["Pat"] })).character("Pat");
  // The packed tent counts half, and the Equipment sheet has a sword at 3.
  expect([pat.sheet.values[row][column], loadCarried(evaluated).pounds, pat.item("Tent", "Pounds")]).toEqual([9, 9, 6]);
});

test("a filtered roster keeps its hidden rows current, and takes a new character", async () => {
  const table = await tableWith(["Ann", "Bea"].map((name) => ordinary({ name })));
  await refreshRoster(table.workbook);
  const roster = await table.cells("Roster");
  const filter = table.tab("Roster").getFilter();
  filter.setColumnFilterCriteria(0, { colId: 0, filters: { filters: ["Ann"] } });
  expect(filter.getFilteredOutRows()).toContain(locate(roster, "Bea").row);

  (await table.character("Bea")).setStat("BLD", 12);
  await addCharacters(table.workbook, [ordinary({ name: "Cy" })]);
  expect(await table.rowsUnder("Roster", "Character")).toMatchObject([
    { Character: "Ann", HTK: 30 },
    { Character: "Bea", HTK: 34 },
    { Character: "Cy", HTK: 30 },
  ]);
  expect(await checkWorkbook(table.workbook)).toEqual({ findings: [], unchecked: [] });
});
