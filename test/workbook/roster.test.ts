import { KAY } from "../../src/character/library/characters";
import { locate } from "../../src/sheets/cells";
import { addCharacters } from "../../src/workbook/characters";
import { refreshRoster } from "../../src/workbook/roster";
import { ordinary, skill } from "../support/characters";
import { HOSTS, tableWith } from "../support/table";

const PAT = ordinary({ role: "NPC", skills: [skill("Sword*", "INF", 2), skill("Awareness", "KIF", 5)] });

describe.each(HOSTS)("on the %s host", (host) => {
  test("the roster follows edits, and holds through renaming, moving, inserting, copying and deleting", async () => {
    const table = await tableWith([KAY, PAT], host);
    const roster = async (...headers) =>
      (await table.rowsUnder("Roster", "Character")).map((row) => headers.map((header) => row[header]));
    expect(await refreshRoster(table.workbook)).toBe(2);
    expect(
      await roster("Character", "Role", "HTK", "END", "PER", "Main attack", "FSC", "ISL left", "Problems"),
    ).toEqual([
      ["Kay", "player", 39, 83, 28, "Sword", 103, 2, 0],
      ["Pat", "NPC", 30, 24, 18, "", "", "–", 0],
    ]);

    const notes = locate(await table.cells("Roster"), "Notes");
    table.type("Roster", { row: notes.row + 1, column: notes.column }, "Owes 5 gold");
    table.tab("Kay").setName("O'Neil (old)");
    table.grid.sheets.moveSheet(table.tab("O'Neil (old)"), 0);
    table.tab("O'Neil (old)").insertRowsBefore(20, 2);
    table.tab("Roster").insertRowsBefore(notes.row + 2, 1);
    (await table.character("O'Neil (old)")).setSkill("Sword", "Rank", 7);
    expect(await roster("END", "FSC", "Problems")).toEqual([
      [84, 114, 1],
      [24, "", 0],
    ]);

    table.grid.sheets.duplicateSheet(table.tab("O'Neil (old)")).setName("Twin");
    const twin = await table.character("Twin");
    twin.setStat("Name", "Twin");
    twin.setStat("BLD", 12);
    await table.grid.settle();
    expect([await refreshRoster(table.workbook), await refreshRoster(table.workbook)]).toEqual([1, 0]);
    table.grid.sheets.deleteSheet(table.tab("Pat"));
    await addCharacters(table.workbook, [ordinary({ name: "Pat" })]);
    expect(await roster("Character", "HTK", "Notes")).toEqual([
      ["Kay", 39, "Owes 5 gold"],
      ["Pat (sheet deleted)", "", ""],
      ["Twin", 41, ""],
      ["Pat", 30, ""],
    ]);
  });
});

test("the party table gives everyone's chance at any skill or save, and who is best", async () => {
  const table = await tableWith([KAY, PAT]);
  await refreshRoster(table.workbook);
  const header = locate(await table.cells("Party"), "Character");
  [" awareness", "Sword*", "sys save", "Flying", "stealth"].forEach((typed, index) =>
    table.type("Party", { row: header.row, column: 1 + index }, typed),
  );
  const { values } = await table.cells("Party");
  expect([-1, 1, 2].map((offset) => values[header.row + offset].slice(0, 6))).toEqual([
    ["Best", "Pat", "Pat", "Kay", "", "Kay"],
    ["Kay", 38, "no such skill", 44, "no such skill", 10],
    ["Pat", 52, 20, 24, "no such skill", 0],
  ]);
});
