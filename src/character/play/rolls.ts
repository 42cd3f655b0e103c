import { InputError } from "../../input/errors";
import { SAVES } from "../../rules/building/saves";
import { roundedDown, type Term, type Working } from "../../rules/core/working";
import type { HouseRules } from "../../rules/house/house-rules";
import { skillKey } from "../../rules/house/skill-key";
import {
  PERCEPTION_MODES,
  PERCEPTION_STATS,
  type PerceptionMode,
  type PerceptionStat,
  perceptionStatFor,
  withCombatPerception,
} from "../../rules/rolling/perception";
import { type Roll, successLevel, withPiercing } from "../../rules/rolling/success";
import { type ActionRequest, workAction } from "../evaluate/action";
import { circumstancesOf } from "../evaluate/condition";
import type { Evaluated } from "../evaluate/evaluate";
import type { KnownSkill } from "../evaluate/known-skills";
import { perceptionOf, saveOf, skillInStat } from "../evaluate/saves-and-senses";
import { effectOf, findSkill } from "../evaluate/skill-use";
import { ALL_FIGURE_NAMES, type FigureKey, figureKey } from "../model/figure-names";

export interface RollRequest extends Omit<ActionRequest, "skill"> {
  /** A save ("SYS save"), a perception ("PER aware"; "PER" means the same), a skill or a spell. */
  what: string;
  /** For a save or perception: the skill that helps, such as Balance or Combat Perception. */
  helper?: string;
}

export interface WorkedRoll {
  title: string;
  /** With the character's condition. */
  chance: Working;
  /** What adds a level to the roll's own. */
  extraLevel?: "piercing" | "combat perception";
  doubleTime: boolean;
  /** The character's skill that was used, and so may earn an experience roll. */
  skill?: string;
}

const PERCEPTION_ROLLS = new Map<string, { stat: PerceptionStat; mode: PerceptionMode }>(
  PERCEPTION_STATS.flatMap((stat) => [
    [stat, { stat, mode: "aware" }] as const,
    ...PERCEPTION_MODES.map((mode) => [`${stat} ${mode}`, { stat, mode }] as const),
  ]),
);

const saveWithKey = (key: string): (typeof SAVES)[number] | undefined => SAVES.find((save) => `${save} save` === key);

/** The character's skills that the Rules sheet lists as helping this save or perception roll. */
export function helpersFor(evaluated: Evaluated, what: string): string[] {
  const { skills, rules } = evaluated;
  const save = saveWithKey(figureKey(what));
  const stat = PERCEPTION_ROLLS.get(figureKey(what))?.stat;
  function helps(skill: KnownSkill): boolean {
    const listed = rules.skills.findUsable(skill.name);
    if (save) return listed?.save === save;
    if (PERCEPTION_STATS.some((any) => skillInStat(evaluated, any) === skill)) return false;
    return !!listed?.does?.endsWith("perception") && perceptionStatFor(skill.factor.code) === stat;
  }
  return [...skills.values()].filter(helps).map(({ name }) => name);
}

function extraLevelFrom(skill: KnownSkill | undefined, rules: HouseRules): WorkedRoll["extraLevel"] {
  const applies = skill && skill.rank >= 1 && effectOf(skill.name, rules) === "combat perception";
  return applies ? "combat perception" : undefined;
}

/** Any roll that a character can be asked for, with its condition counted once. */
export function workRoll(evaluated: Evaluated, request: RollRequest): WorkedRoll {
  const { character, figures, skills, rules } = evaluated;
  const { what, doubleTime = false } = request;
  const own = (name: string | undefined): string | undefined => skills.get(skillKey(name ?? ""))?.name;
  const save = saveWithKey(figureKey(what));
  const perception = PERCEPTION_ROLLS.get(figureKey(what));
  const key: FigureKey | undefined = save ? `${save} save` : perception && `${perception.stat} ${perception.mode}`;
  if (!key || own(what)) {
    const { name, use, piercing } = workAction(evaluated, { ...request, skill: what });
    const extraLevel = piercing ? "piercing" : extraLevelFrom(use.skill, rules);
    return { title: name, chance: use.chance, extraLevel, doubleTime, skill: own(use.skill.name) };
  }
  if (request.weapon) throw new InputError(`${key} is not made with a weapon.`);

  const helper = request.helper ? findSkill(request.helper, evaluated) : undefined;
  const helped =
    helper &&
    (save
      ? saveOf(evaluated, save, helper)
      : perception && perceptionOf(evaluated, perception.stat, perception.mode, helper));
  const fresh: readonly Term[] = helped
    ? [...helped.terms, ["Adjustment", figures.adjustmentTo(key)]]
    : figures.working(key).terms;
  const { condition, tactical } = circumstancesOf(evaluated, request.situation, request.strain);
  const title = save ? (ALL_FIGURE_NAMES.get(key) ?? key) : key;
  const usual = save ? character.saveSkills?.[save] : perception && skillInStat(evaluated, perception.stat)?.name;
  return {
    title: helper ? `${title}, with ${helper.name}` : title,
    // Tactical situations never alter a save.
    chance: roundedDown([...fresh, ...condition, ...(save ? [] : tactical), ["Modifiers", request.modifiers ?? 0]]),
    extraLevel: perception && extraLevelFrom(helper, rules),
    doubleTime,
    skill: own(helper?.name ?? usual),
  };
}

/** `bare` is the roll's own level, and `level` has the extra one for piercing or Combat Perception. */
export function scoreRoll(
  { chance, extraLevel, doubleTime }: WorkedRoll,
  roll: Omit<Roll, "doubleTime">,
  rules: HouseRules,
): { bare: number; level: number } {
  const bare = successLevel(chance.value, { ...roll, doubleTime }, rules);
  if (!extraLevel) return { bare, level: bare };
  return { bare, level: extraLevel === "piercing" ? withPiercing(bare) : withCombatPerception(bare) };
}
