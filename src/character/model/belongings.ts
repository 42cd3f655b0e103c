import { InputError } from "../../input/errors";
import { sameName } from "../../input/names";
import { exact, roundDown } from "../../rules/core/rounding";
import { type Character, type Item, ITEM_FIGURES, withoutBlanks } from "./character";
import { gearGivenBy, withGearGiven } from "./package-gear";

export const quantityOf = ({ quantity = 1 }: Item): number => quantity;

const withQuantity = (item: Item, quantity: number): Item =>
  withoutBlanks({ ...item, quantity: quantity === 1 ? undefined : quantity });

/**
 * Identical items stack on one row. One that differs, is kept elsewhere, or came with a package gets its own row. An
 * item given with no weight is assumed to weigh the same as the others.
 */
export function withItem(character: Character, item: Item): Character {
  const equipment = character.equipment ?? [];
  const pile = equipment.find(
    (owned) =>
      sameName(owned.name, item.name) &&
      !owned.leftBehind &&
      !owned.fromPackage &&
      ITEM_FIGURES.every((key) => item[key] === owned[key] || (key === "weight" && item.weight === undefined)),
  );
  if (!pile) return { ...character, equipment: [...equipment, withQuantity(item, quantityOf(item))] };
  return {
    ...character,
    equipment: equipment.with(equipment.indexOf(pile), withQuantity(pile, exact(quantityOf(pile) + quantityOf(item)))),
  };
}

/**
 * Removes `quantity` of an item, and returns the character and what was taken. `which` picks among the rows of that
 * name, from 0, and defaults to the first that has enough.
 */
export function takeItem(
  character: Character,
  name: string,
  quantity: number,
  which?: number,
): { rest: Character; taken: Item } {
  const equipment = character.equipment ?? [];
  const rows = equipment.filter((owned) => sameName(owned.name, name));
  const item = which === undefined ? (rows.find((owned) => quantityOf(owned) >= quantity) ?? rows[0]) : rows[which];
  if (!item) throw new InputError(`${character.name} has no "${name}".`);
  const left = exact(quantityOf(item) - quantity);
  if (left < 0) throw new InputError(`${character.name} has only ${quantityOf(item)} of "${item.name}".`);
  // With no row, a weapon would come from the Rules sheet and seem to be at hand. A quantity of 0 says that it is not.
  const users = [
    ...(character.actions ?? []).map(({ weapon }) => weapon),
    ...(character.skills ?? []).map((skill) => skill.name),
  ];
  const isUsed = rows.length === 1 && users.some((user) => sameName(user ?? "", item.name));
  const kept = left > 0 || isUsed ? [withQuantity(item, left)] : [];
  const { fromPackage } = item;
  const giver = fromPackage ? withGearGiven(character, fromPackage, gearGivenBy(character, fromPackage)) : character;
  return {
    rest: { ...giver, equipment: equipment.toSpliced(equipment.indexOf(item), 1, ...kept) },
    taken: withQuantity({ ...item, fromPackage: undefined, leftBehind: undefined, packed: undefined }, quantity),
  };
}

/**
 * Equal shares that add up to the sum, in whole coins or else in hundredths. Any remainder goes to the first shares.
 */
export function sharesOf(sum: number, people: number): number[] {
  const coin = Number.isInteger(sum) && sum >= people ? 1 : 0.01;
  const coins = roundDown(exact(sum / coin));
  const odd = sum - coins * coin;
  const each = roundDown(coins / people);
  return Array.from({ length: people }, (_, place) =>
    exact((each + (place < coins % people ? 1 : 0)) * coin + (place === 0 ? odd : 0)),
  );
}
