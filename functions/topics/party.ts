import type { Evaluated } from "../../src/character/evaluate/evaluate";
import { lookUp } from "../../src/character/report/look-up";
import { type CellValue } from "../../src/input/cells";
import { attempt, InputError, MissingInput } from "../../src/input/errors";
import { WARNING_MARK } from "../../src/input/wording";
import { NOT_APPLICABLE } from "../../src/sheets/core/spills";
import { checkedCharacter } from "../character-parameter";
import { define } from "../definition";
import { namesInPlace, rules, skills, stats } from "../parameters";
import { KAY } from "./character";

/** Shows text in place of a number that cannot be given, since few people find the message behind an error. */
function shownFor(evaluated: Evaluated | InputError, name: string): CellValue {
  if (evaluated instanceof InputError) return `${WARNING_MARK} see the sheet`;
  const value = attempt(() => lookUp(evaluated, name));
  if (value instanceof MissingInput) return "no such skill";
  return value instanceof InputError ? NOT_APPLICABLE : value;
}

export const PARTY_FUNCTIONS = [
  define({
    name: "CHECKS",
    description: "A row of a character's chances and figures, one for each name. The Party sheet uses it.",
    keywords: "party group everyone compare row",
    parameters: [namesInPlace("A row of skills, saves and figures."), stats, skills, rules],
    spills: true,
    example: { with: `{"Sword","SYS save"}, ${KAY}`, gives: [99, 44], meaning: "Kay's Sword and System shock save" },
    run: (names, statCells, skillCells, house) => {
      const evaluated = attempt(() => checkedCharacter(statCells, skillCells, house));
      return [names.map((name) => (name === "" ? "" : shownFor(evaluated, name)))];
    },
  }),
];
