import type { FightContent } from "../../formats/json/schemas/fight";
import { logFromVersion1 } from "../../formats/older/fight-version-1";
import { isEmpty } from "../../input/cells";
import { attempt } from "../../input/errors";
import { type Area, area, indices, locate, type SheetCells, typedAt } from "../core/cells";
import type { KnownAreas, OlderLayout } from "../core/descriptor";
import { markerText } from "../core/kinds";
import { jsonAt, jsonCells } from "../core/stored-json";
import { logLayoutOf } from "./layout";
import { logRowsOn } from "./log";

const HEADERS = ["Entry", "Count", "What happened", "Sheet", "Event"] as const;

function read(sheet: SheetCells): FightContent {
  const layout = logLayoutOf(sheet, HEADERS);
  const { Entry, Sheet } = layout.columns;
  const linked = sheet.values.flatMap((cells, row) =>
    isEmpty(typedAt(sheet, { row, column: Sheet })) ? [] : Number(cells[Entry]),
  );
  return { log: logFromVersion1(sheet.name, logRowsOn(sheet, layout), linked) };
}

function known(sheet: SheetCells): KnownAreas {
  const { headerRow, columns } = logLayoutOf(sheet, HEADERS);
  const marker = locate(sheet, markerText("fight", 1));
  const body = indices(headerRow + 1, sheet.values.length - headerRow - 1);
  const first = body.find((row) => !isEmpty(sheet.values[row]?.[columns.Event])) ?? sheet.values.length;
  const column = (header: (typeof HEADERS)[number]): Area => area(first, columns[header], sheet.values.length - first);
  const longEvents = body.flatMap((row) => {
    const cells = jsonCells(attempt(() => jsonAt(sheet, { row, column: columns.Event })) ?? null).length;
    return cells > 1 ? area(row, columns.Event, 1, cells) : [];
  });
  const heading = area(Math.max(0, marker.row - 1), marker.column, 3);
  return {
    inputs: [column("Entry"), column("Count"), column("What happened"), column("Event"), ...longEvents],
    results: [column("Sheet")],
    labels: [heading, ...HEADERS.map((header) => area(headerRow, columns[header]))],
  };
}

export const FIGHT_LAYOUT_1: OlderLayout<FightContent> = { read, known };
