import type { Sex } from "../../rules/building/body";
import type { CampaignLevel, PackageType } from "../../rules/building/pools";
import type { Save, Stats } from "../../rules/building/stats";

export const ROLES = ["player", "NPC"] as const;
export const SPEED_STATS = ["PSD", "MSD"] as const;
export const WEAPON_TYPES = ["melee", "piercing", "thrown", "missile", "mental"] as const;
export type WeaponType = (typeof WEAPON_TYPES)[number];

export interface Skill {
  name: string;
  /** Left out, it comes from the skill list. */
  factor?: string;
  /** The rank typed. Packages may raise it. */
  rank?: number;
  general?: string;
  secondaries?: string[];
  tertiaries?: string[];
  supports?: string[];
  /** Another skill and the share of its rank that it lends, such as "Drive Truck 4/5". */
  related?: string;
  speed?: (typeof SPEED_STATS)[number];
  bonus?: number;
  /** Points from packages that the character does not list. */
  packagePoints?: number;
}

export interface PackageSkill {
  name: string;
  factor?: string;
  rank: number;
  /** These two apply where the character's own row names none. */
  general?: string;
  secondaries?: string[];
}

/** An advantage, skill or stat, and the least level, rank or value that it must have. */
export interface Requirement {
  name: string;
  level: number;
}

export interface SkillPackage {
  name: string;
  type: PackageType;
  description?: string;
  /** One that is not met gives a warning, never a refusal. */
  requirements?: Requirement[];
  /** Left out or empty, it is offered at every campaign level. */
  offeredIn?: CampaignLevel[];
  /** Kept from players: for NPCs, or secret. */
  gmOnly?: boolean;
  skills: PackageSkill[];
  /** Taking the package copies these into the character's equipment, each marked `fromPackage`. */
  gear?: Item[];
}

export interface Advantage {
  name: string;
  /** Negative for a disadvantage. */
  level: number;
}

/** Damage, WSD, difficulty and type each follow the weapon or spell of this name on the Rules sheet when left out. */
export interface Item {
  name: string;
  damage?: string;
  wsd?: number;
  diffMod?: number;
  type?: WeaponType;
  /** Of one, in pounds. */
  weight?: number;
  absorption?: number;
  packed?: boolean;
  /** 1 if left out. */
  quantity?: number;
  /** Owned but not carried: it adds no weight and absorbs nothing. */
  leftBehind?: boolean;
  /** The package that gave it, and that takes it away again. */
  fromPackage?: string;
}

/** What makes two items of one name different things. */
export const ITEM_FIGURES = ["damage", "wsd", "diffMod", "type", "weight", "absorption"] as const;

export const itemLabel = ({ name, quantity = 1 }: Item): string => (quantity === 1 ? name : `${name} × ${quantity}`);

export interface ActionCard {
  skill?: string;
  /** A weapon or a spell. */
  weapon?: string;
  roll?: number;
  secondRoll?: number;
  situation?: string;
  modifiers?: number;
  targetDef?: number;
  /** Left out, it follows a situation such as Dazed. */
  speedPenalty?: number;
  doubleTime?: boolean;
  /** The supports that are active for this action, in place of those on the skill's row. */
  supports?: string[];
}

export interface Condition {
  wounds?: number;
  powWounds?: number;
  endSpent?: number;
  menSpent?: number;
  ext?: number;
  mext?: number;
  metaExt?: number;
}

export interface Details extends Condition {
  role?: (typeof ROLES)[number];
  campaign?: CampaignLevel;
  inPlay?: boolean;
  height?: number;
  weightDiff?: number;
  weight?: number;
  sex?: Sex;
  age?: number;
  maturity?: number;
  /** Stat points turned into skill points; negative buys stat points. */
  statPointsExchanged?: number;
  /** Left out, it is still the starting sum; see `purseOf`. */
  purse?: number;
  /** Rest left over from earlier nights, toward the next Health save. */
  restHours?: number;
  /** Skill points that the GM has awarded in play. */
  awardedPoints?: number;
  mdfBase?: number;
  defPerception?: string;
  defTertiary1?: string;
  defTertiary2?: string;
  mdfPerception?: string;
  mdfTertiary1?: string;
  mdfTertiary2?: string;
  mapSkill?: string;
  nativeLanguage?: string;
  nativeCulture?: string;
  nativeWriting?: string;
  nativeStreetwise?: string;
}

/** One change in a character's history. */
export interface LedgerLine {
  when: string;
  /** Whatever changed: a skill, a stat, a package or the purse. Files have always called it this. */
  skill: string;
  from?: number | string;
  to?: number | string;
  cause?: string;
}

/** Everything a player types, and nothing that follows from it. A template holds exactly this. */
export interface Character extends Details {
  name: string;
  stats: Stats;
  skills?: Skill[];
  packages?: SkillPackage[];
  advantages?: Advantage[];
  adjustments?: Record<string, number>;
  saveSkills?: Partial<Record<Save, string>>;
  equipment?: Item[];
  actions?: ActionCard[];
  notes?: string;
  /** Skills rolled since the last experience rolls. */
  ticked?: string[];
  history?: LedgerLine[];
  /** The add-in's own JSON, kept in hidden cells and in files. No custom function receives it. */
  records?: Record<string, unknown>;
}

/** Drops what was left empty, so that equal inputs give equal objects. */
export function withoutBlanks<T extends object>(record: T): T {
  const isFilled = (value: unknown): boolean =>
    value !== undefined && value !== "" && (typeof value !== "object" || Object.keys(value ?? {}).length > 0);
  return Object.fromEntries(Object.entries(record).filter(([, value]) => isFilled(value))) as T;
}
