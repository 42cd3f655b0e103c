import { createHash } from "node:crypto";
import { ErrorCell } from "../../src/input/error-cell";
import { readRulesArgument } from "../../src/rules/house/packed-rules";
import { STANDARD_RULE_BOOK } from "../../src/rules/house/rule-book";
import { ruleProblems } from "../../src/rules/house/rule-problems";
import { rulesTextOf } from "../../src/rules/house/rules-text";
import { STANDARD_ROWS } from "../../src/rules/house/standard-tables";
import { endOf, headersOf, SHEET_TABLES } from "../../src/rules/house/tables";
import version2 from "../fixtures/v2/campaign.json";
import { VERSION_2_HEADERS } from "../../src/formats/older/rules-version-2";

const { tables: standard } = STANDARD_RULE_BOOK;

/** The three ranges as a function gets them, with `empty` for an empty cell. */
function sheetsWith(tables = {}, settings = {}, empty: unknown = null) {
  const block = (name) => [headersOf(name), ...(tables[name] ?? standard[name]), [], [endOf(name)]];
  const typed = STANDARD_RULE_BOOK.settings.map(([key, value]) => [key, settings[key] ?? value]);
  const filled = (row) => Array.from({ length: 10 }, (_, column) => ((row[column] ?? "") === "" ? empty : row[column]));
  return Object.fromEntries(
    Object.entries(SHEET_TABLES).map(([title, names]) => [
      title,
      [...(title === "Rules" ? typed : []), ...names.flatMap(block)].map(filled),
    ]),
  );
}
const rulesFrom = (sheets) => readRulesArgument([[rulesTextOf(sheets)]]);
const edited = (table, name, column, value) =>
  standard[table].map((row) => (row[0] === name ? row.with(column, value) : row));

test.each([null, 0])("the standard rules are an empty text, when an empty cell arrives as %s", (empty) => {
  expect(rulesTextOf(sheetsWith({}, {}, empty))).toBe("‖{}");
});

test("the standard rules are frozen, since stored texts say only how a workbook differs from them", () => {
  // A new setting may be added: a text that lacks it gives its default.
  const released = STANDARD_RULE_BOOK.settings.filter(([key]) => key in version2.rules).toSorted();
  const digest = createHash("sha256")
    .update(JSON.stringify([STANDARD_ROWS, released]))
    .digest("hex")
    .slice(0, 16);
  expect(digest).toBe("185a50b3786a1e4b");
});

test("changes, additions and deletions come through, whatever their names hold", () => {
  const odd = 'A ‖ ¦ "whip" {';
  const Weapons = [[odd, "1d6", 7], ...edited("Weapons", "Sword", 3, 1.125).filter(([name]) => name !== "Club")];
  const rules = rulesFrom(sheetsWith({ Weapons }, { "Related skills": true, "Price of rank 5": 5.125 }));
  expect([rules.weapons.find(odd).wsd, rules.weapons.find("Sword").length, rules.weapons.has("Club")]).toEqual([
    7,
    1.125,
    false,
  ]);
  expect([rules.relatedSkills, rules.rankPrices[4], rules.weapons.find("Bow").wsd]).toEqual(["yes", 5.125, 12]);
});

test("a bad cell harms only what uses it, and is named", () => {
  const error = new ErrorCell("#DIV/0!");
  const Weapons = edited("Weapons", "Spear", 1, error).map((row) => (row[0] === "Sword" ? row.with(8, "dear") : row));
  const rules = rulesFrom(sheetsWith({ Weapons }, { "Price of rank 5": error, "Stat pool": "many" }));
  expect(() => rules.weapons.find("Spear")).toThrow('"Spear": Damage is the error #DIV/0!');
  expect(() => rules.rankPrices[4]).toThrow('"Price of rank 5" is the error #DIV/0!');
  expect(() => rules.statPool).toThrow('"Stat pool" is "many"');
  expect([rules.weapons.find("Sword").damage, rules.rankPrices[3], rules.advantageCost]).toEqual(["2d6+4", 4, 2]);
  expect(ruleProblems(rules)).toHaveLength(4);
});

test("a deleted sheet harms only what uses it, and never passes for the standard one", () => {
  const rules = rulesFrom({ ...sheetsWith(), Equipment: [[new ErrorCell("#REF!")]] });
  expect(() => rules.weapons.find("Sword")).toThrow("The Equipment sheet is gone");
  expect(rules.skills.find("Sword").factor).toBe("PCF");
});

describe("the text that layout 2 joins", () => {
  function joined(settings, Weapons = version2.tables.Weapons) {
    const block = (title, rows) => `‖${title}¦${rows[0].length}¦${rows.flat().join("¦")}`;
    const tables = Object.entries(VERSION_2_HEADERS).map(([name, headers]) =>
      block(name, [headers, ...{ ...version2.tables, Weapons }[name], headers.map(() => "")]),
    );
    return readRulesArgument([[block("Settings", [...settings, ["End of the house rules", tables.join("")]])]]);
  }

  test.each([
    ["WAHR", "FALSCH"],
    ["VRAI", "FAUX"],
    ["VERDADERO", "FALSO"],
    ["WAAR", "ONWAAR"],
    ["PRAWDA", "FAŁSZ"],
    ["ИСТИНА", "ЛОЖЬ"],
  ])("reads %s and %s", (yes, no) => {
    const rules = joined([
      ["Related skills", yes],
      ["Down when wounds reach HTK", no],
    ]);
    expect([rules.relatedSkills, rules.downAtHtk, ruleProblems(rules)]).toEqual(["yes", "no", []]);
  });

  test("reads a decimal comma", () => {
    const rules = joined([["Price of rank 1", "1,125"]], [["Whip", "1d6", 7, "1,125", "-2,5", "", ""]]);
    expect([rules.rankPrices[0], rules.weapons.find("Whip").length, rules.weapons.find("Whip").diffMod]).toEqual([
      1.125, 1.125, -2.5,
    ]);
  });

  test("names a word that it does not know, and gives no weights", () => {
    const rules = joined([["Related skills", "MAYBE"]]);
    expect(ruleProblems(rules)).toEqual([expect.stringContaining('"Related skills" is "MAYBE"')]);
    expect([rules.weapons.find("Sword").weight, rules.armour.names, rules.statPool]).toEqual([undefined, [], 117]);
  });
});
