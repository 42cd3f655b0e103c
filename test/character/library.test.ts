import fc from "fast-check";
import { evaluate } from "../../src/character/evaluate/evaluate";
import { SAMPLE_CHARACTERS } from "../../src/character/library/characters";
import { generateNpcs } from "../../src/character/library/npc";
import { PACKAGE_LIBRARY, SAMPLE_PACKAGES, samplePackages } from "../../src/character/library/packages";
import { summarisePackage } from "../../src/character/packages/packages";
import { skillUsesOf } from "../../src/character/report/report";
import { problemsOf } from "../../src/character/report/problems";
import { CAMPAIGNS } from "../../src/rules/building/pools";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { SEEDED } from "../support/bt";
import { rulesWith, skill } from "../support/characters";

const problems = (character) => problemsOf(evaluate(character, DEFAULT_RULES));

test("the built-in characters are legal, and cover the five campaign levels", () => {
  expect(SAMPLE_CHARACTERS.flatMap(problems)).toEqual([]);
  expect(new Set(SAMPLE_CHARACTERS.map(({ campaign }) => campaign))).toEqual(new Set(CAMPAIGNS));
});

test("each sample package is of the size that the book advises, with a factor for every skill", () => {
  expect(SAMPLE_PACKAGES.length - PACKAGE_LIBRARY["General skills"].length).toBeGreaterThanOrEqual(20);
  expect(
    SAMPLE_PACKAGES.filter((design) => !summarisePackage(design, DEFAULT_RULES).size.startsWith("Within")),
  ).toEqual([]);
  expect(
    SAMPLE_PACKAGES.flatMap(({ skills }) => skills).filter(
      ({ name, factor }) => !factor && !DEFAULT_RULES.skills.has(name),
    ),
  ).toEqual([]);
});

describe("the NPC generator", () => {
  const order = {
    name: "Guard",
    campaign: "low fantasy",
    packages: samplePackages("River town", "Town guard"),
    seed: 1,
    count: 3,
  };

  test("gives legal characters", () => {
    fc.assert(
      fc.property(
        fc.constantFrom(...CAMPAIGNS),
        fc.constantFrom(...SAMPLE_PACKAGES),
        fc.nat(),
        (campaign, design, seed) => {
          expect(
            generateNpcs({ ...order, campaign, packages: [design], seed }, DEFAULT_RULES).flatMap(problems),
          ).toEqual([]);
        },
      ),
      { ...SEEDED, numRuns: 40 },
    );
  });

  const firstCard = (...packages) =>
    generateNpcs({ ...order, campaign: "high fantasy", packages }, DEFAULT_RULES).map(({ actions }) => actions[0]);

  test("arms a scout with a bow, and a caster with a spell", () => {
    const bow = { skill: "Bow", weapon: "Bow" };
    expect(firstCard(...samplePackages("Forest scout"))).toEqual([bow, bow, bow]);
    const witch = {
      name: "Witch",
      type: "educational",
      skills: [skill("Staff", "PCF", 5), skill("PSI Attack", "SCF", 2)],
    };
    expect(firstCard(witch).map(({ weapon }) => weapon)).toEqual(["PSI Attack", "PSI Attack", "PSI Attack"]);
  });

  test("knows a weapon and a skill that the GM has added", () => {
    const rules = rulesWith({ Weapons: [["Halberd", "3d6", 14, 7, -10]], Skills: [["Halberd", "PCF"]] });
    const packages = [{ name: "Watch", type: "educational", skills: [{ name: "Halberd", rank: 4 }] }];
    const [guard] = generateNpcs({ ...order, packages }, rules);
    expect(guard).toMatchObject({
      actions: [{ skill: "Halberd", weapon: "Halberd" }],
      equipment: [{ name: "Halberd" }],
    });
    expect(problemsOf(evaluate(guard, rules))).toEqual([]);
  });

  test("gives the native bonuses of a native package, and of no other", () => {
    const natives = (...names) => {
      const [npc] = generateNpcs({ ...order, packages: samplePackages(...names) }, DEFAULT_RULES);
      const uses = skillUsesOf(evaluate(npc, DEFAULT_RULES));
      const withBonus = (kind) => uses.find(({ chance }) => chance.terms.some(([label]) => label === `Native ${kind}`));
      return ["language", "culture", "streetwise"].map((kind) => withBonus(kind)?.skill.name);
    };
    expect(natives("River town")).toEqual(["Native Language", "Native Culture", "Streetwise"]);
    expect(natives("Hill clans", "Cutpurse")).toEqual(["Native Language", "Native Culture", undefined]);
  });

  test("follows its seed", () => {
    expect(generateNpcs(order, DEFAULT_RULES)).toEqual(generateNpcs(order, DEFAULT_RULES));
    expect(generateNpcs(order, DEFAULT_RULES)).not.toEqual(generateNpcs({ ...order, seed: 2 }, DEFAULT_RULES));
  });

  test("refuses packages that no such character could pay for", () => {
    const packages = SAMPLE_PACKAGES.filter(({ type }) => type === "professional");
    expect(() => generateNpcs({ ...order, packages }, DEFAULT_RULES)).toThrow("Choose fewer");
  });
});
