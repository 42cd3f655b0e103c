import * as z from "zod";
import { type Character, withoutBlanks } from "../../character/model/character";
import { characterSchema } from "../json/schemas/character";
import { withoutUnknownFields } from "../json/unknown-fields";

// The records that a three-way merge needs. A shared copy stores the character as it was sent, so sharing writes
// nothing in the GM's workbook. The GM's character stores each copy as it was last merged, and the next merge starts
// from there, so that no change counts twice.

/** A character that the workbook or campaign file already has. */
export interface ExistingCharacter {
  tab: string;
  character: Character;
}

export interface Version {
  character: Character;
  /** The fingerprints of its ledger's lines. */
  lines: string[];
}

const versionSchema: z.ZodType<Version> = z.object({ character: characterSchema, lines: z.array(z.string()) });

const copySchema = z.object({
  id: z.string(),
  /** A fingerprint of the GM's tab name, since the name itself may be a secret. */
  tab: z.string(),
  base: versionSchema,
});
export type Copy = z.infer<typeof copySchema>;

const mergedSchema = z.array(
  z.object({
    id: z.string(),
    /** The fingerprints of the versions already merged, the latest last. */
    seen: z.array(z.string()),
    latest: versionSchema.optional(),
  }),
);
type Merged = z.infer<typeof mergedSchema>[number];

/** Older copies keep only their fingerprints. If one returns with changes, the GM must approve each difference. */
const COPIES_REMEMBERED = 8;

/** The 32-bit FNV-1a hash. Stored records hold these, so it never changes. */
export function fingerprint(value: unknown): string {
  let hash = 0x811c9dc5;
  for (const character of JSON.stringify(value)) hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  return (hash >>> 0).toString(36);
}

export const lineFingerprints = ({ history = [] }: Character): string[] =>
  history.map(({ when, skill, from, to, cause }) => fingerprint([when, skill, from || 0, to || 0, cause ?? ""]));

export function versionOf(character: Character): Version {
  const inputs = withoutBlanks({ ...character, history: undefined, records: undefined });
  return { character: withoutUnknownFields(inputs, characterSchema), lines: lineFingerprints(character) };
}

/** Undefined where the record is missing or damaged. */
export const copyIn = ({ records }: Character): Copy | undefined =>
  records?.copy ? copySchema.safeParse(records.copy).data : undefined;

const allMerged = ({ records }: Character): Merged[] => mergedSchema.safeParse(records?.merged ?? []).data ?? [];

export const mergedFrom = (character: Character, id: string | undefined): Merged | undefined =>
  allMerged(character).find((merged) => merged.id === id);

/** Records on `character` that the copy `id` has been merged in the state `returned`. */
export function withMergeRecorded(character: Character, id: string, returned: Character): Character {
  const latest = versionOf(returned);
  const print = fingerprint(latest);
  const seen = [...(mergedFrom(character, id)?.seen ?? []).filter((other) => other !== print), print];
  const all = [...allMerged(character).filter((other) => other.id !== id), { id, seen, latest }];
  const merged = all.map((one, index) =>
    index < all.length - COPIES_REMEMBERED ? { id: one.id, seen: one.seen } : one,
  );
  return { ...character, records: { ...character.records, merged } };
}
