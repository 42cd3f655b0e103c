import * as z from "zod";
import { cell } from "../file-formats";
import { jottings } from "./listing";

export const partySchema = z.object({
  group: cell.optional(),
  headings: z.array(cell).max(16_000),
  /** The tabs of the characters, in the order of their rows. */
  order: z.array(z.string()).optional(),
  jottings,
});
export type PartyContent = z.infer<typeof partySchema>;
