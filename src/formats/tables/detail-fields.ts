import { type Character, type Details, ROLES } from "../../character/model/character";
import {
  type CellValue,
  isBlank,
  isEmpty,
  labelKey,
  readFlag,
  readNumber,
  readText,
  readWord,
} from "../../input/cells";
import { AMOUNT, type Bounds, MONEY, WEIGHT } from "../../input/limits";
import { readHeight, readPounds, unitInLabel, withUnit } from "../../input/measures";
import { SEXES } from "../../rules/building/body";
import { CAMPAIGNS } from "../../rules/building/pools";
import { labelKeys, type TypedHeading } from "./headings";

/** One labelled value: a row of the stats block, or a column of a table. */
export interface Field<Key extends string = string> extends TypedHeading<Key> {
  choices?: readonly string[];
  /** Gives undefined for a blank cell. */
  read(cell: unknown): CellValue | undefined;
}

export function field<Key extends string>(
  key: Key,
  label: string,
  read: (cell: unknown) => CellValue,
  ...aliases: string[]
): Field<Key> {
  return { key, label, aliases, read: (cell) => (isBlank(cell) ? undefined : read(cell) || undefined) };
}

export function textField<Key extends string>(key: Key, label: string, ...aliases: string[]): Field<Key> {
  return field(key, label, (cell) => readText(cell, label), ...aliases);
}

/** For a column in which 0 is an answer of its own: no arrows left, or no difficulty where the Equipment sheet has one. */
export function zeroField<Key extends string>(
  key: Key,
  label: string,
  bounds: Bounds,
  ...aliases: string[]
): Field<Key> {
  return { key, label, aliases, read: (cell) => (isEmpty(cell) ? undefined : readNumber(cell, label, bounds)) };
}

export function numberField<Key extends string>(
  key: Key,
  label: string,
  bounds: Bounds,
  ...aliases: string[]
): Field<Key> {
  return field(key, label, (cell) => readNumber(cell, label, bounds), ...aliases);
}

export function wordField<Key extends string>(
  key: Key,
  label: string,
  choices: readonly string[],
  ...aliases: string[]
): Field<Key> {
  return { ...field(key, label, (cell) => readWord(cell, label, choices), ...aliases), choices };
}

export function flagField<Key extends string>(key: Key, label: string): Field<Key> {
  return { ...field(key, label, (cell) => readFlag(cell, label)), choices: ["yes", "no"] };
}

/** "Height (HGT, inches)" is "Height" for short. */
export const shortLabel = ({ label }: Pick<Field, "label">): string => label.replace(/ \(.*/, "");

export function cellFor(value: CellValue | undefined): CellValue {
  if (typeof value === "boolean") return value ? "yes" : "";
  return value ?? "";
}

export const WEIGHT_DIFF: Bounds = { min: -1000, max: 1000 };
export const EXCHANGE: Bounds = { min: -500, max: 500 };

export function poundsField<Key extends string>(
  key: Key,
  label: string,
  bounds: Bounds,
  ...aliases: string[]
): Field<Key> {
  return { ...field(key, label, (cell) => readPounds(cell, label, bounds), ...aliases), isMeasure: true };
}

export type DetailField = Field<keyof Details | keyof Pick<Character, "name">>;

export const IDENTITY_FIELDS: readonly DetailField[] = [
  textField("name", "Name", "Character", "Character name"),
  wordField("role", "Role", ROLES),
  wordField("campaign", "Campaign", CAMPAIGNS, "Campaign level"),
  flagField("inPlay", "In play"),
];

export const CONDITION_FIELDS: readonly DetailField[] = [
  numberField("wounds", "Wounds", AMOUNT),
  numberField("powWounds", "POW wounds", AMOUNT),
  numberField("endSpent", "END spent", AMOUNT),
  numberField("menSpent", "MEN spent", AMOUNT),
  numberField("ext", "Exhaustion (EXT)", AMOUNT),
  numberField("mext", "Mental exhaustion (MEXT)", AMOUNT, "MEX"),
  numberField("metaExt", "Meta-exhaustion (M-EXT)", AMOUNT),
];

export const DETAIL_SECTIONS: Record<string, readonly DetailField[]> = {
  "Body and background": [
    { ...field("height", "Height (HGT, inches)", (cell) => readHeight(cell, "Height")), isMeasure: true },
    poundsField(
      "weightDiff",
      "Extra pounds (WGT_DIFF)",
      WEIGHT_DIFF,
      "Weight diff",
      "Weight differential",
      "WeightDiff",
      "WgtDiff",
    ),
    poundsField("weight", "Weight (WGT, optional)", WEIGHT),
    {
      ...field(
        "sex",
        "Sex",
        (cell) => SEXES.find((sex) => sex[0] === labelKey(cell)) ?? readWord(cell, "Sex", SEXES),
        "Gender",
      ),
      choices: SEXES,
    },
    numberField("age", "Age", AMOUNT),
    numberField("maturity", "Age of maturity", AMOUNT, "Maturity"),
    numberField("mdfBase", "MDF base (20 if empty)", AMOUNT, "Racial base", "Racial MDF base"),
    numberField("statPointsExchanged", "Stat points exchanged", EXCHANGE),
  ],
  "Wounds and fatigue": CONDITION_FIELDS,
  "Skills you name": [
    textField("defPerception", "DEF perception"),
    textField("defTertiary1", "DEF tertiary 1"),
    textField("defTertiary2", "DEF tertiary 2"),
    textField("mdfPerception", "MDF perception"),
    textField("mdfTertiary1", "MDF tertiary 1"),
    textField("mdfTertiary2", "MDF tertiary 2"),
    textField("mapSkill", "MAP skill"),
    textField("nativeLanguage", "Native language"),
    textField("nativeCulture", "Native culture"),
    textField("nativeWriting", "Native writing"),
    textField("nativeStreetwise", "Native streetwise"),
  ],
  // Last, so that the rows above keep their places in bt_Kay_Stats.
  "Money and rest": [
    // An empty purse is 0, and an empty cell is the starting sum.
    {
      key: "purse",
      label: "Purse",
      aliases: ["Money"],
      read: (cell) => (isEmpty(cell) ? undefined : readNumber(cell, "Purse", MONEY)),
    },
    numberField("restHours", "Hours toward a Health save", AMOUNT),
    zeroField("awardedPoints", "Awarded points left", AMOUNT, "Awarded points", "Skill points awarded"),
  ],
};

export const DETAIL_FIELDS: readonly DetailField[] = [...IDENTITY_FIELDS, ...Object.values(DETAIL_SECTIONS).flat()];

/** The field as it reads under this label: under "Weight (kg)", in kilograms. */
export function inUnitOf<F extends Field>(label: unknown, found: F): F {
  const unit = found.isMeasure && unitInLabel(labelKey(label))?.unit;
  return unit ? { ...found, read: (cell: unknown) => found.read(withUnit(cell, unit)) } : found;
}

/** Finds a row's field by its label, any part of it that `labelKeys` gives, or an alias. */
export function fieldFinder<F extends Field>(fields: readonly F[]): (label: unknown) => F | undefined {
  const byKey = new Map(
    fields.flatMap((found) =>
      [...labelKeys(found.label), ...(found.aliases ?? []).map(labelKey)].map((key) => [key, found] as const),
    ),
  );
  const find = (label: unknown): F | undefined =>
    labelKeys(label)
      .map((key) => byKey.get(key))
      .find(Boolean);
  return (label) => {
    const measure = find(unitInLabel(labelKey(label))?.rest);
    return measure?.isMeasure ? inUnitOf(label, measure) : find(label);
  };
}
