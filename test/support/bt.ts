import { CELL_FUNCTIONS } from "../../functions/catalogue";
import { invoke } from "../../functions/invoke";
import { DEFAULT_RULES } from "../../src/rules/house-rules";
import { valuesIn } from "../../src/sheets/cells";
import { characterLayoutOf } from "../../src/sheets/character/layout";
import { planCharacterSheet } from "../../src/sheets/character/plan";
import { planRulesSheet, rulesLayoutOf } from "../../src/sheets/rules-sheet";

/** The cell functions as a formula calls them, as in BT.SL(100, 43). A cell error comes back as text. */
export const BT = Object.fromEntries(
  CELL_FUNCTIONS.map((cellFunction) => [
    cellFunction.name.slice(3),
    (...args) => invoke(cellFunction, args, {}, (code, message) => `${code} ${message}`),
  ]),
);

export const byLabel = (rows) => Object.fromEntries(rows);
export const house = (settings) => Object.entries(settings);
export const SEEDED = { seed: 20_260_101, numRuns: 200 };

const rulesLayout = rulesLayoutOf(planRulesSheet("Rules").cells);

export function plannedSheet(character, sheetName = "Sheet") {
  const factorCodes = DEFAULT_RULES.factors.map(({ code }) => code);
  return planCharacterSheet(
    sheetName,
    character,
    { stats: "bt_Stats", skills: "bt_Skills" },
    { rulesLayout, factorCodes },
  );
}

/** The stats and skills ranges of the character's sheet. */
export function rangesOf(character) {
  const { cells } = plannedSheet(character);
  const { stats, skills } = characterLayoutOf(cells);
  return [valuesIn(cells, stats), valuesIn(cells, skills)];
}
