import { InputError } from "../../input/errors";
import { findByName, sameName, suggestion } from "../../input/names";
import { ownAbsorption } from "../../rules/action/blows";
import { type Load, loadOf } from "../../rules/building/load";
import { sum } from "../../rules/core/rounding";
import { added, settledAt, type Term, type Working } from "../../rules/core/working";
import { DEFAULT_RULES, type HouseRules } from "../../rules/house/house-rules";
import type { Spell, Weapon, WeaponUse } from "../../rules/house/tables";
import { type Character, type Item, itemLabel } from "../model/character";
import type { Evaluated } from "./evaluated";
import { effectOf } from "./skill-use";

/** What an action is done with: a weapon, a spell or a tool. The character's own cells override the Equipment sheet's. */
export interface Implement {
  name: string;
  damage?: string;
  wsd?: number;
  diffMod: number;
  use: WeaponUse;
  piercing: boolean;
  inches: number;
  pounds: number;
  spell?: Spell;
}

export const isCarried = ({ leftBehind, quantity }: Item): boolean => !leftBehind && quantity !== 0;

/** A weapon that the gear does not list is taken to be at hand; one that it lists must be carried. */
export function isAtHand({ equipment = [] }: Character, name: string): boolean {
  const owned = equipment.filter((item) => sameName(item.name, name));
  return owned.length === 0 || owned.some(isCarried);
}

/** An item's empty Weight and Absorption follow the Equipment sheet. */
export function withListedFigures(item: Item, { weapons, armour, gear }: HouseRules): Item {
  const worn = armour.findUsable(item.name);
  const listed = weapons.findUsable(item.name) ?? worn ?? gear.findUsable(item.name);
  return { ...item, weight: item.weight ?? listed?.weight, absorption: item.absorption ?? worn?.absorption };
}

function useOf(item: Item, weapon: Weapon | undefined, spell: Spell | undefined): WeaponUse {
  // "piercing" says how it wounds, and so leaves a thrown dagger thrown.
  if (item.type && item.type !== "piercing") return item.type;
  if (spell) return spell.harms === "HTK" ? "missile" : "mental";
  return weapon?.use ?? "melee";
}

export function implementFor(item: Item, rules: HouseRules): Implement {
  const weapon = rules.weapons.find(item.name);
  const spell = weapon ? undefined : rules.spells.find(item.name);
  const listed = weapon ?? spell;
  return {
    name: item.name,
    damage: item.damage ?? listed?.damage,
    wsd: item.wsd ?? listed?.wsd,
    diffMod: item.diffMod ?? listed?.diffMod ?? 0,
    use: useOf(item, weapon, spell),
    piercing: item.type === "piercing" || (item.type !== "melee" && weapon?.wound === "piercing"),
    inches: 12 * (weapon?.length ?? 0),
    // An older Rules sheet has no weights, and a thrown weapon's damage needs one.
    pounds: item.weight ?? weapon?.weight ?? DEFAULT_RULES.weapons.findUsable(item.name)?.weight ?? 0,
    spell,
  };
}

/** Looks in the character's gear, and then on the Equipment sheet. */
export function itemNamed({ character: { equipment = [] }, rules }: Evaluated, name: string): Item {
  const owned = findByName(equipment.filter(isCarried), name) ?? findByName(equipment, name);
  if (owned) return owned;
  const listed = rules.weapons.find(name) ?? rules.spells.find(name);
  if (listed) return { name: listed.name };
  const known = [...equipment.map((item) => item.name), ...rules.weapons.names, ...rules.spells.names];
  throw new InputError(
    `There is no weapon or spell "${name}" in the gear or on the Equipment sheet.${suggestion(name, known)}`,
  );
}

/** Spares in the pack do not add up, so a quantity does not multiply absorption. */
export function armourOf({ equipment = [] }: Character, rules: HouseRules): number {
  return sum(equipment.filter(isCarried).map((item) => withListedFigures(item, rules).absorption ?? 0));
}

/** All that comes off a blow which the character sees coming. Armour is no help against a mental one. */
export function absorptionOf({ character, figures, rules }: Evaluated, mental: boolean): number {
  return ownAbsorption(figures.value(mental ? "MAB" : "PAB"), false) + (mental ? 0 : armourOf(character, rules));
}

export function canPack({ skills, rules }: Evaluated): boolean {
  return [...skills.values()].some(({ name, rank }) => rank >= 1 && effectOf(name, rules) === "packing");
}

export function loadCarried(evaluated: Evaluated): Load & { working: Working } {
  const { character, figures, rules } = evaluated;
  const carried = (character.equipment ?? []).filter(isCarried).map((item) => withListedFigures(item, rules));
  const weighed = (item: Item): Term => [itemLabel(item), (item.weight ?? 0) * (item.quantity ?? 1)];
  const total = added(carried.map(weighed));
  const packed = carried.filter((item) => item.packed);
  const halved = packed.length > 0 && canPack(evaluated) ? added(packed.map(weighed)).value : 0;
  const load = loadOf(total.value, halved, figures.value("ENC"), rules);
  return { ...load, working: settledAt(total, "Packed at half weight", load.pounds) };
}
