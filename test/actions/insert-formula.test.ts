import { insertFormula } from "../../src/actions/formulas/insert-formula";
import { KAY } from "../../src/character/library/characters";
import { valueAt } from "../../src/sheets/core/cells";
import { show } from "../../src/sheets/core/changes";
import { ordinary } from "../support/characters";
import { HOSTS, openTable, releasedTable, tableWith } from "../support/table";

const BY_NAME = () => '=BT.GET(bt_Kay, "HTK")';
const BY_RANGES = (withRules) => `=BT.STAT("HTK", bt_Kay_Stats, bt_Kay_Skills${withRules ? ", bt_Rules" : ""})`;
const A1 = { row: 0, column: 0 };

describe.each(HOSTS)("on the %s host", (host) => {
  test("a formula reads the character whose sheet it is on, and elsewhere the one chosen", async () => {
    const table = await tableWith([KAY, ordinary()], host);
    async function insert(sheet, at, formulaFor, character) {
      await table.workbook.write([show(sheet, at)]);
      await insertFormula(table.workbook, { formulaFor, character });
      const cells = await table.cells(sheet);
      return [cells.typed[at.row][at.column].formula, valueAt(cells, at)];
    }
    expect(await insert("Pat", { row: 150, column: 0 }, BY_NAME, "Kay")).toEqual(['=BT.GET(bt_Pat, "HTK")', 30]);
    expect(await insert("Sheet1", A1, BY_RANGES, "Pat")).toEqual([
      '=BT.STAT("HTK", bt_Pat_Stats, bt_Pat_Skills, bt_Rules)',
      30,
    ]);
    const copy = table.grid.sheets.duplicateSheet(table.tab("Kay")).getSheetName();
    expect(await insert("Sheet1", { row: 1, column: 0 }, BY_NAME, copy)).toEqual(['=BT.GET(bt_Kay_2, "HTK")', 39]);
    const emptySkillRow = (await table.character("Pat")).skillCell("", "Rank");
    await expect(insert("Pat", emptySkillRow, BY_NAME, "Pat")).rejects.toThrow("is part of bt_Pat");
  });

  test("a filled cell is replaced only as it was when the user agreed", async () => {
    const table = openTable(host);
    const insert = (replacing?) => insertFormula(table.workbook, { formulaFor: () => "=BT.THB(14, 13)", replacing });
    const shown = async () => valueAt(await table.cells("Sheet1"), A1);
    table.type("Sheet1", A1, 0);
    const { target, inserted } = await insert();
    expect([inserted, target.holds, await shown()]).toEqual([false, "0", 0]);

    table.type("Sheet1", A1, "a later note");
    const second = await insert(target);
    expect([second.inserted, await shown()]).toEqual([false, "a later note"]);
    await insert(second.target);
    expect(await shown()).toBe(7);
    await expect(insertFormula(table.workbook, { formulaFor: BY_NAME })).rejects.toThrow("Add one first");
  });
});

test("beside a layout 1 character its two ranges can be inserted, and its short name needs the upgrade", async () => {
  const table = await releasedTable(1);
  await table.workbook.write([{ type: "add sheet", sheet: "Mine", rows: 10, columns: 5 }, show("Mine")]);
  const insert = (formulaFor) => insertFormula(table.workbook, { formulaFor, character: "Kay" });
  await expect(insert(BY_NAME)).rejects.toThrow("Upgrade the workbook");
  await insert(BY_RANGES);
  expect(valueAt(await table.cells("Mine"), A1)).toBe(39);
});
