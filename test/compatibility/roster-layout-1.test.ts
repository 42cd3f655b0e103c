import { readMembers } from "../../src/actions/campaign/members";
import { locate } from "../../src/sheets/core/cells";
import { contentOf } from "../../src/sheets/core/descriptor";
import { PARTY_SHEET } from "../../src/sheets/party/descriptor";
import { ROSTER_SHEET } from "../../src/sheets/roster/descriptor";
import { releasedTable } from "../support/table";

let table;
beforeAll(async () => (table = await releasedTable(1)));

test("an old roster keeps the GM's columns, even one headed as a new figure is", async () => {
  const notes = locate(await table.cells("Roster"), "Notes");
  const type = (row, offset, input) =>
    table.type("Roster", { row: notes.row + row, column: notes.column + offset }, input);
  for (const [offset, header, value] of [
    [1, "Penalty", "Owes a forfeit"],
    [2, "Player", "Player 1"],
    [3, "Twice", "=C6*2"],
  ]) {
    type(0, offset, header);
    type(1, offset, value);
  }
  table.type("Roster", { row: 6, column: 2 }, 99);
  const sheet = await table.cells("Roster");
  const { rows, ownColumns, jottings } = contentOf(ROSTER_SHEET, sheet);
  expect([ownColumns, jottings]).toEqual([["Penalty 2", "Twice"], []]);
  expect(rows[0]).toMatchObject({
    sheet: "Kay",
    cells: { Status: "active", "Penalty 2": "Owes a forfeit", Player: "Player 1", Twice: 2 * sheet.values[5][2] },
  });
  expect(await readMembers(table.workbook)).toEqual([
    { sheet: "Kay", name: "Kay", definedName: "bt_Kay", player: "Player 1", group: "", status: "active" },
    { sheet: "Pat", name: "Pat", definedName: "bt_Pat", player: "", group: "", status: "active" },
  ]);
});

test("an old party table keeps its headings, and a note beside a character", async () => {
  table.type("Party", { row: 4, column: 2 }, "Swimming");
  table.type("Party", { row: 5, column: 7 }, "Afraid of water");
  const sheet = await table.cells("Party");
  expect(contentOf(PARTY_SHEET, sheet)).toEqual({
    headings: ["Awareness", "Swimming", "Persuasion", "WILL save", "PER passive"],
    order: ["Kay", "Pat"],
    jottings: [{ row: 5, column: 7, entry: "Afraid of water" }],
  });
});
