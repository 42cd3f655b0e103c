import type { CellValue } from "../../input/cells";
import { STANDARD_TABLES } from "../../rules/house/standard-tables";
import { forEachTable, keyIn, type RulesSheetTitle } from "../../rules/house/tables";
import {
  type Area,
  area,
  cellName,
  formula,
  isFormula,
  locate,
  type Placed,
  type SheetCells,
  typedAt,
} from "../core/cells";
import { call, RULES_NAME } from "../core/function-names";
import { markerText, type SheetKind } from "../core/kinds";
import type { Computed } from "../core/plan";
import { quoted, ref } from "../core/references";
import { tableArea } from "../core/table";
import { cellsInRow, LIST_KINDS, LIST_TITLES, type ListKind, type RuleTable, settingsArea, tablesOn } from "./layout";

export const CHANGED = "changed";
export const OFFERED = "Names for the drop-downs";

const STANDARD_BY_KEY = forEachTable(
  (table) => new Map(STANDARD_TABLES[table].map((row) => [keyIn(table, row.cells), row])),
);

/** Names a standard row's source for as long as its cells are untouched; empty for a row of the GM's own. */
export function sourceCell({ name, columns, sourceColumn }: RuleTable, row: number, cells: CellValue[]): Placed[] {
  if (sourceColumn === undefined) return [];
  const standard = STANDARD_BY_KEY[name].get(keyIn(name, cells));
  const places = [...columns.values()];
  const untouched = standard?.cells.map(
    (cell, index) =>
      `${cellName({ row, column: places[index] ?? 0 })}=${typeof cell === "string" ? quoted(cell) : cell}`,
  );
  const input =
    standard && formula(`IF(IFERROR(AND(${untouched?.join(",")}),FALSE),${quoted(standard.source)},"${CHANGED}")`);
  return [{ row, column: sourceColumn, input: input ?? "" }];
}

export function sourceCells(sheet: SheetCells, title: RulesSheetTitle): Placed[] {
  return tablesOn(sheet, title).flatMap((table) =>
    table.rows.flatMap((row) => sourceCell(table, row, cellsInRow(sheet, table, row))),
  );
}

/** From the first table's headers to the last one's end label. */
function areaAround(tables: readonly RuleTable[]): Area {
  const areas = tables.map(tableArea);
  const [{ row, column } = area(0, 0)] = areas;
  return area(row, column, (tables.at(-1)?.endRow ?? row) - row + 1, Math.max(...areas.map(({ columns }) => columns)));
}

/** A hidden column that repeats only the names from a list's tables, as a source for drop-downs. */
export function offeredArea(sheet: SheetCells, kind: ListKind): Area {
  const { row, column } = locate(sheet, OFFERED);
  return area(row + 1, column, areaAround(tablesOn(sheet, LIST_TITLES[kind])).rows);
}

function offeredFormula({ row, column }: Area, tables: readonly RuleTable[]): Placed {
  const names = ref({ ...areaAround(tables), columns: 1 });
  const inTables = tables.map((table) => {
    const [first, last] = [table.headerRow, table.endRow].map((row) => `ROW(${ref({ row, column: 0 })})`);
    return `(ROW(${names})>${first})*(ROW(${names})<${last})`;
  });
  return { row, column, input: formula(`IF(${inTables.join("+")}>0,IFERROR(${names}&"",""),"")`) };
}

/** The links to the sheet's tables, and the first thing wrong with the rules. */
function headingFormulas(sheet: SheetCells, kind: SheetKind, tables: readonly RuleTable[]): Placed[] {
  // Rows may have been inserted at the top.
  const { row, column } = locate(sheet, markerText(kind));
  const links = (tables.length > 1 ? tables : []).map(({ name, headerRow }, index) => ({
    row: row - 1,
    column: column + 1 + index,
    input: formula(`HYPERLINK("#A"&ROW(${ref({ row: headerRow, column })}),"${name}")`),
  }));
  return [...links, { row: row + 1, column, input: formula(call("RULESCHECK", RULES_NAME)) }];
}

/** A Source cell is only a label, so a GM may type over it or leave it empty. */
const keptSources = (sheet: SheetCells, title: RulesSheetTitle): Placed[] =>
  sourceCells(sheet, title).filter((cell) => isFormula(cell.input) && isFormula(typedAt(sheet, cell)));

export function listFormulas(sheet: SheetCells, kind: ListKind): Computed {
  const tables = tablesOn(sheet, LIST_TITLES[kind]);
  const formulas = [...headingFormulas(sheet, kind, tables), ...keptSources(sheet, LIST_TITLES[kind])];
  const offered = offeredArea(sheet, kind);
  return { formulas: [...formulas, offeredFormula(offered, tables)], spills: [offered] };
}

export function rulesFormulas(sheet: SheetCells, lists: Record<ListKind, SheetCells>): Computed {
  const tables = tablesOn(sheet, "Rules");
  const settings = settingsArea(sheet);
  const own = area(settings.row - 1, settings.column, settings.rows, areaAround(tables).columns);
  const others = LIST_KINDS.map((kind) => ref(areaAround(tablesOn(lists[kind], LIST_TITLES[kind])), lists[kind].name));
  const text = {
    row: own.row + own.rows,
    column: own.column + 1,
    input: formula(call("RULESTEXT", ref(own), ...others)),
  };
  return { formulas: [...headingFormulas(sheet, "rules", tables), text, ...keptSources(sheet, "Rules")], spills: [] };
}
