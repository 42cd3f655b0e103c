import { workAction } from "../../src/character/evaluate/action";
import { evaluate } from "../../src/character/evaluate/evaluate";
import { findSkill, skillUse } from "../../src/character/evaluate/skill-use";
import { SAMPLE_CHARACTERS } from "../../src/character/library/characters";
import { afterHarm } from "../../src/character/play/harm";
import { problemsOf } from "../../src/character/report/problems";
import { statsOf } from "../../src/rules/building/stats";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { BT, byLabel, house, rangesOf } from "../support/bt";
import { ordinary, rulesWith, skill } from "../support/characters";

// The stats give PCF 12, INF 6, MCF 6, WDB 6 and TLA 150.
const PAT = ordinary({ stats: { ...statsOf(() => 13), STR: 16, DSC: 14, BLD: 11, AUR: 11 } });
const pat = (extra = {}, rules = DEFAULT_RULES) => evaluate({ ...PAT, ...extra }, rules);
const chanceOf = (evaluated, name) => skillUse(evaluated, findSkill(name, evaluated)).chance.value;

describe("supports", () => {
  const fencer = (support) =>
    pat({
      skills: [skill("Sword", "PCF", 5, { supports: [support] }), skill(support, "PCF", 5), skill("S:Lunge", "PCF", 2)],
    });
  const card = (evaluated, supports) => workAction(evaluated, { skill: "Sword", supports }).use;

  test.each(["S:Florentine", "S:Florentine(Bladed Weapons)", "S:Kata"])(
    "%s adds nothing until a card names it",
    (name) => {
      const evaluated = fencer(name);
      expect([
        chanceOf(evaluated, "Sword"),
        card(evaluated).chance.value,
        card(evaluated, [name]).chance.value,
      ]).toEqual([66, 66, 81]);
    },
  );

  test("a kata that a card names adds its rank to INIT", () => {
    const evaluated = fencer("S:Kata");
    expect(card(evaluated, ["S:Kata"]).init.value - card(evaluated).init.value).toBe(5);
  });

  test("a card's supports take the place of the row's", () => {
    const evaluated = fencer("S:Great Blow");
    const chances = [undefined, ["s:lunge"], ["None"]].map((supports) => card(evaluated, supports).chance.value);
    expect(chances).toEqual([81, 72, 66]);
    expect(() => card(evaluated, ["S:Lung"])).toThrow('Did you mean "S:Lunge"?');
  });
});

describe("native skills", () => {
  const born = (...names) => ({
    packages: [{ name: "Home", type: "native", skills: names.map((name) => ({ name, rank: 2 })) }],
  });

  test("are found in the native package, Status included, and BT.STAT's ranges agree", () => {
    const character = { ...born("Native Language", "Streetwise"), advantages: [{ name: "Status", level: 1 }] };
    expect(chanceOf(pat(born("Native Language")), "Native Language")).toBe(56);
    expect(chanceOf(pat(character), "Streetwise")).toBe(26 + 15 + 10);
    expect(byLabel(BT.ACTION(...rangesOf({ ...PAT, ...character }), "Native Language")).FSC).toBe(66);
  });

  test("give way to the one that the player names", () => {
    const evaluated = pat({
      ...born("Native Language"),
      skills: [skill("Elvish", "INF", 2)],
      nativeLanguage: "Elvish",
    });
    expect([chanceOf(evaluated, "Native Language"), chanceOf(evaluated, "Elvish")]).toEqual([26, 56]);
  });

  test("are asked for when the package has two of a kind", () => {
    const evaluated = pat(born("Native Culture", "Culture Lore"));
    expect([chanceOf(evaluated, "Native Culture"), problemsOf(evaluated)]).toEqual([
      26,
      [expect.stringMatching("Name the native culture")],
    ]);
  });

  test.each([
    ["Ilsabet", "Streetwise", "streetwise"],
    ["Tam Linnet", "Streetwise", "streetwise"],
    ["Noor Haddad", "Streetwise", "streetwise"],
    ["Dutch Okafor", "Native Writing", "writing"],
  ])("give the sample %s 15 in %s", (who, name, kind) => {
    const evaluated = evaluate(
      SAMPLE_CHARACTERS.find((one) => one.name === who),
      DEFAULT_RULES,
    );
    expect(skillUse(evaluated, findSkill(name, evaluated)).chance.terms).toContainEqual([`Native ${kind}`, 15]);
  });
});

test("an aptitude for a general skill reaches the skills that a package links to it", () => {
  const skills = [
    { name: "Sword", rank: 2, general: "G:Fencing" },
    { name: "G:Fencing", rank: 2 },
  ];
  const packages = [{ name: "School", type: "educational", skills }];
  const advantages = [{ name: "Aptitude II: G:Fencing", level: 2 }];
  expect(chanceOf(pat({ packages, advantages }), "Sword")).toBe(20 + 6 + 12 + 10);
});

test("the standard thrown spear gets half of WDB", () => {
  const { damage } = workAction(pat({ skills: [skill("Thrown Spear", "MCF", 2)] }), { weapon: "Thrown spear" });
  expect(damage.text).toBe("2d6+5");
});

test("five efforts of 9 END cost the EXT of one of 45", () => {
  let evaluated = pat();
  for (let effort = 0; effort < 5; effort++) evaluated = pat(afterHarm(evaluated, { kind: "Tire" }, 9));
  expect(evaluated.character).toMatchObject({ endSpent: 45, ext: 4 });
});

test.each([
  ["Poor", 1, { Savings: 0, Salary: 20_000, "On advantages": -2 }],
  ["Poor", -1, { Salary: 20_000, "On advantages": -2 }],
  ["WLT", 2, { Savings: 15_000 }],
  ["Wealth (WLT)", 2, { Savings: 15_000 }],
  ["STA", 2, { "Wealth points": 2 }],
  ["Ugly", 1, { "On advantages": -6 }],
  ["EM", 1, { "INT save": 38 + 20 }],
  ["Eidetic Memory (EM)", 2, { "INT save": 38 + 40 }],
  ["Physical eidetic memory", 1, { "INT save": 38 + 20 }],
  ["Aptitude Type 3: PCF", 1, { "On advantages": 10 }],
])("the advantage %s at %i gives %j", (name, level, expected) => {
  const evaluated = pat({ advantages: [{ name, level }] });
  const figures = Object.keys(expected).map((key) => [key, evaluated.figures.value(key)]);
  expect([Object.fromEntries(figures), problemsOf(evaluated)]).toEqual([expected, []]);
});

describe("a warning", () => {
  const advantage = (name, level = 1) => ({ advantages: [{ name, level }], skills: [skill("Sword", "PCF", 2)] });
  const naming = (field, name, factor) => ({ [field]: name, skills: [skill(name, factor, 2)] });
  const trucker = {
    skills: [skill("Drive Car", "VHF", 1, { related: "Drive Truck 4/5" }), skill("Drive Truck", "VHF", 5)],
  };
  const carrying = (weight) => ({ equipment: [{ name: "Anvil", weight, quantity: 2 }] });

  test.each([
    [advantage("EM", 4), "only 3 levels"],
    [advantage("Eidetic memory", -1), "only 3 levels"],
    [advantage("APP", 5), "only from -4"],
    [advantage("Wealth", -6), "salary"],
    [advantage("Aptitude I: Sword", -1), "no negative aptitude"],
    [advantage("Sword aptitude"), '"Aptitude I: Sword"'],
    [advantage("Aptitude IV: Sword"), "has no effect"],
    [advantage("Welth"), '"Wealth"'],
    [advantage("EM: smells"), '"Eidetic memory: mental"'],
    [naming("defTertiary1", "Cooking", "CTF"), '"Cooking" is a DEF tertiary'],
    [naming("defPerception", "Cooking", "CTF"), "no perception skill"],
    [naming("mapSkill", "Cooking", "CTF"), "no sorcery"],
    [trucker, 'Related cell of "Drive Car" does nothing'],
    [carrying(76), "152 lb; lifting more than 150 lb"],
  ])("meets %j", (extra, warning) => {
    expect(problemsOf(pat(extra, rulesWith({}, { "Related skills": "no" })))).toEqual([
      expect.stringContaining(warning),
    ]);
  });

  test.each([
    advantage("Sorcery Aptitude"),
    advantage("Luck"),
    advantage("Good health"),
    naming("defTertiary1", "Sword", "PCF"),
    naming("defTertiary2", "G:Aikido", "PCF"),
    trucker,
    carrying(75),
  ])("spares %j", (extra) => expect(problemsOf(pat(extra, rulesWith({}, { "Related skills": "yes" })))).toEqual([]));
});

test("BT.EXPERIENCE takes the total of an open roll", () => {
  // 187 beats 120 by 67: a tenth, and a tenth more for the first 40.
  expect(byLabel(BT.EXPERIENCE(12, 0, 0, 187))).toEqual({ Target: 120, "New rank": 12.2 });
  expect(BT.EXPERIENCE(12, 0, 0, 187, house({ "Experience rolls again on 00": "no" }))).toMatch("from 1 to 100");
});
