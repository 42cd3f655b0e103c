import { WARNING_MARK } from "../../input/wording";
import { area, below, beside, cellName, formula, locate, type Position, type SheetCells } from "../core/cells";
import { call } from "../core/function-names";
import { markerText } from "../core/kinds";
import type { Computed } from "../core/plan";
import { lookup, quoted, ref } from "../core/references";
import { tableArea } from "../core/table";
import { RULES_TEXT } from "../rules/links";
import { LABELS, packageLayoutOf, packageRangeOf, RESULT_LABELS, SKILL_RESULTS, SUMMARY_ROWS } from "./layout";

const TOTALS = 4;

/** Every formula of a package sheet, for the layout that its labels now show. */
export function packageFormulas(sheet: SheetCells): Computed {
  const layout = packageLayoutOf(sheet);
  const skills = tableArea(layout.skills);
  const whole = packageRangeOf(sheet);
  const rules = beside(whole, whole.columns - 1);
  const marker = locate(sheet, markerText("package"));
  const workings = below(locate(sheet, LABELS.summary, { row: layout.gear.endRow, column: skills.column, columns: 1 }));
  const summary = { ...workings, rows: SUMMARY_ROWS, columns: 2 };
  const checks = { ...beside(workings, 3), rows: 2, columns: 1 };
  const prices = area(skills.row, rules.column + 1, skills.rows - 1, SKILL_RESULTS.length);
  const result = (key: keyof typeof RESULT_LABELS): Position =>
    beside(locate(sheet, RESULT_LABELS[key], { row: whole.row, column: prices.column }));

  const totals = (offset: number): string => ref(area(summary.row, summary.column + offset, TOTALS));
  const factors = (offset: number): string =>
    ref(area(summary.row + TOTALS, summary.column + offset, SUMMARY_ROWS - TOTALS));
  const total = (label: string): string => lookup(quoted(label), totals(0), totals(1));
  const whenPriced = (text: string): string => `IF(ISNUMBER(${cellName(result("cost"))}),${text},"")`;
  const byFactor = `IF(${factors(1)}>0,${factors(0)}&" "&${factors(1)},"")`;
  const best = cellName(below(checks));
  const notes = area(prices.row, prices.column + SKILL_RESULTS.length - 1, skills.rows);
  const flagged = `COUNTIF(${ref(notes)},"${WARNING_MARK}*")>0`;
  // Only #VALUE!, since ISERROR is also true of a call that is still being worked out.
  const failed = `IFERROR(ERROR.TYPE(${cellName(summary)})=3,FALSE)`;
  const status = `IF(${flagged},"${WARNING_MARK} See the notes beside the skills.",IF(${failed},"${WARNING_MARK} There is no total. Check the type, and the Rules sheet.",""))`;

  const cells: [Position, string][] = [
    [{ row: Math.max(0, marker.row - 1), column: marker.column }, `${ref(layout.details.name)}&""`],
    [below(marker), status],
    [rules, RULES_TEXT],
    [result("cost"), total("Cost")],
    [beside(result("cost")), whenPriced(`${total("Total")}&" points, less "&${total("Discount")}`)],
    [result("size"), whenPriced(total("Size"))],
    [result("balance"), whenPriced(`${cellName(checks)}&""`)],
    [result("bestChance"), whenPriced(`IF(${best}="","",${best}&", with average stats")`)],
    // Excel allows no array formula in merged cells, so this one stands among the workings.
    [below(checks, checks.rows), `TEXTJOIN(" · ",TRUE,${byFactor})`],
    [result("byFactor"), whenPriced(cellName(below(checks, checks.rows)))],
    [summary, call("PACKAGE", ref(layout.details.type), ref(skills), ref(rules))],
    [checks, call("GET", ref(whole), '{"Balance";"Best chance"}')],
    [prices, call("PRICES", ref(skills), ref(rules), "TRUE", "TRUE")],
  ];
  return {
    formulas: cells.map(([{ row, column }, expression]) => ({ row, column, input: formula(expression) })),
    spills: [summary, checks, prices],
  };
}
