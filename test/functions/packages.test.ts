import { evaluate } from "../../src/character/evaluate/evaluate";
import { KAY } from "../../src/character/library/characters";
import { samplePackages, sourceOf } from "../../src/character/library/packages";
import { packageDifferences, packageEffect } from "../../src/character/packages/effect";
import {
  summarisePackage,
  withoutPackage,
  withPackage,
  withPackageUpdated,
} from "../../src/character/packages/packages";
import { lookUp } from "../../src/character/report/look-up";
import { ErrorCell } from "../../src/input/error-cell";
import { STATS } from "../../src/rules/building/stats";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { BT, byLabel } from "../support/bt";
import { ordinary, skill } from "../support/characters";
import { DUELLIST } from "../support/packages";

const HEADER = ["Skill", "Factor", "Rank", "General", "Secondary 1"];
const typed = (name, type, ...rows) => [["Name", name], ["Type", type], HEADER, ...rows];

test("an unknown skill is flagged on its row, and still priced", () => {
  const rows = [HEADER, ["Sword", "", 5], ["Glassblowing", "", 4], ["Swrod", "", 1], ["Bow", "XYZ", 2]];
  expect(BT.PRICES(rows, null, true)).toEqual([
    ["Counts in", "Price", "Note"],
    ["PCF", 6, ""],
    ["", 4, "⚠ Unknown skill: choose a factor"],
    ["", 1, "⚠ Unknown. Did you mean Sword?"],
    ["", 2, "⚠ No such factor: XYZ"],
  ]);
  expect(byLabel(BT.PACKAGE("educational", rows))).toMatchObject({ Total: 13, Cost: 7, PCF: 6 });
});

test("a row that cannot be read, or holds an error, shows that beside it, and there is no total", () => {
  const rows = [HEADER, ["Sword", "", "6x"], ["Bow", "", new ErrorCell("#N/A")], ["Knife", "", 2, "", "Sword"]];
  expect(BT.PRICES(rows).slice(1)).toEqual([
    ["", '⚠ Rank of "Sword" is "6x"'],
    ["", '⚠ Rank of "Bow" is the error #N/A'],
    [2, "Not in the package: Sword"],
  ]);
  expect(BT.PACKAGE("native", rows)).toMatch("#VALUE! Row 2 of the skills");
});

test("the designer's wizard comes to 30 points, with its credit", () => {
  const [wizard] = samplePackages("Wizard");
  expect(summarisePackage(wizard, DEFAULT_RULES).total).toBe(30);
  const factorsOf = (prefix) =>
    new Set(wizard.skills.filter(({ name }) => prefix.test(name)).map(({ factor }) => factor));
  expect([factorsOf(/^[WMSR]:/), factorsOf(/^L:/)]).toEqual([new Set(["SCF"]), new Set(["INF"])]);
  expect(sourceOf(wizard)).toMatch("Alexander M. Jackl");
});

describe("a package on a character", () => {
  const pat = ordinary({ skills: [skill("Sword", "PCF", 5)], equipment: [{ name: "Sword", weight: 4 }] });
  const holder = withPackage(pat, DUELLIST);
  const chance = (character) => lookUp(evaluate(character, DEFAULT_RULES), "Sword");
  const factor = (character) => lookUp(evaluate(character, DEFAULT_RULES), "PCF");

  test("its supporting skills and gear arrive and leave with it", () => {
    expect(chance(holder)).toBe(50 + 3 * 2 + 3 * 2 + Math.trunc(factor(holder)));
    expect(holder.equipment.map(({ name, fromPackage }) => [name, fromPackage])).toEqual([
      ["Sword", undefined],
      ["Sword", "Duellist"],
      ["Bandage", "Duellist"],
    ]);
    expect(withoutPackage(holder, "duellist")).toEqual({ ...pat, packages: [] });
  });

  test("each kind of change is a difference, and an update leaves none", () => {
    const newer = {
      name: "Swashbuckler",
      type: "professional",
      skills: [skill("Sword", "AGF", 3, { general: "G:Fencing" }), skill("G:Fencing", "PCF", 3)],
      gear: [{ name: "Bandage", quantity: 5, weight: 0.1 }, { name: "Cape" }],
    };
    const used = { ...holder, equipment: holder.equipment.with(2, { ...holder.equipment[2], quantity: 1 }) };
    expect(packageDifferences(used, "Duellist", DUELLIST, DEFAULT_RULES)).toEqual([]);
    expect(packageDifferences(used, "Duellist", newer, DEFAULT_RULES)).toEqual([
      "Name: Duellist to Swashbuckler",
      "Type: educational to professional",
      "Sword: secondaries Knife to none",
      "Knife: rank 2 to 0",
      "G:Fencing: rank 2 to 3",
      "Sword: factor PCF to AGF",
      "Gear: Sword goes",
      "Gear: Bandage has other figures",
      "Gear: Cape is added",
    ]);
    const updated = withPackageUpdated(used, "Duellist", newer, DEFAULT_RULES);
    expect(packageDifferences(updated, "Swashbuckler", newer, DEFAULT_RULES)).toEqual([]);
    expect(updated.skills).toEqual([skill("Sword", "AGF", 5)]);
    expect(updated.equipment).toEqual([
      { name: "Sword", weight: 4 },
      { name: "Bandage", quantity: 1, weight: 0.1, fromPackage: "Swashbuckler" },
      { name: "Cape", fromPackage: "Swashbuckler" },
    ]);
  });

  test("a removal says what depended on it", () => {
    const { consequences, warnings } = packageEffect(KAY, withoutPackage(KAY, "Fencing"), [], DEFAULT_RULES);
    expect(consequences).toEqual(["Sword loses 9 with G:Fencing", "Parry loses 9 with G:Fencing"]);
    expect(warnings).toEqual([expect.stringMatching('Kay has no skill "G:Fencing"')]);
  });
});

describe("BT.COMPARE", () => {
  const athlete = typed("Athlete", "educational", ["Endurance", "", 3], ["Sword", "", 3]);
  const archer = typed("Archer", "professional", ["Bow", "", 6], ["sword", "", 6]);
  const pat = [
    ["Name", "Pat"],
    ["Campaign", "low fantasy"],
    ...STATS.map((stat) => [stat, 10]),
    HEADER,
    ["Sword", "PCF", 5],
  ].map((row) => HEADER.map((_, column) => row[column] ?? null));
  const rowsOf = (table) => Object.fromEntries(table.map(([label, ...cells]) => [label, cells]));

  test("without inFull it has the rows that were released, in their order", () => {
    const prices = ["Package", "Type", "Skill points", "Saving", "Cost", "Size"];
    const gains = ["Already has it", "Points stranded", "Points really gained", "Skill points left"];
    const ranks = ["▸ Ranks in the package", "Sword", "Endurance", "Bow"];
    expect(Object.keys(rowsOf(BT.COMPARE(athlete, archer)))).toEqual([...prices, ...ranks]);
    const labels = Object.keys(rowsOf(BT.COMPARE(athlete, archer, null, null, null, null, pat)));
    expect(labels.slice(0, 15)).toEqual([...prices, ...gains, ...ranks, "▸ Figures that move"]);
    expect(labels.filter((label) => /chance/i.test(label))).toEqual([]);
  });

  test("skills go down and packages across, with their prices", () => {
    expect(BT.COMPARE(athlete, archer, null, null, null, null, null, null, true)).toEqual([
      ["Package", "", "Athlete", "Archer"],
      ["Type", "", "educational", "professional"],
      ["Skill points", "", 6, 16],
      ["Saving", "", 3, 4],
      ["Cost", "", 3, 12],
      ["Size", "", "Within the usual 6 to 20 points", "Under the usual 25 to 40 points"],
      ["Balance", "", "Well rounded", "Well rounded"],
      [
        "Best chance, with average stats",
        "",
        expect.stringMatching(/^(Sword|Endurance) 3\d$/),
        expect.stringMatching(/^(Sword|Bow) 6\d$/i),
      ],
      ["▸ Ranks in the package", "", "", ""],
      ["Sword", "", 3, 6],
      ["Endurance", "", 3, ""],
      ["Bow", "", "", 6],
    ]);
  });

  test("for a character it gives the net gain in points, and the figures that move", () => {
    const drill = typed("Drill", "educational", ["Sword", "", 5], ["Sword", "", 1], ["Bow", "", 1]);
    const rows = rowsOf(BT.COMPARE(athlete, archer, drill, null, null, null, pat, null, true));
    // Pat has 20 points, and pays 6 for Sword 5. Each package pays toward that, and takes its own cost.
    expect(rows).toMatchObject({
      Package: ["Pat now", "Athlete", "Archer", "Drill"],
      "Net gain in points": ["", 3, 4, 3],
      "Skill points left": [14, 14, 8, 16],
      Sword: [5, 3, 6, 5],
    });
    // Endurance 3 adds a quarter of CON and DRV a rank, and its half point of KIF counts twice.
    expect(rows["Endurance (END)"].slice(0, 2)).toEqual([22, 22 + 15 + 1]);
    expect(rows).not.toHaveProperty(["Hits to kill (HTK)"]);
    // With a PCF of 2, PSD is 0.2/3 + 0.2/20, shown to two decimals.
    expect(rows["Physical speed (PSD)"][0]).toBe(0.08);
  });

  test("points that fall between two ranks are no gain", () => {
    const trained = [...pat, ["Bow", "MCF", null, null, null, 6]].with(11, [...HEADER, "Package points"]);
    const padded = trained.map((row) => Array.from({ length: 6 }, (_, column) => row[column] ?? null));
    const little = typed("Lesson", "educational", ["Bow", "", 1]);
    expect(rowsOf(BT.COMPARE(little, athlete, null, null, null, null, padded, null, true))).toMatchObject({
      "Points between ranks": [0, 1, 0],
      "Net gain in points": ["", -1, 3],
    });
  });

  test("a package with an unknown skill is priced, but promises the character nothing", () => {
    const odd = typed("Odd", "educational", ["Glassblowing", "", 4]);
    expect(rowsOf(BT.COMPARE(odd, archer, null, null, null, null, pat, null, true))).toMatchObject({
      Cost: ["", 2, 12],
      "Net gain in points": ["", "needs a factor", 4],
    });
  });

  test("a faulty package shows its fault, and leaves the others", () => {
    const rows = rowsOf(BT.COMPARE(typed("Odd", "guild"), archer));
    expect([rows.Type[1], rows.Cost]).toEqual(['⚠ Type is "guild"', ["", "", 12]]);
  });
});
