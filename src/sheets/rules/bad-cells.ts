import { shown } from "../../input/cells";
import { attempt, InputError } from "../../input/errors";
import { findSetting } from "../../rules/house/house-rules";
import { ruleProblems } from "../../rules/house/rule-problems";
import { columnsOf } from "../../rules/house/tables";
import { beside, cellName, errorAt, type Position, positionsIn, type SheetCells, valueAt } from "../core/cells";
import { RULE_KINDS, type RuleSheets, rulesOn } from "./descriptor";
import { LIST_TITLES, settingsArea, tablesOn } from "./layout";

function faultAt(sheet: SheetCells, cell: Position, row: string, read: (value: unknown) => unknown): string[] {
  const error = errorAt(sheet, cell);
  const outcome = error ? undefined : attempt(() => read(valueAt(sheet, cell)));
  const place = `${sheet.name}!${cellName(cell)}`;
  if (error && error !== "busy") return [`${place}, in the row of ${row}, shows the error ${valueAt(sheet, cell)}.`];
  return outcome instanceof InputError ? [`${place}, in the row of ${row}: ${outcome.message}`] : [];
}

function badCellsOn(sheet: SheetCells, kind: (typeof RULE_KINDS)[number]): string[] {
  const keys = kind === "rules" ? positionsIn({ ...settingsArea(sheet), columns: 1 }) : [];
  const inSettings = keys.flatMap((key) => {
    const setting = findSetting(String(valueAt(sheet, key)));
    return setting ? faultAt(sheet, beside(key), shown(setting.key), setting.read) : [];
  });
  const inTables = tablesOn(sheet, kind === "rules" ? "Rules" : LIST_TITLES[kind]).flatMap(({ name, rows, columns }) =>
    rows.flatMap((row) => {
      const cells = columnsOf(name).map(({ header, read }) => ({ row, column: columns.get(header) ?? 0, read }));
      const rowName = valueAt(sheet, cells[0] ?? { row, column: 0 });
      return rowName === "" ? [] : cells.flatMap((cell) => faultAt(sheet, cell, shown(rowName), cell.read));
    }),
  );
  return [...inSettings, ...inTables];
}

/** Each cell of the rules that cannot be read, by its address. With none, whatever else is wrong with the rules. */
export function faultsInRules(sheets: RuleSheets): string[] {
  const found = attempt(() => {
    const cells = RULE_KINDS.flatMap((kind) => (sheets[kind] ? badCellsOn(sheets[kind], kind) : []));
    return cells.length > 0 ? cells : ruleProblems(rulesOn(sheets));
  });
  // An older layout or a lost label is reported elsewhere.
  return found instanceof InputError ? [] : found;
}
