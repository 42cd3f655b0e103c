import { readXlsx } from "../../playground/xlsx/read";
import { writeXlsx } from "../../playground/xlsx/write";
import { area, formatAt, formula } from "../../src/sheets/core/cells";
import { SheetPlan } from "../../src/sheets/core/plan";
import { transact } from "../../src/workbook/transaction/draft";
import { undoLast, undoList } from "../../src/workbook/undo/undo";
import { SheetNameTaken } from "../../src/workbook/workbook";
import { addSheet, put } from "../support/changes";
import { AWKWARD_NAMES } from "../support/characters";
import { ALL_HOSTS, openTable } from "../support/table";

describe.each(ALL_HOSTS)("the %s Workbook", (host) => {
  test("keeps text as text, and runs formulas", async () => {
    const { workbook } = openTable(host);
    const texts = [...AWKWARD_NAMES, "TRUE", "+4", "1e3", "two\nlines"];
    await workbook.write([addSheet("A"), put("A", [texts]), put("A", [[4, true, formula("A2*2")]], 1)]);
    await workbook.calculated();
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

  test("takes a text as long as a cell holds, among other cells", async () => {
    const { workbook } = openTable(host);
    const cells = [
      ["=".repeat(30_000), 1],
      ["short", "x".repeat(8300)],
    ];
    await workbook.write([put("Sheet1", cells)]);
    expect((await workbook.read(["Sheet1"]))[0].typed).toEqual(cells);
  });

  test("puts scattered cells on their own rows under a filter", async () => {
    const { workbook, host: excel } = openTable(host);
    await workbook.write([put("Sheet1", [["a"], ["b"], ["c"], ["d"]])]);
    excel.model.filteredRows.set("Sheet1", [1]);
    await workbook.write([put("Sheet1", [["A"], ["B"], [null], ["D"]])]);
    expect((await workbook.read(["Sheet1"]))[0].values.flat()).toEqual(["A", "B", "c", "D"]);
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

  test("reads parts of a sheet in their places, with number formats, and tells its size", async () => {
    const { workbook } = openTable(host);
    await workbook.write([
      addSheet("A"),
      put("A", [
        ["top", ""],
        ["middle", ""],
        [0.25, 7],
      ]),
      { type: "style", sheet: "A", area: area(2, 0), style: { numberFormat: "0%" } },
    ]);
    const [part] = await workbook.read([{ sheet: "A", areas: [area(0, 0), area(2, 0, 1, 2)], formats: true }]);
    expect(part.values).toEqual([["top", ""], [], [0.25, 7]]);
    expect([formatAt(part, area(2, 0)), formatAt(part, area(2, 1))]).toEqual(["0%", undefined]);
    expect(await workbook.outline()).toMatchObject({ sheets: [{}, { rows: 3, columns: 2 }], activeSheet: "Sheet1" });
  });

  test("takes every kind of look, on a new sheet and an old one", async () => {
    const { workbook } = openTable(host);
    const warnings = jest.fn();
    workbook.onWarning?.(warnings);
    const cells = area(0, 0, 3, 2);
    const colors = { color: "#000000", fill: "#ffffff" };
    const looks = [
      { type: "style", area: cells, style: { underline: true, wrap: true, grid: "#cccccc" } },
      { type: "clear style", area: cells },
      { type: "bar", area: cells, color: "#00ff00", least: 0, most: 1 },
      { type: "filter", area: cells },
      { type: "highlight", area: cells, when: { is: "equal to", text: "x" }, ...colors },
      { type: "highlight", area: cells, when: { is: "under", number: 1 }, ...colors },
      { type: "row height", row: 1, rows: 2, pixels: 30 },
      { type: "hide columns", column: 3, columns: 2 },
      { type: "page", setup: { widths: [80], tabColor: "#00ff00", frozenColumns: 1 } },
    ].map((look) => ({ ...look, sheet: "A" }));
    await workbook.write([addSheet("A"), put("A", [["kept"]]), ...looks]);
    await workbook.write(looks);
    expect([(await workbook.read(["A"]))[0].values, warnings.mock.calls]).toEqual([[["kept"]], []]);
  });

  test("folds and unfolds groups, which a saved file keeps", async () => {
    const { workbook, grid } = openTable(host);
    const plan = new SheetPlan("A");
    plan.row(9, 0, ["last"]);
    plan.fold("columns", 2, 2);
    plan.fold("rows", 4, 1);
    await workbook.write(plan.changes({ widths: [80], tabColor: "#00ff00", titleRows: { row: 1, rows: 2 } }));
    await transact(workbook, {}, (draft) =>
      draft.add([{ type: "unfold", sheet: "A", axis: "columns", first: 3, count: 1 }]),
    );
    expect(undoList(workbook)).toEqual([]);

    const { columnData, rowData, custom } = (await readXlsx((await writeXlsx(grid.contents())).bytes)).data.sheets[
      "sheet-1"
    ];
    const grouped = (lines) =>
      Object.keys(lines).flatMap((line) => (lines[line].custom ? `${line} ${lines[line].hd ? "folded" : "open"}` : []));
    expect([grouped(columnData), grouped(rowData)]).toEqual([["2 folded", "3 open"], ["4 folded"]]);
    if (host === "playground") expect(custom.printing.pageSetup.printTitlesRow).toBe("2:3");
  });

  test("hides a tab, and undoes that", async () => {
    const { workbook } = openTable(host);
    const tabs = async () => (await workbook.outline()).sheets.map(({ name, isHidden }) => [name, isHidden]);
    await transact(workbook, {}, (draft) =>
      draft.add([
        { type: "rename sheet", sheet: "Sheet1", to: "Old" },
        addSheet("A"),
        { type: "hide sheet", sheet: "Old" },
      ] as never),
    );
    expect([await tabs(), (await workbook.tabs()).active]).toEqual([
      [
        ["Old", true],
        ["A", false],
      ],
      "A",
    ]);
    await undoLast(workbook);
    expect(await tabs()).toEqual([["Sheet1", false]]);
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
