import { compareRules, draftRuleBook, restoreRules } from "../../src/actions/campaign/house-rules";
import { addCharacters } from "../../src/actions/character/characters";
import { checkWorkbook, repairWorkbook } from "../../src/actions/maintenance/check";
import { KAY } from "../../src/character/library/characters";
import { SETTING_GROUPS } from "../../src/rules/house/house-rule-list";
import { STANDARD_RULE_BOOK } from "../../src/rules/house/rule-book";
import { beside, cellName, locate, valueAt, valuesIn } from "../../src/sheets/core/cells";
import { offeredArea } from "../../src/sheets/rules/formulas";
import { takeSnapshot } from "../../src/workbook/snapshot";
import { transact } from "../../src/workbook/transaction/draft";
import { ordinary, skill } from "../support/characters";
import { HOSTS, rulesTable, tableWith } from "../support/table";

// PCF is 3 + 0.5 + 0.5 + 3 = 7, and PSD 0.7/3 + 0.7/20, about 0.27.
const PAT = ordinary({
  campaign: "low fantasy",
  age: 30,
  maturity: 20,
  skills: [
    skill("Sword", "PCF", 6, { secondaries: ["Knife", "Staff"], tertiaries: ["Spear"] }),
    ...[skill("Knife", "PCF", 3), skill("Staff", "PCF", 3), skill("Spear", "PCF", 6)],
    skill("Fist", "PCF", 1, { supports: ["S:Quickdraw"] }),
    skill("S:Quickdraw", "PCF", 2),
    skill("Mace", "PCF", 1, { related: "Sword 1/2" }),
  ],
  equipment: [{ name: "Sword", damage: "2d6+4", diffMod: -5 }],
  actions: [{ skill: "Sword", weapon: "Sword", roll: 1, secondRoll: 10 }],
});

const SWITCHES = [
  ["Second roll bonus", 3, (pat) => pat.card(0, "SL"), 12, 14],
  ["LVF in speed", "twice", (pat) => pat.result("Sword", "SPD"), 5, 6],
  ["Half ranks in speed", "round down", (pat) => pat.card(0, "SPD"), 5, 4],
  ["Instant activation cost", 2, (pat) => pat.figure("Instant awareness"), 8, 16],
  ["Quick skills add chance", "yes", (pat) => pat.result("Fist"), 17, 23],
  ["Tertiaries add speed", "yes", (pat) => pat.result("Sword", "DAM"), 5, 6],
  ["Related skills", "yes", (pat) => pat.result("Mace"), 17, 37],
  ["Age modifier", "half", (pat) => pat.figure("ISL pool"), 20, 25],
  ["Recovery in percent", "yes", (pat) => pat.figure("Night's EXT"), 54, 15],
  ["Rank lowers END cost", "yes", (pat) => pat.card(0, "Cost"), "1 END", "0.7 END"],
];

test("each switch on the Rules sheet changes a figure on a character sheet", async () => {
  const keys = Object.values({ ...SETTING_GROUPS.Switches, ...SETTING_GROUPS["Optional rules"] }).map(({ key }) => key);
  expect(SWITCHES.map(([key]) => key)).toEqual(keys);

  const table = await tableWith([PAT]);
  const standard = await table.character("Pat");
  const rules = await table.cells("Rules");
  for (const [key, value, read, before, after] of SWITCHES) {
    const cell = beside(locate(rules, key));
    table.type("Rules", cell, value);
    expect([key, read(standard), read(await table.character("Pat"))]).toEqual([key, before, after]);
    table.type("Rules", cell, rules.values[cell.row][cell.column]);
  }
});

test("the order of absorption reaches a damage formula on a character sheet", async () => {
  const table = await tableWith([PAT]);
  const cell = beside((await table.character("Pat")).cardCell(0, "Situation"));
  table.type("Pat", cell, "=BT.DAMAGE(10,3,4,bt_Rules)");
  expect(valueAt(await table.cells("Pat"), cell)).toBe(15 - 4);
  await table.setBeside("Rules", "Absorption applies", "before levels");
  expect(valueAt(await table.cells("Pat"), cell)).toBe(6 * 1.5);
});

test("a spoilt cell is named on the sheet and by the pane, and can be restored", async () => {
  const table = await tableWith([KAY]);
  await table.setBeside("Rules", "Price of rank 5", "six");
  const message = 'House rule "Price of rank 5" is "six"';
  expect((await table.character("Kay")).status).toMatch(message);
  await expect(addCharacters(table.workbook, [KAY])).rejects.toThrow(message);

  expect(await compareRules(table.workbook)).toMatchObject([{ name: "Price of rank 5", now: "six", wanted: "6" }]);
  await restoreRules(table.workbook, ["Price of rank 5"]);
  expect((await table.character("Kay")).status).toBe("");
});

test("a GM's own factor and weapon reach the sheet", async () => {
  const table = await tableWith([ordinary()]);
  await table.setBeside("Rules", "House factor 1", "PSF");
  const header = locate(await table.cells("Equipment"), "Weapon");
  ["Whip", "1d6", 7, 8, -15].forEach((value, column) =>
    table.type("Equipment", { row: header.row + 1, column }, value),
  );
  let pat = await table.character("Pat");
  pat.addSkill({ Skill: "Mind whip", Factor: "psf", Rank: 6 });
  pat.setCard(0, { "Skill used": "Mind whip", Weapon: "Whip" });
  pat = await table.character("Pat");
  expect(pat.sheet.values.flat()).toContain("PSF 3");
  expect([pat.result("Mind whip"), pat.card(0, "FSC")]).toEqual([63, 48]);
});

describe.each(HOSTS)("the tables on %s", (host) => {
  test("take a book with more rows than the sheet has room for, and formulas see its last row", async () => {
    const table = await rulesTable(host);
    const { tables, settings } = STANDARD_RULE_BOOK;
    const more = Array.from({ length: 9 }, (_, index) => [`Lore ${index}`, "KIF", "", "", "", ""]);
    const book = {
      settings: [...settings, ["Ask about mounts", 2]],
      tables: { ...tables, Weapons: tables.Weapons.slice(1), Skills: [...more, ...tables.Skills] },
    };
    await transact(table.workbook, {}, (draft) => draftRuleBook(draft, book));
    const { ruleBook } = await takeSnapshot(table.workbook);
    expect([ruleBook.tables, ruleBook.settings.toSorted()]).toEqual([book.tables, book.settings.toSorted()]);

    const stats = Object.keys(ordinary().stats).map((stat) => `"${stat}",10`);
    const kif = `=BT.STAT("KIF",{${stats.join(";")}},{"Skill","Factor","Rank";"Lore 8","",6},bt_Rules)`;
    expect(await table.formulaResult(kif)).toEqual([[3]]);

    expect((await compareRules(table.workbook)).map(({ name }) => name)).toEqual(["Weapons: Fist"]);
    await restoreRules(table.workbook, ["Weapons: Fist"]);
    expect(await compareRules(table.workbook)).toEqual([]);
  });
});

test("a bad row of a table is named at the top of each sheet of rules, and marked as changed", async () => {
  const table = await rulesTable();
  expect(table.sheetNames()).toEqual(["Sheet1", "Rules", "Skill list", "Equipment"]);
  const warnings = async () =>
    Promise.all(
      table
        .sheetNames()
        .slice(1)
        .map(async (name) => (await table.cells(name)).values[2][0]),
    );
  expect(await warnings()).toEqual(["", "", ""]);
  await table.setBeside("Equipment", "Club", "lots");
  expect(await warnings()).toEqual(Array(3).fill(expect.stringContaining('"Club": Damage is "lots"')));
  const sheet = await table.cells("Equipment");
  const sources = ["Club", "Staff", "Bow"].map((name) => valueAt(sheet, beside(locate(sheet, name), 9)));
  expect(sources).toEqual(["changed", "archive", "house default"]);

  const offered = valuesIn(sheet, offeredArea(sheet, "equipment")).flat().filter(Boolean);
  const { Weapons, Armour, Gear, Spells } = STANDARD_RULE_BOOK.tables;
  expect(offered).toEqual([...Weapons, ...Armour, ...Gear, ...Spells].map(([name]) => name));
});

test.each(HOSTS)(
  "on %s, an error in a row or setting that Kay does not use leaves her whole, and Check names it",
  async (host) => {
    const table = await tableWith([KAY], host);
    const before = (await table.cells("Kay")).values.flat().filter((value) => typeof value === "number");
    await table.setBeside("Equipment", "Spear", "=1/0");
    await table.setBeside("Rules", "Weight at 24 inches", "=1/0");
    const kay = await table.character("Kay");
    expect([kay.status, kay.sheet.values.flat().filter((value) => typeof value === "number")]).toEqual(["", before]);

    const addressOf = async (sheet, label) => `${sheet}!${cellName(beside(locate(await table.cells(sheet), label)))}`;
    expect((await checkWorkbook(table.workbook)).unchecked).toEqual([
      expect.stringContaining(await addressOf("Rules", "Weight at 24 inches")),
      expect.stringContaining(await addressOf("Equipment", "Spear")),
    ]);
  },
);

test("an item's empty weight and absorption follow the Equipment sheet", async () => {
  const table = await tableWith([ordinary({ equipment: [{ name: "Mail shirt" }, { name: "Rope", weight: 4 }] })]);
  const figures = () => table.formulaResult('=BT.GET(bt_Pat,{"Load","Armour"})');
  expect(await figures()).toEqual([[22 + 4, 4]]);
  await table.setBeside("Equipment", "Mail shirt", 6);
  expect(await figures()).toEqual([[22 + 4, 6]]);
});

test.each([
  ["the cell that carries the rules", (table) => table.setBeside("Rules", "The rules as one text", "")],
  ["the Equipment sheet", (table) => table.grid.sheets.deleteSheet(table.tab("Equipment"))],
])("losing %s is an error, never the standard rules, and Check mends it", async (_, lose) => {
  const table = await tableWith([KAY]);
  await lose(table);
  expect(valueAt(await table.cells("Rules"), { row: 2, column: 0 })).toMatch("is gone");
  expect((await table.character("Kay")).status).toMatch("is gone");
  await repairWorkbook(table.workbook, (await checkWorkbook(table.workbook)).findings);
  expect(valueAt(await table.cells("Rules"), { row: 2, column: 0 })).toBe("");
  expect((await table.character("Kay")).status).toBe("");
});
