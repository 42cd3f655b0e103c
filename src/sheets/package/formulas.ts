import { area, below, beside, cellName, formula, locate, type Position, type SheetCells } from "../core/cells";
import { call, RULES_NAME } from "../core/function-names";
import { markerText } from "../core/kinds";
import type { Computed } from "../core/plan";
import { lookup, quoted, ref } from "../core/references";
import { WARNING_MARK } from "../core/spills";
import { areaOf, labelled, LABELS, packageLayoutOf, SUMMARY_ROWS } from "./layout";

const TOTALS = 4;

/** Every formula of a package sheet, for the layout that its labels now show. */
export function packageFormulas(sheet: SheetCells): Computed {
  const layout = packageLayoutOf(sheet);
  const skills = areaOf(layout.skills);
  const marker = locate(sheet, markerText("package"));
  const summary = { ...below(labelled(sheet, LABELS.summary, layout.gear.end)), rows: SUMMARY_ROWS, columns: 2 };
  const prices = area(skills.row, skills.column + skills.columns + 1, skills.rows - 1, 3);
  const cost = beside(labelled(sheet, LABELS.cost));

  const totals = (offset: number): string => ref(area(summary.row, summary.column + offset, TOTALS));
  const factors = (offset: number): string =>
    ref(area(summary.row + TOTALS, summary.column + offset, SUMMARY_ROWS - TOTALS));
  const total = (label: string): string => lookup(quoted(label), totals(0), totals(1));
  const whenPriced = (text: string): string => `IF(ISNUMBER(${cellName(cost)}),${text},"")`;
  const byFactor = `IF(${factors(1)}>0,${factors(0)}&" "&${factors(1)},"")`;
  const flagged = `COUNTIF(${ref(area(prices.row, prices.column + 2, skills.rows))},"${WARNING_MARK}*")>0`;
  // Only #VALUE!, since ISERROR is also true of a call that is still being worked out.
  const failed = `IFERROR(ERROR.TYPE(${cellName(summary)})=3,FALSE)`;
  const status = `IF(${flagged},"${WARNING_MARK} See the notes beside the skills.",IF(${failed},"${WARNING_MARK} There is no total. Check the type, and the Rules sheet.",""))`;

  const cells: [Position, string][] = [
    [{ row: Math.max(0, marker.row - 1), column: marker.column }, `${ref(layout.name)}&""`],
    [below(marker), status],
    [cost, total("Cost")],
    [beside(cost, 2), whenPriced(`${total("Total")}&" points less "&${total("Discount")}&". "&${total("Size")}&"."`)],
    [beside(labelled(sheet, LABELS.byFactor)), whenPriced(`TEXTJOIN(" · ",TRUE,${byFactor})`)],
    [summary, call("PACKAGE", ref(layout.type), ref(skills), RULES_NAME)],
    [prices, call("PRICES", ref(skills), RULES_NAME, "TRUE")],
  ];
  return {
    formulas: cells.map(([{ row, column }, expression]) => ({ row, column, input: formula(expression) })),
    spills: [summary, prices],
  };
}
