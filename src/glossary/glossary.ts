import { labelKey } from "../input/cells";
import { findSetting } from "../rules/house/house-rules";
import type { SheetKind } from "../sheets/core/kinds";
import { BUDGET_TERMS, FACTOR_TERMS, FIGURE_TERMS, SKILL_TERMS, STAT_TERMS } from "./character-terms";
import { GEAR_TERMS, HEALTH_TERMS, ROLL_TERMS, TIME_TERMS } from "./play-terms";
import { CAMPAIGN_TERMS, PACKAGE_TERMS, RULES_TERMS } from "./sheet-terms";

export interface Entry {
  /** As users meet it. One that applies to a single kind of sheet starts with that kind and a colon. */
  spellings: readonly string[];
  name: string;
  meaning: string;
  chapter?: number;
}

function entriesIn(lines: string): Entry[] {
  return lines
    .trim()
    .split("\n")
    .map((line) => {
      const [spellings = "", name = "", meaning = "", chapter] = line.split("|").map((part) => part.trim());
      return { spellings: spellings.split("; "), name, meaning, chapter: Number(chapter) || undefined };
    });
}

export const GLOSSARY: Readonly<Record<string, readonly Entry[]>> = {
  Stats: entriesIn(STAT_TERMS),
  "Level factors": entriesIn(FACTOR_TERMS),
  Skills: entriesIn(SKILL_TERMS),
  "Figures and saves": entriesIn(FIGURE_TERMS),
  "Points and money": entriesIn(BUDGET_TERMS),
  Rolling: entriesIn(ROLL_TERMS),
  Time: entriesIn(TIME_TERMS),
  "Wounds and tiredness": entriesIn(HEALTH_TERMS),
  Gear: entriesIn(GEAR_TERMS),
  "The campaign": entriesIn(CAMPAIGN_TERMS),
  Packages: entriesIn(PACKAGE_TERMS),
  "The rules": entriesIn(RULES_TERMS),
};

const ENTRIES = Object.values(GLOSSARY).flat();

/** A spelling comes later, and so wins over another entry's full name. */
const BY_KEY = new Map([
  ...ENTRIES.toReversed().map((entry) => [labelKey(entry.name), entry] as const),
  ...ENTRIES.flatMap((entry) => entry.spellings.map((spelling) => [labelKey(spelling), entry] as const)),
]);

/** Labels wrap a term in a few ways: "Hits (HTK)", "Savings ($)", "Secondary 1", "HTK left", "PER, passive", "Gear: …". */
const TERM_IN_A_LABEL = [
  /\(([^,)]+)/,
  /^(.+?)(?: \(|: )/,
  /^(End of the) /,
  /^(.+) (?:\d|%|left)$/,
  /^(?:PER|MPR|MAP),? (.+)/,
];

/** What a heading or label means on a sheet of that kind. */
export function entryFor(label: string, kind?: SheetKind): Entry | undefined {
  // An empty cell would otherwise match the name of the sheet's kind.
  if (labelKey(label) === "") return undefined;
  const setting = kind === "rules" ? findSetting(label) : undefined;
  if (setting) return { spellings: [], name: setting.key, meaning: `${setting.about} Source: ${setting.source}.` };
  return [label, ...TERM_IN_A_LABEL.flatMap((pattern) => pattern.exec(label)?.[1] ?? [])]
    .flatMap((term) => [`${kind}: ${term}`, term])
    .map((term) => BY_KEY.get(labelKey(term)))
    .find(Boolean);
}

/** "Weapon speed (WSD)". */
export function titleOf({ spellings: [first = ""], name }: Entry): string {
  return /^[A-Z_-]+$/.test(first) ? `${name} (${first})` : name;
}

export const chapterOf = ({ chapter }: Entry): string => (chapter ? `Chapter ${chapter}` : "Not in the book");

/** The entry that the query spells, and then those whose names have words that start with its words. */
export function findEntries(query: string): Entry[] {
  const wanted = labelKey(query.replace(/^\s*what (is|are|does)\b|\bmean\b|\?/gi, ""));
  if (wanted === "") return [];
  const similar = ENTRIES.filter(({ name }) => ` ${labelKey(name)}`.includes(` ${wanted}`));
  return [...new Set([BY_KEY.get(wanted) ?? [], similar].flat())];
}
