import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { parseDelimited } from "../../src/formats/grid/delimited";
import { decodeFile, importCells, importFiles } from "../../src/formats/import";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { sideBySide } from "../support/workbook-files";

const [EXAMPLE, JSON_TEXT] = ["csv", "json"].map((type) => readFileSync(`docs/examples/wren.${type}`, "utf8"));
const [STATS, SKILLS, GEAR] = EXAMPLE.trim()
  .split("\n\n")
  .map((block, index) => (index ? `${block}\n` : block));
const CSV = `${STATS}\n\n${SKILLS}`;
const rowsOf = (text) => Papa.parse(text.trim()).data;
const eachRow = (text, change) => Papa.unparse(rowsOf(text).map(change));
const read = (...texts) =>
  importFiles(
    texts.map((text) => decodeFile("wren.csv", Buffer.from(text))),
    DEFAULT_RULES,
  );
const { format, version, equipment, ...WREN } = JSON.parse(JSON_TEXT);

test("the two examples are one legal character", () => {
  expect([format, version, read(EXAMPLE)]).toEqual([
    "bardic-tales/character",
    1,
    { kind: "character", character: { ...WREN, equipment }, warnings: [], isPartial: true },
  ]);
  expect(importCells(rowsOf(CSV), DEFAULT_RULES).character).toEqual(WREN);
});

test.each(
  Object.entries({
    "two files, in either order": [SKILLS, STATS],
    "stats below the skills": [`${SKILLS}\n${STATS}`],
    "stats beside the skills": [eachRow(STATS, (row, index) => [...row, "", ...(rowsOf(SKILLS)[index] ?? [])])],
    "stats across a row": [Papa.unparse([0, 1].map((column) => rowsOf(STATS).map((row) => row[column]))), SKILLS],
    "semicolons and decimal commas": [CSV.replaceAll(",", ";").replace("6.3", "6,3")],
    "copied from a chat": [`\`\`\`csv\n${CSV}\`\`\`\n`],
    "values before their labels": [eachRow(STATS, ([label, value]) => [value, label, "", ""]), SKILLS],
    tabs: [CSV.replaceAll(",", "\t")],
    "a byte-order mark and CRLF": [`\uFEFF${CSV.replaceAll("\n", "\r\n")}`],
    "spare spaces and empty rows": [CSV.replaceAll(",", " , ").replaceAll("\n", "\n,,\n\n")],
    "letter case": [CSV.replace(/STR|DEX|MCF|Skill|Rank/g, (word) => word.toLowerCase()).replace("high", "HIGH")],
    "titles, and a repeated header": [
      `My ranger\n\n${STATS}`,
      `Skills, as of spring\n${SKILLS.replace("Stealth", `${SKILLS.split("\n")[0]}\nStealth`)}`,
    ],
    "reordered and extra columns": [
      STATS,
      eachRow(SKILLS, (row, index) => [index ? 99 : "Chance", ...row.toReversed()]),
    ],
    "full names": [CSV.replace("DSC", "Discernment").replaceAll("MCF", "Missile Combat Factor")],
    "feet and inches": [CSV.replace("67", `"5'7"""`)],
    "feet and inches, unquoted": [CSV.replace("67", `5'7"`)],
    placeholders: [`${CSV.replace("4,,", "4,NullSkill,")}NullSkill,PCF,0,,\n`],
    "other ways to write a number": [CSV.replace("6.3", "6.30E+00").replace("-5", "−５")],
    "a row of totals": [`${CSV}Total,,27.3,,\n`],
    "accents as separate marks": [CSV.normalize("NFD")],
  }),
)("%s", (_, texts) => {
  expect(read(...texts).character).toEqual(WREN);
});

test.each(
  [
    [CSV.replace("6.3", "six"), 'wren.csv, row 16: Rank of "Bow" is "six"; it must be a number from 0 to 50.'],
    [CSV.replace("6.3", "6,3"), 'row 16: "S:Quickdraw" lies past the last column'],
    [CSV.replace("6.3", '"1,234"'), 'Rank of "Bow" is "1,234"'],
    [CSV.replace("AGF", "AFG"), 'row 19: The factor of "Stealth" is "AFG"'],
    [CSV.replace("AUR,11\n", ""), "The stats lack Aura (AUR)."],
    [CSV.replace("AUR,11", "AUR,11\nAura,12"), "row 11: Aura (AUR) is given twice, as 11 and 12."],
    [CSV.replace("67", "5.7"), 'Height in inches is "5.7"; it must be a number from 24 to 120.'],
    [CSV.replace("Rank,", "Level,"), "header row lacks Rank"],
    [CSV.replace("Stealth", '"Stealth'), "Row 19 has a quotation mark that is not closed."],
    [
      CSV + Array.from({ length: 494 }, (_, index) => `Lore ${index},INF,1\n`).join(""),
      "There are 501 skills; the limit is 500.",
    ],
    ["x".repeat(10_000_001), "the limit is 10 MB"],
    [CSV + "Lore,INF,1\n".repeat(20_000), "filled cells; the limit is 40000"],
    [CSV + "\n".repeat(9_000_000), "more than 100000 rows, counting empty ones"],
    [CSV + ",".repeat(9_000_000), "more than 2000000 cells, counting empty ones"],
    [EXAMPLE.replace("24", "lots"), 'wren.csv, row 26: Qty is "lots"'],
    [EXAMPLE.replace("Arrows", ""), "row 26: Item is empty, though the row is not."],
    [EXAMPLE.replace("0.1", "0,1"), 'row 26: "1" lies past the last column'],
    [" ", "wren.csv is empty."],
  ].map(([text, message]) => [message, text]),
)("refuses: %s", (message, text) => {
  expect(() => read(text)).toThrow(message);
});

test("text that is not UTF-8 is told how to be saved", () => {
  for (const encoding of ["latin1", "utf16le"])
    expect(() => decodeFile("wren.csv", Buffer.from(CSV, encoding))).toThrow('choose "CSV UTF-8"');
});

test("a helper's name may hold a comma, whether or not the skill is known", () => {
  const helpers = (cell) => read(CSV.replace("5,Tracking", `5,"${cell}"`)).character.skills[3].secondaries;
  expect([helpers("Lore, old"), helpers("Tracking, Bow")]).toEqual([["Lore, old"], ["Tracking", "Bow"]]);
});

test.each(
  Object.entries({
    "in a file of its own": [GEAR, CSV],
    "above the stats": [`${GEAR}\n${CSV}`],
    "between the stats and the skills, under titles": [`${STATS}\n\nWhat she carries\n${GEAR}\nHer skills\n${SKILLS}`],
    "straight after the skills": [CSV + GEAR],
    "beside the others": [Papa.unparse(sideBySide(...[STATS, GEAR, SKILLS].map(rowsOf)))],
    "under other headings": [CSV + GEAR.replace("Item,Quantity,Weight", "EQUIPMENT,Qty,Weight (lb)")],
    "with dashes in its empty cells": [CSV, GEAR.replaceAll(",,", ",–,")],
    "with the quantity first": [CSV, eachRow(GEAR, ([item, quantity, weight]) => [quantity, item, weight])],
    "with units, a column of remarks and a total": [
      CSV,
      `${eachRow(GEAR.replace(",5", ",5 lb"), (row, index) => [...row, index ? "worn" : "Notes"])}\nTotal,,9.4`,
    ],
  }),
)("gear %s", (_, texts) => {
  expect(read(...texts).character).toEqual({ ...WREN, equipment });
});

test("action cards and notes are read, and a character may be called Item", () => {
  const cards = "Skill used,Weapon,Modifiers\nBow,Bow,5\n";
  expect(read(`${CSV}\n${cards}\nNotes\nOwes the ferryman`.replace("Wren", "Item")).character).toEqual({
    ...WREN,
    name: "Item",
    actions: [{ skill: "Bow", weapon: "Bow", modifiers: 5 }],
    notes: "Owes the ferryman",
  });
});

test("a dash on a card is an empty cell, but under Supports it means none, as on the sheet", () => {
  const { actions } = read(`${CSV}\nAction,With,Situation,Supports\nBow,Bow,–,–\n`).character;
  expect(actions).toEqual([{ skill: "Bow", weapon: "Bow", supports: [] }]);
});

test.each(["Rank", "Rank #", "rank."])("a second column called %s is refused", (heading) => {
  expect(() => read(EXAMPLE.replace(",Secondary 1,", `,${heading},`))).toThrow("2 columns called Rank");
});

test("every table knows its headings by the same spellings", () => {
  const dressed = EXAMPLE.replace(",Rank,", ",Rank (0 to 10),").replace("Quantity", "Qty.");
  expect(dressed).toMatch(/0 to 10[^]*Qty\./);
  expect(read(dressed)).toEqual(read(EXAMPLE));
});

test.each([
  ["Secondary 1", "Secondry 1", '"Secondary 1"'],
  ["Quantity", "Quantiy", '"Quantity"'],
  ["Endurance", "Endurence", '"Endurance"'],
])("a near miss of %s gets a warning", (right, wrong, meant) => {
  expect(read(EXAMPLE.replace(right, wrong)).warnings).toEqual([
    expect.stringMatching(new RegExp(`${wrong}.*${meant}`)),
  ]);
});

test("metres and kilograms", () => {
  expect(read(CSV.replace("Height,67", "Height,1.70 m\nWeight,70 kg")).character).toMatchObject({
    height: 67,
    weight: expect.closeTo(70 / 0.45359237, 1),
  });
});

test("a unit may stand in a label or heading", () => {
  const { character } = read(`${CSV.replace("Height,67", "Height (cm),170")}Item,Weight (kg),Amount\nTent,10,2`);
  expect(character).toMatchObject({ height: 67, equipment: [{ name: "Tent", weight: 22.05, quantity: 2 }] });
});

test("a gear table is known even when its only other heading is misspelt", () => {
  expect(read(`${CSV}Item,Wieght\nTent,10`)).toMatchObject({
    character: { skills: WREN.skills, equipment: [{ name: "Tent" }] },
    warnings: [expect.stringMatching(/"Wieght".*"Weight"/)],
  });
});

test("a quantity that could be a thousand times more is refused", () => {
  expect(() => read(EXAMPLE.replace("24", "1.200"))).toThrow('Qty is "1.200"');
});

test.each(["Notes", "Stats", "Actions", "End of the line"])("a skill or an item may be called %s", (name) => {
  const { character, warnings } = read(EXAMPLE.replace("Stealth", name).replace("Arrows", name));
  expect([character.skills[3].name, character.equipment.map((item) => item.name), warnings]).toEqual([
    name,
    ["Bow", name, "Rope"],
    [],
  ]);
});

test("a purse in words is left out with a warning", () => {
  expect(read(`Purse,12 gp\n${CSV}`)).toMatchObject({
    character: WREN,
    warnings: [expect.stringContaining('Purse is "12 gp"')],
  });
});

test("thousands of empty columns are dropped before anything looks at them", () => {
  const wide = EXAMPLE.replaceAll("\n", `${",".repeat(4000)}\n`);
  expect(Math.max(...parseDelimited(wide).map((row) => row.length))).toBeLessThan(10);
  expect(read(wide)).toEqual(read(EXAMPLE));
});

test.each([
  ["after the others", "Item,Weight,Carried\nTent,10,no"],
  ["before the others", "Carried,Item,Weight\nno,Tent,10"],
  ["as the only other", "Item,Carried\nTent,no"],
])("a column of gear that is not understood is named, %s", (_, gear) => {
  expect(read(`${CSV}\n${gear}`)).toMatchObject({
    character: { skills: WREN.skills, equipment: [{ name: "Tent" }] },
    warnings: [expect.stringMatching(/row 24: The column "Carried" was left out.*Left behind/)],
  });
});

test("a column of the skills that is not understood is named, unless it holds results", () => {
  const skills = eachRow(SKILLS, (row, index) => [
    ...row,
    ...(index ? [99, 5, "old"] : ["Chance", "Modifier", "Remark"]),
  ]);
  expect(read(STATS, skills).warnings).toEqual(['wren.csv, row 1: The columns "Modifier" and "Remark" were left out.']);
});

test("a field of a JSON item that is not understood is named", () => {
  const pack = { name: "Pack", contents: [{ name: "Anvil", weight: 90 }], "x-colour": "red" };
  expect(read(JSON.stringify({ ...WREN, equipment: [pack] })).warnings).toEqual([
    '"contents" is kept but not used there.',
  ]);
});
