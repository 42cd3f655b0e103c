import * as z from "zod";
import { historySchema } from "../../combat/events/event-schema";
import { continued, folded, type History, isWhole, type Logged } from "../../combat/events/history";
import { attempt, InputError } from "../../input/errors";
import {
  beside,
  findLabel,
  indices,
  type Placed,
  placedRow,
  type Position,
  type SheetCells,
  valueAt,
} from "../core/cells";
import { jsonAt, jsonCells } from "../core/stored-json";
import { columnOf } from "../core/table";
import { ENDS, LOG_COLUMNS, logTableOf } from "./layout";
import { checkedLog, logRowsOn } from "./log";

// The digest is the fight's state at a recent entry, stored in the top row so that a decision need not read a long log.
// It is only a cache: if it does not match the log's last rows, the whole log is read.

export const DIGEST_LABEL = "The log so far, to save reading it";
export const DIGEST_AT: Position = { row: 0, column: LOG_COLUMNS.Event + 1 };

/** Less than ENDS.last, so that the digest's last entry is always among the rows read. */
const ENTRIES_BETWEEN_DIGESTS = 20;
/** How many entries the digest keeps in full, for Back and the latest lines. Below `fewest`, the whole log is read. */
const UNFOLDED = { kept: 60, fewest: 20 };

const digestSchema = z.object({ last: z.string(), rows: z.number(), history: historySchema });

/** Identifies an entry well enough to notice if it was undone and replaced. */
const signatureOf = ({ number, headline, working }: Logged): string => [number, headline, ...working].join(" ");

export const isDigestDue = (lengthBefore: number, length: number): boolean =>
  Math.floor(length / ENTRIES_BETWEEN_DIGESTS) > Math.floor(lengthBefore / ENTRIES_BETWEEN_DIGESTS);

/** `last` is the log's last entry, `rows` below its header. A digest whose label has been deleted is made again. */
export function digestCells(sheet: SheetCells, history: History, last: Logged, rows: number): Placed[] {
  const label = findLabel(sheet, DIGEST_LABEL, { rows: ENDS.first });
  const at = label ?? { row: 0, column: Math.max(DIGEST_AT.column, sheet.values[0]?.findLastIndex(Boolean) ?? 0) + 1 };
  const cells = [
    DIGEST_LABEL,
    ...jsonCells({ last: signatureOf(last), rows, history: folded(history, UNFOLDED.kept) }),
  ];
  const before = sheet.values[at.row]?.slice(at.column) ?? [];
  const filled = before.includes("") ? before.indexOf("") : before.length;
  return placedRow(at, [...cells, ...indices(0, filled - cells.length).map(() => "")]);
}

function fromDigest(ends: SheetCells): History | undefined {
  const label = findLabel(ends, DIGEST_LABEL, { rows: ENDS.first });
  const { data: digest } = digestSchema.safeParse(label && jsonAt(ends, beside(label)));
  if (!digest) return undefined;
  const log = logTableOf(ends);
  const rows = logRowsOn(ends, log, ends.values.length - ENDS.last);
  // After a sort, the last rows need not be the last entries.
  if (rows.some(({ number }, index) => number !== (rows[0]?.number ?? 0) + index)) return undefined;
  const { length } = digest.history;
  // A row deleted or inserted anywhere in the log moves that entry.
  if (valueAt(ends, { row: log.headerRow + digest.rows, column: columnOf(log, "Entry") }) !== length) return undefined;
  const [last, ...since] = checkedLog(
    ends.name,
    rows.filter(({ number }) => number >= length),
    length,
  );
  if (!last || signatureOf(last) !== digest.last) return undefined;
  const history = continued(digest.history, since);
  return history && (isWhole(history) || history.done.length >= UNFOLDED.fewest) ? history : undefined;
}

/** Rebuilds the history from the sheet's first and last rows; undefined if they are not enough. */
export function historyFromEnds(ends: SheetCells): History | undefined {
  const history = attempt(() => fromDigest(ends));
  return history instanceof InputError ? undefined : history;
}
