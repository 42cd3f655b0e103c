import * as z from "zod";
import { factorOf } from "../../character/evaluate/known-skills";
import type { Character, SkillPackage } from "../../character/model/character";
import { findWord, isEmpty, shown } from "../../input/cells";
import { InputError, messageOf, within } from "../../input/errors";
import { nameKey, nearestName, tidy } from "../../input/names";
import { listed } from "../../input/wording";
import { readDice } from "../../rules/core/dice";
import type { HouseRules } from "../../rules/house/house-rules";
import { rulesOf } from "../../rules/house/rule-book";
import type { Imported } from "../imported";
import { campaignFromVersion1, campaignVersion1Schema } from "../older/campaign-version-1";
import { newlyListedGear } from "../older/rules-version-2";
import { ruleBookCarried } from "../sharing/carried-rules";
import { findStatsField } from "../tables/stats-block";
import { type FileKind, FORMATS, VERSIONS } from "./file-formats";
import { SCHEMAS } from "./schemas/by-file-kind";
import { ruleBookOf } from "./schemas/campaign";
import { isRecord, LATER_FIELDS, setAside, unwrapped } from "./unknown-fields";

export function fileText(kind: FileKind, content: object): string {
  return `${JSON.stringify({ format: FORMATS[kind], version: VERSIONS[kind], ...content }, null, 2)}\n`;
}

function knownKey(key: string, known: readonly string[]): string | undefined {
  return known.includes(key)
    ? key
    : (findWord(key, known) ?? known.find((candidate) => candidate === findStatsField(key)?.key));
}

const mayBeEmptyText = (schema: z.core.$ZodType): boolean =>
  !(schema instanceof z.ZodOptional) && z.safeParse(schema, "").data === "";

/** Gives keys their proper spelling ("Strength" for "STR"), and drops known fields that were left empty. */
function respelled(value: unknown, schema: z.core.$ZodType, warnings: Set<string>): unknown {
  const inner = unwrapped(schema);
  if (inner instanceof z.ZodArray && Array.isArray(value)) {
    const entries = inner.element instanceof z.ZodString ? value.filter((entry) => !isEmpty(entry)) : value;
    return entries.map((entry) => respelled(entry, inner.element, warnings));
  }
  if (!(inner instanceof z.ZodObject) || !isRecord(value)) return value;
  const known = Object.keys(inner.shape);
  const fields = new Map<string, unknown>();
  for (const [typed, field] of Object.entries(value)) {
    const key = knownKey(typed, known);
    if (key === undefined) {
      const meant =
        findStatsField(typed)?.key ??
        nearestName(
          typed,
          known.filter((candidate) => !(candidate in value)),
        );
      const isKept = inner.def.catchall !== undefined;
      const hint = meant && known.includes(meant) ? ` Did you mean "${meant}"?` : "";
      // A name that begins with x- says that the field is the user's own. The others here are the add-in's.
      if (!isKept || !/^(x-|\$|format$|version$|sharedCopy$)/i.test(typed))
        warnings.add(`"${typed}" is ${isKept ? "kept but not used" : "not used, or kept,"} there.${hint}`);
      fields.set(typed, field);
    } else if (fields.has(key)) {
      throw new InputError(`"${key}" is given twice, once as "${typed}".`);
    } else if (!isEmpty(field) || mayBeEmptyText(inner.shape[key])) {
      const spelt = respelled(field, inner.shape[key], warnings);
      const isUsersOwn = LATER_FIELDS.has(key) && !z.safeParse(inner.shape[key], spelt).success;
      if (isUsersOwn)
        warnings.add(`"${typed}" is not in the form that the add-in uses. It is kept as "${setAside(typed)}".`);
      fields.set(isUsersOwn ? setAside(typed) : key, isUsersOwn ? field : spelt);
    }
  }
  return Object.fromEntries(fields);
}

function complaint(issue: z.core.$ZodIssue): string {
  const unit = "origin" in issue ? ({ array: " entries", string: " characters" }[String(issue.origin)] ?? "") : "";
  if (issue.input === undefined) return "is missing";
  const found = Array.isArray(issue.input) ? `has ${issue.input.length} entries` : `is ${shown(issue.input)}`;
  if (issue.code === "too_big") return `${found}; the limit is ${issue.maximum}${unit}`;
  if (issue.code === "too_small") return `${found}; it must be at least ${issue.minimum}${unit}`;
  if (issue.code === "invalid_value") return `${found}; it must be ${listed(issue.values.map(shown), "or")}`;
  if (issue.code === "invalid_type") {
    const expected = {
      string: "text in quotes",
      array: "a list in [ ]",
      object: "fields in { }",
      int: "a whole number",
    }[String(issue.expected)];
    return `${found}; it must be ${expected ?? `a ${issue.expected}`}`;
  }
  return `${found}: ${issue.message}`;
}

export function checked<Schema extends z.ZodType>(
  value: unknown,
  schema: Schema,
  warnings: Set<string> = new Set(),
): z.infer<Schema> {
  const result = schema.safeParse(respelled(value, schema, warnings), { reportInput: true });
  if (result.success) return result.data;
  const placeOf = (path: PropertyKey[]): string =>
    path.map((step) => (typeof step === "number" ? `entry ${step + 1}` : String(step))).join(", ") || "The file";
  throw new InputError(
    result.error.issues
      .slice(0, 5)
      .map((issue) => `${placeOf(issue.path)} ${complaint(issue)}.`)
      .join("\n"),
  );
}

function checkPackage({ name, skills }: SkillPackage, rules: HouseRules): void {
  within(`Package "${name}"`, () => checkFactors(skills, rules));
}

function checkFactors(skills: Character["skills"] = [], rules: HouseRules): void {
  skills.forEach((skill, index) => {
    const factor = factorOf(skill, rules);
    if (factor instanceof InputError) throw new InputError(`skills, entry ${index + 1}: ${factor.message}`);
    // One that is left out goes on following the Rules sheet.
    if (skill.factor) skill.factor = factor.code;
  });
}

/** The checks that the schema cannot make, since they depend on the house rules or on other entries. */
export function checkCharacter(character: Character, rules: HouseRules): void {
  const { skills, packages = [], equipment = [] } = character;
  checkFactors(skills, rules);
  packages.forEach((taken, index) => {
    checkPackage(taken, rules);
    if (packages.findIndex(({ name }) => nameKey(name) === nameKey(taken.name)) < index) {
      throw new InputError(`The package "${taken.name}" is listed twice. A package is taken only once.`);
    }
  });
  for (const { name, damage } of equipment) if (damage !== undefined) readDice(damage, `The damage of "${name}"`);
}

/** A file with no header is taken to be a version 1 character. */
function headerOf(file: Record<string, unknown>): { kind: FileKind; version: number } {
  const field = (key: string): unknown => Object.entries(file).find(([typed]) => nameKey(typed) === key)?.[1];
  const format = field("format");
  const version = Number(field("version") ?? 1);
  const kind =
    format === undefined
      ? "character"
      : (Object.keys(FORMATS) as FileKind[]).find((known) => FORMATS[known] === format);
  if (!kind)
    throw new InputError(`format is ${shown(format)}; it must be ${listed(Object.values(FORMATS).map(shown), "or")}.`);
  if (version > VERSIONS[kind]) {
    throw new InputError(
      `This ${kind} file is version ${version}, from a newer release; this one reads version ${VERSIONS[kind]}. Update the add-in.`,
    );
  }
  return { kind, version };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (thrown) {
    const offset = /position (\d+)/.exec(messageOf(thrown))?.[1];
    const line = offset === undefined ? "" : ` on line ${text.slice(0, Number(offset)).split("\n").length}`;
    throw new InputError(`This is not valid JSON${line}: ${tidy(messageOf(thrown))}`);
  }
}

function withoutHeader<T extends object>(content: T): T {
  return Object.fromEntries(Object.entries(content).filter(([key]) => key !== "format" && key !== "version")) as T;
}

export function readJsonFile(text: string, rules: HouseRules): Imported {
  const file = parseJson(text);
  if (!isRecord(file)) throw new InputError("The JSON must be one object in { }, with a name and stats.");
  const { kind, version } = headerOf(file);
  const found = new Set<string>();
  if (kind === "character") {
    const { houseRules, ...character } = withoutHeader(checked(file, SCHEMAS.character, found));
    const ruleBook = houseRules && ruleBookCarried(houseRules);
    checkCharacter(character, ruleBook ? rulesOf(ruleBook) : rules);
    return { kind, character, ruleBook, warnings: [...found] };
  }
  if (kind === "package") {
    const { houseRules, ...skillPackage } = withoutHeader(checked(file, SCHEMAS.package, found));
    const ruleBook = houseRules && ruleBookCarried(houseRules);
    checkPackage(skillPackage, ruleBook ? rulesOf(ruleBook) : rules);
    return { kind, skillPackage, ruleBook, warnings: [...found] };
  }
  const campaign =
    version === VERSIONS.campaign
      ? withoutHeader(checked(file, SCHEMAS.campaign, found))
      : campaignFromVersion1(withoutHeader(checked(file, campaignVersion1Schema, found)));
  const ownRules = rulesOf(ruleBookOf(campaign));
  for (const character of campaign.characters) within(character.name, () => checkCharacter(character, ownRules));
  for (const skillPackage of campaign.packages ?? []) checkPackage(skillPackage, ownRules);
  const hasEquipment = isRecord(file.tables) && "Armour" in file.tables;
  return {
    kind,
    campaign,
    warnings: [...found, ...(hasEquipment ? [] : newlyListedGear(campaign.characters, ownRules))],
  };
}
