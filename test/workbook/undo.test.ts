import { area, formula } from "../../src/sheets/core/cells";
import { transact } from "../../src/workbook/transaction/draft";
import { followHostUndo, forgetLast, undoLast, undoList } from "../../src/workbook/undo/undo";
import { addSheet, put } from "../support/changes";
import { failAtEachSync } from "../support/failing";
import { ALL_HOSTS, openTable } from "../support/table";

const LIST = [
  ["Skill", "Rank"],
  ["Sword", 3],
  ["Knife", 4],
  ["Total", formula("SUM(B1:B3)")],
];

/** Something of each kind that an action can do. */
const EVERYTHING = [
  put("List", [[3.2]], 1, 1),
  { type: "insert rows", sheet: "List", row: 2, rows: 2 },
  put("List", [["Bow", 1]], 2),
  put("List", [[formula("SUM(B1:B5)*2")]], 5, 1),
  { type: "delete rows", sheet: "List", row: 4, rows: 1 },
  { type: "rename sheet", sheet: "List", to: "Old list" },
  addSheet("List"),
  put("List", [["New", formula("'Old list'!B2")]]),
  { type: "repoint name", name: "bt_Top", target: formula("'List'!$B$1") },
  { type: "add name", name: "bt_New", target: formula("'List'!$A$1") },
  { type: "move sheet", sheet: "Old list", to: 0 },
];

async function tableWithList(host) {
  const table = openTable(host);
  await table.grid.workbook.write([
    addSheet("List"),
    put("List", LIST),
    put("Sheet1", [[formula("List!B4"), formula("bt_Top")]]),
    { type: "add name", name: "bt_Top", target: formula("List!$B$2") },
  ]);
  const act = (description, changes) =>
    transact(table.workbook, {}, (draft) => {
      draft.describe(description);
      draft.add(changes);
    });
  return { ...table, act, figures: async () => (await table.cells("Sheet1")).values[0] };
}

describe.each(ALL_HOSTS)("on the %s host", (host) => {
  test("undo takes back cells, rows, tabs and names", async () => {
    const { workbook, act, everythingTyped, figures, sheetNames } = await tableWithList(host);
    const before = await everythingTyped();
    await act("everything", EVERYTHING);
    expect([await figures(), sheetNames()]).toEqual([
      [8.4, 3.2],
      ["Old list", "Sheet1", "List"],
    ]);
    expect(await undoLast(workbook)).toBe("everything");
    expect(await everythingTyped()).toEqual(before);
    expect([await figures(), undoList(workbook)]).toEqual([[7, 3], []]);
  });

  test("an edit since is named, and nothing changes", async () => {
    const { workbook, act, type, everythingTyped } = await tableWithList(host);
    await act("experience for Sword", [put("List", [[3.2]], 1, 1), addSheet("Log"), put("Log", [["Rose"]])]);
    type("List", area(1, 1), 5);
    const before = await everythingTyped();
    await expect(undoLast(workbook)).rejects.toThrow(
      'List!B2 has been edited since, so "experience for Sword" cannot be undone. Nothing was changed.',
    );
    expect(await everythingTyped()).toEqual(before);

    type("List", area(1, 1), 3.2);
    type("Log", area(6, 2), "A note of mine");
    await expect(undoLast(workbook)).rejects.toThrow("Log!C7 has been edited since");
    forgetLast(workbook);
    await expect(undoLast(workbook)).rejects.toThrow("nothing to undo");
  });
});

test("the last 20 actions can be undone in turn, and an edit elsewhere stays", async () => {
  const { workbook, act, type, cells } = await tableWithList("playground");
  for (let rank = 4; rank < 24; rank++) await act(`rank ${rank}`, [put("List", [[rank]], 1, 1)]);
  await act("looking", [{ type: "show", sheet: "List", at: area(0, 0) }]);
  type("List", area(2, 1), 9);
  expect(undoList(workbook).slice(0, 2)).toEqual(["rank 23", "rank 22"]);
  while (undoList(workbook).length > 0) await undoLast(workbook);
  expect((await cells("List")).values.map(([, rank]) => rank)).toEqual(["Rank", 3, 9, 12]);
});

test("undoing the sheet that is open returns to the one that was", async () => {
  const { workbook, act } = await tableWithList("playground");
  await act("a copy", [addSheet("Copy"), { type: "show", sheet: "Copy", at: area(0, 0) }]);
  await undoLast(workbook);
  expect(await workbook.tabs()).toEqual({ names: ["Sheet1", "List"], active: "Sheet1" });
});

test("a sort that brings an equal value into the cell does not pass for no edit", async () => {
  const { workbook, act, type } = await tableWithList("playground");
  await act("Sword 4", [put("List", [[4]], 1, 1)]);
  type("List", area(1, 0), "Knife");
  type("List", area(2, 0), "Sword");
  await expect(undoLast(workbook)).rejects.toThrow("List!A2 has been edited or moved since");
});

test("inserted rows are not deleted once typed in, or moved", async () => {
  const { workbook, act, type, tab } = await tableWithList("playground");
  await act("more rows", [{ type: "insert rows", sheet: "List", row: 3, rows: 2 }]);
  type("List", area(4, 0), "Axe");
  await expect(undoLast(workbook)).rejects.toThrow("List!A5 has been edited since");
  type("List", area(4, 0), "");
  tab("List").insertRowsAfter(4, 1);
  await expect(undoLast(workbook)).rejects.toThrow("List!A6 has been edited or moved since");
});

test("values that spill on a new sheet are no edit, however Excel reports them", async () => {
  const { workbook, act, host, grid, sheetNames } = await tableWithList("Excel");
  host.spillsSeemTyped = true;
  await act("a copy", [addSheet("Copy"), put("Copy", [[formula("List!A1:B3")]])]);
  await grid.settle();
  await undoLast(workbook);
  expect(sheetNames()).toEqual(["Sheet1", "List"]);
});

test("Ctrl+Z in the playground takes back a whole action, and the pane's undo then does no harm", async () => {
  const { workbook, act, grid, everythingTyped, figures } = await tableWithList("playground");
  const before = await everythingTyped();
  await act("a rank and its log", [...EVERYTHING.slice(0, 4), addSheet("Log"), put("Log", [["Rose"]])]);
  const after = await everythingTyped();
  grid.sheets.undo();
  expect([await everythingTyped(), await figures()]).toEqual([before, [7, 3]]);
  expect((await workbook.tabs()).active).toBe("Sheet1");
  await followHostUndo(workbook);
  expect(undoList(workbook)).toEqual([]);
  grid.sheets.redo();
  await followHostUndo(workbook);
  expect([undoList(workbook), (await workbook.tabs()).active]).toEqual([["a rank and its log"], "Sheet1"]);
  expect([await everythingTyped(), await figures()]).toEqual([after, [16.4, 3.2]]);

  grid.sheets.undo();
  await undoLast(workbook);
  expect([await everythingTyped(), undoList(workbook)]).toEqual([before, []]);
});

test("Ctrl+Z takes back none of an action that renamed a tab", async () => {
  const { act, grid, everythingTyped } = await tableWithList("playground");
  await act("everything", EVERYTHING);
  const after = await everythingTyped();
  grid.sheets.undo();
  expect(await everythingTyped()).toEqual(after);
});

test("an action or its undoing that fails at any point leaves the workbook as it was", async () => {
  const table = await tableWithList("Excel");
  const before = await table.everythingTyped();
  await failAtEachSync(table, "everything", () => table.act("everything", EVERYTHING));
  await failAtEachSync(table, "undo", () => undoLast(table.workbook));
  expect(await table.everythingTyped()).toEqual(before);
}, 120_000);
