import { findByName } from "../input/names";
import { sum } from "../rules/rounding";
import { thrownDamageBonus } from "../rules/secondary-stats";
import type { Weapon } from "../rules/tables";
import type { Character, Item } from "./character";

/** An item that gives only a weapon's name takes its figures from the weapons table. */
export function withWeaponFigures(item: Item, weapons: readonly Weapon[]): Item {
  const listed = item.damage === undefined ? findByName(weapons, item.name) : undefined;
  return listed ? { damage: listed.damage, wsd: listed.wsd, diffMod: listed.diffMod, ...item } : item;
}

export function armourOf({ equipment = [] }: Character): number {
  return sum(equipment.map(({ absorption }) => absorption ?? 0));
}

/** The part of WDB that a weapon gets. */
export function damageBonusWith({ type, weight = 0 }: Item, wdb: number): number {
  if (type === "missile" || type === "mental") return 0;
  return type === "thrown" ? thrownDamageBonus(wdb, weight) : wdb;
}
