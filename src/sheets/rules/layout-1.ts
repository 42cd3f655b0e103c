import { fromVersion1, VERSION_1_COLUMNS } from "../../formats/older/rules-version-1";
import { END_OF_RULES } from "../../rules/house/packed-rules";
import { headersOf, type TableName } from "../../rules/house/tables";
import { type Area, area, locate, type SheetCells, valuesIn } from "../core/cells";
import type { OlderLayout } from "../core/descriptor";
import { endOf, type RulesContent, SETTING_HEADERS, settingsIn, withOtherFields } from "./layout";

// Layout 1 had three tables side by side, to the right of the settings. Each block is the rows under its headers.
function blocksOn(sheet: SheetCells): { settings: Area; tables: [TableName, Area][] } {
  function under(header: string, end: string, columns: number, from: number): Area {
    const { row, column } = locate(sheet, header, { column: from });
    return area(row + 1, column, locate(sheet, end, { row, column, columns: 1 }).row - row - 1, columns);
  }
  const settings = under(SETTING_HEADERS[0], END_OF_RULES, 2, 0);
  const tables = (Object.entries(VERSION_1_COLUMNS) as [TableName, number][]).map(
    ([table, columns]): [TableName, Area] => [
      table,
      under(headersOf(table)[0] ?? "", endOf(table), columns, settings.column + 2),
    ],
  );
  return { settings, tables };
}

const edgesOf = ({ row, column, rows }: Area, columns: number): Area[] => [
  area(row - 2, column, 2, columns),
  area(row + rows, column),
];

export const RULES_LAYOUT_1: OlderLayout<RulesContent> = {
  read(sheet) {
    const { settings, tables } = blocksOn(sheet);
    const rows = Object.fromEntries(tables.map(([table, block]) => [table, valuesIn(sheet, block)]));
    return withOtherFields(fromVersion1({ settings: settingsIn(sheet, settings), tables: rows }), sheet);
  },
  known(sheet) {
    const { settings, tables } = blocksOn(sheet);
    const blocks = tables.map(([, block]) => block);
    const top = settings.row - 5;
    return {
      inputs: [settings, ...blocks, area(0, 24, 1, 1000)],
      results: [
        area(top + 2, settings.column),
        ...blocks.map(({ row, column, rows, columns }) => area(row, column + columns, rows)),
      ],
      labels: [
        area(top, settings.column),
        area(top + 1, settings.column, 1, 2),
        area(settings.row, settings.column + 2, settings.rows, SETTING_HEADERS.length - 2),
        ...edgesOf(settings, SETTING_HEADERS.length),
        ...blocks.flatMap((block) => edgesOf(block, block.columns + 1)),
      ],
    };
  },
};
