import { nameKey } from "../../input/names";
import { skillKey } from "../../rules/house/skill-key";

type IsSkill = (name: string) => boolean;

// The players' old workbooks fill unused cells with this.
export const isPlaceholder = (name: string): boolean => nameKey(name) === "nullskill";

export function namesAmong(cells: readonly unknown[]): IsSkill {
  const keys = new Set(cells.flatMap((cell) => (typeof cell === "string" && cell !== "" ? skillKey(cell) : [])));
  return (name) => keys.has(skillKey(name));
}

const MOST_PARTS_OF_A_NAME = 6;

/** Splits a list at its semicolons, except those inside a skill's name, such as "Lore; old". */
export function splitNames(text: string, isSkill: IsSkill): string[] {
  const parts = text.split(";");
  const names: string[] = [];
  while (parts.length > 0) {
    let count = Math.min(parts.length, MOST_PARTS_OF_A_NAME);
    while (count > 1 && !isSkill(parts.slice(0, count).join(";"))) count--;
    names.push(parts.splice(0, count).join(";").trim());
  }
  return names.filter(Boolean);
}

/** Splits a list at semicolons, and at commas where a piece is a skill. A skill's whole name is never split. */
export function namesIn(text: string, isSkill: IsSkill): string[] {
  if (text === "" || isPlaceholder(text) || (/^[-–—]$/.test(text) && !isSkill(text))) return [];
  if (!/[;,]/.test(text) || isSkill(text)) return [text];
  if (text.includes(";")) return splitNames(text, isSkill).flatMap((part) => namesIn(part, isSkill));
  const parts = text.split(",");
  return parts.some(isSkill) ? parts.flatMap((part) => namesIn(part.trim(), isSkill)) : [text];
}
