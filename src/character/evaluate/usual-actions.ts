import { attempt, InputError } from "../../input/errors";
import { findByName } from "../../input/names";
import { APPLICABLE_SKILLS } from "../../rules/building/secondary-stats";
import { averageOf } from "../../rules/core/dice";
import { sum } from "../../rules/core/rounding";
import type { Strain } from "../../rules/health/condition";
import { skillKey } from "../../rules/house/skill-key";
import { rollOdds } from "../../rules/rolling/odds";
import { withPiercing } from "../../rules/rolling/success";
import type { Character } from "../model/character";
import { type ActionRequest, isAttack, workAction, type WorkedAction } from "./action";
import { isAtHand } from "./equipment";
import type { Evaluated } from "./evaluated";

const BARE_HANDS = { skill: "Fist", weapon: "Fist" };

/** Without the situation, modifiers and dice that are typed on a card for one roll. */
const cardRequests = ({ actions = [] }: Character): ActionRequest[] =>
  actions.map(({ skill, weapon, supports }) => ({ skill, weapon, supports }));

/** What each trained skill can attack with or cast, by the gear's names and the Rules sheet's tables. */
function armedRequests({ character, skills, rules }: Evaluated): ActionRequest[] {
  const equipment = character.equipment ?? [];
  return [...skills.values()]
    .filter(({ rank }) => rank > 0)
    .flatMap(({ name }) => {
      const hasNamesake = rules.weapons.has(name) || findByName(equipment, name)?.damage;
      const weapon = hasNamesake ? name : rules.skills.findUsable(name)?.weapon;
      const spells = rules.spells.rows.filter((spell) => skillKey(spell.skill ?? spell.name) === skillKey(name));
      return [...(weapon ? [weapon] : []), ...spells.map((spell) => spell.name)].map((used) => ({
        skill: name,
        weapon: used,
      }));
    });
}

/** Damage to be expected of one blow when fresh and against no defence, to put attacks in order. */
function worthOf({ use, modifiers, damage, piercing }: WorkedAction, { rules }: Evaluated): number {
  if (!damage) return 0;
  const levels = sum(
    rollOdds(use.chance.value - modifiers.condition.value, rules).map(
      ([level, odds]) => odds * Math.max(0, piercing ? withPiercing(level) : level),
    ),
  );
  return levels * Math.max(1, averageOf(damage.dice) + damage.bonus.value);
}

function workable(evaluated: Evaluated, requests: readonly ActionRequest[], strain?: Strain): WorkedAction[] {
  return requests.flatMap((request) => {
    const action = attempt(() => workAction(evaluated, { ...request, strain, beforeActivation: true }));
    return action instanceof InputError ? [] : action;
  });
}

function distinct(actions: readonly WorkedAction[]): WorkedAction[] {
  const byName = new Map<string, WorkedAction>();
  for (const action of actions) if (!byName.has(action.name)) byName.set(action.name, action);
  return [...byName.values()];
}

/** Cards in their order; then the rest, best first; then bare hands. */
function armedActions(evaluated: Evaluated, strain?: Strain): WorkedAction[] {
  const { character } = evaluated;
  const others = workable(evaluated, armedRequests(evaluated), strain)
    .map((action) => ({ action, worth: worthOf(action, evaluated) }))
    .sort((first, second) => second.worth - first.worth)
    .map(({ action }) => action);
  const bareHands = workable(evaluated, [BARE_HANDS], strain);
  const carded = workable(evaluated, cardRequests(character), strain).filter(({ implement }) => implement);
  return distinct(
    [...carded, ...others, ...bareHands].filter(({ implement }) => isAtHand(character, implement?.name ?? "")),
  );
}

/** The first is the main attack. A card that cannot be worked out is passed over; `problemsOf` reports it. */
export function attacksOf(evaluated: Evaluated, strain?: Strain): WorkedAction[] {
  return armedActions(evaluated, strain).filter(isAttack);
}

/** The weapon or spell that the character normally uses with this skill, if any. */
export function usualWeapon(evaluated: Evaluated, skill: string): string | undefined {
  const { character } = evaluated;
  const requests = [...cardRequests(character), ...armedRequests(evaluated), BARE_HANDS];
  const related = requests.filter((request) => !request.skill || skillKey(request.skill) === skillKey(skill));
  return workable(evaluated, related)
    .flatMap(({ use, implement }) => (skillKey(use.skill.name) === skillKey(skill) && implement ? implement.name : []))
    .find((name) => isAtHand(character, name));
}

/** All that a character can do in a fight: attacks, other armed actions and spells, Defense, and each trained skill. */
export function repertoireOf(evaluated: Evaluated, strain?: Strain): WorkedAction[] {
  const armed = armedActions(evaluated, strain);
  const trained = [...evaluated.skills.values()].filter(({ rank }) => rank > 0).map(({ name }) => name);
  const plain = [APPLICABLE_SKILLS.DEF, ...trained].map((skill) => ({ skill }));
  return distinct([...armed.filter(isAttack), ...armed, ...workable(evaluated, plain, strain)]);
}
