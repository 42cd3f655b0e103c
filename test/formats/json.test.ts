import Ajv from "ajv/dist/2020";
import { readFileSync } from "node:fs";
import { SAMPLE_CHARACTERS } from "../../src/character/library/characters";
import { importFiles } from "../../src/formats/import";
import { fileText } from "../../src/formats/json/json-files";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { ordinary, skill } from "../support/characters";

const read = (content) =>
  importFiles(
    [{ name: "pat.json", text: typeof content === "string" ? content : JSON.stringify(content) }],
    DEFAULT_RULES,
  );

test("only a name and stats are required", () => {
  const { name, stats } = ordinary();
  expect(read({ name, stats })).toMatchObject({
    character: { name, stats },
    warnings: ["No height is given, so 66 inches is assumed."],
  });
});

test("a file typed by hand reads as a clean one", () => {
  const { STR, ...others } = ordinary().stats;
  const typed = {
    Version: "1",
    Name: " Pat ",
    height: `5'6"`,
    campaign: null,
    stats: { ...others, strength: `${STR}` },
    skills: [{ name: "Bow", Rank: "2,5" }],
  };
  expect(read(typed).character).toEqual(ordinary({ skills: [{ name: "Bow", rank: 2.5 }] }));
});

test("a misspelt field is kept, and pointed out", () => {
  expect(read(ordinary({ skils: [] })).warnings).toEqual([
    '"skils" is kept but not used there. Did you mean "skills"?',
  ]);
});

test("a field that a campaign cannot keep is pointed out", () => {
  const roster = { rows: [{ shet: "Pat", cells: {} }] };
  expect(read({ format: "bardic-tales/campaign", version: 2, characters: [], roster }).warnings).toEqual([
    '"shet" is not used, or kept, there. Did you mean "sheet"?',
  ]);
});

test("only a campaign may pass 10 MB", () => {
  const notes = "x".repeat(30_000);
  const logs = [{ rows: Array(400).fill({ "What happened": notes }) }];
  expect(read(fileText("campaign", { characters: [], logs })).campaign.logs[0].rows).toHaveLength(400);
  expect(() => read(ordinary({ logs }))).toThrow("pat.json is 12.0 MB; the limit is 10 MB.");
});

test.each([
  ["This campaign file is version 3, from a newer release", { format: "bardic-tales/campaign", version: 3 }],
  [
    "fights, entry 1, log, entry 1, number is missing",
    { format: "bardic-tales/campaign", version: 2, characters: [], fights: [{ log: [{ count: 1 }] }] },
  ],
  ["This character file is version 2, from a newer release", ordinary({ version: 2 })],
  ['format is "gurps"', ordinary({ format: "gurps" })],
  ['skills, entry 1, rank is "n/a"; it must be a number.', ordinary({ skills: [skill("Bow", "MCF", "n/a")] })],
  [
    "skills, entry 1, secondaries has 3 entries; the limit is 2",
    ordinary({ skills: [skill("Bow", "MCF", 1, { secondaries: ["A", "B", "C"] })] }),
  ],
  ['The damage of "Axe" is "lots"', ordinary({ equipment: [{ name: "Axe", damage: "lots" }] })],
  ["stats is missing", { name: "Pat" }],
  ["not valid JSON on line 3", '{\n"name": "Pat",\n}'],
  ["the limit is 250 entries", { format: "bardic-tales/campaign", characters: Array(251).fill(ordinary()) }],
])("refuses: %s", (message, content) => {
  expect(() => read(content)).toThrow(message);
});

test("the published schema takes the built-in characters, and no rank of 99", () => {
  const isValid = new Ajv({ allowUnionTypes: true }).compile(
    JSON.parse(readFileSync("docs/schemas/character.schema.json", "utf8")),
  );
  expect(SAMPLE_CHARACTERS.filter((character) => !isValid(JSON.parse(fileText("character", character))))).toEqual([]);
  expect(isValid(ordinary({ skills: [skill("Bow", "MCF", 99)] }))).toBe(false);
});
