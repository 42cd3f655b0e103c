import * as z from "zod";
import { jottings, listedCells, ownColumns } from "./listing";

export const foesSchema = z.object({
  rows: z.array(listedCells),
  /** What a blank cell stands for. */
  defaults: listedCells.optional(),
  ownColumns,
  jottings,
});
export type FoesContent = z.infer<typeof foesSchema>;
