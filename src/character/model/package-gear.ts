import { findByName, sameName } from "../../input/names";
import { type Character, type Item, withoutBlanks } from "./character";

/** A record of an item that a package gave, so that updating the package does not give it again once it is gone. */
interface GivenItem {
  fromPackage: string;
  name: string;
  quantity: number;
}

const isGivenItem = (entry: Partial<GivenItem> | null): entry is GivenItem =>
  typeof entry?.fromPackage === "string" && typeof entry.name === "string" && typeof entry.quantity === "number";

function recordOf({ records }: Character): GivenItem[] {
  return Array.isArray(records?.packageGear) ? records.packageGear.filter(isGivenItem) : [];
}

export const gearFrom = ({ equipment = [] }: Character, packageName: string): Item[] =>
  equipment.filter(({ fromPackage }) => sameName(fromPackage ?? "", packageName));

/** What the package has given, whether or not the character still has it. */
export function gearGivenBy(character: Character, packageName: string): Item[] {
  const recorded = recordOf(character).filter(({ fromPackage }) => sameName(fromPackage, packageName));
  return [...recorded, ...gearFrom(character, packageName).filter(({ name }) => !findByName(recorded, name))];
}

/** Puts `given` on record as all that the package has given. */
export function withGearGiven(character: Character, packageName: string, given: readonly Item[]): Character {
  const packageGear = [
    ...recordOf(character).filter(({ fromPackage }) => !sameName(fromPackage, packageName)),
    ...given.map(({ name, quantity = 1 }) => ({ fromPackage: packageName, name, quantity })),
  ];
  const { records, ...rest } = character;
  return { ...rest, ...withoutBlanks({ records: withoutBlanks({ ...records, packageGear }) }) };
}
