import type { Evaluated } from "../../character/evaluate/evaluate";
import { attempt, InputError } from "../../input/errors";
import { findByName, nameKey, sameName, tidy } from "../../input/names";
import { characterNameIn } from "../../sheets/character/link";
import { contentOf } from "../../sheets/core/descriptor";
import { isCharacterName, shortNameOf } from "../../sheets/core/naming";
import { sheetReadBy } from "../../sheets/core/references";
import { ROSTER_SHEET } from "../../sheets/roster/descriptor";
import { type Member, NEWCOMER, withDistinctNames } from "../../sheets/roster/member";
import { membershipsIn, withPastedRowsLinked } from "../../sheets/roster/read";
import { type Snapshot, takeSnapshot } from "../../workbook/snapshot";
import type { Workbook } from "../../workbook/workbook";

/** Each character's own name, from the corner of its sheet, so that no sheet need be read. */
export function charactersIn(snapshot: Snapshot): { sheet: string; name: string }[] {
  const corners = new Map(snapshot.outline.sheets.map(({ name, corner }) => [name, corner]));
  return snapshot
    .namesOf("character")
    .map((sheet) => ({ sheet, name: tidy(characterNameIn(corners.get(sheet) ?? [])) || sheet }));
}

/**
 * Every character in the roster's order, followed by those not on it, who count as active and in no group. Player,
 * group and status are filled in only if the snapshot wanted the "roster" kind.
 */
export function membersIn(snapshot: Snapshot): Member[] {
  const [roster] = snapshot.sheetsOf("roster");
  const characters = withDistinctNames(charactersIn(snapshot));
  const memberships = membershipsIn(
    withPastedRowsLinked(roster ? contentOf(ROSTER_SHEET, roster).rows : [], characters),
  );
  const names = snapshot.outline.names.filter(({ name }) => isCharacterName(name));
  const definedNames = new Map(names.map((defined) => [sheetReadBy(defined), shortNameOf(defined.name)]));
  const order = [...memberships.keys()];
  const placeOf = (sheet: string): number =>
    memberships.has(nameKey(sheet)) ? order.indexOf(nameKey(sheet)) : order.length;
  return characters
    .map((one) => ({
      ...one,
      definedName: definedNames.get(one.sheet),
      ...(memberships.get(nameKey(one.sheet)) ?? NEWCOMER),
    }))
    .sort((first, second) => placeOf(first.sheet) - placeOf(second.sheet));
}

export async function readMembers(workbook: Workbook): Promise<Member[]> {
  return membersIn(await takeSnapshot(workbook, { kinds: ["roster"] }));
}

/** What pick lists and the log call the character on a sheet. */
export function memberName(snapshot: Snapshot, sheet: string): string {
  return withDistinctNames(charactersIn(snapshot)).find((one) => sameName(one.sheet, sheet))?.name ?? sheet;
}

/** A character whose sheet has been read and evaluated. */
export interface EvaluatedMember {
  sheet: string;
  name: string;
  evaluated: Evaluated;
}

/** Refuses a sheet with a row that cannot be read, since its figures would look right and be wrong. */
export function evaluatedMember(snapshot: Snapshot, sheet: string): EvaluatedMember {
  const { evaluated, badRows } = snapshot.character(sheet);
  if (badRows[0]) throw new InputError(`${badRows[0]} Put that right first.`);
  return { sheet, name: memberName(snapshot, sheet), evaluated };
}

export interface PerCharacter<Result> {
  done: Result[];
  /** A line for each character who was left out, with the reason. */
  leftOut: string[];
}

/** Runs `act` for each character. An InputError skips that character and lets the others go on. */
export function attemptEach<Result>(
  snapshot: Snapshot,
  sheets: readonly string[],
  act: (who: EvaluatedMember) => Result,
): PerCharacter<Result> {
  const outcome: PerCharacter<Result> = { done: [], leftOut: [] };
  for (const sheet of sheets) {
    const result = attempt(() => act(evaluatedMember(snapshot, sheet)));
    if (result instanceof InputError)
      outcome.leftOut.push(`${memberName(snapshot, sheet)} is left out. ${result.message}`);
    else outcome.done.push(result);
  }
  return outcome;
}

export const isProtected = (snapshot: Snapshot, sheet: string): boolean =>
  findByName(snapshot.entries, sheet)?.isProtected ?? false;

/** As `attemptEach`, for an action that writes to their sheets. It fails if it can be done for nobody. */
export function changeEach<Result>(
  snapshot: Snapshot,
  sheets: readonly string[],
  act: (who: EvaluatedMember) => Result,
): PerCharacter<Result> {
  const outcome = attemptEach(snapshot, sheets, (who) => {
    if (isProtected(snapshot, who.sheet)) throw new InputError(`The sheet "${who.sheet}" is protected.`);
    return act(who);
  });
  if (outcome.done.length === 0) throw new InputError(outcome.leftOut.join("\n") || "Choose at least one character.");
  return outcome;
}

export async function readEvaluatedMembers(
  workbook: Workbook,
  sheets: readonly string[],
): Promise<PerCharacter<EvaluatedMember>> {
  return attemptEach(await takeSnapshot(workbook, { shortHistory: true, sheets }), sheets, (who) => who);
}
