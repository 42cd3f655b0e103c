import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { CELL_FUNCTIONS } from "../../functions/catalogue";
import { generatedDocs } from "../../scripts/reference";
import { findSetting } from "../../src/rules/house/house-rules";
import { SHEET_KINDS } from "../../src/sheets/core/kinds";

const read = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");
const all = (pattern, text) => [...text.matchAll(pattern)].map(([, found]) => found);
const PAGES = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

test.each(Object.entries(generatedDocs()))("%s is current (npm run docs writes it)", (path, text) => {
  expect(read(path)).toBe(text);
});

test.each(PAGES)("%s names only functions and files that exist", (page) => {
  const names = CELL_FUNCTIONS.map(({ name }) => name);
  expect(all(/(BT\.[A-Z]+)/g, read(page)).filter((name) => !names.includes(name))).toEqual([]);
  expect(all(/\]\((?!https:|#)([^)#]+)/g, read(page)).filter((path) => !existsSync(join(dirname(page), path)))).toEqual(
    [],
  );
});

test("the rule map gives each of the 145 rules a function or a sheet", () => {
  const map = read("docs/rule-map.md");
  expect(all(/^\| (\d+) .*\| (?:`BT\.|\w+ sheet)/gm, map).map(Number)).toEqual(
    Array.from({ length: 145 }, (_, index) => index + 1),
  );
  expect(all(/([A-Z]\w+) sheet/g, map).filter((kind) => !SHEET_KINDS.includes(kind.toLowerCase()))).toEqual([]);
});

test("the rulings name only house rules that exist", () => {
  expect(all(/ _([A-Z][^_]+)_/g, read("docs/rulings.md")).filter((key) => !findSetting(key))).toEqual([]);
});
