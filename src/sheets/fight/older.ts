import type { FightContent } from "../../formats/json/schemas/fight";
import { logFromVersion1 } from "../../formats/older/fight-version-1";
import { isEmpty } from "../../input/cells";
import { type SheetCells, typedAt, valueAt } from "../core/cells";
import type { SheetDescriptor } from "../core/descriptor";
import { columnOf } from "../core/table";
import { logTableOf } from "./layout";
import { logRowsOn } from "./log";

/** Layout 1 had no board, and gave each line of working a row. */
function readLayout1(sheet: SheetCells): FightContent {
  const log = logTableOf(sheet, ["Entry", "Count", "What happened", "Sheet", "Event"]);
  const linked = log.rows
    .filter((row) => !isEmpty(typedAt(sheet, { row, column: columnOf(log, "Sheet") })))
    .map((row) => Number(valueAt(sheet, { row, column: columnOf(log, "Entry") })));
  return { log: logFromVersion1(sheet.name, logRowsOn(sheet, log), linked) };
}

function readLayout2(sheet: SheetCells): FightContent {
  const log = logTableOf(sheet, ["Entry", "Count", "What happened", "Working", "By", "Sheet", "Event"]);
  return { log: logRowsOn(sheet, log) };
}

export const OLDER_FIGHTS: SheetDescriptor<FightContent>["older"] = {
  1: { read: readLayout1 },
  2: { read: readLayout2 },
};
