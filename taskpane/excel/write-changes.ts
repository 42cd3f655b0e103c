import type { CellValue } from "../../src/input/cells";
import { type CellInput, isFormula } from "../../src/sheets/core/cells";
import { type Change, shiftsCells } from "../../src/sheets/core/changes";
import { type Look, looksOf } from "./looks";
import { rangeOf, rowsOf } from "./ranges";

/** Excel runs text that starts with = + or -, and reads 3/4 or 007 as numbers, unless an apostrophe comes first. */
function entered(input: CellInput | null): CellValue | null {
  if (isFormula(input)) return input.formula;
  return typeof input === "string" && input !== "" ? `'${input}` : input;
}

/** Queues the part of a change that is not a look. */
function queueData({ names, worksheets }: Excel.Workbook, change: Change): unknown {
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
    case "cells": {
      const { sheet, at, cells } = change;
      const range = rangeOf(worksheets.getItem(sheet), { ...at, rows: cells.length, columns: cells[0]?.length ?? 0 });
      return (range.formulas = cells.map((row) => row.map(entered)));
    }
    default:
      return undefined;
  }
}

/** False if Excel refused one of them, and so dropped those after it. */
async function tryLooks(context: Excel.RequestContext, looks: readonly Look[]): Promise<boolean> {
  try {
    for (const { sheet, queue } of looks) queue(context.workbook.worksheets.getItem(sheet));
    await context.sync();
    return true;
  } catch (thrown) {
    if (!(thrown instanceof OfficeExtension.Error)) throw thrown;
    console.warn("Excel refused a format.", thrown.message);
    return false;
  }
}

/** Page set-up fails with no printer, for one. That must cost neither the data nor the other looks. */
async function applyLooks(context: Excel.RequestContext, looks: readonly Look[]): Promise<void> {
  if (looks.length === 0 || (await tryLooks(context, looks))) return;
  for (const kind of new Set(looks.map((look) => look.kind))) {
    await tryLooks(
      context,
      looks.filter((look) => look.kind === kind),
    );
  }
}

export async function writeChanges(context: Excel.RequestContext, changes: readonly Change[]): Promise<void> {
  const firstLook = changes.findIndex((change) => looksOf(change).length > 0);
  const shift = changes.findIndex((change, index) => firstLook >= 0 && index > firstLook && shiftsCells(change));
  const run = shift < 0 ? changes : changes.slice(0, shift);
  for (const change of run) queueData(context.workbook, change);
  await context.sync();
  await applyLooks(context, run.flatMap(looksOf));
  if (shift >= 0) await writeChanges(context, changes.slice(shift));
}
