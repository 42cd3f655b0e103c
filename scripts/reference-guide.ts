import { MOST_RESULTS } from "../functions/spread";
import type { CellValue } from "../src/input/cells";

interface GuideExample {
  formula: string;
  /** Every cell of the result. */
  gives: CellValue[][];
  meaning: string;
}

interface GuideSection {
  title: string;
  paragraphs: string[];
  examples: GuideExample[];
}

/** What holds for all the functions. A test calculates each example, in a workbook with Kay. */
export const GUIDE: readonly GuideSection[] = [
  {
    title: "Names",
    paragraphs: [
      "Each character has a name for formulas, such as bt_Kay. It covers the inputs of the sheet and carries the workbook's house rules, " +
        "so the answer agrees with the sheet, and the formula can stand in a spare cell of that sheet. " +
        "In place of the name you can give any range that holds a block of stats and a skill table; the default rules then apply, unless you pass bt_Rules.",
      "A package has a name too, such as bt_Town_guard, and the Foes table is bt_Foes. Type a name without quotes. " +
        "To take characters from a column of names, turn each into its name with INDIRECT, and fill the formula down.",
      "bt_Kay_Stats and bt_Kay_Skills are the two ranges that the other whole-character functions take. Pass bt_Rules with them.",
      "A skill row that cannot be read, such as one with the rank 6x, makes BT.GET, BT.STAT and the like an error that names the row. " +
        "BT.GET also knows Load, Load level, Armour, Purse, and problems, which gives the sheet's warnings. Where a skill has a figure's full name, as Endurance does, it means the skill; ask for END. " +
        "Strength is the stat, unless the character has that skill. " +
        "A name that it does not know is #N/A, and the message suggests the nearest.",
    ],
    examples: [
      { formula: '=BT.GET(bt_Kay, "Sword")', gives: [[99]], meaning: "The chance on Kay's Sword row" },
      { formula: '=BT.GET(bt_Kay, {"STR","HTK","END"})', gives: [[14, 39, 83]], meaning: "A stat and two figures" },
      {
        formula: '=BT.GET(bt_Kay, {"Sword";"Knife"}, {"rank","SPD"})',
        gives: [
          [6, 13],
          [4, 11],
        ],
        meaning: "Skills down, and their parts across",
      },
      { formula: '=BT.GET(bt_Kay, "Bow")', gives: [[10]], meaning: "Kay has no Bow, so this is her MCF alone" },
      {
        formula: '=BT.GET(INDIRECT("bt_" & SUBSTITUTE("Kay", " ", "_")), "HTK")',
        gives: [[39]],
        meaning: 'A character by its name as text; put a cell such as A2 in place of "Kay"',
      },
    ],
  },
  {
    title: "Ranges",
    paragraphs: [
      "Where a function gives one value, a range in place of any single argument gives a result for each cell, which spills. " +
        "Ranges of one shape pair up, a single value goes with every cell, and a row against a column gives a table. " +
        `Other shapes are #VALUE!, and so is a result of more than ${MOST_RESULTS.toLocaleString("en")} cells. ` +
        "A bad cell gives its own error and leaves the rest. A function that gives a table takes single values.",
      "Some arguments are lists already, such as secondaries. When primary is a column, a list with as many rows is taken row by row; " +
        "any other shape is one list for all. In a function with no primary, its first argument stands for it.",
    ],
    examples: [
      { formula: "=BT.FSC({4;5;6}, 15)", gives: [[55], [65], [75]], meaning: "Three ranks with one factor" },
      {
        formula: "=BT.CHANCE({40;80}, {1,2})",
        gives: [
          [0.4, 0.2],
          [0.8, 0.4],
        ],
        meaning: "Chances down, and success levels across",
      },
      { formula: "=BT.FSC({5;6}, 0, {4,3;2,0})", gives: [[71], [66]], meaning: "Each rank with its own secondaries" },
    ],
  },
];

/** As an array constant is typed: commas part the cells of a row, and semicolons the rows. */
export const guideResult = ({ gives }: GuideExample): string => gives.map((row) => row.join(", ")).join("; ");
