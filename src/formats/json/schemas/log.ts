import * as z from "zod";
import { jottings, listedCells, ownColumns } from "./listing";

export const logSchema = z.object({ rows: z.array(listedCells), ownColumns, jottings });
export type LogContent = z.infer<typeof logSchema>;
