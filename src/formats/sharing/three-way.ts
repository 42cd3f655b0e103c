import { purseOf } from "../../character/evaluate/budget";
import { evaluate } from "../../character/evaluate/evaluate";
import { type Character, type Item, withoutBlanks } from "../../character/model/character";
import { sameJson } from "../../input/same-json";
import { exact } from "../../rules/core/rounding";
import type { HouseRules } from "../../rules/house/house-rules";
import { DETAIL_FIELDS } from "../tables/detail-fields";
import { byId, differingFields, entriesOf, type Entry, type Fields, filledFields, type List, LISTS } from "./entries";

export interface Sides<Value> {
  /** What both started from. */
  base: Value;
  here: Value;
  theirs: Value;
}

const GROUPS = ["stats", "adjustments", "saveSkills"] as const;

interface Place {
  id: string;
  part: List | (typeof GROUPS)[number] | "details";
  /** The entry's name, if it is in a list. */
  name?: string;
}

/** One thing that their side has changed. */
export interface Difference extends Place, Sides<unknown> {
  /** Absent if a whole entry is added, removed or replaced. Each side is then the entry's fields. */
  field?: string;
  /** The value if the change is accepted: theirs, or the sum of both sides' changes. */
  result: unknown;
  /** This side has changed it too, in another way. */
  isClash: boolean;
}

/** Returns the value to keep: the difference's `result` or `here`, or for a single field any other value. */
export type Settle = (difference: Difference) => unknown;

const mapSides = <From, To>(sides: Sides<From>, map: (side: From) => To): Sides<To> => ({
  base: map(sides.base),
  here: map(sides.here),
  theirs: map(sides.theirs),
});

/** Returns only the fields whose value here changes. */
function mergedFields(place: Place, sides: Sides<Fields>, settle: Settle, addedUp: readonly string[] = []): Fields {
  const changes = differingFields(sides.base, sides.theirs).flatMap((field) => {
    const { base, here, theirs } = mapSides(sides, (fields) => fields[field]);
    const least = field === "purse" ? -Infinity : 0;
    const hasChangedHere = !sameJson(base, here);
    const result =
      hasChangedHere && addedUp.includes(field)
        ? Math.max(least, exact(Number(here ?? 0) + Number(theirs ?? 0) - Number(base ?? 0)))
        : theirs;
    if (sameJson(here, result)) return [];
    const isClash = hasChangedHere && !addedUp.includes(field);
    const value = settle({ ...place, id: `${place.id}/${field}`, field, base, here, theirs, result, isClash });
    return value === here ? [] : [[field, field === "quantity" && value === 1 ? undefined : value] as const];
  });
  return Object.fromEntries(changes);
}

const isSame = (first?: Entry, second?: Entry): boolean =>
  first && second ? differingFields(first.fields, second.fields).length === 0 : first === second;

/** Returns the merged entry, or undefined if it is removed. */
function mergedEntry(place: Place, sides: Sides<Entry | undefined>, settle: Settle): unknown {
  const { base, here, theirs } = sides;
  const kept = here?.isImplied ? undefined : here?.source;
  if (isSame(base, theirs) || place.name === "") return kept;
  if (here && theirs && place.part !== "packages") {
    // If both sides took the same package, its gear is not doubled.
    const addsUp = place.part === "equipment" && (base || !(here.source as Item).fromPackage);
    const fields = mapSides(sides, (entry) => entry?.fields ?? {});
    const changes = mergedFields(place, fields, settle, addsUp ? ["quantity"] : []);
    if (Object.keys(changes).length === 0) return kept;
    // A skill left with only what its package gives needs no entry, so that its rank cell stays empty.
    const isEmptied = theirs.isImplied && differingFields({ ...here.fields, ...changes }, theirs.fields).length === 0;
    const merged = Object.entries({ ...(here.source as object), ...changes });
    return isEmptied ? undefined : Object.fromEntries(merged.filter(([, value]) => value !== undefined));
  }
  if (isSame(here, theirs)) return kept;
  const fields = mapSides(sides, (entry) => entry?.fields);
  const settled = settle({ ...place, ...fields, result: fields.theirs, isClash: !isSame(base, here) });
  return settled === fields.here ? kept : theirs?.source;
}

/** Entries keep their order here, and new ones come last. */
function mergedList(list: List, sides: Sides<Character>, rules: HouseRules, settle: Settle): unknown[] {
  const entries = mapSides(sides, (side) => entriesOf(list, side, [sides.base, sides.theirs, sides.here], rules));
  const found = mapSides(entries, (side) => byId(side, entries.base));
  return [...new Map([...found.here, ...found.theirs])].flatMap(([id, { name }]) => {
    const versions = mapSides(found, (side) => side.get(id));
    return mergedEntry({ id: `${list}/${id}`, part: list, name }, versions, settle) ?? [];
  });
}

function detailsOf(sides: Sides<Character>, rules: HouseRules): Sides<Fields> {
  // An empty purse is the starting sum, which is what a typed one differs from.
  const hasPurse = [sides.base, sides.here, sides.theirs].some(({ purse }) => purse !== undefined);
  return mapSides(sides, (character) =>
    filledFields({
      ...Object.fromEntries(DETAIL_FIELDS.map(({ key }) => [key, character[key]])),
      purse: hasPurse ? (character.purse ?? purseOf(evaluate(character, rules))) : undefined,
      notes: character.notes?.replace(/\r\n?/g, "\n").trim(),
    }),
  );
}

/** Our character, with those of their changes that `settle` accepts. Its history and records are untouched. */
export function mergeThreeWay(sides: Sides<Character>, rules: HouseRules, settle: Settle): Character {
  const details = mergedFields({ id: "details", part: "details" }, detailsOf(sides, rules), settle, [
    "purse",
    "awardedPoints",
  ]);
  const groups = GROUPS.map((part) => {
    const fields = mapSides(sides, (side) => filledFields(side[part] ?? {}));
    return [part, withoutBlanks({ ...sides.here[part], ...mergedFields({ id: part, part }, fields, settle) })];
  });
  const lists = LISTS.map((list) => [list, mergedList(list, sides, rules, settle)]);
  return withoutBlanks<Character>({ ...sides.here, ...details, ...Object.fromEntries([...groups, ...lists]) });
}

/** Everything in which `theirs` differs from `here`. */
export function differencesBetween(here: Character, theirs: Character, rules: HouseRules): Difference[] {
  const differences: Difference[] = [];
  mergeThreeWay({ base: here, here, theirs }, rules, (difference) => {
    differences.push(difference);
    return difference.here;
  });
  return differences;
}
