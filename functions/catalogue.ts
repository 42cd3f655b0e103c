import { FUNCTION_PREFIX } from "../src/sheets/core/function-names";
import type { CellFunction } from "./definition";
import { ADVICE_FUNCTIONS } from "./topics/advice";
import { BUILDING_FUNCTIONS } from "./topics/building";
import { BY_NAME_FUNCTIONS } from "./topics/by-name";
import { CHANCE_FUNCTIONS } from "./topics/chance";
import { CHARACTER_FUNCTIONS } from "./topics/character";
import { CONDITION_FUNCTIONS } from "./topics/condition";
import { DUEL_FUNCTIONS } from "./topics/duel";
import { PARTY_FUNCTIONS } from "./topics/party";
import { ROLL_FUNCTIONS } from "./topics/rolls";
import { RULES_FUNCTIONS } from "./topics/rules";
import { SENSE_FUNCTIONS } from "./topics/senses";
import { SPEED_FUNCTIONS } from "./topics/speed";
import { STAT_FUNCTIONS } from "./topics/stats";

export const TOPICS: Record<string, readonly CellFunction[]> = {
  Chances: CHANCE_FUNCTIONS,
  "Rolls and odds": ROLL_FUNCTIONS,
  "Speed and timing": SPEED_FUNCTIONS,
  "A whole character": [...BY_NAME_FUNCTIONS, ...CHARACTER_FUNCTIONS, ...PARTY_FUNCTIONS],
  "Factors and secondary stats": STAT_FUNCTIONS,
  "Building a character": [...ADVICE_FUNCTIONS, ...BUILDING_FUNCTIONS],
  "Perception and movement": SENSE_FUNCTIONS,
  "Wounds, fatigue and load": CONDITION_FUNCTIONS,
  Duels: DUEL_FUNCTIONS,
  "House rules": RULES_FUNCTIONS,
};

export const CELL_FUNCTIONS: readonly CellFunction[] = Object.values(TOPICS).flat();

const SHEETS_OWN = "SHEET SKILLROWS GEARROWS CARDS CHECKS PRICES RULESTEXT RULESCHECK".split(" ");

/** Only the add-in's own sheets call it, so neither Excel's autocomplete nor the finder offers it. */
export const isForSheets = ({ name }: CellFunction): boolean => SHEETS_OWN.includes(name.slice(FUNCTION_PREFIX.length));
