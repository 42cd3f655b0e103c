import type { Item } from "../character/character";
import { armourOf, damageBonusWith, withWeaponFigures } from "../character/equipment";
import type { Evaluated } from "../character/evaluate";
import { APPLICABLE_SKILLS } from "../character/figures";
import { factorOf } from "../character/known-skills";
import { findSkill, isKata, isQuickdraw, type SkillUse, skillUse } from "../character/skill-use";
import { InputError } from "../input/errors";
import { findByName, sameName } from "../input/names";
import { type Dice, readDice } from "../rules/dice";
import { usableEndurance } from "../rules/endurance";
import { KATA_ACTIVATION_COUNTS, quickSkillPoints } from "../rules/kata";
import { type Save, SAVES } from "../rules/saves";
import { skillKey } from "../rules/skill-list";
import type { Weapon } from "../rules/tables";

export const ACTION_KINDS = ["strike", "mental strike", "parry", "active defence", "kata", "skill"] as const;
export type ActionKind = (typeof ACTION_KINDS)[number];

export interface Action {
  name: string;
  kind: ActionKind;
  rank: number;
  chance: number;
  spd: number;
  wsd: number;
  endCost: number;
  initBonus?: number;
  actBonus?: number;
  damage?: Dice;
  /** WDB and DAM. */
  damageBonus?: number;
  piercing?: boolean;
  /** A bow or a gun, whose damage cannot be traded for ACT. */
  storedEnergy?: boolean;
  inches?: number;
  /** The skill's row already names a kata, so an active one adds nothing more. */
  hasKata?: boolean;
}

export interface Losses {
  wounds: number;
  powWounds: number;
  endSpent: number;
  menSpent: number;
}

/** What a fight needs to know of a character. It is copied into the log, so later edits leave the fight alone. */
export interface Fighter extends Losses {
  name: string;
  htk: number;
  pow: number;
  end: number;
  men: number;
  def: number;
  mdf: number;
  pab: number;
  mab: number;
  armour: number;
  quickdraw: number;
  saves: Partial<Record<Save, number>>;
  /** The first is the main attack. */
  actions: Action[];
}

export const isAttack = ({ kind }: Action): boolean => kind === "strike" || kind === "mental strike";
export const isGuard = ({ kind }: Action): boolean => kind === "parry" || kind === "active defence";

/** A roll with this weapon takes THB. */
export const takesToHitBonus = ({ type }: Item): boolean => type !== "mental";

function kindOf(skillName: string, weapon: Item | undefined): ActionKind {
  if (/\b(parry|block)\b/i.test(skillName)) return "parry";
  if (weapon?.damage) return weapon.type === "mental" ? "mental strike" : "strike";
  if (skillKey(skillName) === skillKey(APPLICABLE_SKILLS.DEF)) return "active defence";
  return isKata(skillName) ? "kata" : "skill";
}

export function actionOf(use: SkillUse, { figures, rules }: Evaluated, weapon?: Item, inches?: number): Action {
  const { name, rank } = use.skill;
  const kind = kindOf(name, weapon);
  const fixedWsd: Partial<Record<ActionKind, number>> = {
    parry: rules.parryWsd,
    "active defence": rules.parryWsd,
    kata: KATA_ACTIVATION_COUNTS,
  };
  const action: Action = {
    name: weapon && !sameName(weapon.name, name) ? `${name} (${weapon.name})` : name,
    kind,
    rank,
    chance: use.chance.value + (weapon?.diffMod ?? 0) + (weapon && takesToHitBonus(weapon) ? figures.value("THB") : 0),
    spd: use.spd.value,
    wsd: fixedWsd[kind] ?? weapon?.wsd ?? rules.standardWsd,
    endCost: rules.actionEnd,
    initBonus: use.bonuses.initiative || undefined,
    actBonus: use.bonuses.action || undefined,
    damageBonus: use.dam.value,
    hasKata: use.ranks.supports.some(([support]) => isKata(support)) || undefined,
  };
  if (!weapon?.damage || !isAttack(action)) return action;
  return {
    ...action,
    damage: readDice(weapon.damage, `The damage of "${weapon.name}"`),
    damageBonus: use.dam.value + damageBonusWith(weapon, figures.value("WDB")),
    piercing: weapon.type === "piercing",
    storedEnergy: weapon.type === "missile" || weapon.type === "mental",
    inches,
  };
}

function actionsOf(evaluated: Evaluated, weapons: readonly Weapon[]): Action[] {
  const { character, skills, rules } = evaluated;
  const equipment = character.equipment ?? [];
  function armed(skillName: string, weaponName: string): Action {
    const weapon = withWeaponFigures(findByName(equipment, weaponName) ?? { name: weaponName }, weapons);
    const use = skillUse(evaluated, findSkill(skillName, evaluated));
    return actionOf(use, evaluated, weapon, 12 * (findByName(weapons, weaponName)?.length ?? 0));
  }
  const hasSkill = (name: string): boolean =>
    skills.has(skillKey(name)) || !(factorOf({ name }, rules) instanceof InputError);
  const carded = (character.actions ?? []).flatMap(({ skill, weapon }) =>
    skill && weapon && hasSkill(skill) ? armed(skill, weapon) : [],
  );
  const byOwnName = [...equipment, ...weapons]
    .filter((item) => item.damage && (skills.get(skillKey(item.name))?.rank ?? 0) > 0)
    .map(({ name }) => armed(name, name))
    .sort((first, second) => second.chance - first.chance);
  const defense = skills.get(skillKey(APPLICABLE_SKILLS.DEF)) ?? findSkill(APPLICABLE_SKILLS.DEF, evaluated);
  const plain = [defense, ...[...skills.values()].filter(({ rank }) => rank > 0)].map((skill) =>
    actionOf(skillUse(evaluated, skill), evaluated),
  );

  const all = [...carded.filter(isAttack), ...byOwnName, armed("Fist", "Fist"), ...carded, ...plain];
  return [...new Map(all.toReversed().map((action) => [action.name, action])).values()].sort(
    (first, second) => all.indexOf(first) - all.indexOf(second),
  );
}

export function fighterWith(evaluated: Evaluated, actions: Action[]): Fighter {
  const { character, figures, skills } = evaluated;
  const { wounds = 0, powWounds = 0, endSpent = 0, menSpent = 0, ext = 0, mext = 0, metaExt = 0 } = character;
  return {
    name: character.name,
    htk: figures.value("HTK"),
    pow: figures.value("POW"),
    end: usableEndurance(figures.value("END"), ext, metaExt),
    men: usableEndurance(figures.value("MEN"), mext, metaExt),
    def: figures.value("DEF"),
    mdf: figures.value("MDF"),
    pab: figures.value("PAB"),
    mab: figures.value("MAB"),
    armour: armourOf(character),
    quickdraw: Math.max(
      0,
      ...[...skills.values()].filter(({ name }) => isQuickdraw(name)).map(({ rank }) => quickSkillPoints(rank)),
    ),
    saves: Object.fromEntries(SAVES.map((save) => [save, figures.value(`${save} save`)])),
    wounds,
    powWounds,
    endSpent,
    menSpent,
    actions,
  };
}

export function fighterOf(evaluated: Evaluated, weapons: readonly Weapon[]): Fighter {
  return fighterWith(evaluated, actionsOf(evaluated, weapons));
}
