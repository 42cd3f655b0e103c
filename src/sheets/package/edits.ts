import { edit, type SheetCells } from "../core/cells";
import { cellChanges, type Change } from "../core/changes";
import { storedFieldCells } from "../core/stored-json";
import { type Table, tableBetween } from "../core/table";
import { DETAILS, packageLayoutOf } from "./layout";
import { tableCells } from "./plan";
import type { Entry, PackageContent } from "./read";

export function heldAsChanges(sheet: SheetCells, name: string): Change[] {
  const { heldAs } = packageLayoutOf(sheet);
  return heldAs ? cellChanges(sheet.name, edit(sheet, heldAs, name)) : [];
}

function tableChanges(sheet: string, table: Table, entries: readonly Entry[]): Change[] {
  const { headerRow, endRow, columns } = table;
  const rows = Math.max(0, entries.length - table.rows.length);
  return [
    ...(rows > 0 ? [{ type: "insert rows", sheet, row: endRow, rows } as const] : []),
    ...cellChanges(sheet, tableCells(tableBetween(headerRow, endRow + rows, columns), entries)),
  ];
}

/**
 * Replaces the design on a sheet. The lower table is written first, since inserting rows in the upper one would move
 * it.
 */
export function replacementChanges(sheet: SheetCells, content: PackageContent): Change[] {
  const { details, skills, gear } = packageLayoutOf(sheet);
  return [
    ...cellChanges(sheet.name, [
      ...DETAILS.flatMap((detail) => edit(sheet, details[detail], content[detail])),
      ...storedFieldCells(sheet, content.otherFields),
    ]),
    ...tableChanges(sheet.name, gear, content.gear),
    ...tableChanges(sheet.name, skills, content.skills),
  ];
}
