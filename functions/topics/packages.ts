import { distinctSkills, factorOf } from "../../src/character/evaluate/known-skills";
import { skillUse } from "../../src/character/evaluate/skill-use";
import type { PackageSkill } from "../../src/character/model/character";
import { averageHolder } from "../../src/character/packages/balance";
import { comparisonTable } from "../../src/character/packages/comparison";
import { summarisePackage } from "../../src/character/packages/packages";
import {
  packageNameIn,
  packageSkillsOf,
  readPackageRange,
  readPackageTable,
  rulesInPackageRange,
} from "../../src/formats/tables/package-table";
import type { CellValue, RawGrid } from "../../src/input/cells";
import { attempt, InputError } from "../../src/input/errors";
import { nearestName } from "../../src/input/names";
import { listed, WARNING_MARK } from "../../src/input/wording";
import { PACKAGE_TYPES } from "../../src/rules/building/pools";
import { rankPrice } from "../../src/rules/building/ranks";
import type { HouseRules } from "../../src/rules/house/house-rules";
import { skillKey } from "../../src/rules/house/skill-key";
import { briefWarning } from "../../src/sheets/core/spills";
import { character } from "../character-parameter";
import { define, type Parameter } from "../definition";
import { flag, givenRules, grid, optional, rules, word } from "../parameters";

export const packageType = word("type", "native, cultural, educational or professional.", PACKAGE_TYPES);
const packageSkills = grid("skills", "A table headed Skill, Factor and Rank.");
const another = (name: string): Parameter<RawGrid | undefined> => optional(grid(name, "Another package."), undefined);

const TWO_SKILLS = '{"Skill","Factor","Rank";"Sword","PCF",5;"Bow","MCF",3}';
const typedPackage = (name: string, type: string, row: string): string =>
  `{"Name","${name}","";"Type","${type}","";"Skill","Factor","Rank";${row}}`;

function noteOn(skill: PackageSkill, counted: readonly PackageSkill[], house: HouseRules): string {
  if (!counted.includes(skill)) return `${WARNING_MARK} Listed twice; counts once`;
  if (factorOf(skill, house) instanceof InputError) {
    if (skill.factor) return `${WARNING_MARK} No such factor: ${skill.factor}`;
    const meant = nearestName(skill.name, house.skills.names);
    return `${WARNING_MARK} ${meant && meant !== skill.name ? `Unknown. Did you mean ${meant}?` : "Unknown skill: choose a factor"}`;
  }
  const helpers = [skill.general ?? [], skill.secondaries ?? []].flat();
  if (helpers.some((helper) => skillKey(helper) === skillKey(skill.name)))
    return `${WARNING_MARK} It cannot support itself`;
  const outside = helpers.filter((helper) => !counted.some(({ name }) => skillKey(name) === skillKey(helper)));
  return outside.length > 0 ? `Not in the package: ${listed(outside)}` : "";
}

export const PACKAGE_FUNCTIONS = [
  define({
    name: "PACKAGE",
    description: "A package's total, discount, cost, size against the book's guidance, and points by level factor.",
    keywords: "template design summary",
    parameters: [packageType, packageSkills, rules],
    spills: true,
    example: { with: `"educational", ${TWO_SKILLS}`, gives: ["Cost", 5], meaning: "Half of 9 points, rounded up" },
    run(type, cells, house) {
      const skills = packageSkillsOf(readPackageTable(cells, house), (row) => `Row ${row + 1} of the skills`);
      const { total, discount, cost, size, pointsByFactor } = summarisePackage({ type, skills }, house);
      return [["Total", total], ["Discount", discount], ["Cost", cost], ["Size", size], ...pointsByFactor];
    },
  }),
  define({
    name: "PRICES",
    description: "The price of each skill in a table, lined up with its rows.",
    keywords: "package cost list",
    parameters: [
      packageSkills,
      rules,
      flag("withFactors", "TRUE puts each skill's level factor in a column in front."),
      flag(
        "withChances",
        "TRUE adds, before the notes, the chance that an average character would have in each skill.",
      ),
    ],
    spills: true,
    example: { with: TWO_SKILLS, gives: [6, ""], meaning: "Sword 5 costs 6" },
    run(cells, house, withFactors, withChances) {
      const { headerRow, rows } = readPackageTable(cells, house);
      const counted = distinctSkills(rows.flatMap((row) => (row instanceof InputError ? [] : (row ?? []))));
      const lastRow = Math.max(headerRow, rows.findLastIndex(Boolean));
      const holder = averageHolder(counted, house);
      const prices = Array.from({ length: lastRow + 1 }, (_, index): CellValue[] => {
        const row = rows[index];
        // The form without chances keeps the heading that it was released with.
        if (index === headerRow) return [withChances ? "Factor used" : "Counts in", "Price", "Chance", "Note"];
        if (!row || row instanceof InputError) return ["", "", "", row ? briefWarning(row) : ""];
        const factor = factorOf(row, house);
        const skill = counted.includes(row) ? holder.skills.get(skillKey(row.name)) : undefined;
        return [
          factor instanceof InputError ? "" : factor.code,
          counted.includes(row) ? rankPrice(row.rank, house) : 0,
          skill ? skillUse(holder, skill).chance.value : "",
          noteOn(row, counted, house),
        ];
      });
      const wanted = [withFactors, true, withChances, true];
      return prices.map((row) => row.filter((_, column) => wanted[column]));
    },
  }),
  define({
    name: "COMPARE",
    description: "Two to six packages side by side: prices and ranks, and what each would do for a character.",
    keywords: "choose best which package versus",
    parameters: [
      grid(
        "first",
        "A package such as bt_Town_guard, or rows for Name and Type over a table headed Skill, Factor and Rank.",
      ),
      grid("second", "Another package."),
      another("third"),
      another("fourth"),
      another("fifth"),
      another("sixth"),
      optional(character, undefined),
      givenRules,
      flag("inFull", "TRUE adds each package's balance and requirements, and the chances that move."),
    ],
    spills: true,
    example: {
      with: `${typedPackage("Archer", "educational", '"Bow","MCF",6')}, ${typedPackage("Guard", "professional", '"Sword","PCF",6')}`,
      gives: ["Cost", "", 4, 6],
      meaning: "Half of 8 points, and three quarters of them",
    },
    run(first, second, third, fourth, fifth, sixth, who, given, inFull) {
      const was = who?.under(given);
      const house = was?.rules ?? given ?? rulesInPackageRange(first);
      const compared = [first, second, third, fourth, fifth, sixth].flatMap((cells, index) => {
        if (!cells) return [];
        const named = attempt(() => packageNameIn(cells));
        const name = (!(named instanceof InputError) && named) || `Package ${index + 1}`;
        return { name, design: attempt(() => ({ ...readPackageRange(cells, house), name })) };
      });
      return comparisonTable(compared, was, house, briefWarning, inFull);
    },
  }),
];
