import Ajv from "ajv/dist/2020";
import fc from "fast-check";
import * as z from "zod";
import { exportFile } from "../../src/actions/export/exporting";
import { makePrintCopy } from "../../src/actions/export/print-copy";
import { startFight } from "../../src/actions/fight/encounters";
import { previewImport } from "../../src/actions/import/import-preview";
import { importAll } from "../../src/actions/import/importing";
import { checkWorkbook } from "../../src/actions/maintenance/check";
import { KAY } from "../../src/character/library/characters";
import { samplePackages } from "../../src/character/library/packages";
import { importFiles } from "../../src/formats/import";
import { fileText } from "../../src/formats/json/json-files";
import { campaignSchema } from "../../src/formats/json/schemas/campaign";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { STANDARD_ROWS } from "../../src/rules/house/standard-tables";
import {
  area,
  below,
  beside,
  cellName,
  filledPositions,
  formatAt,
  isFormula,
  locate,
  typedAt,
  valueAt,
} from "../../src/sheets/core/cells";
import { markerText } from "../../src/sheets/core/kinds";
import { takeSnapshot } from "../../src/workbook/snapshot";
import { undoLast } from "../../src/workbook/undo/undo";
import { SEEDED } from "../support/bt";
import { ordinary, skill } from "../support/characters";
import { fixture } from "../support/fixtures";
import { everythingTypedIn, openTable, sampleTable, tableWith } from "../support/table";

const read = (text) => importFiles([{ name: "file.json", text }], DEFAULT_RULES);
const campaignOf = (content) => read(JSON.stringify({ format: "bardic-tales/campaign", version: 2, ...content }));
const exported = async (table) => {
  await table.grid.settle();
  return exportFile(table.workbook);
};

describe("a campaign that a GM has worked in", () => {
  let table, file;

  beforeAll(async () => {
    table = await sampleTable();
    const { workbook, type } = table;
    await importAll(workbook, [
      campaignOf({
        characters: [{ ...KAY, tab: "Other Kay", history: [{ when: "2026-03-01", skill: "Sword", from: 5.9, to: 6 }] }],
        packages: samplePackages("River town", "Hill clans"),
        comparisons: [{ tab: "Homes", packages: ["River town", "Hill clans"], character: "Other Kay" }],
        rules: { "Stat pool": 120 },
        tables: { Weapons: [...STANDARD_ROWS.Weapons.filter(([name]) => name !== "Club"), ["Halberd"]] },
        logs: [{ rows: [{ When: "2026-03-01 19:30", Who: "Kay", "What happened": "=Arrived" }] }],
        "x-setting": { moons: 2 },
      }),
    ]);
    await startFight(workbook, "Ford", [
      { sheet: "Kay", side: "Party", copies: 1 },
      { sheet: "Bandit", side: "Foes", copies: 2 },
    ]);
    const roster = await table.cells("Roster");
    const kay = locate(roster, "Kay");
    const own = beside(locate(roster, "Problems"));
    ["Next visit", "Share", "Empty so far"].forEach((header, index) => type("Roster", beside(own, index), header));
    const formatted = (column, input, numberFormat) => {
      type("Roster", { row: kay.row, column }, input);
      return { type: "style", sheet: "Roster", area: area(kay.row, column), style: { numberFormat } };
    };
    type("Roster", { ...locate(roster, "Notes"), row: locate(roster, "Gate guard").row }, "Fell off the wall");
    type("Roster", below(kay, 12), "Next week: the mill");
    type("Party", locate(await table.cells("Party"), "Awareness"), "Swimming");
    await workbook.write([
      formatted(own.column, 46_095, "yyyy-mm-dd"),
      formatted(own.column + 1, 0.25, "0%"),
      { type: "delete sheet", sheet: "Gate guard" },
      { type: "rename sheet", sheet: "Brannoc", to: "Big B" },
      { type: "rename sheet", sheet: "Roster", to: "Cast" },
      { type: "rename sheet", sheet: "Rules", to: "House" },
      { type: "move sheet", sheet: "Cast", to: 1 },
    ]);
    // The sample's Analysis is a sheet of the user's own, which no file holds.
    table.grid.sheets.deleteSheet(table.tab("Analysis"));
    file = await exported(table);
  });

  test("exports with nothing left out, as its schema describes", () => {
    expect(file.leftOut).toEqual([]);
    const isValid = new Ajv({ allowUnionTypes: true }).compile(z.toJSONSchema(campaignSchema));
    expect(isValid(JSON.parse(file.text)) || isValid.errors).toBe(true);
  });

  test("goes from the playground into Excel whole, in batches under 2 MB", async () => {
    const excel = openTable("Excel");
    const imported = read(file.text);
    expect((await previewImport(excel.workbook, [imported])).houseRules.differences.map(({ name }) => name)).toEqual([
      "Stat pool",
      "Weapons: Club",
      "Weapons: Halberd",
    ]);
    await importAll(excel.workbook, [imported]);
    expect(Math.max(...excel.host.requestSizes)).toBeLessThan(2_000_000);
    expect(excel.sheetNames()).toEqual(table.sheetNames());
    expect(JSON.parse((await exported(excel)).text)).toEqual(JSON.parse(file.text));
    expect(imported.campaign["x-setting"]).toEqual({ moons: 2 });

    const living = async (each) => (await each.rowsUnder("Cast", "Character")).filter(({ HTK }) => HTK > 0);
    expect(await living(excel)).toEqual(await living(table));
    const [cast] = await excel.workbook.read([{ sheet: "Cast", formats: true }]);
    const shown = (header) => {
      const cell = { ...locate(cast, header), row: locate(cast, "Kay").row };
      return [valueAt(cast, cell), formatAt(cast, cell)];
    };
    expect(["Next visit", "Share"].map(shown)).toEqual([
      [46_095, "yyyy-mm-dd"],
      [0.25, "0%"],
    ]);
    expect(cast.values.flat()).toEqual(
      expect.arrayContaining(["Empty so far", "Fell off the wall", "Next week: the mill"]),
    );
    expect((await excel.cells("Party")).values.flat()).toContain("Swimming");
    expect((await takeSnapshot(excel.workbook)).rules.weapons.has("Club")).toBe(false);
    expect((await checkWorkbook(excel.workbook)).findings).toEqual([]);
  });

  test("shows no differences from its own file, and Merge then changes nothing", async () => {
    const imported = read(file.text);
    const { merges, packages, houseRules } = await previewImport(table.workbook, [imported]);
    expect([houseRules.differences, [...merges, ...packages].flatMap(({ changes }) => changes)]).toEqual([[], []]);
    const before = await everythingTypedIn(table.workbook);
    await importAll(table.workbook, [imported], { update: true });
    expect(await everythingTypedIn(table.workbook)).toEqual(before);
  });

  test("has print copies without the add-in's own data, or its spare rows", async () => {
    const copyOf = async (sheet) => {
      const name = await makePrintCopy(table.workbook, sheet);
      const [{ values, formats }] = await table.workbook.read([{ sheet: name, formats: true }]);
      await undoLast(table.workbook);
      return { lines: values.map((cells) => cells.join("|").replace(/\|+$/, "")), formats };
    };
    expect((await copyOf("Ford")).lines.slice(3, 5)).toEqual([
      "Entry|Count|What happened|Working",
      expect.stringMatching(/^1\|0\|Kay joins[^{]*$/),
    ]);
    expect((await copyOf("Cast")).formats.flat()).toContain("yyyy-mm-dd");
    for (const sheet of ["Party", "Homes"]) expect((await copyOf(sheet)).lines.join()).not.toMatch(/Bandit|Read from/);
    await expect(makePrintCopy(table.workbook, "Fencing")).rejects.toThrow("in the setting's booklet");
    const rules = (await copyOf("House")).lines.join("\n");
    expect(rules).toContain("Stat pool|120");
    expect(rules).not.toMatch(/\n\n\n|End of the|.{600}/);
  });

  test("names what a file cannot hold, wherever rows have moved to", async () => {
    for (const sheet of ["Kay", "House", "Fencing", "Cast", "Ford"]) table.tab(sheet).insertRowsBefore(0, 1);
    await table.workbook.write([{ type: "add name", name: "Loot", target: { formula: "=Sheet1!$A$1" } }]);
    const rank = (await table.character("Kay")).skillCell("Sword", "Rank");
    table.type("Kay", rank, "=2*3");
    table.type("Kay", { row: 0, column: 3 }, 14);
    table.type("Big B", locate(await table.cells("Big B"), markerText("character")), "Oops");
    table.type("Fencing", beside(locate(await table.cells("Fencing"), "Name")), "Duelling");
    table.type("Sheet1", { row: 0, column: 0 }, "Maps");
    expect((await exported(table)).leftOut).toEqual([
      expect.stringContaining('All of "Big B", whose marker'),
      'Sheets of your own: "Sheet1".',
      "Names that you defined: Loot.",
      'On "Kay", what is typed outside the blocks, in D1.',
      `On "Kay", your formulas in ${cellName(rank)}. Their results are kept.`,
      expect.stringContaining('The renaming of package "Fencing" to "Duelling"'),
    ]);
  });
});

/** Takes any write, and keeps none. */
const emptyWorkbook = () => ({
  outline: async () => ({ sheets: [], names: [], activeSheet: "" }),
  read: async () => [],
  write: async () => undefined,
  asOneStep: (writing) => writing(),
});

test("whatever is typed wherever, the export imports again, or names the sheet to mend", async () => {
  const table = openTable();
  const pat = ordinary({
    skills: [skill("Sword", "PCF", 5)],
    equipment: [{ name: "Sword" }],
    actions: [{ skill: "Sword" }],
  });
  await importAll(table.workbook, [
    campaignOf({ characters: [pat], packages: samplePackages("Fencing"), foes: [{ rows: [{ Foe: "Wolf" }] }] }),
  ]);
  await table.grid.settle();
  const outline = await table.workbook.outline();
  const sheets = (await table.workbook.read(table.sheetNames())).filter(({ name }) => name !== "Sheet1");
  // Beside, under or over something that is there, since most of a sheet is empty.
  const anyEdit = fc.record({
    place: fc.oneof(
      ...sheets.map((sheet) => fc.constantFrom(...filledPositions(sheet).map((cell) => ({ sheet, ...cell })))),
    ),
    down: fc.nat(1),
    across: fc.nat(2),
    input: fc.constantFrom(
      "2d6+STR",
      "Halberd",
      "6x",
      "yes",
      "a; b",
      "x".repeat(130),
      0,
      3,
      -1,
      0.25,
      46_095,
      1e9,
      true,
    ),
  });
  const outcomes = new Set();
  const filesTried = new Set();
  await fc.assert(
    fc.asyncProperty(anyEdit, async ({ place: { sheet, ...near }, down, across, input }) => {
      const { row, column } = below(beside(near, across), down);
      fc.pre(!isFormula(typedAt(sheet, { row, column })));
      const edited = structuredClone(sheet);
      for (const grid of [edited.values, edited.typed]) (grid[row] ??= [])[column] = input;
      const stored = {
        outline: async () => outline,
        read: async (wanted) => wanted.map(({ sheet: name }) => [edited, ...sheets].find((each) => each.name === name)),
      };
      const result = await exportFile(stored).catch((thrown) => thrown);
      outcomes.add(result instanceof Error ? "refused" : result.leftOut.length > 0 ? "named" : "whole");
      if (result instanceof Error) return void expect(result.message).toContain(sheet.name);
      if (filesTried.has(result.text)) return;
      filesTried.add(result.text);
      const imported = read(result.text);
      expect(JSON.parse(fileText("campaign", imported.campaign))).toEqual(JSON.parse(result.text));
      await importAll(emptyWorkbook(), [imported]);
    }),
    { ...SEEDED, numRuns: 120, endOnFailure: true },
  );
  expect([...outcomes].sort()).toEqual(["named", "refused", "whole"]);
});

test("keeping this workbook's rules leaves them alone", async () => {
  const table = await tableWith([ordinary()]);
  await importAll(table.workbook, [campaignOf({ characters: [], rules: { "Stat pool": 90 } })], { keepRules: true });
  expect(JSON.parse((await exported(table)).text).rules["Stat pool"]).toBe(117);
});

describe("a file of version 1", () => {
  const old = JSON.parse(fixture("campaign.json"));

  test("keeps its rules, notes, log and fights", () => {
    const { campaign } = read(JSON.stringify(old));
    const [[when, who, what]] = old.log;
    expect(campaign).toMatchObject({
      rules: old.rules,
      packages: old.packages,
      roster: { rows: [{ sheet: "Kay", cells: { Notes: "Owes 5 gold" } }, { sheet: "Pat" }] },
      logs: [{ rows: [{ When: when, Who: who, "What happened": what }] }],
    });
    // The figures that version 1 copied from the Rules sheet follow it again.
    const [sword] = old.characters[0].equipment;
    expect(sword).toMatchObject({ name: "Sword", damage: "2d6+4" });
    expect(campaign.characters[0].equipment[0]).toEqual({ name: "Sword", weight: sword.weight });
    const withoutGear = (characters) => characters.map((character) => ({ ...character, equipment: undefined }));
    expect(withoutGear(campaign.characters)).toMatchObject(withoutGear(old.characters));
    const [{ tab, log }] = campaign.fights;
    const entries = old.fights[0].rows.filter((cells) => cells[4]);
    expect([tab, log[0].sheet]).toEqual(["Ford", "Kay"]);
    expect(log).toMatchObject(
      entries.map(([number, count, headline, , event]) => ({ number, count, headline, event: JSON.parse(event) })),
    );
    expect(log.length + log.flatMap(({ working = [] }) => working).length).toBe(old.fights[0].rows.length);
  });

  test("keeps a column and a field whose names have since been taken, and tells namesakes apart", async () => {
    const table = openTable();
    const rosterNotes = [[["Penalty", "5 gold"]], [["Notes", "The twin"]]];
    const file = { format: old.format, characters: [ordinary(), ordinary()], rosterNotes, party: "The Crows" };
    await importAll(table.workbook, [read(JSON.stringify(file))]);
    expect(await table.rowsUnder("Roster", "Character")).toMatchObject([
      { Penalty: 0, "Penalty 2": "5 gold" },
      { Notes: "The twin" },
    ]);
    expect(JSON.parse((await exported(table)).text)["party (version 1)"]).toBe("The Crows");
  });
});
