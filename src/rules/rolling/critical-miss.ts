import type { Save } from "../building/stats";

export const MISS_TABLES = ["combat", "spell", "information"] as const;
export type MissTable = (typeof MISS_TABLES)[number];

export interface CriticalMiss {
  /** The lowest d100 roll that gives it. */
  from: number;
  name: string;
  effect: string;
  save?: Save;
  /** The save is one against shock, made as if this many quarters wounded. */
  quarters?: number;
  /** A failed save makes the action cost this many times its base. */
  costs?: number;
  /** The book leaves what happens to the GM. */
  gmChooses?: boolean;
}

const MISSES: Record<MissTable, readonly [CriticalMiss, ...CriticalMiss[]]> = {
  combat: [
    { from: 1, name: "Fumble", effect: "DEX save, or drop the weapon", save: "DEX" },
    { from: 50, name: "Trip", effect: "AGL save, or fall", save: "AGL" },
    { from: 80, name: "Stuck", effect: "STR save, or the weapon cannot be used", save: "STR" },
    { from: 90, name: "Bad", effect: "The GM chooses", gmChooses: true },
  ],
  spell: [
    { from: 1, name: "Fumble", effect: "MAG save, or lose twice the base cost", save: "MAG", costs: 2 },
    { from: 30, name: "Blowback", effect: "SYS save as if half wounded", save: "SYS", quarters: 2 },
    { from: 60, name: "Misdirection", effect: "The spell goes astray", gmChooses: true },
    { from: 90, name: "Bad", effect: "The GM chooses", gmChooses: true },
  ],
  information: [
    { from: 1, name: "Distorted", effect: "The answer is somewhat off" },
    { from: 50, name: "Inverted", effect: "The answer is the opposite of the truth" },
    { from: 80, name: "Fiction", effect: "The answer is false, and believed" },
    { from: 90, name: "Correct", effect: "The answer is true after all" },
  ],
};

export function criticalMiss(table: MissTable, roll: number): CriticalMiss {
  return MISSES[table].findLast(({ from }) => roll >= from) ?? MISSES[table][0];
}
