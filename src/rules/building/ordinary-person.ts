import type { Bounds } from "../../input/limits";
import { HUMAN_MDF_BASE } from "./secondary-stats";

/** The book's human with 10 in every stat and no skills, who fills the gaps in a combatant given only as figures. */
export const ORDINARY = {
  INT: 10,
  HTK: 30,
  POW: 20,
  END: 20,
  MEN: 20,
  PER: 20,
  MDF: HUMAN_MDF_BASE,
  save: 20,
} as const;

/** For a SPD that is typed outright. */
export const TYPED_SPD: Bounds = { min: -100, max: 500 };
