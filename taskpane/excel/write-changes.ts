import type { CellValue } from "../../src/input/cells";
import { type CellInput, isFormula } from "../../src/sheets/core/cells";
import { cellsOf, type Change, type ChangeOf, shiftsCells } from "../../src/sheets/core/changes";
import { SAFE_TEXT_LENGTH } from "../../src/sheets/core/stored-json";
import { type FormatCall, formatCallsOf, OLD_FILTER } from "./formatting";
import { rowsOf } from "./ranges";

/** A kind of formatting that Excel refused, and its reason. */
export interface Refusal {
  kind: string;
  reason: string;
}

/**
 * Excel treats text that starts with = + or - as a formula, and 3/4 or 007 as a number, unless an apostrophe comes
 * first.
 */
function entered(input: CellInput | null): CellValue | null {
  if (isFormula(input)) return input.formula;
  return typeof input === "string" && input !== "" ? `'${input}` : input;
}

const isLongText = (input: CellInput | null): boolean => typeof input === "string" && input.length > SAFE_TEXT_LENGTH;

/** Desktop Excel misplaces a block that crosses filtered rows, and takes long text only as a single cell's value. */
function queueCells(sheet: Excel.Worksheet, change: ChangeOf<"cells">, isFiltered: boolean): void {
  const { at, cells } = change;
  const rows = cells.map((row) => row.map((input) => (isLongText(input) ? null : entered(input))));
  for (const [offset, block] of (isFiltered ? rows.map((row) => [row]) : [rows]).entries()) {
    if (block.flat().every((cell) => cell === null)) continue;
    sheet.getRangeByIndexes(at.row + offset, at.column, block.length, block[0]?.length ?? 0).formulas = block;
  }
  for (const { row, column, input } of cellsOf(change))
    if (isLongText(input)) sheet.getCell(row, column).values = [[entered(input)]];
}

/** The sheets with an active filter, among those that get a write of several rows. */
async function filteredSheets(context: Excel.RequestContext, changes: readonly Change[]): Promise<string[]> {
  const added = changes.flatMap((change) => (change.type === "add sheet" ? change.sheet : []));
  // A sheet cannot be queried by its new name yet, so a renamed one is assumed to be filtered.
  const renamed = changes.flatMap((change) => (change.type === "rename sheet" ? change.to : []));
  const written = changes.flatMap((change) => (change.type === "cells" && change.cells.length > 1 ? change.sheet : []));
  const asked = [...new Set(written)]
    .filter((sheet) => !added.includes(sheet) && !renamed.includes(sheet))
    .map((sheet) => ({ sheet, filter: context.workbook.worksheets.getItem(sheet).autoFilter.load("isDataFiltered") }));
  if (asked.length > 0) await context.sync();
  return [...renamed, ...asked.flatMap(({ sheet, filter }) => (filter.isDataFiltered ? sheet : []))];
}

/** Queues the part of a change that is not formatting. */
function queueData({ names, worksheets }: Excel.Workbook, change: Change, filtered: readonly string[]): unknown {
  switch (change.type) {
    case "add name":
      return names.add(change.name, change.target.formula);
    case "repoint name":
      return (names.getItem(change.name).formula = change.target.formula);
    case "delete name":
      return names.getItem(change.name).delete();
    case "add sheet":
      return worksheets.add(change.sheet);
    case "delete sheet":
      return worksheets.getItem(change.sheet).delete();
    case "rename sheet":
      return (worksheets.getItem(change.sheet).name = change.to);
    case "move sheet":
      return (worksheets.getItem(change.sheet).position = change.to);
    case "hide sheet":
    case "unhide sheet":
      return (worksheets.getItem(change.sheet).visibility = change.type === "hide sheet" ? "Hidden" : "Visible");
    case "insert rows":
      return rowsOf(worksheets.getItem(change.sheet), change).insert("Down");
    case "delete rows":
      return rowsOf(worksheets.getItem(change.sheet), change).delete("Up");
    case "cells":
      return queueCells(worksheets.getItem(change.sheet), change, filtered.includes(change.sheet));
    default:
      return undefined;
  }
}

/** Returns Excel's error message if it refused a call. The calls after that one are dropped. */
async function tryFormatting(context: Excel.RequestContext, calls: readonly FormatCall[]): Promise<string | undefined> {
  try {
    for (const { sheet, queue } of calls) queue(context.workbook.worksheets.getItem(sheet));
    await context.sync();
    return undefined;
  } catch (thrown) {
    if (!(thrown instanceof OfficeExtension.Error)) throw thrown;
    return thrown.message;
  }
}

/**
 * Formatting can fail, as page set-up does with no printer. Each kind is then retried alone, so that the rest still
 * apply.
 */
async function applyFormatting(context: Excel.RequestContext, calls: readonly FormatCall[]): Promise<Refusal[]> {
  if (calls.length === 0 || (await tryFormatting(context, calls)) === undefined) return [];
  const refusals: Refusal[] = [];
  for (const kind of new Set(calls.map((call) => call.kind))) {
    const reason = await tryFormatting(
      context,
      calls.filter((call) => call.kind === kind),
    );
    if (reason !== undefined && kind !== OLD_FILTER) refusals.push({ kind, reason });
  }
  return refusals;
}

export async function writeChanges(context: Excel.RequestContext, changes: readonly Change[]): Promise<Refusal[]> {
  const firstFormat = changes.findIndex((change) => formatCallsOf(change).length > 0);
  const shift = changes.findIndex((change, index) => firstFormat >= 0 && index > firstFormat && shiftsCells(change));
  const run = shift < 0 ? changes : changes.slice(0, shift);
  const filtered = await filteredSheets(context, run);
  for (const change of run) queueData(context.workbook, change, filtered);
  await context.sync();
  const refusals = await applyFormatting(context, run.flatMap(formatCallsOf));
  return shift < 0 ? refusals : [...refusals, ...(await writeChanges(context, changes.slice(shift)))];
}
