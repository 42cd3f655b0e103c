import * as z from "zod";
import { cell } from "../file-formats";
import { jottings } from "./listing";

export const partySchema = z.object({ group: cell.optional(), headings: z.array(cell).max(16_000), jottings });
export type PartyContent = z.infer<typeof partySchema>;
