import { ConditionalFormattingViewModel } from "@univerjs/sheets-conditional-formatting";
import { followedLink } from "../../playground/univer/like-excel";
import { addCharacters } from "../../src/actions/character/characters";
import { probeFunctions } from "../../src/actions/maintenance/probe";
import { KAY } from "../../src/character/library/characters";
import { area, errorAt, formula, indices } from "../../src/sheets/core/cells";
import { CORNER } from "../../src/sheets/core/kinds";
import { jsonAt, jsonCells } from "../../src/sheets/core/stored-json";
import { cachedWorkbook } from "../../src/workbook/cache";
import { endsOf, takeSnapshot } from "../../src/workbook/snapshot";
import { transact } from "../../src/workbook/transaction/draft";
import { addSheet, put } from "../support/changes";
import { HOSTS, openTable, tableWith } from "../support/table";

describe.each(HOSTS)("the view of the %s host", (host) => {
  test("reads nothing twice, and follows edits, results and tabs", async () => {
    const { workbook, grid, type, tab } = openTable(host);
    await workbook.write([addSheet("A"), put("A", [[2]]), put("Sheet1", [[formula("A!A1*2")]])]);
    const view = cachedWorkbook(workbook);
    const doubled = async () => (await takeSnapshot(view, { sheets: ["Sheet1"] })).loaded[0].values[0][0];
    await grid.settle();
    expect(await doubled()).toBe(4);

    const reads = [jest.spyOn(workbook, "read"), jest.spyOn(workbook, "outline")];
    tab("A").activate().getRange(3, 3).activate();
    await grid.settle();
    expect([await doubled(), (await view.outline()).activeSheet]).toEqual([4, "A"]);
    for (const read of reads) expect(read).not.toHaveBeenCalled();

    const causes = [];
    view.onChange((cause) => causes.push(cause));
    type("A", area(0, 0), 5);
    await grid.settle();
    expect([await doubled(), [...new Set(causes)]]).toEqual([10, ["edit", "calculation"]]);

    await grid.workbook.write([addSheet("B")]);
    await grid.settle();
    await view.outline();
    tab("B").setName("C");
    expect((await view.outline()).sheets.map(({ name }) => name)).toEqual(["Sheet1", "A", "C"]);
  });

  test("rereads only the sheet that was edited, and those whose results it moved", async () => {
    const table = openTable(host);
    const { workbook, grid, type } = table;
    await workbook.write([
      addSheet("A"),
      addSheet("B"),
      put("A", [[1], [2]]),
      put("B", [["still"]]),
      put("Sheet1", [[formula("A!A1:A2")]]),
    ]);
    const view = cachedWorkbook(workbook);
    const everything = async () => (await takeSnapshot(view, { all: true })).loaded.map(({ values }) => values.flat());
    await grid.settle();
    await everything();

    const read = jest.spyOn(workbook, "read");
    table.host.cellsRead = 0;
    type("A", area(1, 0), 5);
    await grid.settle();
    expect(await everything()).toEqual([[1, 5], [1, 5], ["still"]]);
    expect(read.mock.calls.flat(2).map(({ sheet }) => sheet)).toEqual(["Sheet1", "A"]);
    if (host === "Excel") expect(table.host.cellsRead).toBe(2 * (CORNER.rows * CORNER.columns + 2));
  });
});

test("where Excel refuses its events, a move of the selection drops the view", async () => {
  const { workbook, host, grid, type, office } = openTable("Excel");
  host.refusesEvents = true;
  const view = cachedWorkbook(workbook);
  await grid.settle();
  await view.read(["Sheet1"]);
  type("Sheet1", area(0, 0), 1);
  office.selectionChanged();
  expect((await view.read(["Sheet1"]))[0].values).toEqual([[1]]);
});

test("a sheet too large for one response is read in pages, and its ends alone for a few cells", async () => {
  const { workbook, host, grid } = openTable("Excel");
  const rows = indices(0, 6000).map((row) => [row, "x".repeat(500)]);
  await grid.workbook.write([addSheet("Long"), put("Long", rows)]);
  expect((await takeSnapshot(workbook, { sheets: ["Long"] })).loaded[0].values).toEqual(rows);

  host.cellsRead = 0;
  await transact(workbook, { sheets: ["Long"], areas: (sheet) => endsOf(sheet, 2, 3) }, (draft, { loaded: [long] }) => {
    expect([long.values.length, long.values[1][0], long.values[2], long.values[5997][0]]).toEqual([6000, 1, [], 5997]);
    draft.add([put("Long", [["first"]]), put("Long", [["last"]], 6000)]);
  });
  expect(host.cellsRead).toBeLessThan(200);
});

test("an error is told from text by its type, in any language", async () => {
  const { workbook, host, grid } = openTable("Excel");
  host.isFrench = true;
  await workbook.write([put("Sheet1", [[formula("NOSUCH(1)"), formula("1/0"), "#NAME?"]])]);
  await grid.settle();
  const [sheet] = await workbook.read(["Sheet1"]);
  expect(sheet.values[0][0]).toBe("#NOM?");
  expect([0, 1, 2].map((column) => errorAt(sheet, area(0, column)))).toEqual(["unknown name", "other", undefined]);
});

test.each(["Excel", "latest Excel"])(
  "the probe tells unregistered functions from pending and working ones, in %s",
  async (hostName) => {
    expect(await probeFunctions(openTable(hostName).workbook)).toBe("unknown");
    const { workbook, host } = await tableWith([KAY], hostName);
    Object.assign(host, { functions: "unregistered", isFrench: true });
    expect(await probeFunctions(workbook)).toBe("unregistered");
    // Before ExcelApi 1.16, a pending result can be known only by its English text.
    Object.assign(host, { functions: "busy", isFrench: hostName === "latest Excel" });
    expect(await probeFunctions(workbook, 0)).toBe("unknown");
    const probing = probeFunctions(workbook);
    setTimeout(() => (host.functions = "working"), 200);
    expect(await probing).toBe("working");
  },
);

test("in the playground a HYPERLINK is plain text that leads to a cell or a name", async () => {
  const { workbook, grid, tab, cells } = openTable();
  const links = [formula('HYPERLINK("#bt_Top","Top")'), formula('HYPERLINK("#B"&ROW(A9),"Down")'), formula('A1&"!"')];
  await workbook.write([
    addSheet("O'Neil"),
    { type: "add name", name: "bt_Top", target: formula("'O''Neil'!$C$2:$D$5") },
    put("Sheet1", [links]),
  ]);
  tab("O'Neil").setName("Pat's");
  expect((await cells("Sheet1")).values).toEqual([["Top", "Down", "Top!"]]);
  expect([0, 1, 2].flatMap((column) => followedLink(grid.sheets, area(0, column)))).toEqual([
    { type: "show", sheet: "Pat's", at: { row: 0, column: 0 } },
    { type: "show", sheet: "Sheet1", at: { row: 8, column: 1 } },
  ]);
});

test("in the playground a highlight sees spilled values, also after reopening, and takes no blank for 0", async () => {
  const first = openTable();
  const under = { when: { is: "under", number: 2 }, color: "#000000", fill: "#ff0000" };
  await first.workbook.write([
    put("Sheet1", [
      [5, formula("A1:A3")],
      [1, null],
      [7, null],
    ]),
    { type: "highlight", sheet: "Sheet1", area: area(0, 1, 4), ...under },
  ]);
  await first.grid.settle();
  const { grid, tab, type } = openTable("playground", {}, first.grid.contents());
  const rules = grid.workbook["injector"].get(ConditionalFormattingViewModel);
  async function litRows() {
    await grid.settle();
    // Univer gathers the rules to run again for 100 ms.
    await new Promise((resolve) => setTimeout(resolve, 250));
    const isLit = (row) => rules.getCellCfs(grid.sheets.getId(), tab("Sheet1").getSheetId(), row, 1)[0].result?.bg;
    return indices(0, 4).filter(isLit);
  }
  expect(await litRows()).toEqual([1]);
  type("Sheet1", area(2, 0), 0);
  expect(await litRows()).toEqual([1, 2]);
});

test("in the playground an inserted row looks like the one above, even at the top", async () => {
  const { workbook, tab, cells } = openTable();
  await workbook.write([
    put("Sheet1", [[1], [2]]),
    { type: "style", sheet: "Sheet1", area: area(0, 0), style: { fill: "#fffbe6" } },
    { type: "insert rows", sheet: "Sheet1", row: 1, rows: 2 },
    { type: "insert rows", sheet: "Sheet1", row: 0, rows: 1 },
  ]);
  expect((await cells("Sheet1")).values.flat()).toEqual(["", 1, "", "", 2]);
  expect(tab("Sheet1").getRange(1, 0, 3, 1).getBackgrounds().flat()).toEqual(Array(3).fill("#fffbe6"));
});

test.each(HOSTS)("a character imported again takes over its deleted tab's names, on the %s host", async (host) => {
  const { workbook, grid, tab, formulaResult, cells } = await tableWith([KAY], host);
  await formulaResult('=BT.GET(bt_Kay,"Sword")');
  grid.sheets.deleteSheet(tab("Kay"));
  await grid.settle();
  await addCharacters(workbook, [KAY]);
  expect((await cells("Sheet1")).values).toEqual([[99]]);
  expect((await workbook.outline()).names).toHaveLength(4);
});

test("a refused tab colour and page set-up cost an import nothing else, and the user is told once", async () => {
  const table = openTable("Excel");
  table.host.refusesCosmetics = true;
  const warnings = jest.fn();
  table.workbook.onWarning(warnings);
  await addCharacters(table.workbook, [KAY]);
  expect([(await table.character("Kay")).figure("END"), (await table.workbook.tabs()).active]).toEqual([83, "Kay"]);
  await addCharacters(table.workbook, [KAY]);
  expect(warnings.mock.calls).toEqual([
    [expect.stringContaining('the tab colour and the page set-up ("There is no printer.")')],
  ]);
});

test("a pending cell is known in any language", async () => {
  const { workbook, host, grid } = openTable("latest Excel");
  await workbook.write([put("Sheet1", [[formula("BT.THB(14,13)"), formula("BT.THB(9,9)"), formula('"a"*2')]])]);
  await grid.settle();
  Object.assign(host, { functions: "busy", isFrench: true });
  const [sheet] = await workbook.read(["Sheet1"]);
  expect([0, 1, 2].map((column) => errorAt(sheet, area(0, column)))).toEqual(["busy", "busy", "other"]);
});

test("stored JSON fills cells of at most 8,000 characters, and the longer cells of earlier releases still read", () => {
  const stored = { text: `${"🎲".repeat(9000)}${" ".repeat(17_000)}` };
  const readFrom = (cells) => jsonAt({ name: "A", values: [[...cells, "a note of mine"]], typed: [] }, area(0, 0));
  const cells = jsonCells(stored);
  expect(cells.filter((cell) => cell.length > 8000 || /\p{Surrogate}/u.test(cell))).toEqual([]);
  expect(readFrom(cells)).toEqual(stored);
  expect(readFrom(JSON.stringify(stored).match(/.{1,15000}/gu))).toEqual(stored);
  expect(() => readFrom(cells.slice(0, -1))).toThrow("A!A1 holds the add-in's own data, and has been changed.");
});
