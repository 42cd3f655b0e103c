import { nameKey } from "../../input/names";

const SAME_SKILLS = new Map([
  ["physical defense", "defense"],
  ["scf perception", "magical perception"],
  ["persuade", "persuasion"],
  ["pick locks", "lockpicking"],
  ["pick pockets", "pick pocket"],
  ["x-bow", "crossbow"],
]);

/** Two names with one key are one skill. */
export function skillKey(name: string): string {
  const key = nameKey(name).replace("defence", "defense");
  return SAME_SKILLS.get(key) ?? key;
}
