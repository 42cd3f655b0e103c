import { type Item, type SkillPackage, withoutBlanks } from "../../character/model/character";
import { checked } from "../../formats/json/json-files";
import { packageSchema } from "../../formats/json/schemas/package";
import { type UnknownField, withUnknownFields } from "../../formats/json/unknown-fields";
import { completeSkillsOf, readPackageTable } from "../../formats/tables/package-table";
import { type CellValue, readText } from "../../input/cells";
import { InputError, within } from "../../input/errors";
import type { HouseRules } from "../../rules/house/house-rules";
import { type SheetCells, typedAt, valueAt } from "../core/cells";
import { olderLayoutOf } from "../core/descriptor";
import { storedFieldsOn } from "../core/stored-json";
import { columnOf, entriesInRow, type Table } from "../core/table";
import { DETAIL_READERS, detailsAmong } from "./details";
import { type Detail, GEAR_FIELDS, type PackageLayout, packageLayoutOf, SKILL_COLUMNS } from "./layout";
import { isFactorLookup, layout1Of } from "./layout-1";
import { layout2Of } from "./layout-2";

/** A row's cells, by the keys of their columns. */
export type Entry = Partial<Record<string, CellValue>>;

/** All that is entered on a package sheet, usable or not. */
export interface PackageContent extends Record<Detail, CellValue> {
  name: string;
  /** The name that characters know it by. If `name` differs, a rename is in progress. */
  heldAs: string;
  skills: Entry[];
  gear: Entry[];
  otherFields: UnknownField[];
}

export const anyLayoutOf = (sheet: SheetCells): PackageLayout =>
  (olderLayoutOf(sheet, { 1: layout1Of, 2: layout2Of }) ?? packageLayoutOf)(sheet);

function entriesIn(sheet: SheetCells, table: Table | undefined): { row: number; entry: Entry }[] {
  if (!table) return [];
  return table.rows.flatMap((row) => {
    const filled = Object.entries(entriesInRow(sheet, table, row)).filter(
      ([key]) => !isFactorLookup(typedAt(sheet, { row, column: columnOf(table, key) })),
    );
    return filled.length > 0 ? { row, entry: Object.fromEntries(filled) } : [];
  });
}

/** If the name cell is empty, the recorded name is used, or else the tab's. */
export function packageNamesOn(sheet: SheetCells): Pick<PackageContent, "name" | "heldAs"> {
  const { details, heldAs } = anyLayoutOf(sheet);
  const typed = readText(valueAt(sheet, details.name), "Name", Infinity);
  const held = heldAs ? readText(valueAt(sheet, heldAs), "Name", Infinity) : "";
  const name = typed || held || sheet.name;
  return { name, heldAs: held || name };
}

export function readPackageContent(sheet: SheetCells): PackageContent {
  const { details, skills, gear } = anyLayoutOf(sheet);
  const stored = detailsAmong(storedFieldsOn(sheet));
  return {
    ...stored.details,
    ...Object.fromEntries(Object.entries(details).map(([detail, at]) => [detail, valueAt(sheet, at)])),
    ...packageNamesOn(sheet),
    type: valueAt(sheet, details.type),
    skills: entriesIn(sheet, skills).map(({ entry }) => entry),
    gear: entriesIn(sheet, gear).map(({ entry }) => entry),
    otherFields: stored.otherFields,
  };
}

function itemOf(entry: Entry): Item {
  const fields = Object.fromEntries(GEAR_FIELDS.map((field) => [field.key, field.read(entry[field.key])]));
  if (fields.name === undefined) throw new InputError("Item is empty, though the row is not.");
  return withoutBlanks({ ...fields, name: String(fields.name) });
}

/** The package on a sheet of any layout. A fault is an error that names its row. */
export function readPackageSheet(sheet: SheetCells, rules: HouseRules): SkillPackage {
  const layout = anyLayoutOf(sheet);
  const content = readPackageContent(sheet);
  const placeOf = (row: number = 0): string => `${sheet.name}, row ${row + 1}`;
  const details = Object.entries(DETAIL_READERS).map(([key, read]) => {
    const detail = key as Detail;
    return [detail, within(placeOf(layout.details[detail]?.row), () => read(content[detail]))];
  });
  const rows = entriesIn(sheet, layout.skills);
  const table = within(sheet.name, () =>
    readPackageTable([SKILL_COLUMNS, ...rows.map(({ entry }) => SKILL_COLUMNS.map((header) => entry[header]))], rules),
  );
  const gear = entriesIn(sheet, layout.gear).map(({ row, entry }) => within(placeOf(row), () => itemOf(entry)));
  const design = {
    ...withoutBlanks({ name: content.name, ...Object.fromEntries(details) }),
    skills: completeSkillsOf(table, (index) => placeOf(rows[index - 1]?.row), rules),
    ...withoutBlanks({ gear }),
  };
  return withUnknownFields(
    within(sheet.name, () => checked(design, packageSchema)),
    content.otherFields,
  );
}
