import * as z from "zod";
import { name } from "./parts";

const logRowSchema = z.object({
  number: z.number(),
  count: z.number(),
  headline: z.string(),
  working: z.array(z.string()).optional(),
  unattended: z.boolean().optional(),
  /** The tab of the character whose wounds carry over. */
  sheet: name.optional(),
  /** It is checked when the fight is rebuilt, so that a log which was typed over still goes out and comes back whole. */
  event: z.unknown(),
});

export const fightSchema = z.object({ log: z.array(logRowSchema) });

export type LogRow = z.infer<typeof logRowSchema>;
export type FightContent = z.infer<typeof fightSchema>;
