import { foldRareColumns, sortSkills } from "../../src/actions/character/arrange";
import { withUsualCards } from "../../src/character/play/usual-cards";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { readCharacterSheet } from "../../src/sheets/character/read";
import { below, valueAt } from "../../src/sheets/core/cells";
import { undoLast } from "../../src/workbook/undo/undo";
import { ordinary, skill } from "../support/characters";
import { tableWith } from "../support/table";

const PAT = ordinary({
  skills: [
    skill("Sword", "PCF", 5, { secondaries: ["knife"], tertiaries: ["Riding"] }),
    skill("Riding", "AGF", 2),
    skill("knife", "PCF", 1),
    skill("Law", "INF", 4),
  ],
  ticked: ["Riding"],
});

test("sorting moves whole rows, so no figure changes, and it can be undone", async () => {
  const table = await tableWith([PAT]);
  const general = (await table.character("Pat")).skillCell("Sword", "General");
  table.tab("Pat").insertColumnsBefore(general.column, 1);
  table.type("Pat", general, "Old Maud");
  const before = await table.character("Pat");
  const chances = (view) => PAT.skills.map(({ name }) => view.result(name));

  for (const [order, names] of Object.entries({
    name: ["knife", "Law", "Riding", "Sword"],
    factor: ["Riding", "Law", "knife", "Sword"],
    chance: ["Sword", "Law", "Riding", "knife"],
  })) {
    await sortSkills(table.workbook, "Pat", order);
    const pat = await table.character("Pat");
    const { skills, ticked } = readCharacterSheet(pat.sheet).character;
    expect([skills.map(({ name }) => name), ticked, chances(pat)]).toEqual([names, ["Riding"], chances(before)]);
    expect(valueAt(pat.sheet, below(general, names.indexOf("Sword")))).toBe("Old Maud");
  }
  await undoLast(table.workbook);
  expect((await table.character("Pat")).rowOf("Riding")).toBe(general.row);

  before.setSkill("Sword", "Rank", "=1+1");
  await table.cells("Pat");
  await expect(sortSkills(table.workbook, "Pat", "name")).rejects.toThrow("holds a formula of yours");
});

test("the rare columns start folded, and the pane unfolds and folds them", async () => {
  const table = await tableWith([PAT]);
  const { columns } = (await table.character("Pat")).layout.lists.skills;
  const hidden = () =>
    [...columns.keys()].filter((key) => !table.tab("Pat").getSheet().getColVisible(columns.get(key)));
  const rare = ["Tertiary 1", "Tertiary 2", "Supports", "Packages", "Bonus", "Speed", "Package points", "Related"];
  expect(hidden()).toEqual(rare);
  await foldRareColumns(table.workbook, "Pat", "unfold");
  expect(hidden()).toEqual([]);
  await foldRareColumns(table.workbook, "Pat", "fold");
  expect(hidden()).toEqual(rare);
});

test("a new character gets a card for each weapon that it knows or carries, and a parry", () => {
  const skills = [skill("Knife", "PCF", 1), skill("Sword", "PCF", 5), skill("Parry", "PCF", 2), skill("Law", "INF", 4)];
  const cardsOf = (extra) => withUsualCards(ordinary(extra), DEFAULT_RULES).actions;
  expect(cardsOf({ skills, equipment: [{ name: "Sword" }, { name: "Staff" }, { name: "Rope" }] })).toEqual([
    ...["Sword", "Knife", "Staff"].map((name) => ({ skill: name, weapon: name })),
    { skill: "Parry", weapon: "Sword" },
  ]);
  expect([cardsOf({}), cardsOf({ skills, actions: [{ skill: "Law" }] })]).toEqual([undefined, [{ skill: "Law" }]]);
});
