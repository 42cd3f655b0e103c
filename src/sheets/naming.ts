import { freeName, tidy } from "../input/names";

const SHEET_NAME_LENGTH = 31;

/** The nearest name that Excel allows for a new tab. The full name stays in a cell. */
export function sheetNameFor(wanted: string, taken: readonly string[]): string {
  const allowed = tidy(wanted.replace(/[\\/?*:[\]\p{Cc}]/gu, " "));
  return freeName([...taken, "History"], (suffix) => {
    const cut = allowed.replace(/^[' ]+/, "").slice(0, SHEET_NAME_LENGTH - suffix.length);
    return (cut.replace(/[\uD800-\uDBFF]$/, "").replace(/[' ]+$/, "") || "Sheet") + suffix;
  });
}

/** The pair of names offered for users' own formulas, such as bt_Kay_Stats and bt_Kay_Skills. */
export function definedNamesFor(character: string, taken: readonly string[]): { stats: string; skills: string } {
  const stem =
    character
      .replace(/[^\p{L}\p{Nd}]+/gu, "_")
      .replace(/^_|_$/g, "")
      .slice(0, 40) || "Character";
  const prefixes = taken.map((name) => name.replace(/_(Stats|Skills)$/i, "_"));
  const prefix = freeName(prefixes, (suffix) => `bt_${stem}${suffix.replace(" ", "_")}_`);
  return { stats: `${prefix}Stats`, skills: `${prefix}Skills` };
}
