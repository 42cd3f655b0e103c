import {
  type Advantage,
  type Character,
  type Requirement,
  type SkillPackage,
  withoutBlanks,
} from "../../character/model/character";
import { traitOf } from "../../character/model/traits";
import {
  type CellValue,
  findWord,
  isBlank,
  type RawGrid,
  readNumber,
  readText,
  readWord,
  shown,
} from "../../input/cells";
import { attempt, InputError, within } from "../../input/errors";
import { MODIFIER, STAT, TRAIT_LEVEL } from "../../input/limits";
import { findByName, suggestion } from "../../input/names";
import { listed } from "../../input/wording";
import { PACKAGE_TYPES } from "../../rules/building/pools";
import { type Save, SAVES, type Stat, STAT_NAMES, STATS, statsOf } from "../../rules/building/stats";
import { DETAIL_FIELDS, type Field, fieldFinder, shortLabel } from "./detail-fields";
import { readRequirements, requirementsText } from "./requirements";

export const STAT_FIELDS: readonly Field<Stat>[] = STATS.map((stat) => ({
  key: stat,
  label: `${STAT_NAMES[stat]} (${stat})`,
  read: (cell) => readNumber(cell, `${STAT_NAMES[stat]} (${stat})`, STAT),
}));

export const findStatsField = fieldFinder([...STAT_FIELDS, ...DETAIL_FIELDS]);
const KNOWN_LABELS = [...STATS, ...Object.values(STAT_NAMES), ...DETAIL_FIELDS.map(shortLabel)];

export interface StatsBlock {
  /** Its packages have their names and types; their skills come from the skill table. */
  character: Character;
  problems: string[];
}

function packageNamedBy(label: unknown): string | undefined {
  return typeof label === "string" ? /^\s*package ?:\s*(.*\S)/is.exec(label)?.[1] : undefined;
}

export const packageLabel = (name: string): string => `Package: ${name}`;

const requirementsRow = (name: string, needed: readonly Requirement[]): [string, CellValue] => [
  `Required by: ${name}`,
  requirementsText(needed),
];

/** The rows that a character has as many of as it likes. */
class OpenRows {
  readonly packages: SkillPackage[] = [];
  /** By the name of their package, whose row may come later. */
  readonly requirements: { name: string; needed: Requirement[] }[] = [];
  readonly advantages: Advantage[] = [];
  readonly adjustments = new Map<string, number>();
  readonly saveSkills: Partial<Record<Save, string>> = {};

  /** False when the label is none of these. */
  take(label: string, cell: unknown): boolean {
    const packageName = packageNamedBy(label);
    const [, requiredBy] = /^required by ?: ?(.+)/i.exec(label) ?? [];
    const [, sense, customName] = /^(dis)?advantage ?: ?(.+)/i.exec(label) ?? [];
    const [, adjusted] = /^(.+) adjust(?:ment)?$/i.exec(label) ?? [];
    const save = findWord(/^(.+) save skill$/i.exec(label)?.[1], SAVES);
    if (packageName) {
      if (findByName(this.packages, packageName))
        throw new InputError(`"${label}" is listed twice. A package is taken only once.`);
      this.packages.push({
        name: packageName,
        type: readWord(cell, `The type of "${packageName}"`, PACKAGE_TYPES),
        skills: [],
      });
    } else if (requiredBy) {
      this.requirements.push({ name: requiredBy, needed: readRequirements(cell) });
    } else if (customName || traitOf({ name: label, level: 0 }).kind !== "other") {
      const level = readNumber(cell, label, TRAIT_LEVEL);
      this.advantages.push({ name: customName ?? label, level: sense ? 0 - Math.abs(level) : level });
    } else if (adjusted) {
      this.adjustments.set(adjusted, (this.adjustments.get(adjusted) ?? 0) + readNumber(cell, label, MODIFIER));
    } else if (save) {
      this.saveSkills[save] = readText(cell, label);
    } else {
      return false;
    }
    return true;
  }
}

/** Reads rows of a label and its value, in any order. `placeOf` names a row in messages. */
export function readStatsBlock(rows: RawGrid, placeOf: (row: number) => string): StatsBlock {
  const values = new Map<string, CellValue | undefined>();
  const open = new OpenRows();
  const problems: string[] = [];

  rows.forEach(([labelCell, cell], row) => {
    within(placeOf(row), () => {
      const label = readText(labelCell, "The label", 1000);
      if (label === "" || open.take(label, cell)) return;
      const found = findStatsField(label);
      if (!found) {
        if (!isBlank(cell))
          problems.push(
            `${placeOf(row)}: "${label}" (${shown(cell)}) is not a stat or detail, and does nothing.${suggestion(label, KNOWN_LABELS)}`,
          );
        return;
      }
      // Sheets and files had "Purse, 12 gp" before the purse was a number, and must go on working.
      if (
        found.key === "purse" &&
        /\p{L}|\p{Sc}/u.test(String(cell)) &&
        attempt(() => found.read(cell)) instanceof InputError
      ) {
        problems.push(`${placeOf(row)}: Purse is ${shown(cell)}, which is no number, and does not count.`);
        return;
      }
      const value = found.read(cell);
      const earlier = values.get(found.key);
      if (earlier !== undefined && value !== undefined && earlier !== value) {
        throw new InputError(`${found.label} is given twice, as ${shown(earlier)} and ${shown(value)}.`);
      }
      values.set(found.key, value ?? earlier);
    });
  });

  const missing = STAT_FIELDS.filter(({ key }) => !values.has(key)).map(({ label }) => label);
  if (missing.length === STATS.length)
    throw new InputError('No stats were found. Give two columns of labels and values, such as "STR" and 13.');
  if (missing.length > 0) throw new InputError([`The stats lack ${listed(missing)}.`, ...problems].join(" "));

  const character = withoutBlanks({
    ...Object.fromEntries(DETAIL_FIELDS.map(({ key }) => [key, values.get(key)])),
    stats: statsOf((stat) => Number(values.get(stat))),
    packages: open.packages.map((taken) => {
      const requirements = findByName(open.requirements, taken.name)?.needed;
      return requirements?.length ? { ...taken, requirements } : taken;
    }),
    advantages: open.advantages,
    adjustments: Object.fromEntries(open.adjustments),
    saveSkills: withoutBlanks(open.saveSkills),
  });
  return { character: { name: "", ...character }, problems };
}

export function openRowsOf({
  packages = [],
  advantages = [],
  adjustments = {},
  saveSkills = {},
}: Pick<Character, "packages" | "advantages" | "adjustments" | "saveSkills">): [string, CellValue][] {
  return [
    ...packages.flatMap(({ name, type, requirements }): [string, CellValue][] => [
      [packageLabel(name), type],
      ...(requirements?.length ? [requirementsRow(name, requirements)] : []),
    ]),
    ...advantages.map((advantage): [string, CellValue] => [
      traitOf(advantage).kind === "other" ? `Advantage: ${advantage.name}` : advantage.name,
      advantage.level,
    ]),
    ...Object.entries(adjustments).map(([figure, amount]): [string, CellValue] => [`${figure} adjust`, amount]),
    ...Object.entries(saveSkills).map(([save, skill]): [string, CellValue] => [`${save} save skill`, skill]),
  ];
}

/** A package, its requirements, an advantage, an adjustment or a save skill as `openRowsOf` writes it; undefined for any other row. */
export function asOpenRow(label: unknown, cell: unknown): [string, CellValue] | undefined {
  const open = new OpenRows();
  if (attempt(() => open.take(readText(label, "The label", 1000), cell)) !== true) return undefined;
  const [required] = open.requirements;
  if (required) return requirementsRow(required.name, required.needed);
  return openRowsOf({ ...open, adjustments: Object.fromEntries(open.adjustments) })[0];
}
