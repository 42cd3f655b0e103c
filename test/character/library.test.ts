import fc from "fast-check";
import { evaluate } from "../../src/character/evaluate";
import { SAMPLE_CHARACTERS } from "../../src/character/library/characters";
import { PACKAGE_LIBRARY, SAMPLE_PACKAGES, samplePackages } from "../../src/character/library/packages";
import { generateNpcs } from "../../src/character/npc";
import { summarisePackage } from "../../src/character/packages";
import { problemsOf } from "../../src/character/problems";
import { DEFAULT_RULES } from "../../src/rules/house-rules";
import { CAMPAIGNS } from "../../src/rules/pools";
import { SEEDED } from "../support/bt";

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
  expect(SAMPLE_PACKAGES.flatMap(({ skills }) => skills).filter(({ factor }) => !factor)).toEqual([]);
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

  test("follows its seed", () => {
    expect(generateNpcs(order, DEFAULT_RULES)).toEqual(generateNpcs(order, DEFAULT_RULES));
    expect(generateNpcs(order, DEFAULT_RULES)).not.toEqual(generateNpcs({ ...order, seed: 2 }, DEFAULT_RULES));
  });

  test("refuses packages that no such character could pay for", () => {
    const packages = SAMPLE_PACKAGES.filter(({ type }) => type === "professional");
    expect(() => generateNpcs({ ...order, packages }, DEFAULT_RULES)).toThrow("Choose fewer");
  });
});
