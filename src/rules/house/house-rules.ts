import { isBlank, type RawGrid, readText } from "../../input/cells";
import { InputError } from "../../input/errors";
import { LIMITS } from "../../input/limits";
import { nameKey, nearestName } from "../../input/names";
import { BOOK_FACTORS, type Factor, type HouseFactorCode } from "../building/stats";
import { SETTINGS } from "./house-rule-list";
import type { Setting } from "./setting-kinds";
import { STANDARD_ROWS } from "./standard-tables";
import { readTables, type RuleTables } from "./tables";

type ValueOf<Entry> =
  Entry extends Setting<infer Value> ? Value : Entry extends Setting<infer Value>[] ? Value[] : never;
type SettingValues = { readonly [Name in keyof typeof SETTINGS]: ValueOf<(typeof SETTINGS)[Name]> };

/** All that the Rules sheet says: its settings and its tables. */
export type HouseRules = SettingValues & RuleTables & { readonly factors: readonly Factor[] };

export const ALL_SETTINGS: readonly Setting[] = Object.values<Setting | Setting[]>(SETTINGS).flat();
const SETTING_BY_KEY = new Map(ALL_SETTINGS.map((setting) => [nameKey(setting.key), setting]));

// A house factor is a figure of its own, so it cannot take the abbreviation of another.
const FIGURE_CODES =
  "TLF PLF MLF HTK POW END MEN DEF MDF PAB MAB THB WDB PSD MSD PER MPR MAP MVM ENC TLA XPM WGT OVBMOD";

export function findSetting(key: string): Setting | undefined {
  return SETTING_BY_KEY.get(nameKey(key));
}

function factorsOf(values: SettingValues): Factor[] {
  const factors: Factor[] = [...BOOK_FACTORS];
  values.houseFactorCodes.forEach((typed, slot) => {
    const code = typed.toUpperCase() as HouseFactorCode;
    const name = `House factor ${slot + 1}`;
    const basis = values.houseFactorStats[slot];
    if (code === "") return;
    if (factors.some((factor) => factor.code === code) || FIGURE_CODES.split(" ").includes(code)) {
      throw new InputError(`House rule "${name}" is "${typed}", which is taken; choose another abbreviation.`);
    }
    const physicalShare = values.houseFactorKinds[slot] === "physical" ? 1 : 0;
    factors.push({ code, name, basis: basis === "none" ? undefined : basis, physicalShare });
  });
  return factors;
}

function checkRising(values: readonly number[], settings: readonly Setting[], strictly: boolean): void {
  const fallsAt = values.findIndex((value, index) => {
    const previous = values[index - 1] ?? -1;
    return strictly ? value <= previous : value < previous;
  });
  if (fallsAt < 0) return;
  const [earlier, later] = [fallsAt - 1, fallsAt].map((index) => `"${settings[index]?.key}" (${values[index]})`);
  throw new InputError(`House rule ${later} must be ${strictly ? "more than" : "at least"} ${earlier}.`);
}

function givenCells(rows: RawGrid): Map<Setting, unknown> {
  if (rows.length > LIMITS.ruleRows)
    throw new InputError(`rules has ${rows.length} rows; the limit is ${LIMITS.ruleRows}.`);
  const given = new Map<Setting, unknown>();
  for (const row of rows) {
    const key = readText(row[0], "A house rule's name", 1000);
    if (key === "") continue;
    if (row.length < 2) throw new InputError("rules needs two columns, of names and values. Use bt_Rules.");
    const setting = findSetting(key);
    if (setting && given.has(setting)) throw new InputError(`House rule "${setting.key}" is listed twice.`);
    if (setting) given.set(setting, row[1]);
    // Headings and a GM's own jottings pass; a near miss would silently take the default.
    const meant =
      setting || isBlank(row[1])
        ? undefined
        : nearestName(
            key,
            ALL_SETTINGS.map((known) => known.key),
          );
    if (meant) throw new InputError(`There is no house rule "${key}". Did you mean "${meant}"?`);
  }
  return given;
}

const STANDARD = readTables(STANDARD_ROWS);

/** Reads rows of keys and values. A missing key takes its default. */
export function readHouseRules(rows: RawGrid, tables: RuleTables = STANDARD): HouseRules {
  const given = givenCells(rows);
  const valueOf = (setting: Setting): unknown =>
    given.has(setting) ? setting.read(given.get(setting)) : setting.standard;
  const values = Object.fromEntries(
    Object.entries<Setting | Setting[]>(SETTINGS).map(([name, entry]) => [
      name,
      Array.isArray(entry) ? entry.map(valueOf) : valueOf(entry),
    ]),
  ) as SettingValues;
  checkRising(values.rankPrices, SETTINGS.rankPrices, true);
  checkRising(values.factorAdditions, SETTINGS.factorAdditions, false);
  return { ...tables, ...values, factors: factorsOf(values) };
}

export const DEFAULT_RULES: HouseRules = readHouseRules([]);
