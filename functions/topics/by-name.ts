import type { SkillPackage } from "../../src/character/model/character";
import { lookUpInPackage } from "../../src/character/packages/look-up";
import { lookUp, SKILL_PARTS } from "../../src/character/report/look-up";
import { isPackageRange, readPackageRange, rulesInPackageRange } from "../../src/formats/tables/package-table";
import { type CellValue, type RawGrid, readText } from "../../src/input/cells";
import { sameName } from "../../src/input/names";
import type { HouseRules } from "../../src/rules/house/house-rules";
import { MOST_PROBLEMS } from "../../src/sheets/core/spills";
import { character, problemsInCells } from "../character-parameter";
import { define } from "../definition";
import { givenRules, optional, range, word } from "../parameters";

type Asker = (what: string, part: (typeof SKILL_PARTS)[number] | undefined, rules: HouseRules | undefined) => CellValue;

function askPackage(cells: RawGrid): Asker {
  // A call that spills asks again for each cell, always with the same rules.
  let design: SkillPackage | undefined;
  let rules: HouseRules | undefined;
  return (what, part, given) => {
    rules ??= given ?? rulesInPackageRange(cells);
    design ??= readPackageRange(cells, rules);
    return lookUpInPackage(design, what, part ?? "rank", rules);
  };
}

function askCharacter(cells: RawGrid): Asker {
  const who = character.read(cells);
  let problems: string | undefined;
  return (what, part, given) =>
    sameName(what, "problems")
      ? (problems ??= problemsInCells(cells, given).slice(0, MOST_PROBLEMS).join(" "))
      : lookUp(who.under(given), what, part);
}

const subject = range(
  character.name,
  "A name such as bt_Kay or bt_Town_guard, or any range with a block of stats and a skill table.",
  (cells) => (isPackageRange(cells) ? askPackage : askCharacter)(cells),
);

export const BY_NAME_FUNCTIONS = [
  define({
    name: "GET",
    description: "A character's stat, figure, save, skill chance or problems, or a package's cost or ranks, by name.",
    keywords: "look up value sheet rank skill package warnings",
    parameters: [
      subject,
      {
        name: "what",
        description:
          'A name such as "Sword", "HTK", "SYS save", "problems" or a package\'s "Cost", or a range of names.',
        read: (cell) => readText(cell, "what"),
      },
      optional(
        word("part", "For a skill: chance, rank, points, CSN, SPD, INIT, ACT or DAM; chance if left out.", SKILL_PARTS),
        undefined,
      ),
      givenRules,
    ],
    example: { with: 'bt_Kay, "Sword"', gives: 99, meaning: "The chance on Kay's Sword row" },
    // A list of names may have spare rows.
    run: (ask, what, part, house) => (what === "" ? "" : ask(what, part, house)),
  }),
];
