import { InputError } from "../../input/errors";
import { sameName, suggestion } from "../../input/names";
import { listed } from "../../input/wording";
import { KATA_ACTIVATION_COUNTS } from "../../rules/action/kata";
import { encumbranceModifier } from "../../rules/building/load";
import { damageBonusShare } from "../../rules/building/secondary-stats";
import { type Dice, diceText, readDice } from "../../rules/core/dice";
import { added, extended, settledAt, type Term, type Working } from "../../rules/core/working";
import { speedLostTo, type Strain } from "../../rules/health/condition";
import { enduranceCost } from "../../rules/health/endurance";
import type { HouseRules } from "../../rules/house/house-rules";
import { skillKey } from "../../rules/house/skill-key";
import type { RangeBand } from "../../rules/house/tables";
import { SUPPORT_ACTIVATION_COUNTS } from "../../rules/rolling/chance";
import type { MissTable } from "../../rules/rolling/critical-miss";
import type { ActionCard, Item } from "../model/character";
import { circumstancesOf } from "./condition";
import { type Implement, implementFor, itemNamed, loadCarried } from "./equipment";
import type { Evaluated } from "./evaluated";
import type { KnownSkill } from "./known-skills";
import { effectOf, findSkill, noSuchSkill, type SkillUse, skillUse } from "./skill-use";

export const ACTION_KINDS = ["strike", "mental strike", "parry", "active defence", "kata", "skill"] as const;
export type ActionKind = (typeof ACTION_KINDS)[number];

/** An action card is one of these. A spell needs no skill beside it. */
export interface ActionRequest extends Omit<ActionCard, "weapon"> {
  weapon?: string | Item;
  /** A band of the Ranges table. */
  range?: string;
  /** Defaults to the wounds and fatigue on the sheet. A fight passes FRESH, and adds its own as they change. */
  strain?: Strain;
  /** Naming a support in `supports` says that it has been activated. A fight sets this, and rolls for that itself. */
  beforeActivation?: boolean;
}

/** An action's final figures. Cards, explanations, the roster, the roller and fights all use this one result. */
export interface WorkedAction {
  /** "Sword", "Parry (Sword)", or "Sword with S:Lunge". */
  name: string;
  kind: ActionKind;
  /** Its chance, SPD, INIT and ACT are the action's, with every modifier. */
  use: SkillUse;
  implement?: Implement;
  /** The parts of the chance that the skill's own row lacks. `other` is the situation, range, load and typed figures. */
  modifiers: { difficulty: number; thb: number; condition: Working; other: Working };
  /** What comes off SPD. */
  speedPenalty: number;
  wsd: Working;
  /** For an attack. `bonus` is WDB, DAM and range; `text` is dice and bonus together, such as "2d6+13.5". */
  damage?: { dice: Dice; bonus: Working; text: string };
  piercing: boolean;
  /** Where a critical miss is looked up. The book has no table for most skills. */
  missTable?: MissTable;
  /** A bow, gun or spell, whose damage cannot be traded for ACT. */
  storedEnergy: boolean;
  doubleTime: boolean;
  /** `base` is before the rank's discount and any success levels; `working` has the discount. */
  cost: { pool: "END" | "MEN"; base: number; perDamage: number; working: Working };
}

export const isAttack = ({ kind }: { kind: ActionKind }): boolean => kind === "strike" || kind === "mental strike";

function partsOf(evaluated: Evaluated, request: ActionRequest): { skill: KnownSkill; implement?: Implement } {
  const { skills, rules } = evaluated;
  const named = request.skill ?? "";
  const given = request.weapon || (rules.spells.has(named) ? named : undefined);
  const item = typeof given === "string" ? itemNamed(evaluated, given) : given;
  const implement = item && implementFor(item, rules);
  const spellSkill = implement?.spell?.skill;
  const namesTheSpell = spellSkill && sameName(named, implement.name) && !skills.has(skillKey(named));
  const name = namesTheSpell ? spellSkill : named || spellSkill || implement?.name;
  if (!name) throw new InputError("An action needs a skill, a weapon or a spell.");
  return { skill: findSkill(name, evaluated), implement };
}

function kindOf(skill: KnownSkill, implement: Implement | undefined, rules: HouseRules): ActionKind {
  const effect = effectOf(skill.name, rules);
  if (effect === "parry" || effect === "active defence" || effect === "kata") return effect;
  if (!implement?.damage) return "skill";
  return implement.use === "mental" ? "mental strike" : "strike";
}

/** The counts that a kind of action takes. A weapon's or spell's own WSD does not apply to a guard or a kata. */
export function usualWsd(kind: ActionKind, rules: HouseRules, implement?: Implement): Term {
  if (kind === "parry" || kind === "active defence") return ["A parry or defence (house rule)", rules.parryWsd];
  if (kind === "kata") return ["Activating a kata", KATA_ACTIVATION_COUNTS];
  return implement?.wsd ? [implement.name, implement.wsd] : ["An unlisted action (house rule)", rules.standardWsd];
}

/** A card's or a roll's own supports. An empty cell follows the skill's row, so "none" asks for no support. */
function supportsNamed(names: readonly string[], evaluated: Evaluated): string[] {
  return names.flatMap((name) => {
    const support = evaluated.skills.get(skillKey(name));
    if (support || /^(none|-)$/i.test(name)) return support?.name ?? [];
    throw new InputError(noSuchSkill(name, evaluated));
  });
}

function missTableFor(
  kind: ActionKind,
  skill: KnownSkill,
  implement: Implement | undefined,
  rules: HouseRules,
): MissTable | undefined {
  if (implement?.spell || kind === "mental strike") return "spell";
  if (kind === "strike" || (kind === "skill" && rules.weapons.has(skill.name))) return "combat";
  const seeksInformation = skill.factor.code === "INF" || effectOf(skill.name, rules)?.endsWith("perception");
  return kind === "skill" && seeksInformation ? "information" : undefined;
}

function costOf({ rank }: KnownSkill, implement: Implement | undefined, rules: HouseRules): WorkedAction["cost"] {
  function costing(pool: "END" | "MEN", label: string, base: number, perDamage: number): WorkedAction["cost"] {
    const working = settledAt(added([[label, base]]), `Rank ${rank}`, enduranceCost(base, { rank }, rules));
    return { pool, base, perDamage, working };
  }
  const spell = implement?.spell;
  if (spell) return costing("MEN", spell.name, spell.menCost, spell.menPerDamage);
  if (implement?.use === "mental") return costing("MEN", "A mental strike", rules.mentalStrikeMen, rules.menPerDamage);
  return costing("END", "An action (house rule)", rules.actionEnd, 0);
}

function bandNamed(name: string, { ranges }: HouseRules): RangeBand {
  const band = ranges.find(name);
  if (band) return band;
  throw new InputError(`There is no range "${name}" on the Rules sheet.${suggestion(name, ranges.names)}`);
}

function damageOf(use: SkillUse, implement: Implement, wdb: number, band?: RangeBand): WorkedAction["damage"] {
  const dice = readDice(implement.damage, `The damage of "${implement.name}"`);
  const bonus = extended(use.dam, [
    ["WDB", implement.spell ? 0 : wdb * damageBonusShare(implement.use, implement.pounds)],
    ["Range", band?.damage ?? 0],
  ]);
  return { dice, bonus, text: diceText({ ...dice, bonus: dice.bonus + bonus.value }) };
}

export function workAction(evaluated: Evaluated, request: ActionRequest): WorkedAction {
  const { figures, rules } = evaluated;
  const { skill, implement } = partsOf(evaluated, request);
  const { situation, doubleTime = false } = request;
  const band = request.range ? bandNamed(request.range, rules) : undefined;
  const { condition, tactical } = circumstancesOf(evaluated, situation, request.strain);
  const isLaden = rules.encumbrancePenalty > 0 && skill.factor.physicalShare === 1;
  const other: Term[] = [
    ...tactical,
    ["Range", band?.chance ?? 0],
    ["Encumbrance", isLaden ? encumbranceModifier(loadCarried(evaluated).level, rules) : 0],
    ["Modifiers", request.modifiers ?? 0],
    ["Target's DEF", -(request.targetDef ?? 0)],
  ];
  const difficulty = implement?.diffMod ?? 0;
  const isMuscle = implement !== undefined && !implement.spell && implement.use !== "mental";
  const thb = isMuscle ? figures.value("THB") : 0;
  const speedPenalty = request.speedPenalty || speedLostTo(situation ?? "");
  const supports = request.supports && supportsNamed(request.supports, evaluated);
  const row = supports ? { ...skill.entry, supports, activated: !request.beforeActivation } : skill.entry;
  const use = skillUse(evaluated, skill, row, {
    chance: [[`${implement?.name ?? "No"} difficulty`, difficulty], ["THB", thb], ...condition, ...other],
    speed: [["SPD penalty", -speedPenalty]],
  });
  const kind = kindOf(skill, implement, rules);
  const isActivation = effectOf(skill.name, rules) === "activated support";
  const wsd: Term = isActivation
    ? ["Activating a support", SUPPORT_ACTIVATION_COUNTS]
    : usualWsd(kind, rules, implement);
  const name = implement && !sameName(implement.name, skill.name) ? `${skill.name} (${implement.name})` : skill.name;
  const weapon = isAttack({ kind }) ? implement : undefined;
  return {
    name: supports ? `${name} with ${listed(supports) || "no support"}` : name,
    kind,
    use,
    implement,
    modifiers: { difficulty, thb, condition: added(condition), other: added(other) },
    speedPenalty,
    wsd: added([wsd, ["Double time", doubleTime ? wsd[1] : 0]]),
    damage: weapon && damageOf(use, weapon, figures.value("WDB"), band),
    piercing: weapon?.piercing ?? false,
    missTable: missTableFor(kind, skill, implement, rules),
    storedEnergy: weapon !== undefined && (!isMuscle || weapon.use === "missile"),
    doubleTime,
    cost: costOf(skill, implement, rules),
  };
}
