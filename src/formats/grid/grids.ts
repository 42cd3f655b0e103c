import { isEmpty, labelKey, type RawGrid, shown } from "../../input/cells";
import { InputError } from "../../input/errors";
import { LIMITS } from "../../input/limits";
import { STAT_NAMES } from "../../rules/building/stats";
import { sum } from "../../rules/core/rounding";
import { findStatsField } from "../tables/stats-block";

export interface NamedGrid {
  /** Where it came from, for messages. */
  name: string;
  rows: RawGrid;
}

export interface PlacedRow {
  place: string;
  /** Counted from 0, empty rows included. */
  row: number;
  cells: readonly unknown[];
}

/** Empty rows and cells take as long to read as filled ones, so they have limits too. */
const MOST_ROWS = 100_000;
const MOST_CELLS = 2_000_000;

export function checkGridSize(rows: number, cells: number): void {
  const refuse = (most: number, what: string): never => {
    throw new InputError(`There are more than ${most} ${what}, counting empty ones. Delete those that are not used.`);
  };
  if (rows > MOST_ROWS) refuse(MOST_ROWS, "rows");
  if (cells > MOST_CELLS) refuse(MOST_CELLS, "cells");
}

export const filledCells = (cells: readonly unknown[]): unknown[] => cells.filter((cell) => !isEmpty(cell));

export const isStatLabel = (cell: unknown): boolean => (findStatsField(cell)?.key ?? "") in STAT_NAMES;

export const statsNamedIn = (cells: readonly unknown[]): string[] => [
  ...new Set(filledCells(cells).flatMap((cell) => (isStatLabel(cell) && findStatsField(cell)?.key) || [])),
];

/** One or two may be skills or gear, such as "Strength"; most of the nine make a block of stats. */
export const holdsStats = (cells: readonly unknown[]): boolean => statsNamedIn(cells).length > 4;

/** A spreadsheet saves every column that was ever touched, and the empty ones would slow each later step. */
export function withoutEmptyEnd<Cell>(rows: readonly Cell[][]): Cell[][] {
  const width = rows.reduce((most, cells) => Math.max(most, cells.findLastIndex((cell) => !isEmpty(cell)) + 1), 0);
  // One is kept, so that a label with no value is still a row of two cells.
  return rows.map((cells) => cells.slice(0, width + 1));
}

/** The rows that hold something. */
export function placedRows({ name, rows }: NamedGrid): PlacedRow[] {
  const placed = rows.flatMap((cells, row) =>
    cells.every(isEmpty) ? [] : { place: `${name}, row ${row + 1}`, row, cells },
  );
  const filled = sum(placed.map(({ cells }) => filledCells(cells).length));
  if (filled > LIMITS.importCells)
    throw new InputError(
      `${name} has ${filled} filled cells; the limit is ${LIMITS.importCells}, for ${LIMITS.skills} skills.`,
    );
  return placed;
}

/** An unquoted decimal comma splits "5,3" into two cells, which would read as rank 5. */
export function checkWidth({ place, cells }: PlacedRow, header: readonly unknown[]): void {
  const spare = cells.slice(header.length).find((cell) => !isEmpty(cell));
  if (spare !== undefined)
    throw new InputError(
      `${place}: ${shown(spare)} lies past the last column. Put quotes around a value with a comma in it.`,
    );
}

export const startsWithTotal = (cells: readonly unknown[]): boolean =>
  /^(grand )?total$/.test(labelKey(filledCells(cells)[0]));
