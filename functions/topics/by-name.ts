import { lookUp, SKILL_PARTS } from "../../src/character/report/look-up";
import { readText } from "../../src/input/cells";
import { character } from "../character-parameter";
import { define } from "../definition";
import { givenRules, optional, word } from "../parameters";

export const BY_NAME_FUNCTIONS = [
  define({
    name: "GET",
    description: "A character's stat, figure, save or skill chance, by name.",
    keywords: "look up value sheet rank skill",
    parameters: [
      character,
      {
        name: "what",
        description: 'A name such as "Sword", "HTK" or "SYS save", or a range of names.',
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
    run: (who, what, part, house) => (what === "" ? "" : lookUp(who.under(house), what, part)),
  }),
];
