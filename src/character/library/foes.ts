import { readDice } from "../../rules/core/dice";
import type { WeaponType } from "../model/character";
import type { Foe, FoeAttack } from "../play/foe";

// The book has no creatures. These are this project's own, scaled to the sample characters.

function attack(
  name: string,
  chance: number,
  spd: number,
  wsd: number,
  dice: string,
  type: WeaponType = "melee",
): FoeAttack {
  return { name, chance, spd, wsd, damage: readDice(dice, name), type };
}

type SampleFoe = Foe & { about: string };

const PLAIN = { pow: 20, men: 20, mdf: 20, absorption: 0 };

// prettier-ignore
export const SAMPLE_FOES: readonly SampleFoe[] = [
  { ...PLAIN, name: "Giant rat", htk: 10, pow: 8, end: 25, def: 20, sysSave: 20, per: 50, about: "A nuisance, until there are six.",
    attacks: [attack("Bite", 55, 9, 4, "1d6+1")] },
  { ...PLAIN, name: "Viper", htk: 6, pow: 8, end: 15, def: 25, sysSave: 15, per: 40, about: "After a bite, ask for a Health save.",
    attacks: [attack("Bite", 75, 14, 3, "1d6", "piercing")] },
  { ...PLAIN, name: "Wolf", htk: 24, pow: 15, end: 60, def: 25, absorption: 1, sysSave: 40, per: 80, about: "Hunts in threes, and flanks.",
    attacks: [attack("Bite", 75, 11, 6, "2d4+4")] },
  { ...PLAIN, name: "Boar", htk: 38, pow: 15, end: 50, def: 10, absorption: 3, sysSave: 65, per: 45, about: "Charges, and does not give up.",
    attacks: [attack("Tusks", 65, 7, 8, "2d6+6")] },
  { ...PLAIN, name: "Bear", htk: 70, end: 70, def: 5, absorption: 4, sysSave: 70, per: 60, about: "Best left to its honey.",
    attacks: [attack("Claws", 85, 8, 8, "2d6+12"), attack("Bite", 70, 7, 10, "2d8+12")] },
  { ...PLAIN, name: "Goblin", htk: 20, pow: 16, end: 35, def: 22, absorption: 1, sysSave: 25, per: 45, about: "Runs when outnumbered.",
    attacks: [attack("Knife", 60, 9, 5, "2d4+1", "piercing"), attack("Sling", 50, 7, 12, "2d4", "missile")] },
  { ...PLAIN, name: "Thug", htk: 33, end: 35, def: 10, absorption: 1, sysSave: 30, per: 30, about: "Paid too little to die.",
    attacks: [attack("Club", 65, 6, 6, "2d4+6"), attack("Fist", 60, 6, 4, "2d4+2")] },
  { ...PLAIN, name: "Soldier", htk: 36, end: 55, men: 35, def: 22, absorption: 4, sysSave: 40, per: 45, about: "Drilled, and wears mail.",
    attacks: [attack("Sword", 80, 9, 10, "2d6+9"), { ...attack("Crossbow", 65, 7, 20, "2d6+4", "missile"), piercing: true }] },
  { ...PLAIN, name: "Skeleton", htk: 22, pow: 12, end: 200, def: 12, absorption: 2, sysSave: 150, per: 20, about: "Hardly tires, and feels no shock.",
    attacks: [attack("Rusty sword", 60, 6, 10, "2d6+4")] },
  { ...PLAIN, name: "Ogre", htk: 80, end: 70, def: 0, absorption: 5, sysSave: 75, per: 25, about: "Slow: strike first.",
    attacks: [attack("Tree limb", 80, 5, 16, "3d6+16"), attack("Fist", 75, 6, 6, "2d4+12")] },
  { ...PLAIN, name: "Wraith", htk: 25, pow: 35, end: 100, men: 90, def: 45, mdf: 35, sysSave: 100, per: 60, about: "Wounds the mind, through any armour.",
    attacks: [attack("Chill", 85, 10, 8, "2d6+3", "mental")] },
  { ...PLAIN, name: "Young dragon", htk: 130, pow: 45, end: 140, men: 100, def: 20, mdf: 50, absorption: 9, sysSave: 100, per: 90, about: "The end of a campaign.",
    attacks: [attack("Claws", 115, 12, 8, "3d6+14"), attack("Bite", 105, 10, 12, "4d6+18", "piercing"), attack("Fire", 100, 8, 24, "6d6", "missile")] },
];
