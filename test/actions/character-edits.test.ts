import fc from "fast-check";
import { editCharacter } from "../../src/actions/character/characters";
import { checkWorkbook } from "../../src/actions/maintenance/check";
import { KAY } from "../../src/character/library/characters";
import { withRank } from "../../src/character/model/with-rank";
import { withoutPackage, withPackage } from "../../src/character/packages/packages";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { contentFor } from "../../src/sheets/character/content";
import { contentAfter } from "../../src/sheets/character/edits";
import { readCharacterSheet, templateOf } from "../../src/sheets/character/read";
import { writeContent } from "../../src/sheets/character/write";
import { formula, indices, valueAt, valuesIn } from "../../src/sheets/core/cells";
import { cellsOf } from "../../src/sheets/core/changes";
import { transact } from "../../src/workbook/transaction/draft";
import { SEEDED } from "../support/bt";
import { characterView, plannedSheet } from "../support/character-view";
import { ordinary, skill } from "../support/characters";
import { HOSTS, tableWith } from "../support/table";

const sheetOf = (character) => plannedSheet(character).cells;
const characterOn = (cells) => readCharacterSheet(cells).character;
const items = (count) => indices(1, count).map((number) => ({ name: `Item ${number}`, weight: 1 }));
const lores = (count) => indices(1, count).map((number) => skill(`Lore ${number}`, "INF", 1));

function edited(cells, change) {
  const sheet = readCharacterSheet(cells);
  return writeContent(cells, contentAfter(sheet, change(sheet.character)));
}

function type(cells, { row, column }, input, value = input) {
  (cells.typed[row] ??= [])[column] = input;
  (cells.values[row] ??= [])[column] = value;
}

const SCHOOL = {
  name: "School (old)",
  type: "educational",
  skills: [
    { name: "Sword", factor: "PCF", rank: 3, general: 'G:"Fine" art; etc.', secondaries: ["Knife, long", "Dodge"] },
    { name: 'G:"Fine" art; etc.', factor: "PCF", rank: 2 },
  ],
};

const LABELS = [
  "Damage",
  "Item",
  "Type",
  "Stats",
  "Notes",
  "Action",
  "Rank",
  "Workings",
  "History",
  "Details",
  "Problems",
];
const END_LABELS = ["skill list", "gear", "details", "history"].map((list) => `End of the ${list}`);

test.each([...LABELS, ...END_LABELS, "Lore; old", "Purse", "Hits (HTK)"])(
  "a character, skill and item may each be called %s",
  (name) => {
    const character = ordinary({
      name,
      skills: [skill(name, "INF", 1)],
      equipment: [{ name, damage: "1d6" }],
      actions: [{ skill: name, weapon: name, supports: [name, "S:Lunge"] }],
      notes: name,
      ticked: [name, `${name}; untrained`],
      history: [{ when: "2026-03-01", skill: name, from: 0, to: 1 }],
    });
    expect(templateOf(readCharacterSheet(sheetOf(character)), DEFAULT_RULES)).toEqual(character);
  },
);

test("the ledger, awarded points, a card with no supports and a package's requirements each have a place", () => {
  const character = ordinary({
    awardedPoints: 3,
    actions: [{ skill: "Sword", supports: [] }],
    packages: [{ ...SCHOOL, requirements: [{ name: "Mage Born", level: 2 }], description: "Kept, though unseen" }],
    history: [
      { when: "2026-03-01", skill: "Purse", from: 12.5, to: 0, cause: "Bought a horse" },
      { when: "2026-03-08", skill: "Package: School", to: "taken" },
    ],
  });
  expect(templateOf(readCharacterSheet(sheetOf(character)), DEFAULT_RULES)).toEqual(character);
});

test("records outlast other edits, lie outside what functions read, and leave nothing behind when they shrink", () => {
  const records = { copy: "secret ".repeat(4000) };
  const wounded = edited(sheetOf(ordinary({ records })), (now) => ({ ...now, wounds: 1 })).cells;
  expect(characterOn(wounded).records).toEqual(records);
  expect(String(valuesIn(wounded, characterView(wounded).layout.all))).not.toContain("secret");
  const cleared = edited(wounded, (now) => ({ ...now, records: { copy: 1 } })).cells;
  expect([characterOn(cleared).records, String(cleared.values).includes("secret")]).toEqual([{ copy: 1 }, false]);
});

test("any mark under Used is a tick, and a tick moves to the row that its skill gains", () => {
  const cells = sheetOf({ ...KAY, ticked: ["Bow"] });
  const kay = characterView(cells);
  type(cells, kay.usedCell("Parry"), "x");
  type(cells, kay.usedCell("Knife"), "no");
  expect(characterOn(cells).ticked).toEqual(["Parry", "Bow"]);
  const after = edited(cells, (now) => withRank(now, "Bow", 1)).cells;
  expect(["Parry", "Knife", "Bow"].map((name) => valueAt(after, characterView(after).usedCell(name)))).toEqual([
    "x",
    "no",
    "✓",
  ]);
  type(after, characterView(after).usedCell("Bow"), "");
  expect(characterOn(after).ticked).toEqual(["Parry"]);
});

test("an edit writes only the cells that change, in one go", () => {
  const cells = sheetOf(KAY);
  const kay = characterView(cells);
  type(cells, kay.skillCell("Sword", "Factor"), "personal combat");
  const { changes } = edited(cells, (now) => ({
    ...withRank(now, "Sword", 6.1),
    wounds: 4,
    ext: 0,
    ticked: ["Knife"],
  }));
  expect(changes.map(cellsOf)).toEqual([
    [
      { ...kay.statCell("Wounds"), input: 4 },
      { ...kay.skillCell("Sword", "Rank"), input: 6.1 },
      { ...kay.usedCell("Knife"), input: "✓" },
    ],
  ]);
  expect(edited(cells, (now) => now).changes).toEqual([]);
});

test("an edit leaves an unreadable row alone, and refuses to overwrite a formula", () => {
  const cells = sheetOf(KAY);
  const kay = characterView(cells);
  type(cells, kay.skillCell("Riding", "Rank"), "2x");
  type(cells, kay.skillCell("Sword", "Rank"), formula("3+3"), 6);
  const after = edited(cells, (now) => withRank(now, "Bow", 1)).cells;
  expect(valueAt(after, kay.skillCell("Riding", "Rank"))).toBe("2x");
  expect(valueAt(after, kay.skillCell("", "Skill"))).toBe("Bow");
  expect(() => edited(cells, (now) => withRank(now, "Sword", 7))).toThrow("holds a formula of yours");
  expect(() => edited(cells, (now) => withoutPackage(now, "Fencing"))).toThrow('Rank of "Riding" is "2x"');
});

test("a package's ranks, helpers and gear arrive with it and leave with it", () => {
  const pat = ordinary({ skills: [skill("Sword", "PCF", 5)], equipment: [{ name: "Foil", weight: 1 }] });
  const cells = sheetOf(pat);
  const taken = edited(cells, (now) => withPackage(now, { ...SCHOOL, gear: [{ name: "Foil", weight: 2 }] })).cells;
  expect(characterOn(taken)).toEqual({
    ...pat,
    packages: [SCHOOL],
    records: { packageGear: [{ name: "Foil", quantity: 1, fromPackage: SCHOOL.name }] },
    equipment: [...pat.equipment, { name: "Foil", weight: 2, fromPackage: SCHOOL.name }],
  });
  expect(characterOn(edited(taken, (now) => withoutPackage(now, SCHOOL.name)).cells)).toEqual(pat);
});

test("a detail whose row was deleted is given a new one", () => {
  const cells = sheetOf(ordinary());
  const { row } = characterView(cells).statCell("EXT");
  for (const grid of [cells.values, cells.typed]) grid.splice(row, 1);
  // The links below the deleted row read the top of the sheet, so they stand as they are.
  expect(characterOn(edited(cells, (now) => ({ ...now, ext: 3 })).cells).ext).toBe(3);
});

test("whatever a sheet held, an edit or a replacement leaves it holding the character asked for", () => {
  const named = (prefix, entry) =>
    fc
      .uniqueArray(fc.nat(25), { maxLength: 20 })
      .chain((numbers) =>
        fc.tuple(...numbers.map((number) => entry.map((fields) => ({ name: `${prefix} ${number}`, ...fields })))),
      );
  const anyCharacter = fc
    .record({
      skills: named("Lore", fc.record({ factor: fc.constantFrom("INF", "PCF"), rank: fc.nat(9) })),
      equipment: named("Item", fc.record({ quantity: fc.nat(3), leftBehind: fc.constant(true) }, { requiredKeys: [] })),
      advantages: named("Gift", fc.record({ level: fc.integer({ min: -2, max: 2 }) })),
      actions: fc.array(fc.record({ skill: fc.constant("Sword"), roll: fc.integer({ min: 1, max: 100 }) }), {
        maxLength: 9,
      }),
      purse: fc.nat(5),
    })
    .map(ordinary);
  const byName = (list = []) => Object.fromEntries(list.map((entry) => [entry.name, entry]));
  const inAnyOrder = ({ skills, equipment, advantages, actions = [], purse }) => [
    ...[skills, equipment, advantages].map(byName),
    actions,
    purse,
  ];
  fc.assert(
    fc.property(anyCharacter, anyCharacter, (before, after) => {
      const cells = sheetOf(before);
      expect(inAnyOrder(characterOn(edited(cells, () => after).cells))).toEqual(inAnyOrder(after));
      expect(characterOn(writeContent(cells, contentFor(after)).cells)).toEqual(characterOn(sheetOf(after)));
    }),
    { ...SEEDED, numRuns: 25 },
  );
});

test.each(HOSTS)("lists grow, names follow and new cards calculate, on the %s host", async (host) => {
  const table = await tableWith([ordinary({ ticked: ["Sword"] })], host);
  const history = indices(1, 5).map((to) => ({ when: "2026-03-01", skill: "Lore 1", from: to - 1, to }));
  await transact(table.workbook, { sheets: ["Pat"] }, (draft) => {
    editCharacter(draft, "Pat", (now) => ({ ...now, skills: lores(20), history }), { carriedFights: "Ford" });
    editCharacter(draft, "Pat", (now) => ({ ...now, equipment: items(12) }));
  });
  let pat = await table.character("Pat");
  expect([pat.status, pat.figure("Load"), pat.result("Lore 20", "Next")]).toEqual(["", 12, 1]);

  const actions = Array(7).fill({ skill: "Sword", weapon: "Sword" });
  const newer = ordinary({
    skills: [skill("Sword", "PCF", 5)],
    actions,
    advantages: items(9).map(({ name }) => ({ name, level: 1 })),
  });
  await transact(table.workbook, { sheets: ["Pat"] }, (draft) =>
    editCharacter(draft, "Pat", (now) => ({ ...now, ...newer, equipment: [] })),
  );
  pat = await table.character("Pat");
  expect([pat.card(6, "FSC"), pat.card(6, "Cost"), pat.figure("Load")]).toEqual([47, "1 END", 0]);
  expect(readCharacterSheet(pat.sheet)).toMatchObject({
    character: { ...newer, history: expect.arrayContaining(history), ticked: ["Sword"] },
    carriedFights: "Ford",
  });
  const formulas = '=BT.GET(bt_Pat,"On advantages")+BT.STAT("On advantages",bt_Pat_Stats,bt_Pat_Skills)';
  expect(await table.formulaResult(formulas)).toEqual([[2 * 18]]);
  expect(await checkWorkbook(table.workbook)).toEqual({ findings: [], unchecked: [] });
});

test("the last card is still a card once the thin row under it is deleted", () => {
  const cells = sheetOf(ordinary({ actions: Array(6).fill({ skill: "Sword" }) }));
  const { endRow: end } = characterView(cells).layout.lists.cards;
  for (const grid of [cells.values, cells.typed]) grid.splice(end, 1);
  expect(characterOn(cells).actions).toHaveLength(6);
  expect(characterOn(writeContent(cells, contentFor(ordinary())).cells).actions).toBeUndefined();
});

test("a weight column retitled in kilograms is read so, and pounds are never written into it", () => {
  const cells = sheetOf(ordinary({ equipment: [{ name: "Anvil", weight: 10 }] }));
  type(
    cells,
    { ...characterView(cells).itemCell("Anvil", "Weight"), row: characterView(cells).layout.gear.row },
    "Weight (kg)",
  );
  expect(characterOn(cells).equipment[0].weight).toBeCloseTo(22, 0);
  expect(() => edited(cells, (now) => ({ ...now, equipment: items(1) }))).toThrow('lost its heading for "weight"');
});
