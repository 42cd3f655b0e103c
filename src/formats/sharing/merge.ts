import { type Character, withoutBlanks } from "../../character/model/character";
import { withGearHandedOver } from "../../character/packages/packages";
import { sameName } from "../../input/names";
import type { HouseRules } from "../../rules/house/house-rules";
import { characterSchema } from "../json/schemas/character";
import { unknownFieldsOf, withUnknownFields } from "../json/unknown-fields";
import { CONDITION_FIELDS } from "../tables/detail-fields";
import { type Change, changeFor } from "./changes";
import { newLines } from "./ledger-lines";
import { copyIn, fingerprint, mergedFrom, type Version, versionOf, withMergeRecorded } from "./copy-records";
import { copyIdOf, isAsSent, type IncomingCharacter } from "./incoming";
import { type Difference, mergeThreeWay } from "./three-way";

/** "both" is for notes: those here, and then the lines that only the file has. */
export type Decision = "here" | "file" | "both";

/**
 * What the merge can compare against. "copy": a known starting point. "earlier version": a version that a later merge
 * has superseded. "new copy": a fresh copy from the GM. "unknown origin": nothing is known of the file's origin.
 */
export type Basis = "copy" | "earlier version" | "new copy" | "unknown origin";

export interface DecidedChange extends Change {
  /** Undefined for a clash that nobody has settled. */
  decision?: Decision;
}

export interface Merge {
  before: Character;
  after: Character;
  basis: Basis;
  /** Clashes first, then losses. */
  changes: DecidedChange[];
}

function basisOf(here: Character, returned: IncomingCharacter, rules: HouseRules): { basis: Basis; base?: Version } {
  const copy = copyIn(returned.character);
  const own = copyIn(here);
  const merged = mergedFrom(here, copyIdOf(returned));
  if (merged) {
    const version = versionOf(returned.character);
    const isEarlier = merged.seen.slice(0, -1).includes(fingerprint(version));
    const base = merged.latest ?? (merged.seen.includes(fingerprint(version)) ? version : undefined);
    return { basis: isEarlier ? "earlier version" : base ? "copy" : "unknown origin", base };
  }
  if (!copy || own?.id === copy.id) return { basis: "unknown origin" };
  // If this sheet is itself a copy, it is the player's, so an unedited copy arriving here must come from the GM.
  return own && isAsSent(returned.character, rules) ? { basis: "new copy" } : { basis: "copy", base: copy.base };
}

/**
 * Fills in what a file of unknown origin omits, so that omissions are not taken for deletions. Imported cells omit a
 * lot.
 */
function completed({ character, isPartial }: IncomingCharacter, here: Character): Character {
  const { height, purse, skills } = here;
  const unspoken = isPartial ? { ...here, adjustments: undefined, weight: undefined, weightDiff: undefined } : {};
  const hasSkills = character.skills?.length || character.packages?.some((taken) => taken.skills.length > 0);
  const table = hasSkills ? { skills: character.skills ?? skills } : { skills, packages: here.packages };
  return { height, purse, ...unspoken, ...withoutBlanks(character), ...table };
}

const CHANGED_IN_PLAY = [...CONDITION_FIELDS.map(({ key }) => key), "restHours", "purse", "quantity", "awardedPoints"];

/**
 * With no starting point, either side may have made the change, so anything that play could have changed here is kept.
 */
function isSafeToTake({ part, field = "", here, result }: Difference): boolean {
  if (result === undefined || part === "ticked" || CHANGED_IN_PLAY.includes(field)) return false;
  if (field === "notes") return here === undefined;
  return field !== "rank" || Number(result) > Number(here ?? 0);
}

function usualDecision(difference: Difference, basis: Basis): Decision | undefined {
  if (basis === "unknown origin") return isSafeToTake(difference) ? "file" : "here";
  return difference.isClash ? undefined : "file";
}

function bothTexts({ here = "", theirs = "" }: Difference): string {
  const lines = String(here).split("\n");
  return [
    ...lines,
    ...String(theirs)
      .split("\n")
      .filter((line) => !lines.includes(line)),
  ]
    .join("\n")
    .trim();
}

/** Adds the unknown fields, such as another tool's, that only the file has. */
function withTheirOwnFields(merged: Character, theirs: Character): Character {
  const fields = [theirs, merged].flatMap((character) => unknownFieldsOf(character, characterSchema));
  return withUnknownFields(merged, fields);
}

const ORDER: Change["kind"][] = ["clash", "loss", "change"];

/** Takes a file's changes into the character here. `decide` overrules the usual decision on a change, or settles a clash. */
export function mergeCharacter(
  here: Character,
  returned: IncomingCharacter,
  rules: HouseRules,
  decide: (change: Change) => Decision | undefined = () => undefined,
): Merge {
  const { basis, base } = basisOf(here, returned, rules);
  const theirs = base || basis === "new copy" ? returned.character : completed(returned, here);
  const isPassedOver = basis === "earlier version" || (basis === "unknown origin" && returned.isBystander);
  const changes: DecidedChange[] = [];
  const sides = {
    base: withGearHandedOver(base?.character ?? here),
    here: withGearHandedOver(here),
    theirs: withGearHandedOver(theirs),
  };
  const merged = mergeThreeWay(sides, rules, (difference) => {
    const change = changeFor(difference);
    const decision = decide(change) ?? (isPassedOver ? "here" : usualDecision(difference, basis));
    changes.push({ ...change, decision });
    return decision === "both" ? bothTexts(difference) : decision === "file" ? difference.result : difference.here;
  });
  changes.sort((first, second) => ORDER.indexOf(first.kind) - ORDER.indexOf(second.kind));
  const refused = changes.filter(({ decision }) => decision !== "file");
  if (isPassedOver && changes.every(({ decision }) => decision === "here"))
    return { before: here, after: here, basis, changes };

  // Drop the history lines for changes that were refused.
  const lines = newLines(here, returned.character, base, rules).filter(
    ({ skill }) => !refused.some(({ what }) => sameName(what, skill)),
  );
  const history = [...(here.history ?? []), ...lines];
  const after = withTheirOwnFields(withoutBlanks({ ...merged, history }), returned.character);
  const id = copyIdOf(returned);
  if (basis === "new copy")
    return { before: here, after: { ...after, records: { ...here.records, ...theirs.records } }, basis, changes };
  return { before: here, after: id ? withMergeRecorded(after, id, returned.character) : after, basis, changes };
}
