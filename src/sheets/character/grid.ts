import { SKILL_HEADERS } from "../../formats/tables/skill-columns";
import { sum } from "../../rules/core/rounding";
import { widthFor } from "../core/styles";
import type { CharacterContent, Row } from "./content";
import { RESULT_COLUMNS } from "./layout";

// The columns of a new sheet. An empty one on each side of the inputs keeps a sort to the typed cells.

export const INPUTS = RESULT_COLUMNS + 1;
export const INPUT_COLUMNS = SKILL_HEADERS.length;
export const WORKINGS = INPUTS + INPUT_COLUMNS + 1;

const textsIn = (rows: readonly Row[], ...keys: string[]): string[] =>
  rows.flatMap((row) => keys.map((key) => String(row[key] ?? "")));

/** A longer list scrolls its header out of sight, and its owner's pools may run to four digits. */
export const isLongList = ({ skills }: CharacterContent): boolean => skills.length > 25;

/** What a 1366 pixel screen has beside the pane. The columns up to Rank must fit. */
const FIRST_SCREEN = 964;
const WIDTHS = { gap: 8, factor: 108, rank: 48, leastNotes: 124, mostNotes: 150, leastSkill: 180 };

export function widthsFor(content: CharacterContent): number[] {
  const { skills, gear, openRows } = content;
  const names = [...textsIn(skills, "Skill"), ...textsIn(gear, "name"), ...textsIn(openRows, "label")];
  const helpers = textsIn(skills, "General", "Secondary 1", "Secondary 2", "Tertiary 1", "Tertiary 2");
  const helper = widthFor(helpers, 100, 200);
  const numbers = [54, 54, 56, isLongList(content) ? 70 : 56, 52, 46, 46, WIDTHS.rank, 54];
  const room = FIRST_SCREEN - sum([...numbers, WIDTHS.gap, WIDTHS.factor, WIDTHS.rank]);
  const skill = widthFor(names, WIDTHS.leastSkill, room - WIDTHS.leastNotes);
  const inputs: Record<(typeof SKILL_HEADERS)[number], number> = {
    Skill: skill,
    Factor: WIDTHS.factor,
    Rank: WIDTHS.rank,
    General: Math.max(helper, 150),
    "Secondary 1": helper,
    "Secondary 2": helper,
    "Tertiary 1": helper,
    "Tertiary 2": helper,
    Supports: widthFor(textsIn(skills, "Supports"), 110),
    Packages: widthFor(textsIn(skills, "Packages"), 130),
    Bonus: 76,
    Speed: 64,
    "Package points": 110,
    Related: 130,
  };
  return [
    Math.min(WIDTHS.mostNotes, room - skill),
    ...numbers,
    WIDTHS.gap,
    ...SKILL_HEADERS.map((header) => inputs[header]),
    20,
  ];
}
