import { workAction } from "../../src/character/evaluate/action";
import { purseOf } from "../../src/character/evaluate/budget";
import { armourOf, loadCarried } from "../../src/character/evaluate/equipment";
import { evaluate } from "../../src/character/evaluate/evaluate";
import { attacksOf, repertoireOf } from "../../src/character/evaluate/usual-actions";
import { helpersFor, workRoll } from "../../src/character/play/rolls";
import { throwFor } from "../../src/character/play/throwing";
import { problemsOf } from "../../src/character/report/problems";
import { FRESH } from "../../src/rules/health/condition";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { BT } from "../support/bt";
import { ordinary, rulesWith, skill } from "../support/characters";

// Sword 5 makes PCF 2: a chance of 52, SPD 3, DAM 3, HTK 30, END 22, MEN 20, and a SYS save of 20.
const SWORD = skill("Sword", "PCF", 5);
const pat = (extra = {}, rules = DEFAULT_RULES) => evaluate(ordinary({ skills: [SWORD], ...extra }), rules);
const chanceOf = (evaluated, request) => workAction(evaluated, { skill: "Sword", ...request }).use.chance.value;
const rollOf = (evaluated, what, request) => workRoll(evaluated, { what, ...request }).chance.value;
const strong = { stats: { ...ordinary().stats, STR: 16 } };

describe("an action", () => {
  test("follows the Rules sheet in each cell that the character leaves empty", () => {
    const rules = rulesWith({ Weapons: [["Sword", "5d6", 12, 3, -10]] });
    const figures = (item) => {
      const { use, damage, wsd } = workAction(pat({ equipment: [item] }, rules), { skill: "Sword", weapon: "sword" });
      return [use.chance.value, damage.text, wsd.value];
    };
    expect(figures({ name: "Sword" })).toEqual([42, "5d6+3", 12]);
    expect(figures({ name: "Sword", damage: "1d8" })).toEqual([42, "1d8+3", 12]);
    expect(figures({ name: "Sword", diffMod: 0, wsd: 6 })).toEqual([52, "5d6+3", 6]);
  });

  test("takes every adjustment, however the figure is named", () => {
    expect(chanceOf(pat({ adjustments: { "To hit bonus": 10 } }), { weapon: "Sword" })).toBe(52 - 5 + 10);
    expect(pat({ adjustments: { MDF: 5, "Magical defense": 3 } }).figures.value("MDF")).toBe(28);
  });

  test("gets all of WDB in melee, half when thrown, and none from a bow or a spell", () => {
    const archer = pat({ ...strong, equipment: [{ name: "Thrown spear", weight: 3 }] });
    const bonus = (weapon) => workAction(archer, { skill: "Sword", weapon }).damage.bonus.value - 3;
    expect(["Sword", "Thrown spear", "Thrown dagger", "Bow", "Matter Blast"].map(bonus)).toEqual([6, 3, 0, 0, 0]);
  });

  test("is a parry only where the Rules sheet says so", () => {
    const skills = [skill("Mind block", "KIF", 3), skill("Parry", "PCF", 3), skill("Ward", "PCF", 3)];
    const evaluated = pat({ skills }, rulesWith({ Skills: [["Ward", "PCF", "parry"]] }));
    const kinds = skills.map(({ name }) => workAction(evaluated, { skill: name }).kind);
    expect(kinds).toEqual(["skill", "parry", "parry"]);
  });

  test("casts a spell with its difficulty, WSD and MEN, and no THB", () => {
    const witch = pat({ ...strong, skills: [skill("PSI Attack", "SCF", 5)] });
    for (const request of [{ skill: "PSI Attack" }, { weapon: "PSI Attack" }]) {
      expect(workAction(witch, request)).toMatchObject({
        kind: "mental strike",
        use: { chance: { value: 47 } },
        wsd: { value: 8 },
        cost: { pool: "MEN", base: 4, perDamage: 0.5 },
      });
    }
  });

  test("casts a spell with the skill that its row names", () => {
    const rules = rulesWith({ Spells: [["Fire dart", "Sorcery", -10, 6, 3, 0, "1d6", "HTK"]] });
    const mage = pat({ skills: [skill("Sorcery", "SCF", 5)] }, rules);
    expect(attacksOf(mage)[0]).toMatchObject({ name: "Sorcery (Fire dart)", kind: "strike" });
    expect(rollOf(mage, "Fire dart")).toBe(42);
  });

  test("takes a range band, and twice as long in double time", () => {
    const { use, damage, wsd } = workAction(pat(), {
      skill: "Sword",
      weapon: "Sword",
      range: "long",
      doubleTime: true,
    });
    expect([use.chance.value, damage.text, wsd.value]).toEqual([47 - 40, "2d6+3", 20]);
  });

  test("gets nothing from a kata that is only named, and speed alone from the quick skills", () => {
    const supports = ["S:Kata", "S:Quickstrike", "S:Quickdraw"];
    const skills = [{ ...SWORD, supports }, ...supports.map((name) => skill(name, "PCF", 2))];
    const figures = (rules) => {
      const { chance, spd, init, act } = workAction(pat({ skills }, rules), { skill: "Sword" }).use;
      return [chance, spd, init, act].map(({ value }) => value);
    };
    expect(figures(DEFAULT_RULES)).toEqual([52, 3 + 2, 3, 2 + 2]);
    expect(figures(rulesWith({}, { "Quick skills add chance": "yes" }))).toEqual([52 + 12, 5, 3, 4]);
  });

  test("uses a package's supporting skills until the player names others", () => {
    const taught = [skill("Sword", "PCF", 2, { secondaries: ["Knife"] }), skill("Knife", "PCF", 2)];
    const packages = [{ name: "School", type: "educational", skills: taught }];
    const withRow = (row) => pat({ packages, skills: [{ ...SWORD, ...row }, skill("Mace", "PCF", 1)] });
    const rows = [{}, { secondaries: ["Mace"] }, { tertiaries: ["Knife"] }];
    expect(rows.map((row) => chanceOf(withRow(row)))).toEqual([58, 55, 54]);
    expect(rows.flatMap((row) => problemsOf(withRow(row)))).toEqual([]);
  });

  test("names a bad row of the Rules sheet, and only to an action that uses it", () => {
    const evaluated = pat({}, rulesWith({ Weapons: [["Club", "lots"]] }));
    expect(chanceOf(evaluated, { weapon: "Sword" })).toBe(47);
    expect(() => chanceOf(evaluated, { weapon: "Club" })).toThrow('The Weapons table, "Club": Damage is "lots"');
    expect(() => chanceOf(evaluated, { weapon: "Swrod" })).toThrow('Did you mean "Sword"?');
  });
});

test("a bad row of the skill list is reported to whoever has the skill, and stops nothing else", () => {
  const evaluated = pat({}, rulesWith({ Skills: [["Sword", "PCF", "pary"]] }));
  expect(attacksOf(evaluated)[0].use.chance.value).toBe(47);
  expect(problemsOf(evaluated)).toEqual([expect.stringContaining('"Sword": Does is "pary"')]);
});

describe("the main attack", () => {
  const main = (extra) => attacksOf(pat(extra))[0].name;

  test("is the first attack on a card, or else the best, or else a fist", () => {
    const skills = [skill("Knife", "PCF", 1), SWORD, skill("Parry", "PCF", 7)];
    const actions = [
      { skill: "Parry", weapon: "Sword" },
      { skill: "Knife", weapon: "Knife" },
    ];
    expect([main({ skills, actions }), main({ skills }), main({ skills: [] })]).toEqual(["Knife", "Sword", "Fist"]);
    expect(main({ skills: [skill("Short Bow", "MCF", 5)] })).toBe("Short Bow (Bow)");
  });

  test("is never made with a weapon that was left behind", () => {
    expect(main({ equipment: [{ name: "Sword", leftBehind: true }] })).toBe("Fist");
  });

  test("leaves out what is typed on a card for one roll", () => {
    const actions = [{ skill: "Sword", weapon: "Sword", modifiers: 20, targetDef: 5, situation: "Mounted" }];
    expect(repertoireOf(pat({ actions, wounds: 15 }), FRESH)[0].use.chance.value).toBe(47);
  });
});

describe("condition", () => {
  test("comes off actions and saves, and leaves the printed figures alone", () => {
    const hurt = pat({ wounds: 15 });
    expect([chanceOf(hurt), rollOf(hurt, "SYS save"), rollOf(hurt, "PER aware")]).toEqual([32, 0, 0]);
    expect([hurt.figures.value("SYS save"), hurt.figures.value("Penalty")]).toEqual([20, -20]);
  });

  test.each([
    [{ ext: 11 }, -20],
    [{ endSpent: 3, ext: 2, metaExt: 1 }, -10],
    [{ endSpent: 6, menSpent: 15 }, -30],
    [{ wounds: 8, powWounds: 10, ext: 6 }, -30],
    [{ wounds: 7 }, 0],
    [{ wounds: 45 }, -40],
  ])("%j is %d", (losses, penalty) => expect(pat(losses).figures.value("Penalty")).toBe(penalty));

  test("goes on growing where only shock drops anyone", () => {
    expect(pat({ wounds: 45 }, rulesWith({}, { "Down when wounds reach HTK": "no" })).figures.value("Penalty")).toBe(
      -60,
    );
  });

  test("counts once when a situation restates it", () => {
    const situation = "Each quarter wounded or exhausted";
    expect([chanceOf(pat({ wounds: 15 }), { situation }), chanceOf(pat(), { situation })]).toEqual([32, 42]);
  });

  test("includes shock, which alters a save and SPD, where a tactical situation alters no save", () => {
    expect(["Dazed", "Off hand"].map((situation) => rollOf(pat(), "SYS save", { situation }))).toEqual([5, 20]);
    const spd = (request) => workAction(pat(), { skill: "Sword", situation: "Dazed", ...request }).use.spd.value;
    expect([spd(), spd({ speedPenalty: 4 })]).toEqual([3 - 4, 3 - 4]);
  });
});

describe("saves and perception", () => {
  test("being aware is the better of PER and Awareness, and passive and sleep are shares of that", () => {
    const { figures } = pat({ skills: [skill("Awareness", "KIF", 8)] });
    const modes = ["aware", "passive", "light sleep", "heavy sleep", "specific"];
    expect(modes.map((mode) => figures.value(`PER ${mode}`))).toEqual([86, 43, 21, 10, 2 * 47]);
  });

  test("Combat Perception adds its rank to a specific roll, and a level", () => {
    const watcher = pat({ skills: [skill("Combat Perception", "PCF", 2), skill("Awareness", "KIF", 0)] });
    expect(helpersFor(watcher, "PER specific")).toEqual(["Combat Perception"]);
    const roll = workRoll(watcher, { what: "PER specific", helper: "Combat Perception" });
    expect([roll.chance.value, roll.skill]).toEqual([52, "Combat Perception"]);
    expect(throwFor(roll, { first: 60 }, undefined, DEFAULT_RULES).levelText).toBe("1 (0 + 1 for combat perception)");
  });

  test("a specific skill as a primary is doubled, as BT.PERCEPTION has it", () => {
    // PCF is 6, so PER is 21 and the skill alone is 86.
    const watcher = pat({ skills: [skill("Combat Perception", "PCF", 8)] });
    expect(rollOf(watcher, "PER specific", { helper: "Combat Perception" })).toBe(172);
    expect(BT.PERCEPTION(21, 8, "specific", false, 86)).toBe(172);
  });

  test("a save's skill counts as a primary with its own supporting skills", () => {
    const skills = [skill("Balance", "AGF", 6, { secondaries: ["Acrobatics"] }), skill("Acrobatics", "AGF", 4)];
    expect(pat({ skills, saveSkills: { AGL: "Balance" } }).figures.value("AGL save")).toBe(76);
    expect(helpersFor(pat({ skills }), "AGL save")).toEqual(["Balance"]);
    expect([undefined, "Balance"].map((helper) => rollOf(pat({ skills }), "AGL save", { helper }))).toEqual([28, 76]);
  });
});

describe("gear", () => {
  const equipment = [
    { name: "Torch", weight: 2, quantity: 5 },
    { name: "Tent", weight: 20, packed: true },
    { name: "Mail", weight: 30, absorption: 4, leftBehind: true },
    { name: "Shield", weight: 8, absorption: 2, quantity: 0 },
  ];

  test("weighs by its quantity, and adds nothing when left behind or used up", () => {
    expect([loadCarried(pat({ equipment })).pounds, armourOf({ equipment }, rulesWith())]).toEqual([30, 0]);
  });

  test("is halved by packing only for someone with Packing", () => {
    const packer = pat({ equipment, skills: [skill("Packing", "DXF", 1)] });
    expect([loadCarried(packer).pounds, problemsOf(packer)]).toEqual([20, []]);
    expect(problemsOf(pat({ equipment }))).toEqual([expect.stringMatching(/Packing.*full weight: "Tent"/)]);
  });

  test("costs chance only under the house rule", () => {
    // ENC is 31, so 70 pounds is level 2.
    const laden = { equipment: [{ name: "Anvil", weight: 70 }] };
    const rules = rulesWith({}, { "Chance lost for each encumbrance level": 5 });
    expect([chanceOf(pat(laden)), chanceOf(pat(laden, rules))]).toEqual([52, 42]);
  });

  test("a purse starts from Wealth, and can be emptied", () => {
    const rich = { advantages: [{ name: "Wealth", level: 2 }] };
    const purses = [{ campaign: "low modern" }, { campaign: "low fantasy" }, { purse: 0 }];
    expect(purses.map((extra) => purseOf(pat({ ...rich, ...extra })))).toEqual([15_000, 150, 0]);
  });
});

describe("warnings", () => {
  test.each([
    [{ height: 90 }, "HGT is 90 inches; a human may choose from 57 to 79"],
    [{ height: 72, sex: "female", campaign: "low fantasy" }, "from 53 to 71"],
    [{ skills: [skill("Endurence", "KIF", 3)] }, 'Did you mean "Endurance"?'],
    [{ skills: [skill("Combat Percepton", "PCF", 3)] }, 'Did you mean "Combat Perception"?'],
    [{ skills: [{ name: "Steatlh", rank: 3 }] }, 'Did you mean "Stealth"?'],
    [{ skills: [{ ...SWORD, supports: ["S:Sword Kata"] }, skill("S:Sword Kata", "PCF", 2)] }, "To make it a kata"],
    [{ equipment: [{ name: "Whip", damage: "2d6+STR" }] }, 'The damage of "Whip" is "2d6+STR"'],
    [{ equipment: [{ name: "Swrod" }], actions: [{ skill: "Sword", weapon: "Swrod" }] }, 'Did you mean "Sword"?'],
    [{ actions: [{ skill: "Sword", situation: "Mountd" }] }, 'Did you mean "Mounted"?'],
  ])("%j", (extra, message) => expect(problemsOf(pat(extra))).toEqual([expect.stringContaining(message)]));

  test("none for a height at the limit, or a name that only resembles another", () => {
    const skills = ["Carry", "Lock", "Spell", "Tracking", "Mind block"].map((name) => skill(name, "KIF", 2));
    expect(problemsOf(pat({ height: 75, campaign: "high fantasy", skills }))).toEqual([]);
  });
});
