import type { CellValue } from "../../input/cells";
import { BOOK_FACTOR_CODES } from "../../rules/building/stats";
import { STANDARD_RULE_BOOK } from "../../rules/house/rule-book";
import { columnsOf, endOf, headersOf, keyIn, type TableName } from "../../rules/house/tables";
import { area } from "../core/cells";
import type { SheetKind } from "../core/kinds";
import type { SheetPlan } from "../core/plan";
import { COLORS, STYLES } from "../core/styles";
import { CHANGED } from "./formulas";
import { bandOf, type ListContent, SOURCE } from "./layout";

export const FROZEN_ROWS = 3;
const PROSE = ["Description", "Effect"];

export function drawHeading(plan: SheetPlan, kind: SheetKind, title: string, hint: string): void {
  plan.heading(kind, title, hint, 1);
  plan.style(area(0, 1, 1, 4), { color: COLORS.brand, underline: true, align: "center" });
  plan.style(area(2, 0), STYLES.warning);
}

/** The GM's own rows and a few empty ones come first, then the standard rows. Gives the row for the next block. */
export function drawTable(plan: SheetPlan, top: number, width: number, table: TableName, content: ListContent): number {
  const standard = STANDARD_RULE_BOOK.tables[table];
  const standardKeys = new Set(standard.map((cells) => keyIn(table, cells)));
  const given = content.tables[table] ?? standard;
  const own = given.filter((cells) => !standardKeys.has(keyIn(table, cells)));
  const spare = Array<CellValue[]>(table === "Skills" ? 6 : 3).fill([]);
  const rows = [...own, ...spare, ...given.filter((cells) => !own.includes(cells))];

  const stored = headersOf(table);
  const headers =
    table === "Skills" ? ["Skill", "Factor", "Description", "Does", "Attacks with", "Helps save"] : stored;
  const first = top + 2;
  plan.band(top, 0, width, bandOf(table));
  plan.band(top + 1, 0, width, "", STYLES.header);
  plan.headers(top + 1, 0, [...headers, SOURCE]);
  plan.rows(
    first,
    0,
    rows.map((cells) => headers.map((header) => cells[stored.indexOf(header)] ?? "")),
  );
  plan.style(area(first, 0, rows.length, headers.length), STYLES.numberInput);
  plan.style(area(first, 0, rows.length), STYLES.input);
  for (const { header, choices } of columnsOf(table)) {
    const column = headers.indexOf(header);
    if (header === "Factor") plan.list(area(first, column, rows.length), BOOK_FACTOR_CODES);
    if (choices) plan.list(area(first, column, rows.length), choices);
    if (PROSE.includes(header)) plan.style(area(top + 1, column, rows.length + 1), { align: "left" });
  }
  const sources = area(first, headers.length, rows.length);
  plan.style(sources, { color: COLORS.muted, align: "center" });
  plan.highlight(sources, { is: "equal to", text: CHANGED }, COLORS.ink, COLORS.changed);
  plan.row(first + rows.length, 0, [endOf(table)], STYLES.caption);
  return first + rows.length + 2;
}
