import { findByName } from "../../input/names";
import { type SheetCells, valuesIn } from "../../sheets/core/cells";
import { areaOfAddress, SHEET, TEXT } from "../../sheets/core/references";
import type { Snapshot } from "../../workbook/snapshot";

export interface Call {
  /** In capitals. */
  name: string;
  /** As typed. */
  args: string[];
  /** Where its closing bracket is in the formula. */
  end: number;
}

const PIECE = new RegExp(`${TEXT}|'(?:[^']|'')*'|[\\w.]+\\(?|[^]`, "g");

/** Every function call in a formula, in the order in which they close. */
export function callsIn(formula: string): Call[] {
  const calls: Call[] = [];
  const open: { name: string; starts: number[] }[] = [];
  for (const { 0: piece, index } of formula.matchAll(PIECE)) {
    if (/^[\w.]*\($|^[{[]$/.test(piece)) open.push({ name: piece.slice(0, -1), starts: [index + piece.length] });
    else if (piece === ",") open.at(-1)?.starts.push(index + 1);
    else if (")}]".includes(piece)) {
      const { name = "", starts = [] } = open.pop() ?? {};
      const args = starts.map((start, place) => formula.slice(start, (starts[place + 1] ?? index + 1) - 1));
      calls.push({ name: name.toUpperCase(), args, end: index });
    }
  }
  return calls;
}

const CONSTANT = new RegExp(`${TEXT}|[-+]?\\d*\\.?\\d+(?:E[-+]?\\d+)?|TRUE|FALSE`, "gi");
const REFERENCE = new RegExp(`^(?:${SHEET})?(.*)$`);
const MOST_CELLS = 20_000;

function constantOf(typed: string): unknown {
  if (typed.startsWith('"')) return typed.slice(1, -1).replaceAll('""', '"');
  return /^[TF]/i.test(typed) ? /^T/i.test(typed) : Number(typed);
}

/** What a function would be given for a constant, a reference or a name. Undefined for anything to be calculated. */
export function argumentValue(argument: string, on: SheetCells, snapshot: Snapshot): unknown {
  const typed = findByName(snapshot.outline.names, argument)?.formula.slice(1) ?? argument.trim();
  if (typed === "") return null;
  if (/^(0|\{[0,;]+\})$/.test(typed.replace(CONSTANT, "0").replaceAll(" ", ""))) {
    const rows = typed.match(new RegExp(`(?:${TEXT}|[^;"])+`, "g")) ?? [];
    return rows.map((row) => row.match(CONSTANT)?.map(constantOf));
  }
  const [, quotedSheet, bareSheet, address = ""] = REFERENCE.exec(typed) ?? [];
  const sheet = findByName(snapshot.loaded, quotedSheet?.replaceAll("''", "'") ?? bareSheet ?? on.name);
  const cells = areaOfAddress(address);
  if (!cells || !sheet || cells.rows * cells.columns > MOST_CELLS) return undefined;
  return valuesIn(sheet, cells).map((row) => row.map((cell) => (cell === "" ? null : cell)));
}
