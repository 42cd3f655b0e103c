import { entrySchema } from "../../combat/events/event-schema";
import type { Logged } from "../../combat/events/history";
import type { LogRow } from "../../formats/json/schemas/fight";
import { type CellValue, isEmpty } from "../../input/cells";
import { attempt, InputError } from "../../input/errors";
import { area, formula, type Placed, placedRow, type SheetCells, typedAt, valueAt } from "../core/cells";
import { cellChanges, type Change, type Style } from "../core/changes";
import { ref, sheetReadBy } from "../core/references";
import { jsonAt, jsonCells } from "../core/stored-json";
import { STYLES } from "../core/styles";
import { columnOf, type Table } from "../core/table";
import { LOG_HEADERS, type LogHeader } from "./layout";

const WORKING_SEPARATOR = " | ";
const BY = { unattended: "itself", hand: "hand" };

/** What was typed over an event is kept as text. */
function eventAt(sheet: SheetCells, row: number, column: number): unknown {
  const event = attempt(() => jsonAt(sheet, { row, column }));
  return event instanceof InputError ? String(valueAt(sheet, { row, column })) : event;
}

/** The log's rows from `firstRow` on. Text on a row with no event belongs to the entry above. */
export function logRowsOn(sheet: SheetCells, log: Table<LogHeader>, firstRow: number = 0): LogRow[] {
  const rows: LogRow[] = [];
  for (const row of log.rows.filter((each) => each >= firstRow)) {
    const cell = (header: LogHeader): CellValue => valueAt(sheet, { row, column: log.columns.get(header) ?? -1 });
    const event = eventAt(sheet, row, columnOf(log, "Event"));
    if (event === undefined) {
      const loose = LOG_HEADERS.map(cell).filter((value) => !isEmpty(value));
      const above = rows.at(-1);
      if (above && loose.length > 0) (above.working ??= []).push(loose.join(" ").trim());
      continue;
    }
    const link = sheetReadBy(typedAt(sheet, { row, column: columnOf(log, "Sheet") }));
    rows.push({
      number: Number(cell("Entry")) || 0,
      count: Number(cell("Count")) || 0,
      headline: String(cell("What happened")),
      ...(!isEmpty(cell("Working")) && { working: String(cell("Working")).split(WORKING_SEPARATOR) }),
      ...(cell("By") === BY.unattended && { unattended: true }),
      ...(link && { sheet: link }),
      event,
    });
  }
  return rows;
}

/** Looks at the last row alone, so it misses a carry-over if the user has sorted the log or written below it. */
export function endsWithCarryOver(sheet: SheetCells): boolean {
  const row = sheet.values.length - 1;
  const column = sheet.values[row]?.findLastIndex(Boolean) ?? 0;
  return entrySchema.safeParse(eventAt(sheet, row, column)).data?.type === "carry over";
}

/** Checks every event. They come in the order of their numbers, so that sorting the sheet does not change the fight. */
export function checkedLog(name: string, rows: readonly LogRow[], firstNumber: number = 1): Logged[] {
  return rows
    .toSorted((earlier, later) => earlier.number - later.number)
    .map(({ event, working = [], ...row }, index) => {
      if (row.number !== firstNumber + index) {
        throw new InputError(
          `Entry ${firstNumber + index} of "${name}" is missing or appears twice, so the fight cannot be rebuilt. Undo the change to that sheet.`,
        );
      }
      const { data: entry, error } = entrySchema.safeParse(event);
      if (entry) return { ...row, working, entry };
      const path = error?.issues[0]?.path.join(".");
      throw new InputError(
        `The Event of entry ${row.number} on "${name}" is not one that this release can use${path ? ` (see its "${path}")` : ""}. Undo the change to that cell.`,
      );
    });
}

export const logRowOf = ({ entry, ...row }: Logged): LogRow => ({ ...row, event: entry });

/** The link is a formula, so that it follows a renamed tab. It reads the sheet's title. */
export function logCells(log: Table<LogHeader>, firstRow: number, rows: readonly LogRow[]): Placed[] {
  return rows.flatMap(({ number, count, headline, working = [], unattended, sheet, event }, index) => {
    const inputs = {
      Entry: [number],
      Count: [count],
      "What happened": [headline],
      Working: [working.join(WORKING_SEPARATOR)],
      By: [unattended ? BY.unattended : BY.hand],
      Sheet: sheet === undefined ? [] : [formula(ref({ row: 0, column: 0 }, sheet))],
      Event: typeof event === "string" ? [event] : jsonCells(event ?? null),
    };
    return LOG_HEADERS.flatMap((header) =>
      placedRow({ row: firstRow + index, column: columnOf(log, header) }, inputs[header]),
    );
  });
}

export function logStyles(sheet: string, log: Table<LogHeader>, firstRow: number, rows: number): Change[] {
  const styled = (from: LogHeader, to: LogHeader, style: Style): Change => ({
    type: "style",
    sheet,
    area: area(firstRow, columnOf(log, from), rows, Math.max(1, columnOf(log, to) - columnOf(log, from) + 1)),
    style,
  });
  return rows === 0 ? [] : [styled("Entry", "Count", STYLES.code), styled("Working", "Event", STYLES.workings)];
}

export function appendedLog(
  sheet: string,
  layout: Table<LogHeader>,
  firstRow: number,
  rows: readonly LogRow[],
): Change[] {
  return [...cellChanges(sheet, logCells(layout, firstRow, rows)), ...logStyles(sheet, layout, firstRow, rows.length)];
}
