import { findByName, sameName } from "../../input/names";
import { type Area, indices, type Placed, type Position } from "../../sheets/core/cells";
import { cellsOf, type Change, type ChangeOf, isViewChange } from "../../sheets/core/changes";

export type RowChange = ChangeOf<"insert rows" | "delete rows">;

/** What a list of changes does to one sheet. */
export interface SheetChangeSummary {
  /** The sheet's name after the changes. */
  name: string;
  /** Its name before them; undefined for a new sheet. */
  formerName?: string;
  isMoved: boolean;
  /** Undefined if the changes neither hide nor unhide it. */
  isHidden?: boolean;
  rowChanges: RowChange[];
  /** The cells written, in order, at their positions after the changes. */
  written: Placed[];
  /** The existing cells that were written over, at their positions before the changes. */
  overwritten: Position[];
  deletedRows: number[];
  styled: Area[];
}

export interface ChangeSummary {
  sheets: SheetChangeSummary[];
  /** The defined names that are added, repointed or deleted. */
  names: string[];
}

export const isRowChange = (change: Change): change is RowChange =>
  change.type === "insert rows" || change.type === "delete rows";

export const oppositeOf = (change: RowChange): RowChange => ({
  ...change,
  type: change.type === "insert rows" ? "delete rows" : "insert rows",
});

/** Where a row ends up; undefined if it is deleted. */
export function rowAfter(changes: readonly RowChange[], start: number): number | undefined {
  let at = start;
  for (const { type, row, rows } of changes) {
    if (at < row) continue;
    if (type === "delete rows" && at < row + rows) return undefined;
    at += type === "insert rows" ? rows : -rows;
  }
  return at;
}

/** Where a row came from; undefined if it was inserted. */
export const rowBefore = (changes: readonly RowChange[], row: number): number | undefined =>
  rowAfter(changes.map(oppositeOf).reverse(), row);

function movedBy<Cell extends Position>(cells: readonly Cell[], rowFor: (row: number) => number | undefined): Cell[] {
  return cells.flatMap((cell) => {
    const row = rowFor(cell.row);
    return row === undefined ? [] : { ...cell, row };
  });
}

function trace(sheet: SheetChangeSummary, change: Change): void {
  const formerRow = (row: number): number | undefined => rowBefore(sheet.rowChanges, row);
  if (change.type === "rename sheet") sheet.name = change.to;
  else if (change.type === "move sheet") sheet.isMoved = true;
  else if (change.type === "hide sheet" || change.type === "unhide sheet")
    sheet.isHidden = change.type === "hide sheet";
  else if (change.type === "style") sheet.styled.push(change.area);
  else if (change.type === "cells") {
    const cells = cellsOf(change);
    sheet.written.push(...cells);
    if (sheet.formerName !== undefined) sheet.overwritten.push(...movedBy(cells, formerRow));
  } else if (isRowChange(change)) {
    if (change.type === "delete rows")
      sheet.deletedRows.push(...indices(change.row, change.rows).flatMap((row) => formerRow(row) ?? []));
    sheet.written = movedBy(sheet.written, (row) => rowAfter([change], row));
    sheet.rowChanges.push(change);
  }
}

/** Ignores changes of view and deleted sheets, since neither can be undone. */
export function summariseChanges(changes: readonly Change[]): ChangeSummary {
  const summary: ChangeSummary = { sheets: [], names: [] };
  let sheet: SheetChangeSummary | undefined;
  for (const change of changes) {
    if ("name" in change) {
      if (!summary.names.some((name) => sameName(name, change.name))) summary.names.push(change.name);
      continue;
    }
    if (isViewChange(change) || change.type === "delete sheet") continue;
    if (sheet?.name !== change.sheet) sheet = findByName(summary.sheets, change.sheet);
    if (!sheet) {
      sheet = {
        name: change.sheet,
        formerName: change.type === "add sheet" ? undefined : change.sheet,
        isMoved: false,
        rowChanges: [],
        written: [],
        overwritten: [],
        deletedRows: [],
        styled: [],
      };
      summary.sheets.push(sheet);
    }
    trace(sheet, change);
  }
  return summary;
}
