import fc from "fast-check";
import { refreshRoster } from "../../src/actions/campaign/roster";
import { addCharacters } from "../../src/actions/character/characters";
import { exportFile } from "../../src/actions/export/exporting";
import { makePrintCopy } from "../../src/actions/export/print-copy";
import { evaluate } from "../../src/character/evaluate/evaluate";
import { KAY } from "../../src/character/library/characters";
import { paperOf } from "../../src/character/report/paper";
import { reportOf } from "../../src/character/report/report";
import { importFiles } from "../../src/formats/import";
import { fileText } from "../../src/formats/json/json-files";
import { inPlayersOrder } from "../../src/formats/tables/skill-order";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { readCharacterSheet, templateOf } from "../../src/sheets/character/read";
import { isFormula, locate } from "../../src/sheets/core/cells";
import { plannedSheet, SEEDED } from "../support/bt";
import { anyCharacter, AWKWARD_NAMES, ordinary, skill } from "../support/characters";
import { HOSTS, openTable, tableWith } from "../support/table";

const read = (text) => importFiles([{ name: "file.json", text }], DEFAULT_RULES);
const byName = (entries) => entries.toSorted((first, second) => first.name.localeCompare(second.name));

const withFactor = (entry) => ({ factor: DEFAULT_RULES.skills.find(entry.name)?.factor, ...entry });

/** A sheet keeps a package's skills in the order of the skill list, where each shares its row's Factor cell. */
const inAnyOrder = (character) => ({
  ...character,
  packages: character.packages?.map((taken) => ({ ...taken, skills: byName(taken.skills).map(withFactor) })),
});

test("export then import gives the same inputs and figures, and keeps unknown fields", () => {
  fc.assert(
    fc.property(anyCharacter, fc.jsonValue({ maxDepth: 2 }), (generated, anything) => {
      const extra = JSON.parse(JSON.stringify(anything));
      const character = {
        ...generated,
        "x-tool": extra,
        skills: generated.skills.map((entry) => ({ ...entry, "x-teacher": entry.name })),
      };
      const exported = fileText(
        "character",
        templateOf(readCharacterSheet(plannedSheet(character).cells), DEFAULT_RULES),
      );
      const imported = read(exported).character;
      expect(inAnyOrder(imported)).toEqual(inAnyOrder(character));
      expect(reportOf(evaluate(imported, DEFAULT_RULES)).figures).toEqual(
        reportOf(evaluate(character, DEFAULT_RULES)).figures,
      );
    }),
    { ...SEEDED, numRuns: 40 },
  );
});

test("a file and the paper keep the player's order, with the skills that only a package gives", () => {
  const names = ({ table }) => table.rows.flatMap((row) => row?.skill.name ?? []);
  const usual = names(readCharacterSheet(plannedSheet(KAY).cells));
  fc.assert(
    fc.property(fc.shuffledSubarray(usual, { minLength: usual.length }), (order) => {
      const skills = order.map((name) => KAY.skills.find((entry) => entry.name === name) ?? { name });
      const ordered = inPlayersOrder(readCharacterSheet(plannedSheet({ ...KAY, skills }).cells));
      const imported = read(fileText("character", ordered)).character;
      expect(names(readCharacterSheet(plannedSheet(imported).cells))).toEqual(order);
      expect(paperOf(evaluate(ordered, DEFAULT_RULES)).skills.rows.map(([name]) => name)).toEqual(order);
    }),
    { ...SEEDED, numRuns: 10 },
  );
});

describe.each(HOSTS)("on the %s host", (host) => {
  test("awkward names stay text, and whole", async () => {
    const skills = [...AWKWARD_NAMES, "S:Florentine(Bladed Weapons)", "Sword*"].map((name) => skill(name, "INF", 2));
    const characters = AWKWARD_NAMES.map((name) =>
      ordinary({ name, skills, equipment: [{ name, damage: "1d6" }], actions: [{ skill: name, weapon: name }] }),
    );
    const table = openTable(host);
    const sheets = await addCharacters(table.workbook, characters);
    await refreshRoster(table.workbook);
    expect(sheets).toEqual([
      "=1+1",
      "-Ace-",
      "x",
      "3 4",
      "007",
      "Bo",
      "Ælin",
      "李明",
      "<b>",
      "History 2",
      "__proto__",
      "Sir Percival of Aar Dun the lon",
    ]);
    const roster = await table.rowsUnder("Roster", "Character");
    expect(roster.map((row) => [row.Character, row["Main attack"], row.FSC, row.Problems])).toEqual(
      AWKWARD_NAMES.map((name) => [name, name, 20, 0]),
    );
    expect(await refreshRoster(table.workbook)).toBe(0);
    expect(await table.formulaResult('=BT.STAT("HTK",bt_李明_Stats,bt_李明_Skills)')).toEqual([[30]]);
    for (const [index, sheet] of sheets.entries())
      expect(read((await exportFile(table.workbook, sheet)).text).character).toEqual(characters[index]);
  });

  test("a print copy holds values only, and does not join the roster", async () => {
    const table = await tableWith([KAY], host);
    await refreshRoster(table.workbook);
    await table.grid.settle();
    const copies = [
      await table.cells(await makePrintCopy(table.workbook, "Kay")),
      await table.cells(await makePrintCopy(table.workbook, "Roster")),
    ];
    expect(copies.flatMap(({ typed }) => typed.flat()).filter(isFormula)).toEqual([]);
    const lines = copies[0].values.map((cells) => cells.filter((cell) => cell !== ""));
    expect(lines).toContainEqual(["Sword", "PCF", 6, 99, 24, 13, 7, 6, 5.5]);
    // The card: the skill's 99, THB 9 and the sword's difficulty of -5; its 2d6+4 with WDB 4 and DAM 5.5.
    expect(lines).toContainEqual(["Sword", 103, 25, 13, 7, 6, 10, "2d6+13.5", "1 END"]);
    expect(lines.flat().join()).toMatch(/5′ 8″.*Armour,2,/s);
    expect(copies[1].values[locate(copies[1], "Kay").row].slice(0, 3)).toEqual(["Kay", 39, 39]);
    expect(await refreshRoster(table.workbook)).toBe(0);
  });
});
