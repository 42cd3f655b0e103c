import { sampleFoes } from "../../src/actions/campaign/foes";
import { evaluate } from "../../src/character/evaluate/evaluate";
import { KAY } from "../../src/character/library/characters";
import { SAMPLE_FOES } from "../../src/character/library/foes";
import { foeFrom } from "../../src/character/play/foe";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { SheetPlan } from "../../src/sheets/core/plan";
import { STANDARD_DEFAULTS } from "../../src/sheets/foes/layout";
import { foesWithOwnColumnsApart } from "../../src/sheets/foes/older";
import { addFoeRows, planFoesSheet } from "../../src/sheets/foes/plan";
import { bestiaryOn, foeCells, readFoesSheet } from "../../src/sheets/foes/read";

function bestiaryOf(content) {
  const { cells } = planFoesSheet("Foes", content, true);
  return bestiaryOn([{ cells, content: readFoesSheet(cells) }]);
}
const PLAIN_ATTACK = {
  name: "Attack",
  chance: 50,
  spd: 6,
  wsd: 8,
  damage: { count: 2, sides: 4, bonus: 0 },
  type: "melee",
};

test("a name is enough for a foe", () => {
  expect(bestiaryOf({ rows: [{ Foe: "Wolf" }] }).foes).toEqual([
    {
      name: "Wolf",
      htk: 30,
      pow: 20,
      end: 20,
      men: 20,
      def: 0,
      mdf: 20,
      absorption: 0,
      sysSave: 20,
      per: 20,
      saves: {},
      attacks: [PLAIN_ATTACK],
    },
  ]);
});

test("blank cells follow the sheet's own defaults, and a typed 0 is not blank", () => {
  const defaults = { ...STANDARD_DEFAULTS, DEF: 15, "Chance 1": 70 };
  const rows = [
    { Foe: "Wolf", "Attack 1": "Bite", "Damage 3": "1d6" },
    { Foe: "Slug", DEF: 0 },
  ];
  const [wolf, slug] = bestiaryOf({ defaults, rows }).foes;
  expect([wolf.def, slug.def]).toEqual([15, 0]);
  expect(wolf.attacks.map(({ name, chance, damage }) => [name, chance, damage.sides])).toEqual([
    ["Bite", 70, 4],
    ["Attack 3", 70, 6],
  ]);
});

test("a foe has a PER, the saves that are typed, and missiles that pierce", () => {
  const rows = [{ Foe: "Archer", PER: 45, "WILL save": 0, "Type 1": "missile", "Piercing 1": "y" }];
  const [{ per, saves, attacks }] = bestiaryOf({ rows }).foes;
  expect([per, saves, attacks]).toEqual([45, { WILL: 0 }, [{ ...PLAIN_ATTACK, type: "missile", piercing: true }]]);
});

test("a GM's own column from an earlier release is not taken for a new one", () => {
  const content = foesWithOwnColumnsApart({ ownColumns: ["PER"], rows: [{ Foe: "Wolf", PER: "keen" }] });
  expect([content.rows, bestiaryOf(content).problems]).toEqual([[{ Foe: "Wolf", "PER 2": "keen" }], []]);
});

test("a bad row is named, and leaves the others", () => {
  const rows = [{ Foe: "Wolf", HTK: "lots" }, {}, { Foe: "Rat" }, { Foe: "rat" }, { HTK: 5 }, { Notes: "Ideas" }];
  const { foes, problems } = bestiaryOf({ rows });
  expect(foes.map(({ name }) => name)).toEqual(["Rat"]);
  expect(problems).toEqual([
    expect.stringContaining('Foes, row 6: HTK is "lots"'),
    expect.stringContaining('Foes, row 9: "rat" is listed twice'),
    "Foes, row 10: This foe needs a name.",
  ]);
});

test("the dozen samples read back as they are shipped, each labelled", () => {
  expect(bestiaryOf(sampleFoes())).toEqual({
    foes: SAMPLE_FOES.map((foe) => ({ saves: {}, ...foe, about: undefined })),
    problems: [],
  });
  expect(sampleFoes().rows.filter(({ Notes }) => Notes.includes("This project's own"))).toHaveLength(12);
});

test("a character becomes a foe with its figures when fresh", () => {
  const [kay] = bestiaryOf({ rows: [foeCells(foeFrom(evaluate({ ...KAY, wounds: 30 }, DEFAULT_RULES)))] }).foes;
  // PAB 6 and a jerkin; the sword's 2d6+4 with WDB 4 and DAM 5.5.
  expect(kay).toMatchObject({ htk: 39, end: 83, def: 35, absorption: 8, sysSave: 44 });
  expect(kay.attacks[0]).toMatchObject({
    name: "Sword",
    chance: 103,
    spd: 13,
    wsd: 10,
    damage: { count: 2, sides: 6, bonus: 13 },
  });
  expect(kay.attacks[1]).toMatchObject({ name: "Knife", type: "piercing" });
});

test("an archer's foe keeps a missile attack", () => {
  const archer = { ...KAY, skills: [{ name: "Bow", rank: 5 }], actions: [{ skill: "Bow", weapon: "Bow" }] };
  expect(foeFrom(evaluate(archer, DEFAULT_RULES)).attacks[0]).toMatchObject({ name: "Bow", type: "missile" });
});

test("a foe that joins another sheet keeps the defaults that it came with", () => {
  const sheet = planFoesSheet("Foes", { rows: [{ Foe: "Wolf" }] }).cells;
  const plan = new SheetPlan("Foes");
  addFoeRows(plan, sheet, { defaults: { HTK: 12, DEF: 0 }, rows: [{ Foe: "wolf", HTK: 99 }, { Foe: "Rat" }] });
  expect(
    plan
      .cells()
      .values.slice(5)
      .map((row) => row.slice(0, 5)),
  ).toEqual([[], ["Rat", 12]]);
});

test("all that is typed on the sheet is in its content", () => {
  const content = {
    defaults: { HTK: 12 },
    ownColumns: ["Lair", "Empty"],
    rows: [{ Foe: "Wolf", HTK: "lots", Lair: "Hills" }, {}, { Notes: "=Ideas" }],
    jottings: [{ row: 0, column: 5, entry: "Act 2" }],
  };
  expect(readFoesSheet(planFoesSheet("Foes", content).cells)).toEqual(content);
});
