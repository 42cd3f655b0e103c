import { edit, type SheetCells } from "../core/cells";
import { cellChanges, type Change } from "../core/changes";
import { storedFieldCells } from "../core/stored-json";
import { type List, packageLayoutOf } from "./layout";
import { listCells } from "./plan";
import type { Entry, PackageContent } from "./read";

export function heldAsChanges(sheet: SheetCells, name: string): Change[] {
  const { heldAs } = packageLayoutOf(sheet);
  return heldAs ? cellChanges(sheet.name, edit(sheet, heldAs, name)) : [];
}

function listChanges(sheet: string, list: List, entries: readonly Entry[]): Change[] {
  const rows = Math.max(0, entries.length - (list.end - list.header - 1));
  return [
    ...(rows > 0 ? [{ type: "insert rows", sheet, row: list.end, rows } as const] : []),
    ...cellChanges(sheet, listCells({ ...list, end: list.end + rows }, entries)),
  ];
}

/** Puts another design on the sheet, in place. The lower list comes first, since a list may grow. */
export function replacementChanges(sheet: SheetCells, content: PackageContent): Change[] {
  const { name, type, skills, gear } = packageLayoutOf(sheet);
  return [
    ...cellChanges(sheet.name, [
      ...edit(sheet, name, content.name),
      ...edit(sheet, type, content.type),
      ...storedFieldCells(sheet, content.otherFields),
    ]),
    ...listChanges(sheet.name, gear, content.gear),
    ...listChanges(sheet.name, skills, content.skills),
  ];
}
