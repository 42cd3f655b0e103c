import Papa from "papaparse";
import { refreshRoster } from "../../src/actions/campaign/roster";
import { exportFile } from "../../src/actions/export/exporting";
import { previewImport } from "../../src/actions/import/import-preview";
import { importAll } from "../../src/actions/import/importing";
import { readFiles, readSelection } from "../../src/actions/import/read-files";
import { KAY, SAMPLE_CHARACTERS } from "../../src/character/library/characters";
import { samplePackages } from "../../src/character/library/packages";
import { fileText } from "../../src/formats/json/json-files";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { locate } from "../../src/sheets/core/cells";
import { ordinary, skill } from "../support/characters";
import { HOSTS, openTable, tableWith } from "../support/table";
import { playedTabs, textFile, workbookFile } from "../support/workbook-files";

const read = (...files) => readFiles(files, DEFAULT_RULES);
const json = (content, kind = "character") => textFile("file.json", fileText(kind, content));
const onSheet = async (table, sheet) => JSON.parse((await exportFile(table.workbook, sheet)).text);
async function differencesOf(table, imports) {
  const { merges, packages } = await previewImport(table.workbook, imports);
  return [...merges, ...packages].flatMap(({ changes }) => changes.map(({ what, here, after }) => [what, here, after]));
}
const EVERYTHING = { update: true, decide: () => "file" };

test.each(HOSTS)(
  "Merge keeps the tab, the roster row and its notes, and a user's formulas, on the %s host",
  async (host) => {
    const before = ordinary({ wounds: 3, skills: [skill("Sword", "PCF", 5), skill("Lute", "CTF", 1)] });
    const table = await tableWith([before], host);
    await refreshRoster(table.workbook);
    await table.workbook.write([{ type: "rename sheet", sheet: "Pat", to: "Sam's" }]);
    const roster = await table.cells("Roster");
    table.type("Roster", { ...locate(roster, "Notes"), row: locate(roster, "Pat").row }, "Owes 5 gold");
    expect(await table.formulaResult('=BT.GET(bt_Pat,"Sword")')).toEqual([[52]]);

    const lores = Array.from({ length: 25 }, (_, index) => skill(`Lore ${index}`, "INF", 1));
    const after = ordinary({
      skills: [...lores, skill("Sword", "PCF", 6)],
      equipment: [{ name: "Rope", quantity: 2 }],
    });
    const imports = await read(json(after));
    expect((await differencesOf(table, imports)).filter(([name]) => !name.startsWith("Lore")).sort()).toEqual([
      ["Gear: Rope", "none", "× 2"],
      ["Lute", "1", "none"],
      ["Sword", "5", "6"],
      ["Wounds", "3", "none"],
    ]);
    const tabs = table.sheetNames();
    await importAll(table.workbook, imports, EVERYTHING);
    expect(table.sheetNames()).toEqual([...tabs, "Log"]);
    expect(await onSheet(table, "Sam's")).toMatchObject({
      ...after,
      skills: [skill("Sword", "PCF", 6), ...lores],
    });
    expect(await table.rowsUnder("Roster", "Character")).toMatchObject([
      { Character: "Pat", "HTK left": 30, Notes: "Owes 5 gold" },
    ]);
    // Rank 6 is 60, and adds 3 to its factor.
    expect((await table.cells("Sheet1")).values).toEqual([[63]]);

    await importAll(table.workbook, imports);
    expect(await table.rowsUnder("Roster", "Character")).toHaveLength(2);
    expect((await previewImport(table.workbook, imports, { prefer: "Pat" })).merges[0].sheet).toBe("Pat");
  },
);

test("a file that has not changed shows no differences", async () => {
  const table = openTable();
  const imports = await read(
    ...SAMPLE_CHARACTERS.slice(0, 3).map((character) => json(character)),
    ...samplePackages("Fencing", "Forest scout").map((design) => json(design, "package")),
    workbookFile("tamsin.xls", playedTabs({ extraSkills: [["Far sight", "PSF", 5]] })),
  );
  expect(await importAll(table.workbook, imports)).toBe("Added 4 characters and 2 packages.");
  const { merges, packages } = await previewImport(table.workbook, imports);
  expect([merges.length, packages.length]).toEqual([4, 2]);
  expect(await differencesOf(table, imports)).toEqual([]);
});

test("a player's workbook leaves the gear, wounds and role that the GM keeps", async () => {
  const kept = { role: "player", wounds: 4, equipment: [{ name: "Rope" }] };
  const table = await tableWith([ordinary({ name: "Tamsin Reed", adjustments: { END: 5 }, ...kept })]);
  await importAll(table.workbook, await read(workbookFile("tamsin.xls", playedTabs())), EVERYTHING);
  const tamsin = await onSheet(table, "Tamsin Reed");
  expect(tamsin).toMatchObject({ ...kept, stats: { STR: 12 } });
  expect(tamsin.adjustments).toEqual({ HTK: 4, MVM: 1 });
});

test("a campaign updates its namesakes and adds the rest", async () => {
  const table = await tableWith([KAY]);
  const imports = await read(json({ characters: [{ ...KAY, wounds: 7 }, ordinary()] }, "campaign"));
  expect(await importAll(table.workbook, imports, EVERYTHING)).toBe("Updated 1 character. Added 1 character.");
  expect(await table.rowsUnder("Roster", "Character")).toMatchObject([
    { Character: "Kay", "HTK left": 32 },
    { Character: "Pat" },
  ]);
});

test("a character sheet's cells, selected or pasted, bring its gear and notes", async () => {
  const table = await tableWith([{ ...KAY, notes: "Two\nlines" }]);
  const kay = { ...(await onSheet(table, "Kay")), format: undefined, version: undefined };
  expect(kay).toMatchObject({ equipment: KAY.equipment, notes: "Two\nlines" });
  expect((await readSelection(table.workbook, DEFAULT_RULES)).character).toEqual(kay);
  const pasted = Papa.unparse((await table.cells("Kay")).values, { delimiter: "\t" });
  expect((await read(textFile("The pasted text", pasted)))[0].character).toEqual(kay);
});

test("an export names the cell that an import would refuse, or that is still calculating", async () => {
  const table = await tableWith([ordinary({ equipment: [{ name: "Axe", damage: "2d6" }] })]);
  const cell = (await table.character("Pat")).itemCell("Axe", "Damage");
  table.type("Pat", cell, "2d6+STR");
  await expect(exportFile(table.workbook)).rejects.toThrow(`Pat, row ${cell.row + 1}: Damage is "2d6+STR"`);

  table.type("Pat", cell, '="2d6"');
  const busy = structuredClone(await table.cells("Pat"));
  busy.values[cell.row][cell.column] = "#BUSY!";
  ((busy.errors ??= [])[cell.row] ??= [])[cell.column] = true;
  const calculating = {
    outline: () => table.workbook.outline(),
    read: async (wanted) => (await table.workbook.read(wanted)).map((sheet) => (sheet.name === "Pat" ? busy : sheet)),
  };
  for (const sheet of ["Pat", undefined])
    await expect(exportFile(calculating, sheet)).rejects.toThrow("is still calculating");
});
