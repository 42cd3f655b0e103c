import { bestArrangement, GOALS } from "../../src/character/advice/best-arrangement";
import { type Evaluated, evaluate } from "../../src/character/evaluate/evaluate";
import { checkedSkillUse, findSkill, type SkillUse, USE_PARTS } from "../../src/character/evaluate/skill-use";
import { FIGURE_NAMES } from "../../src/character/model/figure-names";
import { explainByName, explainFigure } from "../../src/character/report/explain";
import { readCharacterRanges } from "../../src/formats/grid/character-ranges";
import { type CellValue, type RawGrid } from "../../src/input/cells";
import { attempt, InputError } from "../../src/input/errors";
import { sum } from "../../src/rules/core/rounding";
import { shownTerms, type Term } from "../../src/rules/core/working";
import type { HouseRules } from "../../src/rules/house/house-rules";
import { criticalFailureNumber, criticalSuccessNumber } from "../../src/rules/rolling/success";
import { gearRowsTable } from "../../src/sheets/character/results/gear";
import { skillRowsTable } from "../../src/sheets/character/results/skills";
import { sheetTable } from "../../src/sheets/character/results/workings";
import {
  allProblems,
  cardTermsTable,
  figuresTable,
  MOST_PROBLEMS,
  skillResultsTable,
} from "../../src/sheets/core/spills";
import { checkedCharacter } from "../character-parameter";
import { define } from "../definition";
import { namesInPlace, flag, grid, mods, names, optional, role, rules, skills, stats, text, word } from "../parameters";

export const KAY = "bt_Kay_Stats, bt_Kay_Skills";

/** For the functions that fill a layout 1 sheet. A bad skill row is left out, and BT.PROBLEMS reports it. */
function characterIn(statCells: RawGrid, skillCells: RawGrid, house: HouseRules): Evaluated {
  return evaluate(readCharacterRanges(statCells, skillCells).character, house);
}

function rollFigures({ chance, spd, init, act, dam }: SkillUse): [string, number][] {
  return [
    ["FSC", chance.value],
    ["CSN", criticalSuccessNumber(chance.value)],
    ["CFN", criticalFailureNumber(chance.value)],
    ["SPD", spd.value],
    ["INIT", init.value],
    ["ACT", act.value],
    ["DAM", dam.value],
  ];
}

const columns = optional(names("columns", "The headers of the columns wanted, in order."), []);
const primarySkill = text("primary", "Name of the primary skill.");

export const CHARACTER_FUNCTIONS = [
  define({
    name: "STAT",
    description: "Any level factor, secondary stat or save of a whole character.",
    keywords: "figure sheet saving throw",
    parameters: [
      { ...text("name", 'The figure, such as "PCF", "END" or "SYS save".'), words: [...FIGURE_NAMES.keys()] },
      stats,
      skills,
      rules,
    ],
    example: { with: `"HTK", ${KAY}`, gives: 39, meaning: "Kay's hits to kill" },
    run: (name, statCells, skillCells, house) =>
      explainFigure(name, checkedCharacter(statCells, skillCells, house)).working.value,
  }),
  define({
    name: "EXPLAIN",
    description: "The terms of any figure or skill chance, with the rounding and the total.",
    keywords: "why breakdown working",
    parameters: [
      text("name", 'A figure such as "END", or a skill.'),
      stats,
      skills,
      rules,
      optional(word("part", "For a skill: chance, SPD, INIT, ACT or DAM.", USE_PARTS), "chance"),
    ],
    spills: true,
    example: { with: `"HTK", ${KAY}`, gives: ["BLD × 2", 22], meaning: "The first term of Kay's HTK" },
    run(name, statCells, skillCells, house, part) {
      const { title, working } = explainByName(name, checkedCharacter(statCells, skillCells, house), part);
      return [...shownTerms(working).map((term) => [...term]), [title, working.value]];
    },
  }),
  define({
    name: "ACTION",
    description: "FSC, CSN, CFN, SPD, INIT, ACT and DAM of a roll, from the names of the skills used.",
    keywords: "chance by skill name",
    parameters: [
      stats,
      skills,
      primarySkill,
      role(names("secondaries", "Names of up to two secondary skills.")),
      role(names("tertiaries", "Names of up to two tertiary skills.")),
      optional(text("general", "Name of the general skill."), undefined),
      optional(names("supports", "Names of the support skills."), []),
      mods,
      rules,
    ],
    spills: true,
    example: { with: `${KAY}, "Sword", "Knife"`, gives: ["FSC", 87], meaning: "Sword 6, Knife 4 and a PCF of 15.5" },
    run(statCells, skillCells, name, secondaries, tertiaries, general, supports, modifiers, house) {
      const evaluated = checkedCharacter(statCells, skillCells, house);
      const skill = findSkill(name, evaluated);
      const row = {
        ...skill.entry,
        secondaries: [...secondaries],
        tertiaries: [...tertiaries],
        general,
        supports: [...supports],
        exactly: true,
      };
      return rollFigures(checkedSkillUse(evaluated, skill, row, { chance: [["Modifiers", sum(modifiers)]] }));
    },
  }),
  define({
    name: "BEST",
    description: "The best legal arrangement of the supporting skills listed, for chance or for speed.",
    keywords: "optimise secondary tertiary general support",
    parameters: [
      stats,
      skills,
      primarySkill,
      names("helpers", "Names of the skills that the GM allows to help."),
      optional(word("goal", "chance or speed; chance if left out.", GOALS), "chance"),
      rules,
    ],
    spills: true,
    example: {
      with: `${KAY}, "Sword", {"Dodge","Knife","Parry","G:Fencing"}`,
      gives: ["Tertiary", "Dodge"],
      meaning: "The lowest rank takes the weakest role",
    },
    run(statCells, skillCells, name, helpers, goal, house) {
      const evaluated = checkedCharacter(statCells, skillCells, house);
      const use = bestArrangement(evaluated, findSkill(name, evaluated), helpers, goal);
      const { general, secondaries, tertiaries, supports } = use.ranks;
      const inRole = (label: string, terms: readonly Term[]): CellValue[][] => terms.map(([helper]) => [label, helper]);
      return [
        ...inRole("General", general ? [general] : []),
        ...inRole("Secondary", secondaries),
        ...inRole("Tertiary", tertiaries),
        ...inRole("Support", supports),
        ...rollFigures(use),
      ];
    },
  }),
  define({
    name: "FIGURES",
    description: "Every figure of a character in one table: its abbreviation, value and name.",
    keywords: "all stats sheet budget",
    parameters: [stats, skills, rules],
    spills: true,
    example: { with: KAY, gives: ["THB", 9, "To hit bonus"], meaning: "One of about ninety rows" },
    run: (statCells, skillCells, house) => figuresTable(characterIn(statCells, skillCells, house)),
  }),
  define({
    name: "SKILLS",
    description: "Each skill's rank, chance, CSN, SPD, INIT, ACT and DAM, lined up with the rows of the skills range.",
    keywords: "results list sheet",
    parameters: [stats, skills, rules],
    spills: true,
    example: { with: KAY, gives: ["Riding", 2, 30, 7, 7, 4, 3, 0], meaning: "Riding 2 with an AGF of 10.5" },
    run: (statCells, skillCells, house) => skillResultsTable(readCharacterRanges(statCells, skillCells), house),
  }),
  define({
    name: "CARDS",
    description: "For each skill named, the ranks and factors to pass to BT.FSC and BT.SPD.",
    keywords: "action inputs sheet",
    parameters: [namesInPlace("A column of skill names."), stats, skills, rules],
    spills: true,
    example: {
      with: `"Knife", ${KAY}`,
      gives: [4, 15.5, 6, 0],
      meaning: "Knife 4, PCF 15.5, and Sword 6 as its secondary; the row goes on",
    },
    run: (cardSkills, statCells, skillCells, house) =>
      cardTermsTable(cardSkills, characterIn(statCells, skillCells, house)),
  }),
  define({
    name: "PROBLEMS",
    description: "How many problems a character has, and below that each one in words.",
    keywords: "warnings errors check legal overspent",
    parameters: [stats, skills, { ...grid("rules", rules.description), optional: true }],
    spills: true,
    example: { with: KAY, gives: [0], meaning: "Kay is a legal character" },
    run(statCells, skillCells, ruleCells) {
      // The error of any other function is only a hover message, so this one turns it into text.
      const found = attempt(() => {
        const read = readCharacterRanges(statCells, skillCells);
        return allProblems(read, evaluate(read.character, rules.read(ruleCells)));
      });
      const problems = found instanceof InputError ? [found.message] : found;
      const shown =
        problems.length > MOST_PROBLEMS
          ? [...problems.slice(0, MOST_PROBLEMS - 1), `…and ${problems.length - MOST_PROBLEMS + 1} more.`]
          : problems;
      return [[problems.length], ...shown.map((problem) => [problem])];
    },
  }),
  define({
    name: "SKILLROWS",
    description:
      "What a character sheet shows beside each skill: speeds, points spent, the next rank's price and the chance.",
    keywords: "results list sheet price next",
    parameters: [stats, skills, rules, columns],
    spills: true,
    example: {
      with: KAY,
      gives: ["Fencing", 5.5, 13, 7, 6, 24, 5, 4, 6, 99],
      meaning: "Kay's Sword row: DAM, SPD, INIT, ACT, CSN, points, the next rank, rank and chance",
    },
    run: (statCells, skillCells, house, asked) =>
      skillRowsTable(readCharacterRanges(statCells, skillCells), house, asked),
  }),
  define({
    name: "GEARROWS",
    description: "What a character sheet shows beside each item: its figures as a weapon, its armour and its pounds.",
    keywords: "equipment weapons weight sheet",
    parameters: [
      grid("gear", "A table headed Item, with any of Weight, Qty, Damage, WSD and Difficulty."),
      rules,
      columns,
      optional(flag("packing", "Whether the character has Packing, which halves a packed item."), undefined),
    ],
    spills: true,
    example: {
      with: '{"Item","Weight","Qty";"Sword",3,2}',
      gives: ["", "", "", "", "2d6+4", 10, -5, "melee", "", 6],
      meaning: "Two swords, with their figures from the weapons table",
    },
    run: gearRowsTable,
  }),
  define({
    name: "SHEET",
    description:
      "The workings of a character sheet: every figure and problem by key, and the terms of each action card.",
    keywords: "summary hidden workings",
    parameters: [grid("character", "A character's name, such as bt_Kay.")],
    spills: true,
    example: {
      with: "bt_Kay",
      gives: ["THB", 9, "To hit bonus", ""],
      meaning: "One of over a hundred rows; the row goes on",
    },
    run: sheetTable,
  }),
];
