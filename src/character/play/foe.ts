import { type Save, SAVES } from "../../rules/building/stats";
import type { Dice } from "../../rules/core/dice";
import { roundDown } from "../../rules/core/rounding";
import { FRESH } from "../../rules/health/condition";
import type { WorkedAction } from "../evaluate/action";
import { absorptionOf } from "../evaluate/equipment";
import type { Evaluated } from "../evaluate/evaluate";
import { attacksOf } from "../evaluate/usual-actions";
import type { WeaponType } from "../model/character";

export const MOST_FOE_ATTACKS = 3;

/** The saves that a foe may have besides its SYS save. */
export const OTHER_SAVES = SAVES.filter((save) => save !== "SYS");

/** Its figures are final: every bonus is in the chance and the damage already. */
export interface FoeAttack {
  name: string;
  chance: number;
  spd: number;
  wsd: number;
  damage: Dice;
  type: WeaponType;
  /** For a thrown or missile attack, whose type cannot also say so. */
  piercing?: boolean;
}

/** A creature that is only its fighting figures. */
export interface Foe {
  name: string;
  htk: number;
  pow: number;
  end: number;
  men: number;
  def: number;
  mdf: number;
  /** Hide, armour and PAB together. */
  absorption: number;
  sysSave: number;
  /** Left out, an ordinary person's. */
  per?: number;
  /** A save that is left out is the same as the SYS save. */
  saves?: Partial<Record<Save, number>>;
  /** At least one. The first is the main attack. */
  attacks: FoeAttack[];
}

export const foeSave = ({ saves, sysSave }: Foe, save: Save): number => saves?.[save] ?? sysSave;

function typeOf({ kind, piercing, implement }: WorkedAction): WeaponType {
  if (kind === "mental strike") return "mental";
  if (implement?.use === "missile" || implement?.use === "thrown") return implement.use;
  return piercing ? "piercing" : "melee";
}

function attackOf(action: WorkedAction): FoeAttack[] {
  const { name, implement, use, wsd, damage } = action;
  if (!damage) return [];
  return [
    {
      name: implement?.name ?? name,
      chance: use.chance.value,
      spd: use.spd.value,
      wsd: wsd.value,
      damage: { ...damage.dice, bonus: roundDown(damage.dice.bonus + damage.bonus.value) },
      type: typeOf(action),
      ...(action.piercing && typeOf(action) !== "piercing" && { piercing: true }),
    },
  ];
}

/** The character when fresh, with its first three attacks. */
export function foeFrom(evaluated: Evaluated): Foe {
  const { character, figures } = evaluated;
  return {
    name: character.name,
    htk: figures.value("HTK"),
    pow: figures.value("POW"),
    end: figures.value("END"),
    men: figures.value("MEN"),
    def: figures.value("DEF"),
    mdf: figures.value("MDF"),
    absorption: absorptionOf(evaluated, false),
    sysSave: figures.value("SYS save"),
    per: figures.value("PER aware"),
    saves: Object.fromEntries(OTHER_SAVES.map((save) => [save, figures.value(`${save} save`)])),
    attacks: attacksOf(evaluated, FRESH).flatMap(attackOf).slice(0, MOST_FOE_ATTACKS),
  };
}
