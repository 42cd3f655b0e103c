import * as z from "zod";
import { typedCell } from "../file-formats";

/** What is typed on one row of a list, by header. */
export const listedCells = z.record(z.string(), typedCell);
export type ListedCells = z.infer<typeof listedCells>;

/** Something typed where the sheet asks for nothing. Rows and columns count from 0. */
const jotting = z.object({ row: z.int().min(0).max(100_000), column: z.int().min(0).max(16_000), entry: typedCell });
export type MarginNote = z.infer<typeof jotting>;

export const jottings = z.array(jotting).optional();

/** The GM's own headers, in order, whether or not anything is under them. */
export const ownColumns = z.array(z.string()).max(16_000).optional();
