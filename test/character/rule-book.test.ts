import { readJsonFile } from "../../src/formats/json/json-files";
import { ruleBookOf } from "../../src/formats/json/schemas/campaign";
import { fromVersion1 } from "../../src/formats/older/rules-version-1";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { ruleDifferences, rulesOf, STANDARD_RULE_BOOK, withDefaults } from "../../src/rules/house/rule-book";
import { ruleProblems } from "../../src/rules/house/rule-problems";
import { LIST_SHEETS } from "../../src/sheets/rules/lists";
import released from "../fixtures/v1/campaign.json";
import version2 from "../fixtures/v2/campaign.json";
import { ordinary, rulesWith } from "../support/characters";

const edited = (tables, settings = []) => ({ settings, tables: { ...STANDARD_RULE_BOOK.tables, ...tables } });
const without = (rows, name) => rows.filter(([other]) => other !== name);

test("the standard tables have no stray or double row, and name only what exists", () => {
  const { skills, weapons, spells } = DEFAULT_RULES;
  expect(ruleProblems(DEFAULT_RULES)).toEqual([]);
  expect(skills.has("skill")).toBe(false);
  expect(skills.rows.filter(({ weapon }) => weapon && !weapons.has(weapon))).toEqual([]);
  expect(spells.names.filter((name) => !skills.has(name))).toEqual([]);
  expect(["Bow", "Crossbow", "Spear", "Axe", "Mace", "Knife"].filter((name) => !weapons.has(name))).toEqual([]);
});

test("faults in the tables are named by row", () => {
  const rules = rulesWith({
    Weapons: [["Whip", "1d6", "slow"], ["Net"]],
    Skills: [
      ["Whip", "PFC"],
      ["sword", "PCF"],
    ],
  });
  expect(ruleProblems(rules)).toEqual([
    expect.stringContaining('"Whip": WSD is "slow"'),
    expect.stringContaining('"Sword" twice'),
    expect.stringContaining('"Whip": Factor is "PFC"'),
  ]);
});

test("a reworded row of the condition penalty is reported", () => {
  const Situations = STANDARD_RULE_BOOK.tables.Situations.with(0, ["Each quarter hurt", -10, 10]);
  expect(ruleProblems(rulesOf(edited({ Situations })))).toEqual([
    expect.stringContaining('lacks "Each quarter wounded'),
  ]);
});

test("a planned sheet reads back as its content, with names that are also labels", () => {
  const { Armour, Spells } = STANDARD_RULE_BOOK.tables;
  const Weapons = ["Spell", "Armour", "Source"].map((name) => [name, "1d4", 3, "", "", "", "", "", ""]);
  const content = { tables: { Weapons, Armour, Gear: [], Spells } };
  expect(LIST_SHEETS.equipment.read(LIST_SHEETS.equipment.plan("Equipment", content).cells)).toEqual(content);
});

test("every standard skill has a description, and is offered under one spelling", () => {
  const { skills } = rulesOf(STANDARD_RULE_BOOK);
  expect(skills.rows.filter(({ description }) => !description)).toEqual([]);
  const others = ["Pick Locks", "Persuade", "X-Bow", "Pick Pockets"];
  expect(skills.names.filter((name) => others.includes(name))).toEqual([]);
  expect(others.map((name) => skills.find(name).name)).toEqual([
    "Lockpicking",
    "Persuasion",
    "Crossbow",
    "Pick Pocket",
  ]);
  expect(skills.find("X-Bow").weapon).toBe("Crossbow");
});

describe("version 2 tables", () => {
  const old = { ...version2.tables, Weapons: version2.tables.Weapons.filter(([name]) => name !== "Club") };

  test("gain weights, descriptions, armour and gear, and keep a deletion", () => {
    const rules = rulesOf(ruleBookOf({ tables: old }));
    expect([rules.weapons.find("Sword").weight, rules.armour.has("Mail shirt"), rules.weapons.has("Club")]).toEqual([
      3,
      true,
      false,
    ]);
    expect(rules.skills.find("Climbing").description).toMatch("walls");
    expect(ruleProblems(rules)).toEqual([]);
  });

  test("come with a warning of the items that gain a weight", () => {
    const equipment = [{ name: "Rope" }, { name: "Torch", weight: 0 }, { name: "Pebble" }];
    const file = { format: version2.format, version: 2, tables: old, characters: [ordinary({ equipment })] };
    expect(readJsonFile(JSON.stringify(file), DEFAULT_RULES).warnings).toEqual([
      expect.stringMatching(/: Pat's Rope\.$/),
    ]);
  });

  test("keep the edited one of two spellings", () => {
    const Skills = old.Skills.map((row) => (row[0] === "Pick Locks" ? row.with(1, "INF") : row));
    const rules = rulesOf(ruleBookOf({ tables: { ...old, Skills } }));
    expect([rules.skills.find("Lockpicking").factor, ruleProblems(rules)]).toEqual(["INF", []]);
  });
});

test("a difference shows only the cells that differ", () => {
  const Weapons = STANDARD_RULE_BOOK.tables.Weapons.map((row) => (row[0] === "Club" ? row.with(1, "9d6") : row));
  expect(ruleDifferences(edited({ Weapons }), STANDARD_RULE_BOOK)).toEqual([
    { name: "Weapons: Club", now: "Damage 9d6", wanted: "Damage 2d4+2", isAddition: false },
  ]);
});

test("restoring puts back what was changed or deleted, and leaves additions", () => {
  const Weapons = [...without(without(STANDARD_RULE_BOOK.tables.Weapons, "Club"), "Sword"), ["Sword", "5d6"], ["Whip"]];
  const book = edited({ Weapons }, [["Stat pool", 100]]);
  const names = ruleDifferences(book, STANDARD_RULE_BOOK).map(({ name }) => name);
  expect(names).toEqual(["Stat pool", "Weapons: Sword", "Weapons: Whip", "Weapons: Club"]);
  expect(ruleDifferences(withDefaults(book, names), STANDARD_RULE_BOOK)).toEqual([
    { name: "Weapons: Whip", now: "empty", wanted: "not listed", isAddition: true },
  ]);
});

describe("version 1 tables", () => {
  const { Weapons, Situations, Skills } = released.tables;

  test("gain every new row and column, and lose the strays", () => {
    const book = fromVersion1({ tables: released.tables });
    expect(ruleDifferences(book, STANDARD_RULE_BOOK).filter(({ isAddition }) => !isAddition)).toEqual([]);
    expect(ruleProblems(rulesOf(book))).toEqual([]);
  });

  test("keep the GM's edits, additions and deletions", () => {
    const lastClimbing = Skills.findLastIndex(([name]) => name === "Climbing");
    const rules = rulesOf(
      fromVersion1({
        settings: [["Stat pool", 100]],
        tables: {
          Weapons: [
            ...without(without(Weapons, "Club"), "Sword"),
            ["Sword", "5d6", 10, 3, -5],
            ["Bow", "1d8", 9, 0, 0],
          ],
          Situations: without(Situations, "Berserk"),
          Skills: [...without(Skills.with(lastClimbing, ["Climbing", "PCF"]), "Lute"), ["Axe Parry", "PCF"]],
        },
      }),
    );
    const { weapons, situations, skills } = rules;
    expect([weapons.has("Club"), situations.has("Berserk"), skills.has("Lute")]).toEqual([false, false, false]);
    expect([rules.statPool, weapons.find("Sword").damage, weapons.find("Bow").damage]).toEqual([100, "5d6", "1d8"]);
    expect([skills.find("Climbing").factor, skills.find("Axe Parry").does]).toEqual(["PCF", "parry"]);
    expect([weapons.has("Katana"), ruleProblems(rules)]).toEqual([true, []]);
  });
});
