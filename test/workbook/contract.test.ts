import { formula } from "../../src/sheets/cells";
import { SheetNameTaken } from "../../src/workbook/workbook";
import { AWKWARD_NAMES } from "../support/characters";
import { HOSTS, openTable } from "../support/table";

const addSheet = (sheet) => ({ type: "add sheet", sheet, rows: 50, columns: 30 });
const put = (sheet, cells, row = 0, column = 0) => ({ type: "cells", sheet, at: { row, column }, cells });

describe.each(HOSTS)("the %s Workbook", (host) => {
  test("keeps text as text, and runs formulas", async () => {
    const { workbook, grid } = openTable(host);
    const texts = [...AWKWARD_NAMES, "TRUE", "+4", "1e3", "two\nlines"];
    await workbook.write([addSheet("A"), put("A", [texts]), put("A", [[4, true, formula("A2*2")]], 1)]);
    await grid.settle();
    const [{ values, typed }] = await workbook.read(["A"]);
    expect([values[0], typed[0]]).toEqual([texts, texts]);
    expect([values[1].slice(0, 3), typed[1].slice(0, 3)]).toEqual([
      [4, true, 8],
      [4, true, formula("A2*2")],
    ]);
  });

  test("leaves a cell alone for null, clears it for empty text, and reads from A1", async () => {
    const { workbook } = openTable(host);
    await workbook.write([addSheet("A"), put("A", [[1, 2, 3]], 1, 1), put("A", [[null, "", 5]], 1, 1)]);
    expect((await workbook.read(["A"]))[0].values).toEqual([
      ["", "", "", ""],
      ["", 1, "", 5],
    ]);
  });

  test("adds and deletes sheets and names", async () => {
    const { workbook } = openTable(host);
    await workbook.write([
      addSheet("O'Neil"),
      put("O'Neil", [["top"]]),
      { type: "add name", name: "bt_Top", target: formula("'O''Neil'!$A$1") },
    ]);
    const { sheets, names } = await workbook.outline();
    expect(sheets.map(({ name, corner }) => [name, corner[0][0]])).toEqual([
      ["Sheet1", ""],
      ["O'Neil", "top"],
    ]);
    expect(names).toEqual([{ name: "bt_Top", formula: "='O''Neil'!$A$1" }]);
    await expect(workbook.write([addSheet("o'neil")])).rejects.toBeInstanceOf(SheetNameTaken);

    await workbook.write([
      { type: "delete name", name: "bt_Top" },
      { type: "delete sheet", sheet: "O'Neil" },
    ]);
    expect(await workbook.outline()).toMatchObject({ sheets: [{ name: "Sheet1" }], names: [] });
  });

  test("tells the active cell and the selection", async () => {
    const { workbook, tab } = openTable(host);
    await workbook.write([
      addSheet("A"),
      put(
        "A",
        [
          ["STR", 13],
          ["CON", 12],
        ],
        1,
        1,
      ),
      { type: "show", sheet: "A", at: { row: 2, column: 1 } },
    ]);
    expect(await workbook.activeCell()).toEqual({ sheet: "A", row: 2, column: 1 });
    tab("A").getRange(1, 1, 40, 20).activate();
    expect(await workbook.selectedCells()).toEqual([
      ["STR", 13],
      ["CON", 12],
    ]);
  });
});
