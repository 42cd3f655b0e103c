import { KAY } from "../../src/character/library/characters";
import { below, cellName, locate } from "../../src/sheets/cells";
import { checkWorkbook, repairWorkbook } from "../../src/workbook/check";
import { refreshRoster } from "../../src/workbook/roster";
import { HOSTS, tableWith } from "../support/table";

test("a deleted Rules sheet is made again", async () => {
  const table = await tableWith([KAY], "Excel");
  table.grid.sheets.deleteSheet(table.tab("Rules"));
  await table.grid.settle();
  await repairWorkbook(table.workbook, (await checkWorkbook(table.workbook)).findings);
  const kay = await table.character("Kay");
  expect([table.sheetNames(), kay.status, kay.figure("END"), kay.card(0, "FSC")]).toEqual([
    ["Sheet1", "Kay", "Rules"],
    "",
    83,
    103,
  ]);
});

test.each(HOSTS)(
  "typed-over and stuck cells are found and restored, keeping every input, on the %s host",
  async (host) => {
    const table = await tableWith([KAY], host);
    await refreshRoster(table.workbook);
    table.tab("Kay").insertRowsBefore(25, 1);
    let kay = await table.character("Kay");
    expect(await checkWorkbook(table.workbook)).toEqual({ findings: [], unchecked: [] });

    const [end, fsc, blocker] = [kay.figureCell("END"), kay.cardCell(0, "FSC"), below(kay.layout.results, 2)];
    const rosterHtk = below(locate(await table.cells("Roster"), "HTK"));
    kay.setSkill("Sword", "Rank", 7);
    table.type("Kay", end, 200);
    table.type("Kay", fsc, "=1+1");
    table.type("Kay", blocker, "mine");
    table.type("Roster", rosterHtk, "");
    table.type("Sheet1", { row: 0, column: 0 }, "=_xldudf_BT_THB(14,13)");
    table.tab("Sheet1").activate();
    await table.grid.settle();

    const { findings } = await checkWorkbook(table.workbook);
    expect(findings.map(({ sheet, cell, fault }) => [sheet, cell, fault])).toEqual([
      ["Sheet1", "A1", "It is stuck at #NAME?"],
      ["Kay", cellName(end), "200 is typed over its formula"],
      ["Kay", cellName(fsc), '"=1+1" has replaced its formula'],
      ["Kay", cellName(blocker), '"mine" is typed where results go'],
      ["Roster", cellName(rosterHtk), "Its formula is gone"],
    ]);
    expect(await repairWorkbook(table.workbook, findings)).toBe(5);
    kay = await table.character("Kay");
    expect([kay.figure("END"), kay.card(0, "FSC"), kay.result("Sword")]).toEqual([84, 114, 110]);
    expect([(await table.rowsUnder("Roster", "Character"))[0].HTK, (await table.cells("Sheet1")).values]).toEqual([
      39,
      [[7]],
    ]);
  },
);
