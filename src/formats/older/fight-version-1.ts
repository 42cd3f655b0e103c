import type { LogRow } from "../json/schemas/fight";
import { isRecord } from "../json/unknown-fields";

const STAMP_DICE = { fewest: 4, most: 16 };

const isEventOf = (type: string, event: unknown): event is Record<string, unknown> =>
  isRecord(event) && event.type === type;

/** Derives the fight's id from its first dice, which a copied tab shares. With too few dice, it uses the tab's name. */
function stampFor(tab: string, log: readonly LogRow[]): string {
  const dice = log.flatMap(({ event }) => (isEventOf("react", event) ? String(event.dice) : []));
  return dice.length < STAMP_DICE.fewest ? `${tab} ${log.length}` : dice.slice(0, STAMP_DICE.most).join();
}

/**
 * Adds what a version 1 log does not say in its events: the fight's stamp, and whose wounds carry over.
 * `linked` are the numbers of the entries whose Sheet cell is filled, even if that sheet is gone.
 */
export function logFromVersion1(tab: string, log: readonly LogRow[], linked: readonly number[]): LogRow[] {
  return log.map((row) => {
    if (!isEventOf("join", row.event)) return row;
    const stamp = row.number === 1 && { stamp: stampFor(tab, log) };
    return { ...row, event: { ...row.event, ...stamp, ...(linked.includes(row.number) && { carries: true }) } };
  });
}
