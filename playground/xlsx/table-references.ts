import type { IRange } from "@univerjs/core";
import { sameName } from "../../src/input/names";
import type { Position } from "../../src/sheets/core/cells";
import { sheetPrefix } from "../../src/sheets/core/references";
import { addressOf, rangeAt } from "./notation";
import { allNamed, type SheetPart } from "./package-parts";

interface Table {
  name: string;
  sheet: string;
  range: IRange;
  /** The first and last rows between its header and its totals. */
  data: [number, number];
  columns: string[];
}

/** Where a formula stands, if that is a cell. */
export type Place = Position & { sheet: string };

const IN_BRACKETS = String.raw`\[(?:'.|[^\[\]'])*\]`;
const QUOTED = String.raw`"(?:[^"]|"")*"|'(?:[^']|'')*'`;
const NAME = String.raw`[\p{L}\p{N}_.\\]+`;
/** Quoted text, or a name and its brackets, such as Loot[[#This Row],[Worth]]. Either of the last two may be missing. */
const REFERENCE = new RegExp(
  String.raw`${QUOTED}|(${NAME})?(${IN_BRACKETS}|\[(?:${IN_BRACKETS}|[,: ])*\])|(?<![!$\p{L}\p{N}_.])(${NAME})(?![(!$\p{L}\p{N}_.])`,
  "gu",
);

function tablesIn(sheets: readonly SheetPart[]): Table[] {
  return sheets.flatMap(({ name: sheet, tables }) =>
    tables.map((table) => {
      const { displayName = "", ref = "", headerRowCount = 1, totalsRowCount = 0 } = table.attributes;
      const range = rangeAt(ref);
      return {
        name: displayName,
        sheet,
        range,
        data: [range.startRow + Number(headerRowCount), range.endRow - Number(totalsRowCount)],
        columns: allNamed(table, "tableColumn").map(
          ({ attributes }) => attributes.name?.replace(/_x000a_/gi, " ") ?? "",
        ),
      };
    }),
  );
}

function addressIn(
  { range, data: [first, last], columns, sheet }: Table,
  brackets: string,
  at?: Place,
): string | undefined {
  const items = (brackets.match(new RegExp(IN_BRACKETS, "gs")) ?? []).map((item) => item.slice(1, -1));
  const rowsOf: Record<string, number[]> = {
    "#All": [range.startRow, range.endRow],
    "#Headers": [range.startRow],
    "#Data": [first, last],
    "#Totals": [range.endRow],
    "#This Row": [at?.row ?? first],
  };
  const rows = items.flatMap((item) => (item.startsWith("#") ? (rowsOf[item] ?? []) : []));
  const named = items
    .filter((item) => item !== "" && !item.startsWith("#"))
    .map((item) => columns.findIndex((column) => sameName(column, item.replace(/'(.)/g, "$1"))));
  if (named.includes(-1)) return undefined;
  const address = addressOf({
    startRow: rows.length > 0 ? Math.min(...rows) : first,
    endRow: rows.length > 0 ? Math.max(...rows) : last,
    startColumn: range.startColumn + (named[0] ?? 0),
    endColumn: range.startColumn + (named.at(-1) ?? columns.length - 1),
  });
  const prefix = at?.sheet === sheet ? "" : sheetPrefix(sheet);
  return prefix + address.replace(/([A-Z]+)(\d+)/g, items.includes("#This Row") ? "$$$1$2" : "$$$1$$$2");
}

/** The playground has no tables. This gives a function that rewrites a formula's references to them as plain ranges. */
export function plainRangesFor(sheets: readonly SheetPart[]): (formula: string, at?: Place) => string {
  const tables = tablesIn(sheets);
  if (tables.length === 0) return (formula) => formula;
  const holds = ({ sheet, range }: Table, at?: Place): boolean =>
    at?.sheet === sheet &&
    at.row >= range.startRow &&
    at.row <= range.endRow &&
    at.column >= range.startColumn &&
    at.column <= range.endColumn;
  const plain = (formula: string, at?: Place): string =>
    formula.replace(REFERENCE, (whole, owner?: string, brackets?: string, bare?: string) => {
      const name = owner ?? bare;
      const table = tables.find((found) => (name ? sameName(found.name, name) : brackets && holds(found, at)));
      return (table && addressIn(table, brackets ?? "", at)) ?? whole;
    });
  // A drop-down can name a table only through INDIRECT.
  return (formula, at) =>
    plain(formula, at).replace(/INDIRECT\("([^"]*)"\)/gi, (whole, text) =>
      plain(text, at) === text ? whole : plain(text, at),
    );
}
