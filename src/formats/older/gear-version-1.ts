import { type CellValue, isEmpty, readNumber } from "../../input/cells";
import { attempt, InputError } from "../../input/errors";
import { MODIFIER } from "../../input/limits";
import { sameName } from "../../input/names";
import type { HouseRules } from "../../rules/house/house-rules";

/** An item's fields, from a sheet or a file. */
export type Gear = Record<string, CellValue>;

/**
 * Version 1 copied a listed weapon's figures into the gear, and read an empty Difficulty beside typed dice as 0. This
 * clears the copies, so that they follow the rules, and writes that 0 out, so that no figure changes.
 */
export function followingTheRules(item: Gear, { weapons }: HouseRules): Gear {
  const listed = attempt(() => weapons.find(String(item.name ?? "")));
  if (!listed || listed instanceof InputError) return item;
  const { damage, wsd, diffMod, ...rest } = item;
  const difficulty = isEmpty(damage) ? diffMod : (diffMod ?? 0);
  const isCopy = (cell: unknown, figure: number | undefined): boolean =>
    cell === undefined || attempt(() => readNumber(cell, "", MODIFIER)) === figure;
  return {
    ...rest,
    ...(damage !== undefined && !sameName(String(damage), listed.damage ?? "") && { damage }),
    ...(wsd !== undefined && !isCopy(wsd, listed.wsd) && { wsd }),
    ...(difficulty !== undefined && !isCopy(difficulty, listed.diffMod) && { diffMod: difficulty }),
  };
}
