import { labelKey } from "../../input/cells";
import { SAVE_NAMES } from "../../rules/building/saves";
import { BOOK_FACTORS, type HouseFactorCode, SAVES } from "../../rules/building/stats";
import { PERCEPTION_MODES, PERCEPTION_STATS } from "../../rules/rolling/perception";

/** The figures that are used up and recovered. */
export const POOLS = ["HTK", "POW", "END", "MEN"] as const;
export type Pool = (typeof POOLS)[number];

/** Each key is what BT.STAT takes and what sheets look up, and so never changes. These are the rows of BT.FIGURES. */
export const FIGURE_GROUPS = {
  "Level factors": [
    ...BOOK_FACTORS.map(({ code, name }) => [code, `${name} factor`] as const),
    ["TLF", "Total level factor"],
    ["PLF", "Physical level factor"],
    ["MLF", "Mental level factor"],
  ],
  "Secondary stats": [
    ["HTK", "Hits to kill"],
    ["POW", "Power"],
    ["END", "Endurance"],
    ["MEN", "Mental endurance"],
    ["DEF", "Defense"],
    ["MDF", "Magical defense"],
    ["PAB", "Physical absorption"],
    ["MAB", "Magical absorption"],
    ["THB", "To hit bonus"],
    ["WDB", "Weapon damage bonus"],
    ["PSD", "Physical speed"],
    ["MSD", "Mental speed"],
    ["PER", "Perception"],
    ["MPR", "Mental perception"],
    ["MAP", "Magic aptitude"],
    ["MVM", "Movement"],
    ["ENC", "Encumbrance"],
    ["TLA", "Total lift ability"],
    ["OVBMOD", "Overbear modifier"],
    ["XPM", "Experience modifier"],
    ["WGT", "Weight in pounds"],
  ],
  Saves: SAVES.map((save) => [`${save} save`, `${SAVE_NAMES[save]} save`] as const),
  Perception: PERCEPTION_STATS.flatMap((stat) =>
    PERCEPTION_MODES.map((mode) => [`${stat} ${mode}`, `${stat}, ${mode}`] as const),
  ),
  "Feet a count": [
    ["Walk", "Walk"],
    ["Jog", "Jog"],
    ["Run", "Run"],
    ["Dash", "Dash"],
  ],
  Condition: [
    ["HTK left", "HTK left"],
    ["POW left", "POW left"],
    ["END left", "END left"],
    ["MEN left", "MEN left"],
    ["Sleep", "Hours of sleep needed"],
    ["Night's EXT", "EXT back from a night"],
    ["Instant awareness", "ACT for instant awareness"],
  ],
  Budget: [
    ["ISL pool", "Skill pool (ISL)"],
    ["Exchanged", "From the stat pool"],
    ["On packages", "Spent on packages"],
    ["On skills", "Spent on skills"],
    ["On advantages", "Spent on advantages"],
    ["ISL left", "Skill points left"],
    ["Stat pool", "Stat pool (house rule)"],
    ["Stat points left", "Stat points left"],
  ],
  Means: [
    ["Savings", "Savings ($)"],
    ["Salary", "Salary ($ a year)"],
    ["Wealth points", "Wealth points"],
  ],
} as const;

/** Figures with no row in BT.FIGURES, whose length layout 1 sheets depend on. */
const LATER_FIGURES = [["Penalty", "Condition penalty"]] as const;

export type FigureKey =
  (typeof FIGURE_GROUPS)[keyof typeof FIGURE_GROUPS][number][0] | (typeof LATER_FIGURES)[number][0] | HouseFactorCode;
export type FigureGroup<Key extends string = FigureKey> = readonly (readonly [key: Key, name: string])[];

export const FIGURE_NAMES: ReadonlyMap<string, string> = new Map(Object.values<FigureGroup>(FIGURE_GROUPS).flat());

export const ALL_FIGURE_NAMES: ReadonlyMap<string, string> = new Map([...FIGURE_NAMES, ...LATER_FIGURES]);

const OTHER_NAMES: FigureGroup = [
  ["PSD", "PSPD"],
  ["MSD", "MSPD"],
  ["MPR", "MPER"],
  ["WGT", "Weight"],
  ["SYS save", "System shock"],
];

const KEY_BY_NAME = new Map([
  ...[...ALL_FIGURE_NAMES, ...OTHER_NAMES].map(([key, name]) => [labelKey(name), key] as const),
  ...[...ALL_FIGURE_NAMES.keys()].map((key) => [labelKey(key), key] as const),
]);

/** The key of the figure that a user means. An unknown name comes back in capitals, as a house factor would be. */
export function figureKey(typed: string): string {
  return KEY_BY_NAME.get(labelKey(typed)) ?? typed.trim().toUpperCase();
}
