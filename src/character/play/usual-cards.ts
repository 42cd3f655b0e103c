import { attempt, InputError } from "../../input/errors";
import { sameName } from "../../input/names";
import type { HouseRules } from "../../rules/house/house-rules";
import { isAttack, workAction } from "../evaluate/action";
import { isCarried } from "../evaluate/equipment";
import { evaluate } from "../evaluate/evaluate";
import { effectOf } from "../evaluate/skill-use";
import { attacksOf } from "../evaluate/usual-actions";
import { type ActionCard, type Character, withoutBlanks } from "../model/character";
import { withGearHandedOver } from "../packages/packages";

const MOST_ATTACKS = 4;

/** For a new character: a card for each weapon that it knows or carries, best first, and a parry if it has the skill. */
export function withUsualCards(character: Character, rules: HouseRules): Character {
  const evaluated = evaluate(withGearHandedOver(character), rules);
  const trained = attacksOf(evaluated).filter(({ use }) => use.skill.rank > 0);
  const untrained = (evaluated.character.equipment ?? []).filter(isCarried).flatMap(({ name }) => {
    const action = attempt(() => workAction(evaluated, { weapon: name }));
    const hasCard = trained.some(({ implement }) => sameName(implement?.name ?? "", name));
    return action instanceof InputError || hasCard || !isAttack(action) ? [] : action;
  });
  const attacks = [...trained, ...untrained].slice(0, MOST_ATTACKS);
  const actions = attacks.map(({ use, implement }): ActionCard => ({ skill: use.skill.name, weapon: implement?.name }));
  const parry = [...evaluated.skills.values()].find(({ name, rank }) => rank > 0 && effectOf(name, rules) === "parry");
  const inHand = attacks.find(({ implement }) => implement?.use === "melee")?.implement;
  if (parry && inHand) actions.push({ skill: parry.name, weapon: inHand.name });
  return withoutBlanks({ actions, ...character });
}
