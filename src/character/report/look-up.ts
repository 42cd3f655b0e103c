import { findWord, labelKey } from "../../input/cells";
import { attempt, InputError, MissingInput } from "../../input/errors";
import { suggestion } from "../../input/names";
import { STAT_NAMES, STATS } from "../../rules/building/stats";
import { skillKey } from "../../rules/house/skill-key";
import { criticalSuccessNumber } from "../../rules/rolling/success";
import { purseOf } from "../evaluate/budget";
import { DERIVED_FIGURES } from "../evaluate/derived-figures";
import type { Evaluated } from "../evaluate/evaluate";
import { heightOf } from "../evaluate/formula-inputs";
import type { KnownSkill } from "../evaluate/known-skills";
import { findSkill, skillUse, workingOf } from "../evaluate/skill-use";
import { ALL_FIGURE_NAMES, figureKey } from "../model/figure-names";
import { explainFigure } from "./explain";

export const SKILL_PARTS = ["chance", "rank", "points", "CSN", "SPD", "INIT", "ACT", "DAM"] as const;
type SkillPart = (typeof SKILL_PARTS)[number];

/** What a sheet shows besides the figures that have a key. */
const OTHER_FIGURES: readonly { names: readonly string[]; of(evaluated: Evaluated): number }[] = [
  ...DERIVED_FIGURES.map(({ key, name, otherNames = [], work }) => ({
    names: [key, name, ...otherNames],
    of: (evaluated: Evaluated): number => work(evaluated).value,
  })),
  { names: ["Purse"], of: purseOf },
  { names: ["HGT", "Height"], of: ({ character }) => heightOf(character) },
];

function partOf(skill: KnownSkill, part: SkillPart, evaluated: Evaluated): number {
  if (part === "rank") return skill.rank;
  if (part === "points") return skill.cost;
  const use = skillUse(evaluated, skill);
  return part === "CSN" ? criticalSuccessNumber(use.chance.value) : workingOf(use, part).value;
}

function figureNamed(name: string, { figures }: Evaluated): string | undefined {
  const stat = STATS.find((code) => [code, STAT_NAMES[code]].some((known) => labelKey(known) === labelKey(name)));
  const key = figureKey(name);
  return stat ?? (ALL_FIGURE_NAMES.has(key) || figures.workings.has(key) ? key : undefined);
}

function unknownName(name: string, { character, skills, figures, rules }: Evaluated): MissingInput {
  const own = [...skills.values()].map((skill) => skill.name);
  const hint =
    suggestion(name, [
      ...own,
      ...STATS,
      ...figures.workings.keys(),
      ...Object.values(STAT_NAMES),
      ...OTHER_FIGURES.flatMap(({ names }) => names),
      ...ALL_FIGURE_NAMES.values(),
    ]) || suggestion(name, rules.skills.names);
  return new MissingInput(`${character.name || "The character"} has no stat, figure, save or skill "${name}".${hint}`);
}

/**
 * A stat, figure, save or skill by name. If a name is shared and the character lacks the skill, a stat ("Strength") or
 * a figure's key ("Sleep") wins, unless a `part` is asked for. A figure's full name ("Endurance") never wins.
 */
export function lookUp(evaluated: Evaluated, name: string, part?: SkillPart): number {
  const figure = figureNamed(name, evaluated);
  const namesFigure = figure !== undefined && (figure in STAT_NAMES || labelKey(figure) === labelKey(name));
  const meansSkill = !namesFigure || part !== undefined || evaluated.skills.has(skillKey(name));
  const skill = attempt(() => findSkill(name, evaluated));
  if (meansSkill && !(skill instanceof InputError)) return partOf(skill, part ?? "chance", evaluated);
  const other = OTHER_FIGURES.find(({ names }) => findWord(name, names));
  if (figure === undefined && !other) throw unknownName(name, evaluated);
  if (part && part !== "chance")
    throw new InputError(`"${name}" is not a skill, so it has no ${part}. Leave part out.`);
  return other ? other.of(evaluated) : explainFigure(figure ?? name, evaluated).working.value;
}
