import type { ListedCells } from "../../formats/json/schemas/listing";
import { entryValue } from "../listing/entries";

// The log is the only record of which evening it is: each entry has its number, and one entry ends it.

export interface EveningDetails {
  title?: string;
  /** In the game's own calendar, as the GM writes it. */
  gameDate?: string;
}

/** How the entry that ends an evening starts. Saved logs are read by its first three words, so they never change. */
export function endingText(evening: number, { title, gameDate }: EveningDetails): string {
  return `Evening ${evening} ends${title ? `: ${title}` : ""}${gameDate ? ` (${gameDate})` : ""}.`;
}

/** The evening now being played, from the last numbered entry. Undefined if there is none. */
export function eveningAfter(rows: readonly ListedCells[]): number | undefined {
  const numberOn = ({ Evening = "" }: ListedCells): number => Number(entryValue(Evening));
  const last = rows.findLast((row) => Number.isInteger(numberOn(row)) && numberOn(row) > 0);
  return last && numberOn(last) + Number(/^Evening \d+ ends/.test(String(entryValue(last["What happened"] ?? ""))));
}
