import type { Character, LedgerLine } from "../../character/model/character";
import { TYPED } from "../../character/record/ledger";
import { trackedValuesOf } from "../../character/record/tracked-values";
import { sameName } from "../../input/names";
import type { HouseRules } from "../../rules/house/house-rules";
import { lineFingerprints, type Version } from "./copy-records";

/** The cause, in a character's history, of a change that the file's own history does not explain. */
export const MERGED = "Merged from a file";

/** The history lines that are new here. Duplicates are counted, since the same thing can happen twice in a day. */
function unseenLines(here: Character, theirs: Character, base: Version | undefined): LedgerLine[] {
  const known = [[...(base?.lines ?? [])], lineFingerprints(here)];
  const prints = lineFingerprints(theirs);
  return (theirs.history ?? []).filter((_, index) => {
    const print = prints[index] ?? "";
    const holders = known.filter((lines) => lines.includes(print));
    for (const lines of holders) lines.splice(lines.indexOf(print), 1);
    return holders.length === 0;
  });
}

/** The lines of their history to add to ours. */
export function newLines(
  here: Character,
  theirs: Character,
  base: Version | undefined,
  rules: HouseRules,
): LedgerLine[] {
  const unseen = unseenLines(here, theirs, base);
  if (!base) return unseen;
  // A merge on the player's side only repeats what the GM did.
  const own = unseen.filter(({ cause }) => cause !== MERGED);
  const values = own.length > 0 ? Object.values(trackedValuesOf(base.character, rules)) : [];
  return own.flatMap((line) => {
    // A typed change gets its history line late, so an earlier merge may already have brought the change itself.
    const isFirst = own.find(({ skill }) => sameName(skill, line.skill)) === line;
    const [, from] = (isFirst && line.cause === TYPED && values.find(([what]) => sameName(what, line.skill))) || [];
    if (from === undefined) return line;
    return from === line.to ? [] : { ...line, from };
  });
}
