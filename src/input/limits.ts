export interface Bounds {
  min: number;
  max: number;
  whole?: boolean;
  /** Often in the thousands, so that the text 1.200 could mean two things. */
  large?: boolean;
}

/** Set well above real play, so that no input can make a calculation run long. */
export const LIMITS = {
  skills: 500,
  packageSkills: 60,
  requirements: 20,
  descriptionLength: 2000,
  characters: 250,
  combatants: 40,
  listEntries: 100,
  history: 5000,
  fightEntries: 10_000,
  ruleRows: 500,
  rangeCells: 20_000,
  importCells: 40_000,
  nameLength: 120,
  fileBytes: 10_000_000,
  dice: 100,
  dieSides: 1000,
  simulationRuns: 100_000,
} as const;

export const RANK: Bounds = { min: 0, max: 50 };
export const STAT: Bounds = { min: 1, max: 200 };
export const HEIGHT: Bounds = { min: 24, max: 120 };
export const WEIGHT: Bounds = { min: 0, max: 100_000 };
export const MODIFIER: Bounds = { min: -10_000, max: 10_000 };
export const AMOUNT: Bounds = { min: 0, max: 100_000 };
export const COUNT: Bounds = { min: 0, max: 10_000, whole: true };
export const LEVELS: Bounds = { min: -2000, max: 2000, whole: true };
export const TRAIT_LEVEL: Bounds = { min: -200, max: 200, whole: true };
export const REQUIRED_LEVEL: Bounds = { min: 0, max: 200 };
export const WSD: Bounds = { min: 1, max: 10_000, whole: true };
export const HOURS: Bounds = { min: 0, max: 1000 };
export const SEED: Bounds = { min: 0, max: 2_147_483_647, whole: true };
export const RUNS: Bounds = { min: 1, max: LIMITS.simulationRuns, whole: true };
export const QUANTITY: Bounds = { min: 0, max: 1_000_000, large: true };
export const MONEY: Bounds = { min: -1e12, max: 1e12, large: true };
/** Skill points to ask advice on. */
export const POINTS: Bounds = { min: 0, max: 1000 };
