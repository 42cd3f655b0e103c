import { evaluate } from "../../src/character/evaluate/evaluate";
import { KAY } from "../../src/character/library/characters";
import { generateNpcs } from "../../src/character/library/npc";
import { PACKAGE_LIBRARY, SAMPLE_PACKAGES, samplePackages } from "../../src/character/library/packages";
import { takeItem } from "../../src/character/model/belongings";
import { packageOptions, packagePlans } from "../../src/character/packages/advice";
import { balanceText } from "../../src/character/packages/balance";
import { comparisonTable } from "../../src/character/packages/comparison";
import { packageDifferences, packageEffect } from "../../src/character/packages/effect";
import { isOffered } from "../../src/character/packages/offer";
import { withPackage, withPackageRenamed, withPackageUpdated } from "../../src/character/packages/packages";
import { lookUp } from "../../src/character/report/look-up";
import { problemsOf } from "../../src/character/report/problems";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { ordinary, skill } from "../support/characters";

const worked = (character) => evaluate(character, DEFAULT_RULES);
const school = (name, ranks, extra = {}) => ({
  name,
  type: "educational",
  skills: Object.entries(ranks).map(([taught, rank]) => skill(taught, undefined, rank)),
  ...extra,
});
const requiring = (levels) => ({ requirements: Object.entries(levels).map(([name, level]) => ({ name, level })) });
const [WIZARD, FENCING, HILL_CLANS] = samplePackages("Wizard", "Fencing", "Hill clans");

describe("requirements", () => {
  const warnings = (extra, design) => problemsOf(worked(withPackage(ordinary(extra), design)));

  test("the book's Wizard warns until both advantages are there", () => {
    expect(packageEffect(KAY, withPackage(KAY, WIZARD), [], DEFAULT_RULES).warnings).toEqual([
      '"Wizard" requires Sorcery Aptitude 3, and Kay has none.',
      '"Wizard" requires Mage Born 2, and Kay has none.',
    ]);
    const advantages = [
      { name: "sorcery aptitude", level: 3 },
      { name: "Mage Born", level: 1 },
    ];
    expect(warnings({ advantages }, WIZARD)).toEqual(['"Wizard" requires Mage Born 2, and Pat has 1.']);
  });

  test("a stat or a skill may be required, and a package does not meet its own requirement", () => {
    const masters = school("Masters", { Sword: 6 }, requiring({ Dexterity: 10, STR: 11, Sword: 4 }));
    expect(warnings({ skills: [{ name: "Sword", rank: 3 }] }, masters)).toEqual([
      '"Masters" requires STR 11, and Pat has 10.',
      '"Masters" requires Sword 4, and Pat has 3.',
    ]);
    expect(warnings({ packages: [school("Basics", { Sword: 4 })] }, masters)).toHaveLength(1);
  });

  test("a generated NPC meets them, within its pools", () => {
    const packages = [WIZARD, school("Porters", { Lifting: 2 }, requiring({ STR: 19, Riding: 2 }))];
    const npcs = generateNpcs({ name: "Al", campaign: "high fantasy", packages, seed: 1, count: 5 }, DEFAULT_RULES);
    expect(npcs.flatMap((npc) => problemsOf(worked(npc)))).toEqual([]);
  });
});

test("a package is offered by campaign level, and one for the GM only is kept from players", () => {
  const offered = SAMPLE_PACKAGES.filter((design) => isOffered(design, { campaign: "high fantasy" }));
  expect(offered).toEqual(expect.arrayContaining([WIZARD, FENCING, HILL_CLANS]));
  expect(offered.map(({ name }) => name)).not.toContain("Shuttle pilot");
  expect([true, false].map((players) => isOffered({ ...FENCING, gmOnly: true }, { players }))).toEqual([false, true]);
});

test("a package is narrow once one skill holds over half of its points, and no sample is", () => {
  const balance = (ranks) => balanceText(school("", ranks).skills, DEFAULT_RULES);
  expect(balance({ Sword: 4, Bow: 4 })).toBe("Well rounded: Sword holds 50% of the points");
  expect(balance({ Bow: 4, Sword: 5 })).toBe("⚠ Narrow: Sword holds 60% of the points");
  expect(SAMPLE_PACKAGES.filter(({ skills }) => balanceText(skills, DEFAULT_RULES).includes("Narrow"))).toEqual([]);
});

test("the library links each member of a group to its general skill, at 3 a rank", () => {
  const fencer = worked(withPackage(ordinary(), FENCING));
  expect(lookUp(fencer, "Sword")).toBe(30 + 9 + Math.trunc(lookUp(fencer, "PCF")));
  for (const { skills } of PACKAGE_LIBRARY["General skills"])
    expect(skills.slice(1).filter(({ general }) => general !== skills[0].name)).toEqual([]);
  const apt = withPackage(ordinary({ advantages: [{ name: "Aptitude II: G:Fencing", level: 1 }] }), FENCING);
  expect(lookUp(worked(apt), "Sword") - lookUp(fencer, "Sword")).toBe(5);
});

test("a comparison prices a second native package as it is charged, and gives chances and requirements", () => {
  const compared = [HILL_CLANS, WIZARD].map((design) => ({ name: design.name, design }));
  const table = comparisonTable(compared, worked(KAY), DEFAULT_RULES, String, true);
  const climbing = lookUp(worked(withPackage(KAY, HILL_CLANS)), "Climbing");
  expect(Object.fromEntries(table.map(([label, ...cells]) => [label, cells]))).toMatchObject({
    Type: ["", "second native, priced as cultural", "professional"],
    Saving: ["", 6, 7],
    Cost: ["", 6, 23],
    "Requires Mage Born": ["", "", "⚠ 2 (has 0)"],
    "Climbing chance": ["", climbing, ""],
  });
});

describe("passing on a change of gear", () => {
  const lamplighter = school(
    "Lamplighter",
    { Awareness: 2 },
    { gear: [{ name: "Lantern" }, { name: "Oil", quantity: 3 }] },
  );
  const holder = withPackage(ordinary(), lamplighter);
  const newer = { ...lamplighter, gear: [{ name: "Lantern" }, { name: "Oil", quantity: 5 }, { name: "Ladder" }] };

  test.each([
    ["gave it away", takeItem(holder, "Lantern", 1).rest],
    ["cleared its row", { ...holder, equipment: holder.equipment.slice(1) }],
    [
      "took the package in an earlier release, and gave it away",
      takeItem({ ...holder, records: undefined }, "Lantern", 1).rest,
    ],
  ])("gives no second Lantern to a holder who %s", (_, without) => {
    const renamed = withPackageRenamed(
      withPackageRenamed(without, "Lamplighter", "Link boy"),
      "Link boy",
      "Lamplighter",
    );
    expect(packageDifferences(renamed, "Lamplighter", lamplighter, DEFAULT_RULES)).toEqual([]);
    expect(packageDifferences(renamed, "Lamplighter", newer, DEFAULT_RULES)).toEqual([
      "Gear: Ladder is added",
      "Gear: the package gives Oil × 5. A quantity is not passed on, so Pat keeps 3",
    ]);
    const updated = withPackageUpdated(renamed, "Lamplighter", newer, DEFAULT_RULES);
    expect(updated.equipment).toMatchObject([{ name: "Oil", quantity: 3 }, { name: "Ladder" }]);
    expect(packageDifferences(updated, "Lamplighter", newer, DEFAULT_RULES)).toEqual([]);
  });
});

test("a weight of 0 typed over an empty one is a change to pass on", () => {
  const sailor = { name: "Sailor", type: "professional", skills: [skill("Sword", "PCF", 1)], gear: [{ name: "Rope" }] };
  const lighter = { ...sailor, gear: [{ name: "Rope", weight: 0 }] };
  expect(packageDifferences(withPackage(ordinary({}), sailor), "Sailor", lighter, DEFAULT_RULES)).toEqual([
    "Gear: Rope has other figures",
  ]);
});

describe("advice", () => {
  const pat = worked(
    ordinary({
      campaign: "low fantasy",
      skills: [
        { name: "Sword", rank: 4 },
        { name: "Knife", rank: 4 },
      ],
    }),
  );
  const options = packageOptions(pat, [
    school("Cooks", { Cooking: 4 }),
    school("Drill", { Sword: 6 }),
    school("Blades", { Sword: 4, Knife: 4 }),
    school("Giants", { Sword: 8 }, requiring({ STR: 20 })),
  ]);

  test("a package that pays for ranks already bought makes the character cheaper", () => {
    // Blades costs 4 and pays for 8; Drill costs 4 and pays for 4; Cooks costs 2.
    expect(options.map(({ design, cost }) => [design.name, cost])).toEqual([
      ["Blades", -4],
      ["Drill", 0],
      ["Cooks", 2],
    ]);
  });

  test("packages are weighed against ranks alone for the same points", () => {
    // With 4 points alone Sword reaches 6. After Blades there are 8 points, and after Drill 4 on top of rank 6.
    const plans = packagePlans(pat, options, "Sword", 4);
    expect(plans.map(({ design, purchases, totalCost }) => [design.name, purchases[0].to, totalCost])).toEqual([
      ["Blades", 7, 4],
      ["Drill", 7, 4],
    ]);
    const seventh = worked({ ...pat.character, skills: pat.character.skills.with(0, { name: "Sword", rank: 7 }) });
    expect(plans[0].totalGain).toBe(lookUp(seventh, "Sword") - lookUp(pat, "Sword"));
  });
});
