import { type Item, type SkillPackage, withoutBlanks } from "../../character/model/character";
import { checked } from "../../formats/json/json-files";
import { packageSchema } from "../../formats/json/schemas/package";
import { type UnknownField, withUnknownFields } from "../../formats/json/unknown-fields";
import { completeSkillsOf, readPackageTable } from "../../formats/tables/package-table";
import { type CellValue, isEmpty, readText, readWord } from "../../input/cells";
import { InputError, within } from "../../input/errors";
import { PACKAGE_TYPES } from "../../rules/building/pools";
import type { HouseRules } from "../../rules/house/house-rules";
import { indices, type SheetCells, typedAt, valueAt } from "../core/cells";
import { markerOn } from "../core/descriptor";
import { storedFieldsOn } from "../core/stored-json";
import { GEAR_FIELDS, type List, type PackageLayout, packageLayoutOf, SKILL_COLUMNS } from "./layout";
import { isFactorLookup, layout1Of } from "./layout-1";

/** A row's cells, by their headers. */
export type Entry = Partial<Record<string, CellValue>>;

/** All that is entered on a package sheet, usable or not. */
export interface PackageContent {
  name: string;
  type: string;
  /** The name when it was last passed on. Where `name` differs, the package is being renamed. */
  heldAs: string;
  skills: Entry[];
  gear: Entry[];
  otherFields: UnknownField[];
}

const layoutOf = (sheet: SheetCells): PackageLayout =>
  markerOn(sheet)?.version === 1 ? layout1Of(sheet) : packageLayoutOf(sheet);

function entriesIn(sheet: SheetCells, list: List | undefined): { row: number; entry: Entry }[] {
  if (!list) return [];
  return indices(list.header + 1, list.end - list.header - 1).flatMap((row) => {
    const filled = [...list.columns].flatMap(([header, column]) => {
      const value = valueAt(sheet, { row, column });
      return isEmpty(value) || isFactorLookup(typedAt(sheet, { row, column })) ? [] : [[header, value] as const];
    });
    return filled.length > 0 ? { row, entry: Object.fromEntries(filled) } : [];
  });
}

/** A package with no name goes by the one that it had. */
export function packageNamesOn(sheet: SheetCells): Pick<PackageContent, "name" | "heldAs"> {
  const layout = layoutOf(sheet);
  const typed = readText(valueAt(sheet, layout.name), "Name", Infinity);
  const held = layout.heldAs ? readText(valueAt(sheet, layout.heldAs), "Name", Infinity) : "";
  const name = typed || held || sheet.name;
  return { name, heldAs: held || name };
}

export function readPackageContent(sheet: SheetCells): PackageContent {
  const { type, skills, gear } = layoutOf(sheet);
  return {
    ...packageNamesOn(sheet),
    type: String(valueAt(sheet, type)),
    skills: entriesIn(sheet, skills).map(({ entry }) => entry),
    gear: entriesIn(sheet, gear).map(({ entry }) => entry),
    otherFields: storedFieldsOn(sheet),
  };
}

function itemOf(entry: Entry): Item {
  const fields = Object.fromEntries(GEAR_FIELDS.map((field) => [field.key, field.read(entry[field.label])]));
  if (fields.name === undefined) throw new InputError("Item is empty, though the row is not.");
  return withoutBlanks({ ...fields, name: String(fields.name) });
}

/** The package on a sheet of any layout. A fault is an error that names its row. */
export function readPackageSheet(sheet: SheetCells, rules: HouseRules): SkillPackage {
  const layout = layoutOf(sheet);
  const placeOf = (row: number = 0): string => `${sheet.name}, row ${row + 1}`;
  const rows = entriesIn(sheet, layout.skills);
  const table = within(sheet.name, () =>
    readPackageTable([SKILL_COLUMNS, ...rows.map(({ entry }) => SKILL_COLUMNS.map((header) => entry[header]))], rules),
  );
  const gear = entriesIn(sheet, layout.gear).map(({ row, entry }) => within(placeOf(row), () => itemOf(entry)));
  const design = {
    name: packageNamesOn(sheet).name,
    type: within(placeOf(layout.type.row), () => readWord(valueAt(sheet, layout.type), "Type", PACKAGE_TYPES)),
    skills: completeSkillsOf(table, (index) => placeOf(rows[index - 1]?.row), rules),
    ...(gear.length > 0 && { gear }),
  };
  return withUnknownFields(
    within(sheet.name, () => checked(design, packageSchema)),
    storedFieldsOn(sheet),
  );
}
