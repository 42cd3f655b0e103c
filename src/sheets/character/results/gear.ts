import { implementFor, isCarried, withListedFigures } from "../../../character/evaluate/equipment";
import type { Item } from "../../../character/model/character";
import { namedItem } from "../../../formats/grid/character-blocks";
import { INPUT_FORMAT } from "../../../formats/grid/input-area";
import { type FieldRow, hasEntries, readFieldTable } from "../../../formats/tables/field-table";
import { ITEM_FIELDS } from "../../../formats/tables/gear-fields";
import type { CellValue, RawGrid } from "../../../input/cells";
import { attempt, InputError } from "../../../input/errors";
import { poundsThatCount } from "../../../rules/building/load";
import type { HouseRules } from "../../../rules/house/house-rules";
import { briefWarning } from "../../core/spills";
import { inColumns, type Results } from "./columns";

/** What the sheet shows beside each item. */
export const GEAR_COLUMNS = ["Pounds", "Armour", "WSD", "Diff.", "Use", "Damage", "Notes"] as const;
/** What BT.GEARROWS gives unless it is asked for others. Layout 2 and users' formulas count on the order. */
const USUAL_COLUMNS = ["Notes", "", "", "", "Damage", "WSD", "Diff.", "Use", "Armour", "Pounds"] as const;

function itemResults(
  { entry, faults: [fault] }: FieldRow<Item>,
  rules: HouseRules,
  canPack: boolean | undefined,
): Results<(typeof USUAL_COLUMNS)[number]> {
  if (fault) return { Notes: briefWarning(fault.error) };
  if (!hasEntries(entry)) return {};
  const item = namedItem(entry);
  const implement = attempt(() => implementFor(item, rules));
  if (implement instanceof InputError) return { Notes: briefWarning(implement) };
  const { damage, wsd, diffMod, use, piercing } = implement;
  const { weight, quantity = 1, absorption, packed, leftBehind, fromPackage } = withListedFigures(item, rules);
  const pounds = (weight ?? 0) * quantity;
  const packing = packed && canPack !== undefined && (canPack ? "Packed, so halved" : "Needs Packing");
  const isWeapon = damage !== undefined || wsd !== undefined || diffMod !== 0;
  return {
    Notes: leftBehind ? "Left behind" : [packing, fromPackage].filter(Boolean).join("; "),
    ...(isWeapon && { Damage: damage, WSD: wsd, "Diff.": diffMod, Use: piercing ? "pierce" : use }),
    ...(isCarried(item) && {
      Armour: absorption || undefined,
      Pounds: weight ? poundsThatCount(pounds, packed && canPack ? pounds : 0) : undefined,
    }),
  };
}

export function gearRowsTable(
  gear: RawGrid,
  rules: HouseRules,
  columns: readonly string[],
  canPack?: boolean,
): CellValue[][] {
  const items = gear.at(-1)?.[0] === INPUT_FORMAT.gearEnd ? gear.slice(0, -1) : gear;
  const rows = readFieldTable<Item>(items, ITEM_FIELDS).rows.map((row) => itemResults(row, rules, canPack));
  return inColumns(
    ["header", ...rows.slice(0, rows.findLastIndex(hasEntries) + 1)],
    columns,
    USUAL_COLUMNS,
    GEAR_COLUMNS,
  );
}
