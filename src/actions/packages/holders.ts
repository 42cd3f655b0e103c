import { packageDifferences } from "../../character/packages/effect";
import { withPackageRenamed, withPackageUpdated } from "../../character/packages/packages";
import { attempt, errorMessagesOf, InputError, successesOf } from "../../input/errors";
import { findByName, sameName } from "../../input/names";
import { sheetNameFor } from "../../sheets/core/naming";
import { heldAsChanges } from "../../sheets/package/edits";
import { type Snapshot, takeSnapshot, type Wanted } from "../../workbook/snapshot";
import { type Draft, transact } from "../../workbook/transaction/draft";
import type { Workbook } from "../../workbook/workbook";
import { memberName, evaluatedMember } from "../campaign/members";
import { type PackageNames, packageNamesOf, readableCharacters } from "./designs";
import { draftDefinedName } from "./defined-names";
import { checkHasSkills, designOn, editPackages, heldName } from "./packages";

const EVERYONE: Wanted = { kinds: ["package", "character"] };

export interface Holder {
  sheet: string;
  name: string;
  /** Empty when the character has the package as it is now designed. */
  differences: string[];
}

/** A character whose sheet cannot be read is listed in `unread`, with the reason. */
export async function holdersOf(
  workbook: Workbook,
  packageSheet: string,
): Promise<{ holders: Holder[]; unread: string[] }> {
  const snapshot = await takeSnapshot(workbook, EVERYONE);
  const design = designOn(snapshot, packageSheet);
  const naming = packageNamesOf(snapshot, packageSheet);
  const { read, unread } = readableCharacters(snapshot);
  const found = read.flatMap(({ sheet, character }): Holder | InputError | [] => {
    const held = heldName(character, naming);
    if (held === undefined) return [];
    const whole = attempt(() => evaluatedMember(snapshot, sheet).evaluated.character);
    if (whole instanceof InputError) return whole;
    return {
      sheet,
      name: memberName(snapshot, sheet),
      differences: packageDifferences(character, held, design, snapshot.rules),
    };
  });
  return { holders: successesOf(found), unread: [...unread, ...errorMessagesOf(found)] };
}

/** The characters who still use the package's former name, and the errors of any sheets that could not be read. */
function formerHolders(snapshot: Snapshot, { formerName }: PackageNames): { sheets: string[]; unread: string[] } {
  if (formerName === undefined) return { sheets: [], unread: [] };
  const { read, unread } = readableCharacters(snapshot);
  const sheets = read.flatMap(({ sheet, character }) =>
    findByName(character.packages ?? [], formerName) ? sheet : [],
  );
  return { sheets, unread };
}

function tabFor(snapshot: Snapshot, sheet: string, name: string): string {
  const others = snapshot.entries.filter((entry) => !sameName(entry.name, sheet));
  return sheetNameFor(
    name,
    others.map((entry) => entry.name),
  );
}

/** Renames the tab, and returns its name. The former name stays recorded while any character may still use it. */
function draftNewName(draft: Draft, sheet: string, { name, isRenamed }: PackageNames, isPassedOn: boolean): string {
  if (!isRenamed) return sheet;
  if (isPassedOn) draft.add(heldAsChanges(draft.snapshot.sheet(sheet, "package"), name));
  draftDefinedName(draft, sheet, name);
  const tab = tabFor(draft.snapshot, sheet, name);
  if (tab !== sheet) draft.add([{ type: "rename sheet", sheet, to: tab }]);
  return tab;
}

export interface Renaming {
  name: string;
  formerName?: string;
  /** The characters who still use the former name. */
  holders: string[];
  /** True if something can be done without asking: the tab needs renaming, or no character is affected. */
  canFollow: boolean;
}

/** Undefined unless another name has been typed on the sheet. */
export async function renamingOf(workbook: Workbook, sheet: string): Promise<Renaming | undefined> {
  const naming = packageNamesOf(await takeSnapshot(workbook, { kinds: ["package"] }), sheet);
  if (!naming.isRenamed) return undefined;
  const snapshot = await takeSnapshot(workbook, EVERYONE);
  const { sheets, unread } = formerHolders(snapshot, naming);
  return {
    name: naming.name,
    formerName: naming.formerName,
    holders: sheets.map((holder) => memberName(snapshot, holder)),
    canFollow: sheets.length + unread.length === 0 || tabFor(snapshot, sheet, naming.name) !== sheet,
  };
}

/**
 * Renames the tab to match the package's typed name, and returns the tab's name. Characters who have the package take
 * the new name ("follow"), keep the old one as a separate package ("part"), or are left as they are ("undecided").
 */
export function renamePackage(
  workbook: Workbook,
  sheet: string,
  holders: "follow" | "part" | "undecided",
): Promise<string> {
  return transact(workbook, EVERYONE, (draft, snapshot) => {
    const naming = packageNamesOf(snapshot, sheet);
    const { sheets, unread } = formerHolders(snapshot, naming);
    draft.describe(holders === "undecided" ? `naming the tab ${naming.name}` : `renaming to ${naming.name}`);
    for (const holder of holders === "follow" ? sheets : [])
      editPackages(draft, holder, "The package was renamed", (character) =>
        withPackageRenamed(character, naming.formerName ?? "", naming.name),
      );
    const isPassedOn = holders === "part" || (unread.length === 0 && (holders === "follow" || sheets.length === 0));
    return draftNewName(draft, sheet, naming, isPassedOn);
  });
}

export function updateHolders(
  workbook: Workbook,
  packageSheet: string,
  characterSheets: readonly string[],
): Promise<void> {
  return transact(workbook, EVERYONE, (draft, snapshot) => {
    const design = designOn(snapshot, packageSheet);
    const naming = packageNamesOf(snapshot, packageSheet);
    checkHasSkills(design);
    draft.describe(`the update of ${design.name}`);
    for (const sheet of characterSheets) {
      editPackages(draft, sheet, `Update of ${design.name}`, (character) => {
        const held = heldName(character, naming);
        if (held === undefined) throw new InputError(`${character.name} does not have "${design.name}".`);
        return withPackageUpdated(character, held, design, snapshot.rules);
      });
    }
    const { sheets, unread } = formerHolders(snapshot, naming);
    const isPassedOn = unread.length === 0 && sheets.every((sheet) => characterSheets.includes(sheet));
    draftNewName(draft, packageSheet, naming, isPassedOn);
  });
}
