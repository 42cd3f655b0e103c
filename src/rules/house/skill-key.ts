import { nameKey } from "../../input/names";

const SAME_SKILLS = new Map([
  ["physical defense", "defense"],
  ["scf perception", "magical perception"],
]);

/** Two names with one key are one skill. */
export function skillKey(name: string): string {
  const key = nameKey(name).replace("defence", "defense");
  return SAME_SKILLS.get(key) ?? key;
}
