import { withoutEquipment } from "../../rules/house/joined-text";
import type { HouseRules } from "../../rules/house/house-rules";
import { type RuleBook, STANDARD_RULE_BOOK, workingRules } from "../../rules/house/rule-book";
import type { SheetCells } from "../core/cells";
import {
  contentOf,
  type OlderLayout,
  olderLayoutOf,
  type SheetContext,
  type SheetDescriptor,
} from "../core/descriptor";
import { rulesFormulas } from "./formulas";
import { LIST_KINDS, LIST_TITLES, type ListKind, readRulesSheet, type RulesContent, withOtherFields } from "./layout";
import { readLayout1 } from "./layout-1";
import { readLayout2 } from "./layout-2";
import { LIST_SHEETS, listInUse, listsOf } from "./lists";
import { planRulesSheet } from "./plan";

const allOnOneSheet = (read: (sheet: SheetCells) => RuleBook): OlderLayout<RulesContent> => ({
  read: (sheet) => withOtherFields(read(sheet), sheet),
  splitOff(content, context): void {
    for (const kind of LIST_KINDS) context.create(LIST_SHEETS[kind], LIST_TITLES[kind], content);
  },
});

/** Content with a Skills table comes from an older layout, so the list sheets just split off from it are used. */
function listsFor({ tables }: RulesContent, context: SheetContext): Record<ListKind, SheetCells> {
  const lists = listsOf(undefined, context);
  if (tables.Skills) for (const kind of LIST_KINDS) lists[kind] = context.sheetsOf(kind).at(-1) ?? lists[kind];
  return lists;
}

export const RULES_SHEET: SheetDescriptor<RulesContent> = {
  kind: "rules",
  read: readRulesSheet,
  older: { 1: allOnOneSheet(readLayout1), 2: allOnOneSheet(readLayout2) },
  plan: (name, content, context) => planRulesSheet(name, content, listsFor(content, context)),
  computed: (sheet, context) => rulesFormulas(sheet, listsOf(sheet, context)),
};

export const RULE_KINDS = ["rules", ...LIST_KINDS] as const;

/** The sheets that hold a workbook's rules. One that it lacks counts as standard. */
export type RuleSheets = Partial<Record<"rules" | ListKind, SheetCells>>;

export function ruleSheetsOf(rules: SheetCells | undefined, sheetsOf: (kind: ListKind) => SheetCells[]): RuleSheets {
  return { rules, ...Object.fromEntries(LIST_KINDS.map((kind) => [kind, listInUse(rules, sheetsOf(kind))])) };
}

export function ruleBookOn(sheets: RuleSheets): RuleBook {
  const own = sheets.rules && contentOf(RULES_SHEET, sheets.rules);
  const lists = LIST_KINDS.map((kind) => sheets[kind] && LIST_SHEETS[kind].read(sheets[kind]).tables);
  return {
    settings: (own ?? STANDARD_RULE_BOOK).settings,
    tables: { ...STANDARD_RULE_BOOK.tables, ...lists[0], ...lists[1], ...own?.tables },
  };
}

/** The rules as the workbook's formulas have them. */
export function rulesOn(sheets: RuleSheets): HouseRules {
  const { settings, tables } = ruleBookOn(sheets);
  const isOlder = sheets.rules && olderLayoutOf(sheets.rules, RULES_SHEET.older);
  return workingRules({ settings, tables: isOlder ? withoutEquipment(tables) : tables });
}
