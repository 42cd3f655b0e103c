import { MESSAGE_KEY } from "../../playground/univer/functions";
import { KAY } from "../../src/character/library/characters";
import { ErrorCell } from "../../src/input/error-cell";
import { STATS } from "../../src/rules/building/stats";
import { valueAt } from "../../src/sheets/core/cells";
import { BT, house } from "../support/bt";
import { HOSTS, tableWith } from "../support/table";

/** Pat as a user would type them into a few cells. With all stats 10, a rank of 5 adds 2 to its factor. */
const typedPat = (blank = null, rank: unknown = 5) => [
  ["Name", "Pat", blank],
  ...STATS.map((stat) => [stat, 10, blank]),
  ["HGT", 66, blank],
  [blank, blank, blank],
  ["Skill", "Factor", "Rank"],
  ["Sword", "PCF", rank],
];

test.each([null, 0])("any range that Import would read is a character, with %s for an empty cell", (blank) => {
  expect(BT.GET(typedPat(blank), [["sword ", "HTK", "SYS save", "Strength", "pcf", "Knife", blank]])).toEqual([
    [52, 30, 20, 10, 2, 2, ""],
  ]);
});

test("a skill has parts, and a figure none", () => {
  expect(BT.GET(typedPat(), "Sword", [["chance", "rank", "points", "csn", "DAM"]])).toEqual([[52, 5, 6, 13, 3]]);
  expect(BT.GET(typedPat(), "Sword", "points", house({ "Price of rank 5": 7 }))).toBe(7);
  expect(BT.GET(typedPat(), "HTK", "rank")).toMatch('#VALUE! "HTK" is not a skill');
});

test("a skill that is lacking gives way to a stat unless a part is asked for, but not to a figure's full name", () => {
  expect(BT.GET(typedPat(), [["Endurance", "END", "Defense", "Strength"]])).toEqual([[0, 22, 2, 10]]);
  expect(BT.GET(typedPat(), "Strength", "chance")).toBe(2);
});

test("an unknown name is #N/A, and suggests the nearest", () => {
  expect(BT.GET(typedPat(), [["Swrod", "SYS sav", "Sword"]])).toEqual([
    [
      '#N/A Pat has no stat, figure, save or skill "Swrod". Did you mean "Sword"?',
      expect.stringMatching(/^#N\/A .*Did you mean "SYS save"/),
      52,
    ],
  ]);
});

test.each([
  ["6x", '"6x"'],
  [new ErrorCell("#DIV/0!"), "the error #DIV/0!"],
])("a rank that cannot be read is an error that names its row: case %#", (rank, shown) => {
  expect(BT.GET(typedPat(null, rank), "END")).toMatch(`#VALUE! character, row 14: Rank of "Sword" is ${shown}`);
});

test.each(HOSTS)("on the %s host bt_Kay agrees with her sheet, under house rules and from that sheet", async (host) => {
  const table = await tableWith([KAY], host);
  const spare = { row: 150, column: 0 };
  table.type("Kay", spare, '=BT.GET(bt_Kay, "Sword", "SPD")');
  const kay = await table.character("Kay");
  expect(valueAt(kay.sheet, spare)).toBe(13);

  expect(await table.formulaResult('=SUM(BT.GET(bt_Kay, {"Load","Armour","HGT"}) * {10000,100,1})')).toEqual([
    [26 * 10_000 + 2 * 100 + 68],
  ]);

  expect(await table.formulaResult('=BT.GET(bt_Kay_Stats, "Sword")')).toEqual([["#VALUE!"]]);
  expect(table.tab("Sheet1").getRange(0, 0).getCellData().custom[MESSAGE_KEY]).toContain("such as bt_Kay.");

  await table.setBeside("Rules", "Price of rank 6", 9);
  expect(await table.formulaResult('=BT.GET(bt_Kay, "Sword", "points")')).toEqual([[9 - 3]]);

  kay.setSkill("Sword", "Rank", "=1/0");
  expect((await table.character("Kay")).result("Dodge", "Rank")).toBe(3);
  for (const formula of [
    '=BT.GET(bt_Kay, "END")',
    '=BT.STAT("END", bt_Kay_Stats, bt_Kay_Skills)',
    '=BT.ACTION(bt_Kay_Stats, bt_Kay_Skills, "Sword")',
  ]) {
    expect((await table.formulaResult(formula))[0][0]).toBe("#VALUE!");
    expect(table.tab("Sheet1").getRange(0, 0).getCellData().custom[MESSAGE_KEY]).toMatch(
      /^Row \d+.*Rank of "Sword" is the error #DIV\/0!/,
    );
  }
});
