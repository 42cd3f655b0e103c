import { InputError } from "../../input/errors";
import { plain } from "../../input/wording";
import { SAVES } from "../../rules/building/stats";
import { extended, roundedDown, type Working } from "../../rules/core/working";
import { quartersWounded, type Strain } from "../../rules/health/condition";
import { EXERTION_LEVELS, shockResult } from "../../rules/health/wounds";
import type { HouseRules } from "../../rules/house/house-rules";
import { skillKey } from "../../rules/house/skill-key";
import { effectMultiplier } from "../../rules/rolling/effect";
import type { Saver } from "../../rules/rolling/outcome";
import {
  PERCEPTION_MODES,
  PERCEPTION_STATS,
  type PerceptionMode,
  type PerceptionStat,
  perceptionStatFor,
} from "../../rules/rolling/perception";
import { isAttack, workAction } from "../evaluate/action";
import { circumstancesOf, strainOf } from "../evaluate/condition";
import type { Evaluated } from "../evaluate/evaluate";
import type { KnownSkill } from "../evaluate/known-skills";
import { perceptionOf, saveOf, skillInStat } from "../evaluate/saves-and-senses";
import { effectOf, findSkill, givesExtraLevel } from "../evaluate/skill-use";
import { usualWeapon } from "../evaluate/usual-actions";
import { ALL_FIGURE_NAMES, type FigureKey, figureKey } from "../model/figure-names";
import type { Opponent, RollRequest, WorkedRoll } from "./roll-types";

// The three kinds of roll that all others are made from: a skill, a save and a perception.

export const PERCEPTION_ROLLS = new Map<string, { stat: PerceptionStat; mode: PerceptionMode }>(
  PERCEPTION_STATS.flatMap((stat) => [
    [stat, { stat, mode: "aware" }] as const,
    ...PERCEPTION_MODES.map((mode) => [`${stat} ${mode}`, { stat, mode }] as const),
  ]),
);

const saveWithKey = (key: string): (typeof SAVES)[number] | undefined => SAVES.find((save) => `${save} save` === key);

/** The character's skills that the skill list marks as helping this save or perception roll. */
export function figureHelpers(evaluated: Evaluated, what: string): string[] {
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

/** The character's condition, as if wounded by at least `quarters`. */
export function strainAsIf(evaluated: Evaluated, quarters: number, strain: Strain = strainOf(evaluated)): Strain {
  return { ...strain, wounded: Math.max(strain.wounded, quarters) };
}

function saverOf(evaluated: Evaluated, { situation, strain }: RollRequest): Saver {
  return {
    quartersWounded: strainAsIf(evaluated, 0, strain).wounded,
    saveTerms: (save, quarters) => [
      [`${save} save`, evaluated.figures.value(`${save} save`)],
      ...circumstancesOf(evaluated, situation, strainAsIf(evaluated, quarters, strain)).condition,
    ],
  };
}

function skillRoll(evaluated: Evaluated, request: RollRequest, opponent?: Opponent): WorkedRoll {
  const { what, armed } = request;
  const weapon = request.weapon ?? (armed ? usualWeapon(evaluated, what) : undefined);
  const action = workAction(evaluated, { ...request, skill: what, weapon });
  const { name, kind, use, damage, piercing, missTable, doubleTime } = action;
  const isPassive =
    kind === "parry" || kind === "active defence" || effectOf(use.skill.name, evaluated.rules)?.endsWith("perception");
  const defence = isAttack(action) && opponent?.defence[kind === "strike" ? "physical" : "mental"];
  return {
    title: name,
    chance: defence ? extended(use.chance, defence) : use.chance,
    role: isAttack(action) ? "attack" : isPassive ? "passive" : "active",
    extraLevel: piercing ? "piercing" : givesExtraLevel(use.skill, evaluated.rules) ? "combat perception" : undefined,
    doubleTime,
    skill: use.skill.name,
    mishap: missTable && { table: missTable, saver: saverOf(evaluated, request) },
    meaning: (level) =>
      damage && level >= 1 ? `Damage: (${damage.text}) × ${plain(effectMultiplier(level))}, less absorption.` : "",
  };
}

function shockOf(
  evaluated: Evaluated,
  { shockTo, exertion = "light", strain }: RollRequest,
): Pick<WorkedRoll, "shockLevels" | "meaning"> {
  const { character, figures, rules } = evaluated;
  const losses = shockTo === "HTK" ? { wounds: character.wounds } : { powWounds: character.powWounds };
  const quarters = shockTo
    ? quartersWounded(losses, { htk: figures.value("HTK"), pow: figures.value("POW") }, rules)
    : strainAsIf(evaluated, 0, strain).wounded;
  return {
    shockLevels: [
      ["wounds", -quarters],
      [exertion === "resting" ? "resting" : "exertion", EXERTION_LEVELS[exertion]],
    ],
    meaning: (level) => shockText(level, rules),
  };
}

function shockText(level: number, rules: HouseRules): string {
  const state = shockResult(level, rules);
  return state === "alert" ? "No shock." : `The shock leaves them ${state}.`;
}

/** A skill, save or perception, with the character's condition counted once. `scale` alters the chance when fresh. */
export function basicRoll(
  evaluated: Evaluated,
  request: RollRequest,
  opponent?: Opponent,
  scale: (fresh: Working) => Working = (fresh) => fresh,
): WorkedRoll {
  const { character, figures, skills, rules } = evaluated;
  const { what, doubleTime = false } = request;
  const own = (name: string | undefined): string | undefined => skills.get(skillKey(name ?? ""))?.name;
  const save = saveWithKey(figureKey(what));
  const perception = PERCEPTION_ROLLS.get(figureKey(what));
  const key: FigureKey | undefined = save ? `${save} save` : perception && `${perception.stat} ${perception.mode}`;
  if (!key || own(what)) return skillRoll(evaluated, request, opponent);
  if (request.weapon) throw new InputError(`${key} is not made with a weapon.`);

  const helper = request.helper ? findSkill(request.helper, evaluated) : undefined;
  const helped =
    helper &&
    (save
      ? saveOf(evaluated, save, helper)
      : perception && perceptionOf(evaluated, perception.stat, perception.mode, helper));
  const fresh = scale(helped ? extended(helped, [["Adjustment", figures.adjustmentTo(key)]]) : figures.working(key));
  const { condition, tactical } = circumstancesOf(evaluated, request.situation, request.strain);
  const title = save ? (ALL_FIGURE_NAMES.get(key) ?? key) : key;
  const usual = save ? character.saveSkills?.[save] : perception && skillInStat(evaluated, perception.stat)?.name;
  return {
    title: helper ? `${title}, with ${helper.name}` : title,
    // Tactical situations never alter a save.
    chance: roundedDown([
      ...fresh.terms,
      ...condition,
      ...(save ? [] : tactical),
      ["Modifiers", request.modifiers ?? 0],
    ]),
    role: "passive",
    extraLevel: perception && helper && givesExtraLevel(helper, rules) ? "combat perception" : undefined,
    doubleTime,
    skill: helper?.name ?? own(usual),
    mishap: perception && { table: "information", saver: saverOf(evaluated, request) },
    ...(save === "SYS" && shockOf(evaluated, request)),
  };
}
