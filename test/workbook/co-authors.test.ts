import { area, locate } from "../../src/sheets/core/cells";
import { transact } from "../../src/workbook/transaction/draft";
import { undoLast, undoList } from "../../src/workbook/undo/undo";
import { Watcher } from "../../taskpane/shell/watcher";
import { addSheet, put } from "../support/changes";
import { HOSTS, openTable } from "../support/table";

async function tableWithRanks(host) {
  const table = openTable(host);
  await table.grid.workbook.write([
    addSheet("Kay"),
    put("Kay", [
      ["Sword", 6],
      ["Parry", 3],
    ]),
  ]);
  /** `meanwhile` happens between the action's reading and its writing. */
  const raiseParry = (meanwhile) =>
    transact(table.workbook, { sheets: ["Kay"] }, async (draft, { loaded: [kay] }) => {
      if (!kay) throw new Error("Kay has gone.");
      draft.edit("Kay", [{ ...locate(kay, "Parry"), column: 1, input: 9 }]);
      await meanwhile();
    });
  const insertRow = () => table.grid.workbook.write([{ type: "insert rows", sheet: "Kay", row: 0, rows: 1 }]);
  return {
    ...table,
    raiseParry,
    insertRow,
    ranks: async () => (await table.cells("Kay")).values.flat().filter(Boolean),
  };
}

const once = (work) => jest.fn().mockImplementationOnce(work);
const addToLog = (workbook, text, meanwhile = () => undefined) =>
  transact(workbook, { logs: true }, async (draft) => {
    draft.describe(text);
    draft.log([["today", "Kay", text]]);
    await meanwhile();
  });

describe.each(HOSTS)("on the %s host", (host) => {
  test("an action is worked out again when a row is inserted above its target", async () => {
    const { workbook, raiseParry, insertRow, ranks } = await tableWithRanks(host);
    await raiseParry(once(insertRow));
    expect(await ranks()).toEqual(["Sword", 6, "Parry", 9]);
    await undoLast(workbook);
    expect(await ranks()).toEqual(["Sword", 6, "Parry", 3]);
  });

  test("it gives up on a sheet that keeps changing, and notices a renamed one", async () => {
    const { raiseParry, insertRow, ranks, tab } = await tableWithRanks(host);
    await expect(raiseParry(insertRow)).rejects.toThrow('"Kay" was being edited at the same time');
    expect(await ranks()).toEqual(["Sword", 6, "Parry", 3]);
    await expect(raiseParry(once(() => tab("Kay").setName("Pat")))).rejects.toThrow("Kay has gone.");
  });

  test("an entry goes under one that a co-author has just added to a long log", async () => {
    const { workbook, grid, cells } = openTable(host);
    await transact(workbook, { logs: true }, (draft) => draft.log(Array(60).fill(["today", "Kay", "earlier"])));
    const next = (await cells("Log")).values.length;
    await addToLog(
      workbook,
      "mine",
      once(() => grid.workbook.write([put("Log", [["today", "", "Pat", "theirs"]], next)])),
    );
    expect((await cells("Log")).values.slice(-3).map((row) => row[3])).toEqual(["earlier", "theirs", "mine"]);
  });
});

test("an undo changes nothing if its row moves while it is being checked", async () => {
  const { workbook, raiseParry, insertRow, ranks } = await tableWithRanks("playground");
  await raiseParry(() => undefined);
  const read = workbook.read.bind(workbook);
  jest.spyOn(workbook, "read").mockImplementation(async (requests: { spills }[]) => {
    const sheets = await read(requests);
    if (requests[0].spills) await insertRow();
    return sheets;
  });
  await expect(undoLast(workbook)).rejects.toThrow("Nothing was changed");
  expect(await ranks()).toEqual(["Sword", 6, "Parry", 9]);
});

describe("the pane in Excel", () => {
  async function watched() {
    const table = openTable("Excel");
    await addToLog(table.workbook, "the first roll");
    const watcher = new Watcher(table.workbook);
    watcher.start();
    async function idle() {
      do await table.grid.settle();
      while (watcher.state.working);
      return watcher.state;
    }
    await idle();
    return { ...table, idle };
  }

  test("tells the user's own edits from a co-author's", async () => {
    const { host, type, idle } = await watched();
    type("Sheet1", area(0, 0), "mine");
    const { ownEdits, revision } = await idle();
    expect(ownEdits).toEqual(["Sheet1"]);
    host.editor = "Remote";
    type("Sheet1", area(0, 0), "theirs");
    expect(await idle()).toMatchObject({ ownEdits: [], revision: revision + 1 });
  });

  test("reports once an entry that a co-author's has replaced, but not one that has moved", async () => {
    const { workbook, host, grid, cells, idle } = await watched();
    await addToLog(workbook, "Kay's roll");
    await idle();
    const row = (await cells("Log")).values.length - 1;
    host.editor = "Remote";
    await grid.workbook.write([{ type: "insert rows", sheet: "Log", row, rows: 1 }]);
    expect((await idle()).warnings).toEqual([]);
    for (const text of ["Pat's roll", "Pat's next"]) {
      await grid.workbook.write([put("Log", [["today", "", "Pat", text]], row + 1)]);
      expect((await idle()).warnings).toEqual([
        expect.stringContaining("your entry for Kay's roll is no longer in its log"),
      ]);
    }
    expect(undoList(workbook)).toEqual(["the first roll"]);
  });
});
