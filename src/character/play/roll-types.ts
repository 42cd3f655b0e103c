import type { Term, Working } from "../../rules/core/working";
import type { Exertion } from "../../rules/health/wounds";
import type { MissTable } from "../../rules/rolling/critical-miss";
import type { ExtraLevel, Saver } from "../../rules/rolling/outcome";
import type { ActionRequest } from "../evaluate/action";

/** The numbers that some of the everyday rolls ask for. */
export type Amount = "sequences" | "hoursAwake" | "hoursShort" | "pounds" | "runUp";

export interface RollRequest extends Omit<ActionRequest, "skill">, Partial<Record<Amount, number>> {
  /** A save ("SYS save"), a perception ("PER aware"; "PER" means the same), a skill, a spell or an everyday roll. */
  what: string;
  /** For a save or perception: the skill that helps, such as Balance or Combat Perception. */
  helper?: string;
  /** Where no weapon is named, takes the one that the character normally uses with the skill. */
  armed?: boolean;
  /** For a shock save: the wounds that count. Left out, the worse of the two. */
  shockTo?: "HTK" | "POW";
  /** For a shock save made over time. */
  exertion?: Exertion;
  /** For surprise: the last roll against the same action failed too. */
  failedBefore?: boolean;
}

/** The other side of a contest, or the target of an attack. */
export interface Opponent {
  name: string;
  /** What they take off an attack's chance. */
  defence: Record<"physical" | "mental", readonly Term[]>;
  /** Left out, they make no roll. */
  roll?: WorkedRoll;
}

/** A roll with everything worked out but the dice. */
export interface WorkedRoll {
  title: string;
  /** With the character's condition. */
  chance: Working;
  /** A passive roll is a save, a perception or a guard. It wins a tie against an active one. */
  role: "attack" | "active" | "passive";
  extraLevel?: ExtraLevel;
  /** What wounds and exertion add to the level of a shock save. */
  shockLevels?: Term[];
  doubleTime: boolean;
  /** The skill that was used, and so may earn an experience roll. */
  skill?: string;
  opponent?: Opponent;
  mishap?: { table: MissTable; saver: Saver };
  /** What a level means for this roll, in a sentence. */
  meaning?: (level: number) => string;
  /** The answer, where no die is needed. */
  withoutRoll?: string;
}
