import { STATS } from "../../rules/building/stats";
import { exact } from "../../rules/core/rounding";
import { SPENDING } from "../evaluate/budget";
import type { Evaluated } from "../evaluate/evaluate";
import { untrained } from "../evaluate/known-skills";
import { skillUse } from "../evaluate/skill-use";
import { ALL_FIGURE_NAMES } from "../model/figure-names";
import { RESULT_HEADERS, resultsOf } from "./report";

/** A number that a change to the character alters. */
export interface Move {
  name: string;
  before: number;
  after: number;
}

export interface SkillMove extends Move {
  skill: string;
  part: (typeof RESULT_HEADERS)[number];
}

export interface Moves {
  /** Stats and figures, in the order of the sheet. */
  figures: Move[];
  /** Such as "Sword rank" and "Sword chance". A skill that one side lacks counts there as untrained. */
  skills: SkillMove[];
}

const moved = ({ before, after }: Move): boolean => exact(after - before) !== 0;

/** The points left already tell what was spent, and CSN, INIT and ACT go with a chance or a SPD. */
const IMPLIED: readonly string[] = [...SPENDING, "CSN", "INIT", "ACT"];

/** "ISL left" is "Skill points left", as on the sheet. */
const labelOf = (key: string): string => (key.startsWith("ISL ") && ALL_FIGURE_NAMES.get(key)) || key;

function figureMoves(was: Evaluated, now: Evaluated): Move[] {
  return [
    ...STATS.map((name) => ({ name, before: was.character.stats[name], after: now.character.stats[name] })),
    ...[...now.figures.workings].flatMap(([name, { value }]) => {
      const before = was.figures.workings.get(name)?.value;
      return before === undefined || IMPLIED.includes(name) ? [] : { name: labelOf(name), before, after: value };
    }),
  ];
}

function skillMoves(was: Evaluated, now: Evaluated): SkillMove[] {
  return [...new Map([...was.skills, ...now.skills])].flatMap(([key, { name, factor }]) => {
    const resultsIn = (evaluated: Evaluated): number[] =>
      resultsOf(skillUse(evaluated, evaluated.skills.get(key) ?? untrained({ name }, factor)));
    const before = resultsIn(was);
    const after = resultsIn(now);
    return RESULT_HEADERS.flatMap((header, index) => {
      const word = header === "Rank" || header === "Chance" ? header.toLowerCase() : header;
      return IMPLIED.includes(header)
        ? []
        : { name: `${name} ${word}`, skill: name, part: header, before: before[index] ?? 0, after: after[index] ?? 0 };
    });
  });
}

export function changedFigures(was: Evaluated, now: Evaluated): Moves {
  return { figures: figureMoves(was, now).filter(moved), skills: skillMoves(was, now).filter(moved) };
}
