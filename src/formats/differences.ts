import { factorOf } from "../character/evaluate/known-skills";
import type { Character, SkillPackage } from "../character/model/character";
import { InputError } from "../input/errors";
import { nameKey } from "../input/names";
import { counted, plain } from "../input/wording";
import type { HouseRules } from "../rules/house/house-rules";
import type { RuleDifference } from "../rules/house/rule-book";
import { isRecord } from "./json/unknown-fields";
import { DETAIL_FIELDS, shortLabel } from "./tables/detail-fields";
import { ITEM_FIELDS } from "./tables/gear-fields";

/** One thing that an update would change. */
export type Difference = Omit<RuleDifference, "isAddition">;

const NONE = "–";
const TEXT_SHOWN = 60;

/** "weightDiff" reads "weight diff". */
const spelledOut = (key: string): string => key.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

function inWords(value: unknown): string {
  if (value === undefined || value === false) return NONE;
  if (value === true) return "yes";
  if (typeof value === "number") return plain(value);
  if (Array.isArray(value)) return value.map(inWords).join(", ") || NONE;
  if (!isRecord(value)) return String(value);
  const { name, rank, level, ...others } = value;
  const amount = rank ?? level;
  if (amount !== undefined) return inWords(amount);
  if (name !== undefined) return value.quantity === undefined ? "yes" : `× ${inWords(value.quantity)}`;
  return Object.values(others).map(inWords).join(" ");
}

const isNamed = (entry: unknown): entry is { name: string } => isRecord(entry) && typeof entry.name === "string";

/** A name that comes twice is told apart by its turn. */
function byName(entries: readonly { name: string }[]): Map<string, { name: string }> {
  const keyed = new Map<string, { name: string }>();
  for (const entry of entries) {
    let key = nameKey(entry.name);
    while (keyed.has(key)) key += "\n";
    keyed.set(key, entry);
  }
  return keyed;
}

/** An empty list, 0, "no" and nothing all read alike on a sheet. */
const isNothing = (value: unknown): boolean => !value || (typeof value === "object" && Object.keys(value).length === 0);

function changed(name: string, now: unknown, wanted: unknown): Difference[] {
  if ((isNothing(now) && isNothing(wanted)) || JSON.stringify(now) === JSON.stringify(wanted)) return [];
  const cut = (text: string): string => (text.length > TEXT_SHOWN ? `…${text.slice(-TEXT_SHOWN)}` : text);
  return [{ name, now: cut(inWords(now)), wanted: cut(inWords(wanted)) }];
}

const joined = (owner: string, part: string): string => [owner, part].filter(Boolean).join(", ");

/** Entries are matched by name, wherever they stand. */
function listDifferences(owner: string, now: unknown[], wanted: unknown[]): Difference[] {
  if (!now.every(isNamed) || !wanted.every(isNamed)) return changed(owner, now, wanted);
  const before = byName(now);
  const after = byName(wanted);
  return [...new Set([...after.keys(), ...before.keys()])].flatMap((key) => {
    const was = before.get(key);
    const is = after.get(key);
    const name = joined(owner, (is ?? was)?.name ?? "");
    return was && is ? fieldDifferences(name, was, is) : changed(name, was, is);
  });
}

/** These need no heading of their own: "Sword" says more than "skills, Sword, rank". */
const UNSPOKEN = ["skills", "stats", "advantages", "rank", "level"];
const HEADINGS: Record<string, string> = { equipment: "Gear", packages: "Package", actions: "Action cards" };

function headingOf(key: string, owner: string): string {
  if (UNSPOKEN.includes(key)) return "";
  if (owner) return ITEM_FIELDS.find((field) => field.key === key)?.label ?? spelledOut(key);
  const detail = DETAIL_FIELDS.find((field) => field.key === key);
  const label = HEADINGS[key] ?? (detail && shortLabel(detail));
  return label ?? spelledOut(key).replace(/^./, (first) => first.toUpperCase());
}

function fieldDifferences(owner: string, now: object, wanted: object): Difference[] {
  const before = new Map(Object.entries(now));
  const after = new Map(Object.entries(wanted));
  return [...new Set([...after.keys(), ...before.keys()])].flatMap((key) => {
    const name = joined(owner, headingOf(key, owner));
    const was: unknown = before.get(key);
    const is: unknown = after.get(key);
    const either = is ?? was;
    if (key === "history") return changed(name, lengthInWords(was), lengthInWords(is));
    if (Array.isArray(either)) return listDifferences(name, [was ?? []].flat(), [is ?? []].flat());
    return isRecord(either) ? fieldDifferences(name, was ?? {}, is ?? {}) : changed(name, was, is);
  });
}

const lengthInWords = (list: unknown): string => counted(Array.isArray(list) ? list.length : 0, "line");

/** A factor that is left out, and the same one spelt out, are no difference. */
function withFactors<Thing extends Character | SkillPackage>(thing: Thing, rules: HouseRules): Thing {
  const skills = thing.skills?.map((skill) => {
    const factor = factorOf(skill, rules);
    return factor instanceof InputError ? skill : { ...skill, factor: factor.code };
  });
  const packages = "packages" in thing ? thing.packages?.map((taken) => withFactors(taken, rules)) : undefined;
  return { ...thing, skills, packages };
}

/** Every input in which two copies of a character or package differ. */
export function differencesBetween<Thing extends Character | SkillPackage>(
  now: Thing,
  wanted: Thing,
  rules: HouseRules,
): Difference[] {
  return fieldDifferences("", withFactors(now, rules), withFactors(wanted, rules));
}
