import { isBlank, type RawGrid } from "../../input/cells";
import { attempt, errorMessagesOf, InputError, messageOf } from "../../input/errors";
import { LIMITS } from "../../input/limits";
import { nameKey, nearestName } from "../../input/names";
import { BOOK_FACTORS, type Factor, type HouseFactorCode, type Stat } from "../building/stats";
import { SETTINGS } from "./house-rule-list";
import type { Setting, SettingValue } from "./setting-kinds";
import { STANDARD_ROWS } from "./standard-tables";
import { readTables, type RuleTables } from "./tables";

type ValueOf<Entry> =
  Entry extends Setting<infer Value> ? Value : Entry extends Setting<infer Value>[] ? Value[] : never;
type SettingValues = { readonly [Name in keyof typeof SETTINGS]: ValueOf<(typeof SETTINGS)[Name]> };

/**
 * All the settings and tables of a campaign. Reading a setting that is unusable throws an InputError, so that it harms
 * only what uses it. Copy with `changedRules`, since a spread reads them all.
 */
export type HouseRules = SettingValues &
  RuleTables & { readonly factors: readonly Factor[]; readonly settingFaults: readonly string[] };

export const ALL_SETTINGS: readonly Setting[] = Object.values<Setting | Setting[]>(SETTINGS).flat();
const SETTING_KEYS = ALL_SETTINGS.map(({ key }) => key);
const SETTING_BY_KEY = new Map(ALL_SETTINGS.map((setting) => [nameKey(setting.key), setting]));

// A house factor is a figure of its own, so it cannot take the abbreviation of another.
const FIGURE_CODES =
  "TLF PLF MLF HTK POW END MEN DEF MDF PAB MAB THB WDB PSD MSD PER MPR MAP MVM ENC TLA XPM WGT OVBMOD";

export function findSetting(key: string): Setting | undefined {
  return SETTING_BY_KEY.get(nameKey(key));
}

/** What was typed for each setting, or why it cannot be used. */
type Readings = Map<Setting, SettingValue | InputError>;

const readingOf = (readings: Readings, setting: Setting): SettingValue | InputError =>
  readings.get(setting) ?? setting.standard;

function readSettings(rows: RawGrid): Readings {
  if (rows.length > LIMITS.ruleRows)
    throw new InputError(`rules has ${rows.length} rows; the limit is ${LIMITS.ruleRows}.`);
  const readings: Readings = new Map();
  for (const row of rows) {
    const [key, cell] = row;
    if (isBlank(key)) continue;
    if (row.length < 2) throw new InputError("rules needs two columns, of names and values. Use bt_Rules.");
    const setting = findSetting(String(key));
    if (setting) {
      const twice = readings.has(setting) && new InputError(`House rule "${setting.key}" is listed twice.`);
      readings.set(setting, twice || attempt(() => setting.read(cell)));
    }
    // Headings and a GM's own notes pass, but a misspelt rule would silently take its default.
    const meant = setting || isBlank(cell) ? undefined : findSetting(nearestName(String(key), SETTING_KEYS) ?? "");
    if (meant)
      readings.set(meant, new InputError(`There is no house rule "${String(key)}". Did you mean "${meant.key}"?`));
  }
  return readings;
}

function checkRising(readings: Readings, settings: readonly Setting[], strictly: boolean): void {
  const values = settings.map((setting) => readingOf(readings, setting));
  settings.forEach((setting, index) => {
    const previous = values[index - 1];
    const value = values[index];
    if (typeof previous !== "number" || typeof value !== "number") return;
    if (strictly ? value > previous : value >= previous) return;
    const limit = `${strictly ? "more than" : "at least"} "${settings[index - 1]?.key}" (${previous})`;
    readings.set(setting, new InputError(`House rule "${setting.key}" (${value}) must be ${limit}.`));
  });
}

/** A house factor with an unusable cell is left out, so that only its own skills fail. */
function factorsOf(readings: Readings): Factor[] {
  const factors: Factor[] = [...BOOK_FACTORS];
  const { houseFactorCodes, houseFactorStats, houseFactorKinds } = SETTINGS;
  houseFactorCodes.forEach((setting, slot) => {
    const cells = [setting, houseFactorStats[slot], houseFactorKinds[slot]].map(
      (each) => each && readingOf(readings, each),
    );
    const [typed, basis, kind] = cells as [string, Stat | "none", string];
    if (typed === "" || cells.some((cell) => cell instanceof InputError)) return;
    const code = typed.toUpperCase() as HouseFactorCode;
    const name = setting.key;
    if (factors.some((factor) => factor.code === code) || FIGURE_CODES.split(" ").includes(code))
      readings.set(
        setting,
        new InputError(`House rule "${name}" is "${typed}", which is taken; choose another abbreviation.`),
      );
    else
      factors.push({
        code,
        name,
        basis: basis === "none" ? undefined : basis,
        physicalShare: Number(kind === "physical"),
      });
  });
  return factors;
}

/** Gives `target` a property for each setting, and an array for each list of them. */
function withSettings(
  target: object,
  settings: Record<string, Setting | Setting[]> | Setting[],
  readings: Readings,
): object {
  for (const [name, entry] of Object.entries(settings)) {
    const value = Array.isArray(entry) ? withSettings([], entry, readings) : readingOf(readings, entry);
    const refuse = (): never => {
      throw new InputError(messageOf(value));
    };
    if (value instanceof InputError) Object.defineProperty(target, name, { get: refuse, enumerable: true });
    else Object.assign(target, { [name]: value });
  }
  return target;
}

/** Reads rows of keys and values. A missing key takes its default. */
export function readWorkingRules(rows: RawGrid, tables: RuleTables): HouseRules {
  const readings = readSettings(rows);
  checkRising(readings, SETTINGS.rankPrices, true);
  checkRising(readings, SETTINGS.factorAdditions, false);
  const factors = factorsOf(readings);
  const settingFaults = errorMessagesOf([...readings.values()]);
  return withSettings({ ...tables, factors, settingFaults }, SETTINGS, readings) as HouseRules;
}

const STANDARD_LOOKUPS = readTables(STANDARD_ROWS);

/** For a file, or a range of a user's own. @throws InputError at once if any setting is unusable. */
export function readHouseRules(rows: RawGrid, tables: RuleTables = STANDARD_LOOKUPS): HouseRules {
  const rules = readWorkingRules(rows, tables);
  if (rules.settingFaults.length > 0) throw new InputError(rules.settingFaults[0]);
  return rules;
}

export function changedRules(rules: HouseRules, changes: Partial<HouseRules>): HouseRules {
  const { defineProperties, getOwnPropertyDescriptors: propertiesOf } = Object;
  return defineProperties({}, { ...propertiesOf(rules), ...propertiesOf(changes) }) as HouseRules;
}

export const DEFAULT_RULES: HouseRules = readHouseRules([]);
