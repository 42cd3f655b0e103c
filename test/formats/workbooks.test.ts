import { readFileSync } from "node:fs";
import { CFB, read as readBook, utils, write } from "@e965/xlsx";
import Papa from "papaparse";
import { PendingFiles } from "../../src/actions/import/pending-files";
import { readFiles } from "../../src/actions/import/read-files";
import { evaluate } from "../../src/character/evaluate/evaluate";
import { settleFactors } from "../../src/formats/played/own-factors";
import { storedDifferences } from "../../src/formats/played/played-figures";
import { statsOf } from "../../src/rules/building/stats";
import { DEFAULT_RULES, readHouseRules } from "../../src/rules/house/house-rules";
import { playedTabs, textFile, workbookFile } from "../support/workbook-files";

const read = async (...files) => (await readFiles(files, DEFAULT_RULES))[0];
const CSV = readFileSync("docs/examples/wren.csv", "utf8");
const [STATS, SKILLS, GEAR] = CSV.split("\n\n");
const WREN = JSON.parse(readFileSync("docs/examples/wren.json", "utf8"));
delete WREN.format;
delete WREN.version;
const rowsOf = (text) => Papa.parse(text.trim(), { dynamicTyping: true }).data;

describe("a player's own workbook", () => {
  const TAMSIN = {
    name: "Tamsin Reed",
    stats: { ...statsOf(() => 10), STR: 12 },
    height: 66,
    weight: 140,
    weightDiff: -3,
    mdfBase: 25,
    defTertiary1: "Knife",
    advantages: [{ name: "Appearance", level: 1 }],
    adjustments: { HTK: 4, MVM: 1 },
    skills: [
      { name: "Sword", factor: "PCF", rank: 5, secondaries: ["Knife"] },
      { name: "Knife", factor: "PCF", rank: 2 },
    ],
    notes: "Her ring glows near running water.",
  };
  const stacked = (blocks) => blocks.toReversed().flatMap((block) => [...block.map((row) => [null, ...row]), []]);

  test.each([
    ["tamsin.xls", {}],
    ["tamsin.xlsx", {}],
    ["blocks in other places.xls", { arrange: stacked }],
  ])("%s is read by its labels, and its differing figures are listed", async (name, options) => {
    const { character, warnings, played } = await read(workbookFile(name, playedTabs(options)));
    expect([character, warnings]).toEqual([TAMSIN, []]);
    const { figures, skills } = storedDifferences(played.stored, evaluate(character, DEFAULT_RULES));
    // PCF 4.6 is a speed, and POW 20.5 rounds down to ours.
    expect(figures.filter((figure) => figure.name !== "PSD")).toEqual([{ name: "HTK", theirs: 35, ours: 34 }]);
    expect(skills).toEqual([{ name: "Knife, chance", theirs: 30, ours: 26 }]);
  });

  test("an alias is followed by the rows that it helps, and a number may be stored as text", async () => {
    const tabs = playedTabs({
      weight: [
        ["Weight", "140"],
        ["Age", "young"],
      ],
    });
    tabs["Skill Input"][4][1] = "Dirk";
    tabs["Misc Input"] = [
      ["HTK", "4"],
      ["END", "+2 with the ring"],
    ];
    const { character, warnings } = await read(workbookFile("tamsin.xls", tabs));
    expect(character).toMatchObject({
      weight: 140,
      adjustments: { HTK: 4 },
      skills: [{ secondaries: ["Dirk"] }, { name: "Dirk" }],
    });
    expect(warnings).toEqual([
      'Skill Input, row 5: "Knife" is imported under its alias, "Dirk".',
      expect.stringContaining('Age is "young"'),
      expect.stringContaining('"+2 with the ring"'),
    ]);
  });

  test("an alias that collides gives way to the standard name, and each renaming is listed", async () => {
    const tabs = playedTabs();
    tabs["Skill Input"].splice(
      5,
      0,
      ["Staff:Parry", "Staff", "PCF", 3],
      ["Staff", "Staff", "PCF", 8, "NullSkill", "Staff:Parry"],
      ["Club", "Staff:Parry", "PCF", 1],
      ["Lute", "Music", "CTF", 2],
      ["Harp", "Music", "CTF", 4],
      ["Flute", "NullSkill", "CTF", 1],
    );
    const csv = [textFile("a.csv", STATS), textFile("b.csv", Papa.unparse(tabs["Skill Input"]))];
    for (const files of [[workbookFile("tamsin.xls", tabs)], csv]) {
      const { character, warnings } = await read(...files);
      expect(character.skills.slice(2).map(({ name, rank }) => `${name} ${rank}`)).toEqual([
        "Staff:Parry 3",
        "Staff 8",
        "Club 1",
        "Music 2",
        "Harp 4",
        "Flute 1",
      ]);
      expect(character.skills[3].secondaries).toEqual(["Staff:Parry"]);
      expect(warnings.flatMap((warning) => /row \d+: (".*?" \w+)/.exec(warning)?.[1] ?? [])).toEqual([
        '"Staff:Parry" keeps',
        '"Club" keeps',
        '"Lute" is',
        '"Harp" keeps',
        '"Flute" keeps',
      ]);
      expect(warnings.join()).not.toMatch(/listed \d times/);
    }
  });

  test("weight may be absent", async () => {
    const { character } = await read(workbookFile("tamsin.xls", playedTabs({ weight: [] })));
    expect(character).toEqual({ ...TAMSIN, weight: undefined });
  });

  test("a factor of the player's own is named, and offered as a house factor while there is room", async () => {
    const file = workbookFile("tamsin.xls", playedTabs({ extraSkills: [["Far sight", "psf", 5]] }));
    const { character, played, warnings } = await read(file);
    expect(warnings).toEqual([
      expect.stringMatching(/^PSF, the factor of Far sight, is the player's own.*house factor/),
    ]);
    const settled = settleFactors(character, [{ ...played.ownFactors[0], basis: "STR" }], DEFAULT_RULES);
    expect(evaluate(settled.character, settled.rules).figures.value("PSF")).toBe(2 * 2 + 2);

    const full = readHouseRules(["AAF", "BBF", "CCF"].map((code, slot) => [`House factor ${slot + 1}`, code]));
    expect((await readFiles([file], full))[0].warnings).toEqual([expect.stringContaining("counted as SKF")]);
  });

  test("a row that cannot be read is named, and does not stop the rest", async () => {
    const extraSkills = [
      ["Lute", "CTF", "high"],
      ["Whittling", null, 2],
    ];
    const { character, warnings } = await read(workbookFile("tamsin.xls", playedTabs({ extraSkills })));
    expect(character.skills).toEqual(TAMSIN.skills);
    expect(warnings).toEqual([
      expect.stringContaining('Skill Input, row 6: Rank of "Lute" is "high"'),
      '"Whittling" has no factor, and was left out.',
    ]);
  });
});

describe("a character typed on plain sheets", () => {
  test.each(
    Object.entries({
      "one sheet, among others": { "Read me": [["For Friday's game"]], Wren: rowsOf(CSV) },
      "a sheet for each part": { Gear: rowsOf(GEAR), Skills: rowsOf(SKILLS), Stats: rowsOf(STATS) },
      "the details on a sheet of their own": { About: rowsOf(CSV).slice(0, 4), Sheet2: rowsOf(CSV).slice(4) },
      "away from the corner": { Sheet1: [[], [], ...rowsOf(CSV).map((row) => [null, null, ...row])] },
    }),
  )("%s", async (_, tabs) => {
    expect(await read(workbookFile("wren.xlsx", tabs))).toMatchObject({ character: WREN, warnings: [] });
  });

  test("a sheet for each character gives them all", async () => {
    const nameless = rowsOf(STATS).slice(1);
    const imports = await readFiles([workbookFile("party.xlsx", { Ash: nameless, Wren: rowsOf(CSV) })], DEFAULT_RULES);
    expect(imports.map(({ character }) => [character.name, character.skills?.length])).toEqual([
      ["Ash", undefined],
      ["Wren", 7],
    ]);
  });

  test("a formula counts by its stored result, and is never taken for an empty cell", async () => {
    const withRank = (cell) =>
      workbookFile("wren.xlsx", { Wren: rowsOf(CSV).map((row) => row.map((value) => (value === 6.3 ? cell : value))) });
    expect((await read(withRank({ t: "n", f: "6+0.3", v: 6.3 }))).character).toEqual(WREN);
    await expect(read(withRank({ t: "n", f: "6+0.3" }))).rejects.toThrow(
      'wren.xlsx, Wren, row 16: Rank of "Bow" is "=6+0.3"',
    );
    await expect(read(withRank({ t: "e", v: 7 }))).rejects.toThrow('Rank of "Bow" is "#DIV/0!"');
  });

  test("a damaged workbook, and one with no character, are told apart", async () => {
    const { name, bytes } = workbookFile("bills.xlsx", { Bills: [["Rent", 400]] });
    await expect(read({ name, bytes })).rejects.toThrow("bills.xlsx has no sheet with stats");
    await expect(read({ name, bytes: bytes.subarray(0, 900) })).rejects.toThrow(/^bills.xlsx: .*damaged/);
  });
});

describe("a file that cannot be imported is named, and said to be what it is", () => {
  test("an .xlsx with one bit flipped is refused, or else the bit did not matter", async () => {
    const { name, bytes } = workbookFile("wren.xlsx", {
      Stats: rowsOf(STATS),
      Skills: rowsOf(SKILLS),
      Gear: rowsOf(GEAR),
    });
    const flipped = (at, bit) => ({
      name,
      bytes: Uint8Array.from(bytes, (byte, index) => byte ^ (index === at ? 1 << bit : 0)),
    });
    await expect(read(flipped(bytes.indexOf("Bow"), 4))).rejects.toThrow("wren.xlsx: It is damaged.");
    await expect(read(flipped(bytes.indexOf("PK\x03\x04", bytes.indexOf("Endurance")) + 30, 0))).rejects.toThrow(
      "damaged",
    );
    for (let at = 4; at < bytes.length; at += 293) {
      const outcome = await read(flipped(at, at % 8)).catch(({ message }) => message);
      if (typeof outcome === "string") expect(outcome).toMatch(/^wren.xlsx: .*(damaged|unpacks to)/);
      else expect(outcome.character).toEqual(WREN);
    }
  });

  test.each([2, 3, 4])("a worksheet of Excel %i", async (version) => {
    const book = utils.book_new(utils.aoa_to_sheet(rowsOf(STATS)));
    const bytes = write(book, { type: "buffer", bookType: `biff${version}` });
    await expect(read({ name: "old.xls", bytes })).rejects.toThrow(
      "old.xls is a worksheet from an Excel of before 1995",
    );
  });

  test("a PDF", async () => {
    await expect(read(textFile("kay.pdf", "%PDF-1.7\n"))).rejects.toThrow("kay.pdf is a PDF");
  });

  test("a character of another game", async () => {
    const rows = rowsOf("Name,Brom\nSTR,15\nDEX,12\nCON,14\nINT,9\nWIS,11\nCHA,8\n\nSkill,Ranks\nClimb,4");
    for (const file of [workbookFile("brom.xls", { Front: rows }), textFile("brom.csv", Papa.unparse(rows))])
      await expect(read(file)).rejects.toThrow(/^brom.*another game.*only STR, DEX, CON and INT.$/);
  });

  test("a record that the library does not know is not printed about", async () => {
    const book = CFB.read(workbookFile("bills.xls", { Bills: [["Rent", 400]] }).bytes, { type: "buffer" });
    const records = Buffer.from(CFB.find(book, "/Workbook").content);
    // The second record, which nothing needs, gets a type that does not exist.
    records.writeUInt16LE(0x7777, 4 + records.readUInt16LE(2));
    CFB.utils.cfb_add(book, "/Workbook", records);
    const bytes = CFB.write(book, { type: "buffer" });
    const printed = jest.spyOn(console, "error").mockImplementation();
    await expect(read({ name: "bills.xls", bytes })).rejects.toThrow(/^bills.xls .*not a Bardic Tales character/);
    expect(printed).not.toHaveBeenCalled();
    readBook(bytes);
    expect(printed).toHaveBeenCalled();
    printed.mockRestore();
  });
});

describe("files chosen one after another", () => {
  const files = { stats: textFile("a.csv", STATS), skills: textFile("b.csv", SKILLS), gear: textFile("c.csv", GEAR) };

  test.each(["stats skills gear", "skills gear stats"])("%s make one character", async (order) => {
    const pile = new PendingFiles();
    let last;
    for (const part of order.split(" ")) last = await pile.add([files[part]], DEFAULT_RULES).catch(String);
    expect(last).toMatchObject([{ character: WREN }]);
  });

  test("a corrected file takes its own place, and another character replaces them all", async () => {
    const pile = new PendingFiles();
    await expect(pile.add([textFile("a.csv", STATS.replace("12", "1x")), files.skills], DEFAULT_RULES)).rejects.toThrow(
      "1x",
    );
    expect(await pile.add([files.stats], DEFAULT_RULES)).toMatchObject([{ character: { skills: WREN.skills } }]);
    await pile.add([workbookFile("tamsin.xls", playedTabs())], DEFAULT_RULES);
    expect(pile.names).toEqual(["tamsin.xls"]);
  });

  test("the parts of several characters go together by their files' names", async () => {
    const nameless = STATS.replace("Name,Wren\n", "");
    const imports = await readFiles(
      [textFile("ash-stats.csv", nameless), textFile("elm-stats.csv", nameless), textFile("Elm skills.csv", SKILLS)],
      DEFAULT_RULES,
    );
    expect(imports.map(({ character }) => [character.name, character.skills?.length])).toEqual([
      ["ash", undefined],
      ["elm", 7],
    ]);
  });
});
