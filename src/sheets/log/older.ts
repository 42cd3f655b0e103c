import type { LogContent } from "../../formats/json/schemas/log";
import type { SheetDescriptor } from "../core/descriptor";
import { type ListingLayout, ownColumnsApart, rekeyed } from "../listing/listing";
import { readLogSheet } from "./log";

const LAYOUT_1: ListingLayout = {
  headings: ["When", "Who", "What happened"],
  labels: ["Log", "Rolls, experience and rests, stored as values."],
};

/** For an older sheet or file. A GM's own Evening column may hold dates, which would pass for evenings' numbers. */
export function logWithOwnColumnsApart({ rows, ownColumns = [], ...rest }: LogContent): LogContent {
  const keyFor = ownColumnsApart(ownColumns, ["Evening"]);
  return { rows: rows.map((cells) => rekeyed(cells, keyFor)), ownColumns: ownColumns.map(keyFor), ...rest };
}

export const OLDER_LOGS: SheetDescriptor<LogContent>["older"] = {
  1: { read: (sheet) => logWithOwnColumnsApart(readLogSheet(sheet, LAYOUT_1)) },
};
