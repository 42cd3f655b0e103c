import { readMembers } from "../../src/actions/campaign/members";
import { cellName, contains, filledPositions, locate } from "../../src/sheets/core/cells";
import { PARTY_LAYOUT_1 } from "../../src/sheets/party/layout-1";
import { ROSTER_LAYOUT_1 } from "../../src/sheets/roster/layout-1";
import { version1Workbook } from "../support/fixtures";
import { openTable } from "../support/table";

let table;
beforeAll(() => void (table = openTable("playground", {}, version1Workbook())));

function unaccounted(layout, sheet) {
  const areas = Object.values(layout.known(sheet)).flat();
  return filledPositions(sheet)
    .filter((at) => !areas.some((known) => contains(known, at)))
    .map(cellName);
}

test("an old roster keeps the GM's columns, even one headed as a new figure is, and owns up to what it cannot", async () => {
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
  const { rows, ownColumns, jottings } = ROSTER_LAYOUT_1.read(sheet);
  expect([ownColumns, jottings]).toEqual([["Penalty 2", "Twice"], []]);
  expect(rows[0]).toMatchObject({
    sheet: "Kay",
    cells: { Status: "active", "Penalty 2": "Owes a forfeit", Player: "Player 1", Twice: 2 * sheet.values[5][2] },
  });
  expect(await readMembers(table.workbook)).toEqual([
    { sheet: "Kay", name: "Kay", player: "Player 1", group: "", status: "active" },
    { sheet: "Pat", name: "Pat", player: "", group: "", status: "active" },
  ]);
  expect(unaccounted(ROSTER_LAYOUT_1, sheet)).toEqual(["AC6", "C7"]);
});

test("an old party table keeps its headings, and a note beside a character is reported", async () => {
  table.type("Party", { row: 4, column: 2 }, "Swimming");
  table.type("Party", { row: 5, column: 7 }, "Afraid of water");
  const sheet = await table.cells("Party");
  expect(PARTY_LAYOUT_1.read(sheet)).toEqual({
    headings: ["Awareness", "Swimming", "Persuasion", "WILL save", "PER passive"],
    jottings: [{ row: 5, column: 7, entry: "Afraid of water" }],
  });
  expect(unaccounted(PARTY_LAYOUT_1, sheet)).toEqual(["H6"]);
});
