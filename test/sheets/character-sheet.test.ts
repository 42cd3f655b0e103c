import { refreshRoster } from "../../src/actions/campaign/roster";
import { addCharacters } from "../../src/actions/character/characters";
import { checkWorkbook } from "../../src/actions/maintenance/check";
import { KAY } from "../../src/character/library/characters";
import { figureCells } from "../../src/sheets/character/figure-cells";
import { characterFormulas } from "../../src/sheets/character/formulas";
import { below, beside, cellName, valueAt } from "../../src/sheets/core/cells";
import { takeSnapshot } from "../../src/workbook/snapshot";
import { plannedSheet } from "../support/character-view";
import { ordinary, skill } from "../support/characters";
import { tableImporting, tableWith } from "../support/table";

const isError = expect.stringMatching(/^#/);
const IN_ORDER = { findings: [], unchecked: [] };
/** All stats 10 and Sword 5: chance 52, or 47 with a sword, SYS save 20 and HTK 30. */
const pat = (extra = {}) =>
  ordinary({ skills: [skill("Sword", "PCF", 5)], actions: [{ skill: "Sword", weapon: "Sword" }], ...extra });
const inPane = async (table, name) => (await takeSnapshot(table.workbook, { sheets: [name] })).character(name);

test("an import gives the same cells on both hosts, with empty cells as 0 and as null, in at most 5 syncs", async () => {
  const expected = await (await tableWith([KAY])).cells("Kay");
  for (const emptyCell of [0, null]) {
    const excel = await tableImporting([KAY], "Excel", { emptyCell });
    expect(await excel.cells("Kay")).toEqual(expected);
    expect(excel.host.syncs).toBeLessThanOrEqual(5);

    excel.host.requestSizes.length = 0;
    expect(await addCharacters(excel.workbook, [KAY])).toEqual(["Kay 2"]);
    expect(excel.host.syncs).toBeLessThanOrEqual(5);
    expect(await excel.cells("Kay")).toEqual(expected);
    expect((await excel.cells("Kay 2")).values).toEqual(expected.values);
  }
});

test("ranks, stats, new skills and cards recompute with no pane", async () => {
  const table = await tableWith([KAY]);
  let kay = await table.character("Kay");
  expect([kay.status, kay.figure("PCF"), kay.figure("END"), kay.result("Sword")]).toEqual(["", 15.5, 83, 99]);
  expect(kay.sheet.values[0][3]).toBe("HTK 39/39 · END 83/83 · MEN 75/75 · DEF 35 · 2 points left");
  expect(kay.subtitle).toBe("Player · high fantasy · River town, Fencing");
  expect(kay.sheet.values[6].slice(0, 3)).toEqual(["Purse", "", "starts at 50"]);
  const saves = ["SYS save", "MAG save", "WILL save"].map(kay.figure);
  expect(kay.headline).toEqual(["39/39", "23/23", "83/83", "75/75", 0, 35, 28, 56, 9, 2, ...saves]);
  expect(["FSC", "THB", "SPD", "INIT", "ACT", "SL", "Damage"].map((header) => kay.card(0, header))).toEqual([
    ...[103, 9, 13, 7, 6, 2],
    `2d6+${4 + 4 + 5.5}`,
  ]);
  // Rank 6 costs 8 and rank 7 costs 12. Her fencing package has paid 3, and gives all of G:Fencing.
  expect(["Next", "Also from"].map((header) => kay.result("Sword", header))).toEqual([4, "Dodge; Fencing 3"]);
  expect([valueAt(kay.sheet, kay.skillCell("G:Fencing", "Rank")), kay.result("G:Fencing", "Also from")]).toEqual([
    "",
    "Rank 3, Fencing",
  ]);

  kay.setSkill("Sword", "Rank", 7);
  kay = await table.character("Kay");
  expect([kay.figure("PCF"), kay.figure("END"), kay.result("Sword"), kay.card(0, "FSC")]).toEqual([16.5, 84, 110, 114]);
  expect([kay.status, kay.figure("ISL left")]).toEqual(["⚠ The skill pool is overspent by 2 points.", -2]);

  kay.setStat("DEX", 18);
  kay.addSkill({ Skill: "Bow", Rank: 4 });
  kay.setCard(4, { "Skill used": "bow", Situation: "Mounted", "Target's DEF": 7, Roll: 100 });
  kay = await table.character("Kay");
  expect([kay.figure("MCF"), kay.figure("THB"), kay.result("Bow"), kay.result("Bow", "Also from")]).toEqual([
    17,
    13,
    57,
    "MCF",
  ]);
  expect([kay.card(4, "FSC"), kay.card(4, "SL")]).toEqual([30, -3]);
  expect(await table.formulaResult('=BT.STAT("MCF",bt_Kay_Stats,bt_Kay_Skills,bt_Rules)')).toEqual([[17]]);

  kay.setCard(4, { "Double time": "y" });
  expect((await table.character("Kay")).card(4, "SL")).toBe(0);
});

test("the figures are right after deleting the first skill row, inserting rows and sorting", async () => {
  const table = await tableWith([KAY]);
  let kay = await table.character("Kay");
  table.tab("Kay").deleteRows(kay.rowOf("Sword"), 1);
  kay = await table.character("Kay");
  const afterDeletion = [12.5, 80, 40 + 12, "Kay has no skill", 26];
  const seen = () => [
    kay.figure("PCF"),
    kay.figure("END"),
    kay.result("Knife"),
    kay.problems.slice(0, 16),
    kay.figure("Load"),
  ];
  expect(seen()).toEqual(afterDeletion);

  table.tab("Kay").insertRowsBefore(kay.statCell("Age").row, 1);
  table.tab("Kay").insertRowsBefore(kay.rowOf("Parry"), 1);
  table.tab("Kay").insertRowsBefore(kay.statCell("DEX").row, 2);
  kay = await table.character("Kay");
  expect(seen()).toEqual(afterDeletion);
  expect([kay.figure("SYS save"), kay.figure("WGT"), kay.headline[0]]).toEqual([44, 170, "39/39"]);

  kay.addSkill({ Skill: "Sword", Rank: 6 });
  const { row, column, rows, columns } = kay.layout.skills;
  table
    .tab("Kay")
    .getRange(row + 1, column, rows - 2, columns)
    .sort({ column: 0, ascending: true });
  kay = await table.character("Kay");
  expect(kay.rowOf("Acceleration")).toBe(row + 1);
  expect([kay.figure("PCF"), kay.figure("END"), kay.result("Knife"), kay.card(0, "FSC")]).toEqual([15.5, 83, 73, 79]);
  expect(await checkWorkbook(table.workbook)).toEqual(IN_ORDER);
});

test("a row inserted where the sheet says counts, on the sheet as in the pane", async () => {
  const table = await tableWith([pat()]);
  for (const [list, cells] of [
    ["openRows", { label: "Wealth", value: 3 }],
    ["gear", { name: "Anvil", weight: 20, quantity: 2 }],
    ["skills", { Skill: "Dodge", Rank: 2 }],
    ["cards", { skill: "Dodge" }],
  ]) {
    const { endRow: end, columns } = (await table.character("Pat")).layout.lists[list];
    table.tab("Pat").insertRowsBefore(end, 1);
    for (const [key, value] of Object.entries(cells)) table.type("Pat", { row: end, column: columns.get(key) }, value);
  }
  const sheet = await table.character("Pat");
  const { character, evaluated } = await inPane(table, "Pat");
  expect([sheet.figure("On advantages"), sheet.figure("Load"), sheet.result("Dodge", "Next")]).toEqual([6, 40, 1]);
  expect([evaluated.figures.value("On advantages"), character.equipment]).toEqual([
    6,
    [{ name: "Anvil", weight: 20, quantity: 2 }],
  ]);

  expect(await checkWorkbook(table.workbook)).toEqual(IN_ORDER);
  expect([sheet.status, sheet.card(5, "FSC")]).toEqual(["", sheet.result("Dodge")]);
});

test("a card follows wounds and the Rules sheet, unless the gear overrides it", async () => {
  const table = await tableImporting([pat({ equipment: [{ name: "Sword", weight: 3 }] })], "Excel", { emptyCell: 0 });
  let sheet = await table.character("Pat");
  const card = () => [sheet.card(0, "FSC"), sheet.figure("Penalty"), sheet.card(0, "Damage")];
  expect(card()).toEqual([47, 0, "2d6+7"]);

  sheet.setStat("Wounds", 15);
  await table.setBeside("Equipment", "Sword", "5d6");
  sheet = await table.character("Pat");
  expect([...card(), sheet.headline[0], sheet.result("Sword"), sheet.item("Sword", "Damage")]).toEqual([
    ...[27, -20, "5d6+3"],
    ...["15/30", 52, "5d6"],
  ]);

  // On the desktop an empty cell arrives as 0 too, yet a typed 0 must count.
  const typed = { Damage: "1d6", Difficulty: 0, Type: "piercing", Qty: 0 };
  for (const [header, value] of Object.entries(typed)) table.type("Pat", sheet.itemCell("Sword", header), value);
  sheet.setStat("Purse", 0);
  sheet = await table.character("Pat");
  expect([...card(), sheet.figure("Load"), sheet.item("Sword", "Diff.")]).toEqual([32, -20, "1d6+3, +1 SL", 0, 0]);
  expect(await table.formulaResult('=VLOOKUP("Purse",BT.SHEET(bt_Pat),2,FALSE)')).toEqual([[0]]);
});

test("the short name agrees with the sheet under house rules, in a spare cell of that sheet and for a copied tab", async () => {
  const table = await tableWith([pat({ skills: [{ name: "Sword", rank: 5 }] })]);
  let sheet = await table.character("Pat");
  const spare = { row: 3, column: 25 };
  table.type("Pat", spare, '=BT.GET(bt_Pat,"Sword","points")');
  await table.setBeside("Rules", "Price of rank 5", 7);
  sheet = await table.character("Pat");
  expect([valueAt(sheet.sheet, spare), sheet.figure("On skills")]).toEqual([7, 7]);

  table.grid.sheets.duplicateSheet(table.tab("Pat")).setName("Twin");
  const twin = await table.character("Twin");
  twin.setStat("Name", "Sam");
  twin.setSkill("Sword", "Rank", 2);
  await table.cells("Twin");
  await refreshRoster(table.workbook);
  expect(await table.formulaResult('=BT.GET(bt_Sam,"Sword","rank")&BT.GET(bt_Pat,"Sword","rank")')).toEqual([["25"]]);
  expect([(await table.character("Twin")).card(0, "FSC"), (await table.character("Pat")).card(0, "FSC")]).toEqual([
    15, 47,
  ]);
});

test("a blocked spill shows as an error, never as a number", async () => {
  const table = await tableWith([KAY]);
  let kay = await table.character("Kay");
  table.type("Kay", kay.resultCell("Knife"), 77);
  kay = await table.character("Kay");
  expect([
    valueAt(kay.sheet, { row: kay.layout.skills.row, column: kay.layout.resultColumn }),
    kay.result("Sword"),
    kay.figure("END"),
  ]).toEqual(["#SPILL!", "", 83]);
  expect(kay.status).toMatch("blocks them");

  table.type("Kay", below(kay.layout.workings, 5), "x");
  kay = await table.character("Kay");
  expect([kay.figure("PCF"), kay.figure("END"), kay.card(-1, "FSC"), kay.card(-1, "INIT")]).toEqual(
    Array(4).fill(isError),
  );
  const shown = figureCells(kay.sheet, kay.layout).map(({ cell }) => valueAt(kay.sheet, cell));
  expect(
    [...shown, ...["FSC", "INIT", "ACT"].map((header) => kay.card(0, header))].filter(
      (value) => typeof value === "number",
    ),
  ).toEqual([]);
});

test("a problem names the sheet's own row, and spoils no more than it must", async () => {
  const table = await tableWith([KAY]);
  let kay = await table.character("Kay");
  const riding = kay.rowOf("Riding") + 1;
  kay.setSkill("Riding", "Rank", "high");
  kay.setSkill("Dodge", "Bonus", "=1/0");
  kay.setCard(1, { Modifiers: "lots" });
  kay = await table.character("Kay");
  expect([kay.result("Riding", "Also from"), kay.result("Dodge", "Also from"), kay.result("Knife")]).toEqual([
    '⚠ Rank of "Riding" is "high"',
    '⚠ Bonus of "Dodge" is the error #DIV/0!',
    73,
  ]);
  expect([kay.card(1, "Damage"), kay.card(1, "FSC"), kay.card(2, "SPD")]).toEqual(['⚠ Modifiers is "lots"', "", 13]);
  expect(kay.problems).toMatch(`Row ${riding}: Rank of "Riding"`);
  expect((await inPane(table, "Kay")).badRows[1]).toMatch(`Kay, row ${riding}: Rank of "Riding"`);
  expect(await table.formulaResult('=BT.GET(bt_Kay,"Knife")')).toEqual([["#VALUE!"]]);

  kay.setStat("STR", "strong");
  kay = await table.character("Kay");
  expect(cellName(kay.statCell("STR"))).toBe("Q5");
  expect([kay.status, kay.figure("END")]).toEqual([
    expect.stringMatching(/^⚠ Row 5: Strength \(STR\) is "strong"/),
    isError,
  ]);
  await expect(inPane(table, "Kay")).rejects.toThrow("Kay, row 5: Strength");
});

test("a card and the main attack show no chance while a row that they rest on cannot be read", async () => {
  const table = await tableWith([KAY]);
  let kay = await table.character("Kay");
  kay.setSkill("Sword", "Rank", "6x");
  kay = await table.character("Kay");
  // Sword is the first card's skill, and a secondary of Knife and Parry.
  expect([0, 1, 2, 3].map((card) => kay.card(card, "FSC"))).toEqual(["", "", "", 38]);
  expect([kay.card(0, "Damage"), kay.card(0, "SL")]).toEqual(['⚠ Rank of "Sword" is "6x"', ""]);
  const main = ["Main attack", "Main chance"].map((key) => `VLOOKUP("${key}",BT.SHEET(bt_Kay),2,FALSE)`);
  expect(await table.formulaResult(`=${main.join("&")}`)).toEqual([["⚠ Sword"]]);

  kay.setSkill("Sword", "Rank", 6);
  table.type("Kay", kay.itemCell("Knife", "Difficulty"), "easy");
  kay = await table.character("Kay");
  expect([kay.card(0, "FSC"), kay.card(1, "FSC"), kay.card(1, "Damage")]).toEqual([103, "", '⚠ Difficulty is "easy"']);
});

test("what is typed where it cannot count is reported", async () => {
  const table = await tableWith([KAY]);
  let kay = await table.character("Kay");
  const { skills, linked } = kay.layout;
  table.type("Kay", below(skills, skills.rows), "Bow");
  table.type("Kay", beside(skills, 4), "Secondry 1");
  kay = await table.character("Kay");
  expect(kay.problems).toMatch("below the end of the skill list");
  expect(kay.problems).toMatch('The column "Secondry 1" was left out. Did you mean "Secondary 1"?');

  // A stat typed over its link counts, on the sheet and in the pane alike, and the sheet says so.
  table.type("Kay", linked.find(({ key }) => key === "BLD").repeated, 12);
  kay = await table.character("Kay");
  expect([kay.status, kay.figure("HTK")]).toEqual([expect.stringMatching("is typed over"), 41]);
  expect((await inPane(table, "Kay")).character.stats.BLD).toBe(12);
});

test("a call that is still working raises no warning, and one that cannot be made does", async () => {
  const table = await tableWith([pat()]);
  const { layout } = await table.character("Pat");
  // Excel's ERROR.TYPE has one number for a value that is on its way.
  table.type("Pat", layout.workings, "=#GETTING_DATA");
  expect((await table.character("Pat")).status).toBe("Calculating…");
  table.type("Pat", layout.workings, "=BT.NOSUCH()");
  expect((await table.character("Pat")).status).toMatch(/^⚠ The figures are not calculating/);
});

test("a column of the player's own, inserted among the skills, disturbs nothing", async () => {
  const table = await tableWith([KAY]);
  const general = (await table.character("Kay")).skillCell("Sword", "General");
  table.tab("Kay").insertColumnsBefore(general.column, 1);
  table.type("Kay", below(general, -1), "Teacher");
  table.type("Kay", general, "Old Maud");
  const kay = await table.character("Kay");
  expect([kay.status, kay.result("Sword"), kay.card(0, "FSC"), kay.figure("Load")]).toEqual(["", 99, 103, 26]);
  expect(await checkWorkbook(table.workbook)).toEqual(IN_ORDER);
});

test("the results name whatever counts in the folded columns, and Pounds shows what counts", async () => {
  const sword = skill("Sword", "PCF", 5, { tertiaries: ["Packing"], bonus: 3, speed: "MSD" });
  const needs = [{ name: "Mage Born", level: 2 }];
  const table = await tableWith([
    pat({
      skills: [sword, skill("Packing", "SKF", 1), skill("S:Lunge", "PCF", 2)],
      packages: [{ name: "Coven", type: "educational", skills: [skill("S:Lunge", "PCF", 3)], requirements: needs }],
      actions: [{ skill: "Sword" }, { skill: "Sword", supports: ["S:Lunge"], doubleTime: true }],
      equipment: [
        { name: "Rope", weight: 10, packed: true },
        { name: "End of the gear", weight: 2 },
      ],
    }),
  ]);
  let sheet = await table.character("Pat");
  expect(["Sword", "S:Lunge"].map((name) => sheet.result(name, "Also from"))).toEqual([
    "Packing; +3%; MSD",
    "Rank 3, Coven",
  ]);
  // A support adds 3 for each rank.
  expect([sheet.card(1, "FSC") - sheet.card(0, "FSC"), sheet.card(1, "Damage")]).toEqual([
    9,
    "double time, with S:Lunge",
  ]);
  expect(sheet.problems).toMatch("Mage Born 2");
  const pounds = () => [sheet.item("Rope", "Pounds"), sheet.item("End of the gear", "Pounds"), sheet.figure("Load")];
  expect(pounds()).toEqual([5, 2, 7]);

  sheet.setSkill("Packing", "Rank", 0);
  sheet = await table.character("Pat");
  expect([...pounds(), sheet.item("Rope", "Notes")]).toEqual([10, 2, 12, "Needs Packing"]);
});

test("a derived figure, declared once, is on the sheet and answers to its name in formulas", async () => {
  const table = await tableWith([KAY]);
  const kay = await table.character("Kay");
  const absorbed = kay.figure("PAB") + 2;
  const asked = await table.formulaResult('=BT.GET(bt_Kay,"Absorbed from each blow")');
  expect([kay.figure("Absorbed"), asked]).toEqual([absorbed, [[absorbed]]]);
});

test("a new sheet is large enough for every spill, however its changes are later batched", () => {
  const {
    cells,
    changes: [added],
  } = plannedSheet(pat());
  for (const { row, column, rows, columns } of characterFormulas(cells).spills)
    expect([row + rows <= added.rows, column + columns <= added.columns]).toEqual([true, true]);
});
