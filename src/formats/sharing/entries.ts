import { distinctSkills, factorOf } from "../../character/evaluate/known-skills";
import { type Character, type Skill, type SkillPackage, withoutBlanks } from "../../character/model/character";
import { ticksOf } from "../../character/model/ticks";
import { InputError } from "../../input/errors";
import { nameKey } from "../../input/names";
import { sameJson } from "../../input/same-json";
import type { HouseRules } from "../../rules/house/house-rules";
import { skillKey } from "../../rules/house/skill-key";
import { characterSchema } from "../json/schemas/character";
import { withoutUnknownFields } from "../json/unknown-fields";

// Puts a character's lists in a form in which two spellings of the same thing compare equal.

export const LISTS = ["packages", "skills", "advantages", "equipment", "actions", "ticked"] as const;
export type List = (typeof LISTS)[number];
export type Fields = Record<string, unknown>;

export interface Entry {
  /** Entries with one key stand for the same thing. */
  key: string;
  name: string;
  fields: Fields;
  /** The original entry in the character. */
  source: unknown;
  /** A skill that a package gives, and on whose row nothing is typed. */
  isImplied?: boolean;
}

/** A typed 0 here overrides a starting sum or a listed figure. Elsewhere 0, "no" and nothing read alike. */
const ZERO_COUNTS = ["purse", "awardedPoints", "quantity", "diffMod", "weight", "absorption"];

export function filledFields(record: object): Fields {
  const filled = Object.entries(withoutBlanks(record)).filter(([key, value]) => value || ZERO_COUNTS.includes(key));
  return Object.fromEntries(filled);
}

export function differingFields(first: Fields, second: Fields): string[] {
  return Object.keys({ ...first, ...second }).filter((key) => !sameJson(first[key], second[key]));
}

/** A comparable summary of a package. Order and factors are ignored, since a sheet does not preserve them. */
function contentsOf({ type, skills, requirements = [] }: SkillPackage): string {
  const ranks = distinctSkills(skills).map(({ name, rank, general, secondaries = [] }) => {
    const helpers = [general ?? [], secondaries].flat();
    return `${name} ${rank}${helpers.length > 0 ? ` with ${helpers.join(" and ")}` : ""}`;
  });
  const needs = requirements.map(({ name, level }) => `needs ${name} ${level}`);
  return `${type}: ${[...ranks.sort(), ...needs].join(", ")}`;
}

function skillEntries(character: Character, others: readonly Character[], rules: HouseRules): Entry[] {
  const given = new Map(
    [...others, character]
      .flatMap(({ packages = [] }) => packages.flatMap(({ skills }) => skills))
      .map(({ name, factor }): [string, Skill] => [skillKey(name), withoutBlanks({ name, factor })]),
  );
  function entry(skill: Skill, isImplied?: boolean): Entry {
    const { name, factor: typed = given.get(skillKey(name))?.factor, ...rest } = skill;
    const factor = factorOf({ name, factor: typed }, rules);
    const fields = { ...rest, factor: factor instanceof InputError ? typed : factor.code };
    return { key: skillKey(name), name, fields, source: skill, isImplied };
  }
  const typed = (character.skills ?? []).map((skill) => entry(skill));
  const untyped = [...given].filter(([key]) => !typed.some((other) => other.key === key));
  return [...typed, ...untyped.map(([, skill]) => entry(skill, true))];
}

function entriesAsTyped(list: List, character: Character, others: readonly Character[], rules: HouseRules): Entry[] {
  const { packages = [], advantages = [], equipment = [], actions = [] } = character;
  const named = (source: unknown, name: string, fields: object, apart: string = ""): Entry => ({
    key: `${nameKey(name)}\n${nameKey(apart)}`,
    name,
    fields: { ...fields, name: undefined },
    source,
  });
  switch (list) {
    case "skills":
      return skillEntries(character, others, rules);
    case "packages":
      return packages.map((taken) => named(taken, taken.name, { skills: contentsOf(taken) }));
    case "advantages":
      return advantages.map((advantage) => named(advantage, advantage.name, advantage));
    case "equipment":
      return equipment.map((item) =>
        named(item, item.name, { ...item, quantity: item.quantity ?? 1, fromPackage: undefined }, item.fromPackage),
      );
    case "actions":
      return actions.map((card) => {
        const name = [...new Set([card.skill, card.weapon].filter(Boolean))].join(" with ");
        // The last dice typed on a card are no change to the character.
        return named(card, name, { ...card, skill: undefined, weapon: undefined, roll: 0, secondRoll: 0 });
      });
    case "ticked":
      return ticksOf(character).map((skill) => named(skill, skill, {}));
  }
}

/** `others` are the versions that it will be compared with. */
export function entriesOf(list: List, character: Character, others: readonly Character[], rules: HouseRules): Entry[] {
  return entriesAsTyped(list, character, others, rules).map((entry) => {
    const [known = {}] = withoutUnknownFields([entry.fields], characterSchema.shape[list]);
    // On a card, an empty list switches the skill's supports off.
    const { supports } = entry.fields;
    return { ...entry, fields: { ...filledFields(known), ...(list === "actions" && !!supports && { supports }) } };
  });
}

/**
 * Gives each entry the id of its counterpart in `base`, or else a new one. Of several with one name, such as two rows
 * of Arrows, the most alike are paired first.
 */
export function byId(entries: readonly Entry[], base: readonly Entry[]): Map<string, Entry> {
  const pairs = entries.flatMap((entry) =>
    base
      .filter(({ key }) => key === entry.key)
      .map((old, turn) => ({
        entry,
        id: `${entry.key}#${turn}`,
        gap: differingFields(entry.fields, old.fields).length,
      })),
  );
  const ids = new Map<Entry, string>();
  const used = new Set<string>();
  function give(entry: Entry, id: string): void {
    if (ids.has(entry) || used.has(id)) return;
    ids.set(entry, id);
    used.add(id);
  }
  for (const { entry, id } of pairs.sort((first, second) => first.gap - second.gap)) give(entry, id);
  for (const entry of entries) for (let turn = 0; !ids.has(entry); turn++) give(entry, `${entry.key}+${turn}`);
  return new Map(entries.map((entry) => [ids.get(entry) ?? "", entry]));
}
