import * as z from "zod";
import { jottings, listedCells, ownColumns } from "./listing";

/** A row with no `sheet` is a note, a gap, or what remains of a deleted character. */
const rosterRow = z.object({ sheet: z.string().optional(), cells: listedCells });

export const rosterSchema = z.object({ rows: z.array(rosterRow), ownColumns, jottings });
export type RosterContent = z.infer<typeof rosterSchema>;
