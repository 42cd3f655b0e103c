import { upgradeWorkbook } from "../../src/actions/upgrade/upgrade";
import { area, below, beside, locate } from "../../src/sheets/core/cells";
import { ref } from "../../src/sheets/core/references";
import { releasedTable } from "../support/table";

test.each([1, 2])(
  "formulas that read a package sheet of layout %i give the same answers after the upgrade",
  async (version) => {
    const table = await releasedTable(version);
    const old = await table.cells("Town guard");
    const on = (place) => ref(place, "Town guard");
    const price = below(locate(old, "Price"));
    const { row, column } = below(locate(old, "Totals, and points by factor"));
    const formulas = [
      on(beside(locate(old, "Cost in skill points"))),
      on(price),
      `SUM(${on(area(price.row, price.column, 9))})`,
      `VLOOKUP("Discount",${on(area(row, column, 19, 2))},2,FALSE)`,
    ];
    formulas.forEach((text, index) => table.type("Sheet1", { row: 9, column: index }, `=${text}`));
    const answers = async () => (await table.cells("Sheet1")).values[9].slice(0, formulas.length);
    expect(await answers()).toEqual([19, 4, 25, 6]);

    await upgradeWorkbook(table.workbook);
    expect(await answers()).toEqual([19, 4, 25, 6]);
    // They read the new sheet: Sword 6 costs 8, so the total is 29.
    table.type("Town guard", beside(locate(await table.cells("Town guard"), "Sword"), 2), 6);
    expect(await answers()).toEqual([22, 8, 29, 7]);
    expect((await table.formulaResult('=BT.GET(bt_Town_guard,"Cost")'))[0][0]).toBe(22);
  },
);
