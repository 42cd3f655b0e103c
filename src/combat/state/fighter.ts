import { type ActionKind, type WorkedAction } from "../../character/evaluate/action";
import { armourOf } from "../../character/evaluate/equipment";
import type { Evaluated } from "../../character/evaluate/evaluate";
import { effectOf, givesExtraLevel } from "../../character/evaluate/skill-use";
import { repertoireOf } from "../../character/evaluate/usual-actions";
import { type Foe, foeSave } from "../../character/play/foe";
import { InputError } from "../../input/errors";
import { counted } from "../../input/wording";
import { presetLimit } from "../../rules/action/action-time";
import { quickSkillPoints } from "../../rules/action/kata";
import { ORDINARY } from "../../rules/building/ordinary-person";
import { type Save, SAVES } from "../../rules/building/stats";
import type { Dice } from "../../rules/core/dice";
import { FRESH } from "../../rules/health/condition";
import type { HouseRules } from "../../rules/house/house-rules";
import { supportBonus } from "../../rules/rolling/chance";

/** An action's figures when fresh. The fight adds wounds, fatigue and situations roll by roll. */
export interface Action {
  name: string;
  /** The skill rolled, where that is not the action's name. */
  skill?: string;
  kind: ActionKind;
  rank: number;
  chance: number;
  spd: number;
  wsd: number;
  endCost: number;
  menCost?: number;
  menPerDamage?: number;
  spell?: boolean;
  initBonus?: number;
  actBonus?: number;
  damage?: Dice;
  /** WDB and DAM. */
  damageBonus?: number;
  piercing?: boolean;
  /** A bow or a gun, whose damage cannot be traded for ACT. */
  storedEnergy?: boolean;
  /** Shot or thrown, so that range and movement bear on it. */
  missile?: boolean;
  inches?: number;
  /** A roll of Combat Perception, which gains a level. */
  combatPerception?: boolean;
  /** A critical miss is looked up in the information table. */
  information?: boolean;
  /** A success activates the support skill that is rolled. */
  activates?: boolean;
  /** What each support adds to the chance once it has been activated. */
  onceActive?: { skill: string; chance: number }[];
  /** Only in the first release's logs: the chance includes a kata already, so an active one adds nothing more. */
  hasKata?: boolean;
}

export interface Losses {
  wounds: number;
  powWounds: number;
  endSpent: number;
  menSpent: number;
}

export const TARGET_CHOICES = ["anyone", "attacker", "weakest"] as const;

/** What a combatant does when nobody plays them, in the tracker and in the simulator. */
export interface Orders {
  /** The name of an attack. It defaults to the main one. */
  action?: string;
  /** A way to choose, or the id of one combatant. */
  target: (typeof TARGET_CHOICES)[number] | number;
  /** It has no effect without a parrying skill. */
  parry: boolean;
}

export const STANDARD_ORDERS: Orders = { target: "anyone", parry: true };

/** What a fight needs to know of a character or foe. It is copied into the log, so later edits leave the fight alone. */
export interface Fighter extends Losses {
  name: string;
  htk: number;
  pow: number;
  end: number;
  men: number;
  ext?: number;
  mext?: number;
  metaExt?: number;
  int?: number;
  def: number;
  mdf: number;
  pab: number;
  mab: number;
  armour: number;
  quickdraw: number;
  saves: Partial<Record<Save, number>>;
  /** True if, by a house rule, wounds alone never put them down. */
  fightsOn?: boolean;
  /** The first is the main attack. */
  actions: Action[];
  /** The orders, pre-sets and range that they enter the fight with. */
  orders?: Orders;
  presets?: string[];
  range?: string;
}

export const isGuard = ({ kind }: Action): boolean => kind === "parry" || kind === "active defence";
export const presetsAllowed = ({ int = ORDINARY.INT }: Fighter): number => presetLimit(int);

export function checkPresetCount(fighter: Fighter, presets: readonly string[]): void {
  if (presets.length > presetsAllowed(fighter))
    throw new InputError(`${fighter.name} can hold ${counted(presetsAllowed(fighter), "pre-set")}, half of INT.`);
}

/** The first release wrote the skill only as part of the name, as in "Parry (Sword)". */
export const skillOf = ({ skill, name }: Action): string => skill ?? name.replace(/ \(.*\)$/, "");

export function bestParry({ actions }: Fighter): Action | undefined {
  let best: Action | undefined;
  for (const action of actions)
    if (action.kind === "parry" && action.chance > (best?.chance ?? -Infinity)) best = action;
  return best;
}

type Cost = Pick<Action, "endCost" | "menCost" | "menPerDamage">;

/** For an attack that is given only as figures. */
export function standardCost(mental: boolean, rules: HouseRules): Cost {
  if (!mental) return { endCost: rules.actionEnd };
  return { endCost: 0, menCost: rules.mentalStrikeMen, menPerDamage: rules.menPerDamage };
}

export function actionOf({
  name,
  kind,
  use,
  implement,
  wsd,
  damage,
  piercing,
  storedEnergy,
  cost,
}: WorkedAction): Action {
  const paid: Cost =
    cost.pool === "END" ? { endCost: cost.base } : { endCost: 0, menCost: cost.base, menPerDamage: cost.perDamage };
  const action: Action = {
    name,
    kind,
    rank: use.skill.rank,
    chance: use.chance.value,
    spd: use.spd.value,
    wsd: wsd.value,
    ...paid,
    initBonus: use.bonuses.initiative || undefined,
    actBonus: use.bonuses.action || undefined,
    damage: damage?.dice,
    damageBonus: damage?.bonus.value ?? use.dam.value,
    spell: implement?.spell ? true : undefined,
    piercing: piercing || undefined,
    storedEnergy: storedEnergy || undefined,
    missile: (damage && (implement?.use === "missile" || implement?.use === "thrown")) || undefined,
    inches: implement?.inches || undefined,
  };
  return skillOf(action) === use.skill.name ? action : { ...action, skill: use.skill.name };
}

/**
 * Adds what only a full fight needs: the supports that can be activated, and the flags for rolls that are not attacks.
 */
function trackedAction(worked: WorkedAction, rules: HouseRules): Action {
  const { skill, inactive } = worked.use;
  const isSwitch = (name: string): boolean => effectOf(name, rules) === "activated support";
  const onceActive = inactive.flatMap(([name, rank]) =>
    isSwitch(name) ? { skill: name, chance: supportBonus(rank) } : [],
  );
  return {
    ...actionOf(worked),
    combatPerception: givesExtraLevel(skill, rules) || undefined,
    information: worked.missTable === "information" || undefined,
    activates: isSwitch(skill.name) || undefined,
    onceActive: onceActive.length > 0 ? onceActive : undefined,
  };
}

export function fighterWith({ character, figures, skills, rules }: Evaluated, actions: Action[]): Fighter {
  const { wounds = 0, powWounds = 0, endSpent = 0, menSpent = 0, ext, mext, metaExt } = character;
  const quickdraws = [...skills.values()].filter(({ name }) => effectOf(name, rules) === "quickdraw");
  return {
    name: character.name,
    htk: figures.value("HTK"),
    pow: figures.value("POW"),
    end: figures.value("END"),
    men: figures.value("MEN"),
    ext,
    mext,
    metaExt,
    int: character.stats.INT,
    def: figures.value("DEF"),
    mdf: figures.value("MDF"),
    pab: figures.value("PAB"),
    mab: figures.value("MAB"),
    armour: armourOf(character, rules),
    quickdraw: Math.max(0, ...quickdraws.map(({ rank }) => quickSkillPoints(rank))),
    saves: Object.fromEntries(SAVES.map((save) => [save, figures.value(`${save} save`)])),
    fightsOn: rules.downAtHtk === "no" || undefined,
    wounds,
    powWounds,
    endSpent,
    menSpent,
    actions,
  };
}

/** Working out the actions is slow, so a caller that needs only some can pass `actionsOf`. */
export function fighterOf(evaluated: Evaluated, actionsOf: typeof repertoireOf = repertoireOf): Fighter {
  const actions = actionsOf(evaluated, FRESH).map((worked) => trackedAction(worked, evaluated.rules));
  return fighterWith(evaluated, actions);
}

export function foeFighter(foe: Foe, rules: HouseRules): Fighter {
  const { name, htk, pow, end, men, def, mdf } = foe;
  const actions = foe.attacks.map(({ type, piercing, ...figures }): Action => ({
    ...figures,
    ...standardCost(type === "mental", rules),
    kind: type === "mental" ? "mental strike" : "strike",
    rank: 0,
    piercing: piercing || type === "piercing" || undefined,
    storedEnergy: type === "missile" || type === "mental" || undefined,
    missile: type === "missile" || type === "thrown" || undefined,
  }));
  return {
    ...{ name, htk, pow, end, men, def, mdf },
    ...{ pab: 0, mab: 0, armour: foe.absorption, quickdraw: 0 },
    ...{ wounds: 0, powWounds: 0, endSpent: 0, menSpent: 0 },
    saves: Object.fromEntries(SAVES.map((save) => [save, foeSave(foe, save)])),
    fightsOn: rules.downAtHtk === "no" || undefined,
    actions,
  };
}
