import { findByName } from "../../input/names";
import { SHEET_TABLES } from "../../rules/house/tables";
import { area, type SheetCells } from "../core/cells";
import type { SheetContext, SheetDescriptor } from "../core/descriptor";
import { type Planned, SheetPlan } from "../core/plan";
import { sheetsReadBy } from "../core/references";
import { TAB_COLORS } from "../core/styles";
import { drawHeading, drawTable, FROZEN_ROWS } from "./draw-table";
import { listFormulas, OFFERED, sourceCells } from "./formulas";
import { LIST_TITLES, type ListContent, type ListKind, readListSheet } from "./layout";

// The Skill list and Equipment sheets, which hold the longer tables of the rules.

const OWN_ROWS_HINT = "Type your own in the empty rows at the top, and insert more as you need them.";

const LOOKS = {
  "skill list": { widths: [175, 55, 305, 125, 120, 80, 95], frozenRows: FROZEN_ROWS + 2, hint: OWN_ROWS_HINT },
  equipment: {
    widths: [135, 75, 75, 80, 70, 85, 70, 78, 180, 125],
    frozenRows: FROZEN_ROWS,
    hint: `${OWN_ROWS_HINT} All weights and prices are house defaults.`,
  },
};

function planList(kind: ListKind, name: string, content: ListContent): Planned {
  const { widths, frozenRows, hint } = LOOKS[kind];
  const title = LIST_TITLES[kind];
  const plan = new SheetPlan(name);
  drawHeading(plan, kind, title, hint);
  let row = FROZEN_ROWS;
  for (const table of SHEET_TABLES[title]) row = drawTable(plan, row, widths.length, table, content);
  plan.row(FROZEN_ROWS, widths.length + 1, [OFFERED]);
  plan.hideColumns(widths.length + 1, 1);
  const drawn = plan.cells();
  plan.place([...listFormulas(drawn, kind).formulas, ...sourceCells(drawn, title)]);
  const printArea = area(0, 0, row, widths.length);
  return plan.finish({ widths, frozenRows, tabColor: TAB_COLORS.campaign, printArea, landscape: true });
}

const descriptorOf = (kind: ListKind): SheetDescriptor<ListContent> => ({
  kind,
  read: (sheet) => readListSheet(sheet, LIST_TITLES[kind]),
  plan: (name, content) => planList(kind, name, content),
  computed: (sheet) => listFormulas(sheet, kind),
});

export const LIST_SHEETS = { "skill list": descriptorOf("skill list"), equipment: descriptorOf("equipment") };

/** Of a list and its copies, the one that the Rules sheet reads. */
export function listInUse(rulesSheet: SheetCells | undefined, sheets: readonly SheetCells[]): SheetCells | undefined {
  if (sheets.length < 2) return sheets[0];
  const read = rulesSheet?.typed.flat().flatMap(sheetsReadBy) ?? [];
  return read.flatMap((name) => findByName(sheets, name) ?? [])[0] ?? sheets[0];
}

/** A list that the workbook lacks is made now. */
export function listsOf(rulesSheet: SheetCells | undefined, context: SheetContext): Record<ListKind, SheetCells> {
  const listOf = (kind: ListKind): SheetCells =>
    listInUse(rulesSheet, context.sheetsOf(kind)) ??
    context.create(LIST_SHEETS[kind], LIST_TITLES[kind], { tables: {} });
  return { "skill list": listOf("skill list"), equipment: listOf("equipment") };
}
