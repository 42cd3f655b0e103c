import { distance } from "fastest-levenshtein";
import { findByName, suggestion } from "../../input/names";
import { APPLICABLE_SKILLS } from "../../rules/building/secondary-stats";
import { skillKey } from "../../rules/house/skill-key";
import type { SkillEffect } from "../../rules/house/tables";
import { NATIVE_KINDS } from "../../rules/rolling/chance";
import type { Evaluated } from "../evaluate/evaluate";

// Any name is accepted as a player's own skill, so a misspelling of one that the rules look for needs a warning.

/** These work whatever the skill is called, once the player names it. */
const QUIET: readonly SkillEffect[] = ["perception", ...NATIVE_KINDS];

function slipsOf({ skills, rules }: Evaluated): string[] {
  const active = rules.skills.rows.filter(({ does }) => does && !QUIET.includes(does)).map(({ name }) => name);
  const lacking = [...new Set([...Object.values(APPLICABLE_SKILLS), ...active])].filter(
    (name) => !skills.has(skillKey(name)),
  );
  const wanted = lacking.map((name) => ({ name, key: skillKey(name) }));
  return [...skills].flatMap(([key, { name, rank }]) => {
    const meant = wanted.find(
      (other) => other.key[0] === key[0] && distance(key, other.key) <= (other.key.length < 7 ? 1 : 2),
    );
    if (!meant || rank === 0 || rules.skills.has(name)) return [];
    return `"${name}" does not count as ${meant.name}. Did you mean "${meant.name}"? If not, add it to the Skill list.`;
  });
}

const SOUNDS_LIKE: [RegExp, SkillEffect][] = [
  [/\bkata\b/i, "kata"],
  [/quick[ -]?draw/i, "quickdraw"],
  [/quick[ -]?strike/i, "quickstrike"],
  [/\b(parry|block)\b/i, "parry"],
];

/** What a name suggests that a skill does. Only the Skill list decides that it does. */
export function effectSuggestedBy(name: string): SkillEffect | undefined {
  return SOUNDS_LIKE.find(([pattern]) => pattern.test(name))?.[1];
}

function unlistedEffects({ character, skills, rules }: Evaluated): string[] {
  const supports = (character.skills ?? []).flatMap((row) => row.supports ?? []);
  const carded = (character.actions ?? []).flatMap(({ skill, weapon }) => (skill && weapon ? skill : []));
  return [...new Set([...supports, ...carded])].flatMap((name) => {
    const effect = effectSuggestedBy(name);
    if (!effect || !skills.has(skillKey(name)) || rules.skills.has(name)) return [];
    return `"${name}" counts as an ordinary skill. To make it a ${effect}, add it to the Skill list and say so under Does.`;
  });
}

function unlistedWeapons({ character: { actions = [], equipment = [] }, rules }: Evaluated): string[] {
  return actions.flatMap(({ weapon = "" }) => {
    const item = findByName(equipment, weapon);
    if (!item || item.damage || rules.weapons.has(weapon) || rules.spells.has(weapon)) return [];
    const meant = suggestion(weapon, [...rules.weapons.names, ...rules.spells.names]);
    return meant ? `"${item.name}" has no damage, and is not on the Equipment sheet.${meant}` : [];
  });
}

export const nearMissesOf = (evaluated: Evaluated): string[] =>
  [slipsOf, unlistedEffects, unlistedWeapons].flatMap((check) => check(evaluated));
