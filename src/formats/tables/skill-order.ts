import type { Character, Skill } from "../../character/model/character";
import { skillKey } from "../../rules/house/skill-key";
import { type CharacterRanges, isSkillRow } from "../grid/character-ranges";
import { isGrantOnly } from "./skill-table";

/**
 * Preserves the player's order of skills in an export. A skill that only a package gives has no entry, and would come
 * last. If the player has sorted it in among the others, it gets an entry with just its name, to hold its place.
 */
export function inPlayersOrder({ character, table }: Pick<CharacterRanges, "character" | "table">): Character {
  const rows = table.rows.filter(isSkillRow);
  const entries = [...(character.skills ?? [])];
  const given = (character.packages ?? []).flatMap(({ skills }) => skills.map(({ name }) => skillKey(name)));
  const placeOf = (row: number): number => given.indexOf(skillKey(rows[row]?.skill.name ?? ""));
  // The rows at the end that would fall into the same places by themselves.
  let end = rows.length;
  const lastTyped = rows.findLastIndex((row) => !isGrantOnly(row));
  while (end - 1 > lastTyped && (end === rows.length || placeOf(end - 1) < placeOf(end))) end--;
  if (!rows.slice(0, end).some(isGrantOnly)) return character;
  const skills = rows
    .slice(0, end)
    .map((row): Skill => (isGrantOnly(row) ? row.skill : (entries.shift() ?? row.skill)));
  return { ...character, skills };
}
