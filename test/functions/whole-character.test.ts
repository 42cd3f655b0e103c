import { KAY } from "../../src/character/library/characters";
import { BT, byLabel, house, rangesOf } from "../support/bt";
import { ordinary, skill } from "../support/characters";

const kay = rangesOf(KAY);
const figuresOf = (extra, rules?) => byLabel(BT.FIGURES(...rangesOf(ordinary(extra)), rules));
const problemsOf = (extra) =>
  BT.PROBLEMS(...rangesOf(ordinary(extra)))
    .flat()
    .slice(1);
const chanceOf = (name, extra) => BT.EXPLAIN(name, ...rangesOf(ordinary(extra))).at(-1)[1];
const taken = (name, type, ranks) => ({
  name,
  type,
  skills: Object.entries(ranks).map(([of, rank]) => skill(of, "INF", rank)),
});

test("Kay's figures, worked by hand", () => {
  expect(byLabel(BT.FIGURES(...kay))).toMatchObject({
    PCF: 8 + 3 + 2 + 1 + 1 + 0.5,
    AGF: 10.5,
    KIF: 8.5,
    TLF: 8.45,
    PLF: 6.025,
    END: Math.floor(13 + 14 + 17 + 15.5 + 5.25 + 3 + 2.5 + 13.5),
    DEF: Math.floor(8 + 15.5 / 4 + 10.5 / 4 + 3 + 12 + 6),
    MDF: 28,
    "SYS save": 17 + 13 + 14,
    "STR save": 2 * (14 + 15.5),
    "MAG save": Math.floor(2 * (10 + 2.425 + 4.25)),
    "ISL pool": 38,
  });
});

test("labels and columns come in any order, by any name, among empty rows", () => {
  const stats = [
    ["hgt", 66],
    [0, 0],
    ...Object.entries({ ...ordinary().stats, CON: "" }),
    [" constitution ", 14],
  ].filter(([label]) => label !== "CON");
  const skills = [
    ["rank", "FACTOR", "Skill"],
    [null, null, null],
    [2, "ki", " endurance "],
  ];
  expect(BT.STAT("end", stats, skills)).toBe(24 + 6 * 2);
});

describe("a chance by skill name", () => {
  test("spills the seven figures", () => {
    const spd = Math.floor(4 + 6.025 / 3 + 8.45 / 20 + 1.55 + 4 + 1 + 0.5);
    expect(byLabel(BT.ACTION(...kay, "sword", "Knife", "Dodge", "G:Fencing", null, -9))).toEqual({
      FSC: 90,
      CSN: 22,
      CFN: 140,
      SPD: spd,
      INIT: 7,
      ACT: 6,
      DAM: 5.5,
    });
  });

  test("refuses a skill used twice", () => {
    expect(BT.ACTION(...kay, "Sword", "Knife", "knife")).toMatch(/^#VALUE! "Knife" is used twice/);
  });

  test("suggests the nearest name", () => {
    expect(BT.ACTION(...kay, "Swrod")).toMatch('Did you mean "Sword"?');
  });

  test("a support is a secondary when speed is the goal, and a support when chance is", () => {
    const ranks = { Sword: 5, Knife: 3, Staff: 3, "S:Lunge": 8 };
    const ranges = rangesOf(
      ordinary({ skills: Object.entries(ranks).map(([name, rank]) => skill(name, "DVF", rank)) }),
    );
    const best = (goal) => BT.BEST(...ranges, "Sword", [["Knife", "Staff", "S:Lunge"]], goal);
    expect(best("chance")).toEqual(
      expect.arrayContaining([
        ["Support", "S:Lunge"],
        ["FSC", 50 + 18 + 24 + 9],
      ]),
    );
    expect(best("speed")).toEqual(
      expect.arrayContaining([
        ["Secondary", "S:Lunge"],
        ["DAM", 3 + 3 + 0.5],
      ]),
    );
  });

  test("Sword* is no wildcard", () => {
    const skills = [skill("Sword", "PCF", 2), skill("Sword*", "INF", 1)];
    expect([chanceOf("Sword*", { skills }), chanceOf("Sword", { skills })]).toEqual([10, 20]);
  });
});

describe("the budget", () => {
  test("packages, skills, advantages and exchanges all come out of the pool", () => {
    expect(
      figuresOf({
        campaign: "low modern",
        statPointsExchanged: 3,
        packages: [taken("Home", "native", { Law: 4 }), taken("School", "educational", { Law: 1, History: 4 })],
        skills: [skill("Law", "INF", 6), skill("Sword", "PCF", 5)],
        advantages: [
          { name: "Wealth", level: 2 },
          { name: "Limp", level: -1 },
        ],
      }),
    ).toMatchObject({
      "ISL pool": 45,
      "On packages": 3,
      "On skills": 8 - 5 + 6,
      "On advantages": 2,
      "ISL left": 45 + 6 - 3 - 9 - 2,
      "Stat points left": 117 - 90 - 3,
      Salary: 55_000,
    });
  });

  test.each([
    [{ skills: [skill("Sword", "PCF", 9)] }, "The skill pool is overspent by 16 points."],
    [{ statPointsExchanged: 28 }, "The stat pool is overspent by 1 point."],
    [{ packages: [taken("A", "native", { Law: 1 }), taken("B", "native", { Law: 1 })] }, '"B" is a second native'],
    [{ advantages: [{ name: "Cursed", level: -8 }] }, "Disadvantages come to 16 points; the limit is 15."],
    [{ skills: [skill("Sword", "PCF", 2, { secondaries: ["Knif"] })] }, 'Pat has no skill "Knif".'],
    [{ skills: [skill("Sword", "PCF", 2), skill(" sword", "PCF", 4)] }, "is listed 2 times; it counts once, at rank 4"],
  ])("problem %# is put in words", (extra, words) => {
    expect(problemsOf({ campaign: "low fantasy", ...extra })).toEqual([expect.stringContaining(words)]);
  });

  test("a character in play has no budget warnings", () => {
    expect(problemsOf({ campaign: "low fantasy", inPlay: true, skills: [skill("Sword", "PCF", 9)] })).toEqual([]);
  });
});

test("advantages and native bonuses take effect", () => {
  const extra = {
    nativeLanguage: "Elvish",
    skills: [skill("Elvish", "INF", 2), skill("Sword", "PCF", 2)],
    advantages: Object.entries({ Status: 1, "Aptitude III: PCF": 2, "Eidetic memory: mental": 2 }).map(
      ([name, level]) => ({ name, level }),
    ),
  };
  expect([chanceOf("Elvish", extra), chanceOf("Sword", extra), figuresOf(extra)["INT save"]]).toEqual([60, 30, 60]);
});

test("a save takes its skill, and a figure its adjustment", () => {
  const extra = { saveSkills: { SYS: "Resilience" }, skills: [skill("Resilience", "DVF", 2)], adjustments: { MDF: 7 } };
  expect(figuresOf(extra)).toMatchObject({ "SYS save": 26, MDF: 27 });
});

test("a house factor joins the meta factors", () => {
  const rules = house({ "House factor 1": "PSF", "House factor 1 stat": "AUR" });
  expect(figuresOf({ skills: [skill("Telepathy", "PSF", 6)] }, rules)).toMatchObject({ PSF: 3, MLF: 0.3, TLF: 0.3 });
});

describe("a row that cannot be read", () => {
  const [stats, skills] = kay;
  const spoilt = skills.map((row) => (row[0] === "Sword" ? row.with(2, "6x") : row));

  test("is an error that names the row, in a formula of the user's", () => {
    const results = [
      BT.STAT("END", stats, spoilt),
      BT.EXPLAIN("END", stats, spoilt),
      BT.ACTION(stats, spoilt, "Sword"),
      BT.BEST(stats, spoilt, "Knife", "Dodge"),
    ];
    expect(results).toEqual(
      Array(4).fill(expect.stringMatching(/^#VALUE! Row 2 of the skills: Rank of "Sword" is "6x"/)),
    );
  });

  test("spoils only itself in the tables that fill a sheet", () => {
    const [, sword, parry] = BT.SKILLROWS(stats, spoilt);
    expect([sword[0], parry.at(-2)]).toEqual(['⚠ Rank of "Sword" is "6x"', 5]);
  });
});

test("a heading that is nearly right is a problem", () => {
  const [stats, [header, ...rows]] = kay;
  const skills = [header.map((cell) => (cell === "Secondary 1" ? "Secondry 1" : cell)), ...rows];
  expect(BT.PROBLEMS(stats, skills)[1][0]).toMatch('"Secondry 1" was left out. Did you mean "Secondary 1"?');
});

test("a package's helpers show on the row, but not in a roll whose skills are named outright", () => {
  const school = { ...taken("School", "educational", { Law: 2, History: 2 }) };
  school.skills[0].secondaries = ["History"];
  const ranges = rangesOf(ordinary({ packages: [school] }));
  const [, law] = BT.SKILLROWS(...ranges);
  expect([law[0], law.at(-1) - byLabel(BT.ACTION(...ranges, "Law")).FSC]).toEqual(["with History · School", 6]);
});

test("the tables that fill a sheet keep their columns, since users index into them", () => {
  expect(BT.SKILLROWS(...kay)[0].join()).toBe("Notes,DAM,SPD,INIT,ACT,CSN,Points,Next,Rank,Chance");
  expect(BT.GEARROWS([["Item"]])[0].join()).toBe("Notes,,,,Damage,WSD,Diff.,Use,Armour,Pounds");
  // Desktop Excel passes an empty cell as 0.
  const [, rope] = BT.GEARROWS([
    ["Item", "Weight", "Absorption"],
    ["Rope", 0, 0],
  ]);
  expect(rope.slice(-2)).toEqual(["", ""]);
  expect(BT.SHEET([[""]])[0].join()).toBe(
    "Key,Value,Name,Remark,Damage,Cost,ACT,Penalty,Pierce,Primary,LVF,Secondary 1,Secondary 2,Tertiary 1,Tertiary 2," +
      "General,Supports,Difficulty,Modifiers,THB adjust,Speed stat,SPD bonus,SPD penalty,INIT bonus",
  );
});
