import type { CampaignFile } from "../../formats/json/schemas/campaign";
import { eveningAfter } from "./evenings";
import { logEntriesOf, type NewLogRow } from "./log";
import { logWithOwnColumnsApart } from "./older";

/** Adds to the log of a campaign file. `eveningHere` is that of a workbook that the file is going into. */
export function withLogRows(campaign: CampaignFile, rows: readonly NewLogRow[], eveningHere: number = 1): CampaignFile {
  if (rows.length === 0) return campaign;
  const [first = { rows: [] }, ...copies] = campaign.logs ?? [];
  const log = { ...first, ...logWithOwnColumnsApart(first) };
  const added = logEntriesOf(rows, Math.max(eveningHere, eveningAfter(log.rows) ?? 1));
  return { ...campaign, logs: [{ ...log, rows: [...log.rows, ...added] }, ...copies] };
}
