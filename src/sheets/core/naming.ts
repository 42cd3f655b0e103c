import { freeName, tidy } from "../../input/names";
import { FOES_NAME, RULES_NAME } from "./function-names";

const SHEET_NAME_LENGTH = 31;

/**
 * The nearest name that both hosts allow for a new tab. Univer misreads a range on a tab with ! in its name, or @ at its
 * start. The full name stays in a cell.
 */
export function sheetNameFor(wanted: string, taken: readonly string[]): string {
  const allowed = tidy(wanted.replace(/[\\/?*:![\]\p{Cc}]/gu, " "));
  return freeName([...taken, "History"], (suffix) => {
    const cut = allowed.replace(/^['@ ]+/, "").slice(0, SHEET_NAME_LENGTH - suffix.length);
    return (cut.replace(/[\uD800-\uDBFF]$/, "").replace(/[' ]+$/, "") || "Sheet") + suffix;
  });
}

/** The names offered for users' own formulas: bt_Kay, bt_Kay_Stats and bt_Kay_Skills. */
export interface CharacterNames {
  short: string;
  stats: string;
  skills: string;
}

/** True for the two names that every release has given a character. */
export const isCharacterName = (name: string): boolean => /^bt_.+_(Stats|Skills)$/i.test(name);

export const shortNameOf = (name: string): string => name.replace(/_(Stats|Skills)$/i, "");

export const characterNames = (short: string): CharacterNames => ({
  short,
  stats: `${short}_Stats`,
  skills: `${short}_Skills`,
});

export function definedNamesFor(character: string, taken: readonly string[]): CharacterNames {
  const stem =
    character
      .replace(/[^\p{L}\p{Nd}]+/gu, "_")
      .replace(/^_|_$/g, "")
      .slice(0, 40) || "Character";
  const unfree = [RULES_NAME, FOES_NAME, ...taken, ...taken.map(shortNameOf)];
  return characterNames(freeName(unfree, (suffix) => `bt_${stem}${suffix.replace(" ", "_")}`));
}
