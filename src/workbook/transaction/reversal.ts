import { isEmpty } from "../../input/cells";
import { findByName } from "../../input/names";
import {
  type Area,
  area,
  filledPositions,
  indices,
  isFormula,
  type Position,
  type SheetCells,
  typedAt,
} from "../../sheets/core/cells";
import { cellChanges, type Change, show } from "../../sheets/core/changes";
import { sheetNameFor } from "../../sheets/core/naming";
import type { Outline } from "../workbook";
import { type ChangeSummary, oppositeOf, rowBefore, type SheetChangeSummary } from "./change-summary";

/** The state before some changes, as much of it as is needed to reverse them. */
export interface Overwritten {
  outline: Outline;
  sheets: SheetCells[];
}

/** Whole rows, joined where they touch. */
export function rowAreas(rows: readonly number[], columns: number): Area[] {
  const areas: Area[] = [];
  for (const row of [...new Set(rows)].sort((upper, lower) => upper - lower)) {
    const last = areas.at(-1);
    if (last && last.row + last.rows === row) last.rows++;
    else areas.push(area(row, 0, 1, columns));
  }
  return areas;
}

/** The rows, as they were numbered beforehand, that lie just under inserted or deleted ones. */
export function rowsBordering({ rowChanges }: SheetChangeSummary): number[] {
  return rowChanges.flatMap(
    ({ type, row, rows }, index) =>
      rowBefore(rowChanges.slice(0, index), type === "insert rows" ? row : row + rows) ?? [],
  );
}

/**
 * The cells to restore after deleting rows: their contents, and every formula, since the deletion may shorten its
 * ranges.
 */
export function cellsLostByDeletion({ deletedRows }: SheetChangeSummary, overwritten: SheetCells): Position[] {
  if (deletedRows.length === 0) return [];
  return filledPositions(overwritten).filter(
    (cell) => deletedRows.includes(cell.row) || isFormula(typedAt(overwritten, cell)),
  );
}

function cellsPutBack(sheet: SheetChangeSummary, before: SheetCells): Change[] {
  const { overwritten, styled, rowChanges } = sheet;
  const wasBlank = ({ row, rows }: Area): boolean =>
    rowChanges.length === 0 && indices(row, rows).every((each) => (before.typed[each] ?? []).every(isEmpty));
  return [
    ...cellChanges(
      before.name,
      [...overwritten, ...cellsLostByDeletion(sheet, before)].map((cell) => ({
        ...cell,
        input: typedAt(before, cell),
      })),
    ),
    ...styled.filter(wasBlank).map((blank): Change => ({ type: "clear style", sheet: before.name, area: blank })),
  ];
}

/** The moves that put `tabs` in the order of `wanted`, with any others after them. */
export function tabMovesFor(wanted: readonly string[], tabs: readonly string[]): Change[] {
  const order = [...tabs];
  return wanted
    .filter((sheet) => tabs.includes(sheet))
    .flatMap((sheet, to): Change[] => {
      if (order[to] === sheet) return [];
      order.splice(order.indexOf(sheet), 1);
      order.splice(to, 0, sheet);
      return [{ type: "move sheet", sheet, to }];
    });
}

/** Orders the renames so that each former name is free when it is needed. */
function renamedBack(sheets: readonly { name: string; formerName: string }[]): Change[] {
  const ready = sheets.filter((sheet) => !sheets.some(({ name }) => name === sheet.formerName));
  if (ready.length === 0) return [];
  return [
    ...ready.map(({ name, formerName }): Change => ({ type: "rename sheet", sheet: name, to: formerName })),
    ...renamedBack(sheets.filter((sheet) => !ready.includes(sheet))),
  ];
}

/**
 * The changes that take back those of a summary. Rows and tabs are put back before cells and names, so that each old
 * formula can be written just as it was.
 */
export function reversalOf({ sheets, names }: ChangeSummary, overwritten: Overwritten, now: Outline): Change[] {
  const before = overwritten.outline;
  const tabs = now.sheets.map(({ name }) => name);
  const added = sheets.filter(({ formerName }) => formerName === undefined).map(({ name }) => name);
  const altered = sheets.flatMap(({ formerName, ...sheet }) =>
    formerName === undefined ? [] : { ...sheet, formerName },
  );
  const formerOrder = before.sheets.map(
    ({ name: tab }) => altered.find(({ formerName }) => formerName === tab)?.name ?? tab,
  );

  const namesPutBack = names.flatMap((name): Change[] => {
    const formula = findByName(before.names, name)?.formula;
    const present = findByName(now.names, name);
    if (formula === undefined) return present ? [{ type: "delete name", name: present.name }] : [];
    return [{ type: present ? "repoint name" : "add name", name: present?.name ?? name, target: { formula } }];
  });
  const toggled = altered.filter(
    ({ isHidden, formerName }) => isHidden === !findByName(before.sheets, formerName)?.isHidden,
  );
  const unhidden = toggled.filter(({ isHidden }) => isHidden);
  return [
    ...unhidden.map(({ name }): Change => ({ type: "unhide sheet", sheet: name })),
    // A workbook must keep one sheet in view.
    ...(unhidden.length === 0 && now.sheets.every(({ name, isHidden }) => isHidden || added.includes(name))
      ? [{ type: "add sheet", sheet: sheetNameFor("Sheet1", tabs), rows: 1000, columns: 26 } as const]
      : []),
    ...(altered.some(({ isMoved }) => isMoved) ? tabMovesFor(formerOrder, tabs) : []),
    ...added.map((sheet): Change => ({ type: "delete sheet", sheet })),
    ...altered.flatMap(({ name, rowChanges }) =>
      rowChanges.map((change) => ({ ...oppositeOf(change), sheet: name })).reverse(),
    ),
    ...renamedBack(altered.filter(({ name, formerName }) => name !== formerName)),
    ...namesPutBack,
    ...altered.flatMap((sheet) => {
      const cells = findByName(overwritten.sheets, sheet.formerName);
      return cells ? cellsPutBack(sheet, cells) : [];
    }),
    ...toggled.flatMap(({ isHidden, formerName }): Change[] =>
      isHidden ? [] : [{ type: "hide sheet", sheet: formerName }],
    ),
    ...(added.includes(now.activeSheet) && tabs.includes(before.activeSheet) ? [show(before.activeSheet)] : []),
  ];
}
