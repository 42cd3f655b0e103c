import * as z from "zod";
import { LIMITS } from "../../input/limits";
import { number, optional } from "./schemas/parts";

export const FORMATS = {
  character: "bardic-tales/character",
  package: "bardic-tales/package",
  campaign: "bardic-tales/campaign",
} as const;
export type FileKind = keyof typeof FORMATS;

/** A new field needs no new version. A change to an old one does, with a migration. */
export const VERSIONS: Record<FileKind, number> = { character: 1, package: 1, campaign: 2 };

// Every object is loose, so that fields from other tools and later releases pass through.
export const header = (kind: FileKind): Record<"format" | "version", z.ZodOptional> =>
  optional({ format: z.literal(FORMATS[kind]), version: number({ min: 1, max: VERSIONS[kind], whole: true }) });
export const list = <Entry extends z.ZodType>(entry: Entry, most: number = LIMITS.listEntries): z.ZodArray<Entry> =>
  z.array(entry).max(most);
export const cell = z.union([z.string(), z.number(), z.boolean()]);

/** A cell in which anything may be typed. A date or a percentage is a number, and needs its format to come back as one. */
export const typedCell = z.union([cell, z.object({ value: cell, format: z.string().optional() })]);
export type TypedCell = z.infer<typeof typedCell>;

/** A campaign of 250 full characters passes the limit on other files. Export holds to this one too. */
export const MOST_CAMPAIGN_BYTES = 200_000_000;
