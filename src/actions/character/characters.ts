import type { Character } from "../../character/model/character";
import { withGearHandedOver } from "../../character/packages/packages";
import { type LedgerEntry, withChangesEntered, withRecordStarted } from "../../character/record/ledger";
import { LEDGER_TEXT_LENGTH } from "../../formats/tables/ledger-fields";
import { InputError } from "../../input/errors";
import { LIMITS } from "../../input/limits";
import { contentFor } from "../../sheets/character/content";
import { CHARACTER_SHEET } from "../../sheets/character/descriptor";
import { contentAfter } from "../../sheets/character/edits";
import { type Link, linkTo } from "../../sheets/character/link";
import { readCharacterSheet } from "../../sheets/character/read";
import { writeContent } from "../../sheets/character/write";
import type { SheetCells } from "../../sheets/core/cells";
import type { Progress } from "../../workbook/transaction/commit";
import { type Draft, today, transact } from "../../workbook/transaction/draft";
import type { Workbook } from "../../workbook/workbook";
import { draftRoster, ROSTER_KINDS } from "../campaign/roster";

/** `extras` holds what a campaign file knows of each character's sheet. */
export function draftCharacters(
  draft: Draft,
  characters: readonly Character[],
  extras: readonly { tab?: string; carriedFights?: string }[] = [],
): Link[] {
  const total = draft.snapshot.namesOf("character").length + characters.length;
  if (total > LIMITS.characters)
    throw new InputError(`That would make ${total} characters; a workbook holds ${LIMITS.characters}.`);
  return characters.map((character, index) => {
    const { tab = character.name, carriedFights } = extras[index] ?? {};
    const content = contentFor(withRecordStarted(withGearHandedOver(character), draft.rules), carriedFights);
    return linkTo(draft.create(CHARACTER_SHEET, tab, content));
  });
}

/** Each gets a new sheet, and a row on the roster if there is one. Gives the sheets' names. */
export function addCharacters(
  workbook: Workbook,
  characters: readonly Character[],
  onProgress?: Progress,
): Promise<string[]> {
  return transact(
    workbook,
    { kinds: ROSTER_KINDS },
    (draft, snapshot) => {
      draft.describe(`adding ${characters.length === 1 ? characters[0]?.name : `${characters.length} characters`}`);
      const links = draftCharacters(draft, characters);
      if (snapshot.namesOf("roster").length > 0) draftRoster(draft, links);
      if (links[0]) draft.show(links[0].sheet);
      return links.map(({ sheet }) => sheet);
    },
    onProgress,
  );
}

/** The sheets that an action has edited so far, so that its next edit starts from there. */
const edited = new WeakMap<Draft, Map<string, SheetCells>>();

interface EditOptions extends Partial<Omit<LedgerEntry, "when">> {
  carriedFights?: string;
}

/**
 * Writes the cells in which `change` makes the character differ, and enters the change in its history. The history goes
 * out with a player's copy, so its cause names no other character and no tab. The action must have read the sheet.
 */
export function editCharacter(
  draft: Draft,
  name: string,
  change: (now: Character) => Character,
  { carriedFights, endsEvening, cause = "Changed in the pane" }: EditOptions = {},
): void {
  const sheets = edited.get(draft) ?? new Map<string, SheetCells>();
  const read = draft.snapshot.sheet(name, "character");
  const sheet = readCharacterSheet(sheets.get(read.name) ?? read);
  const entry = { when: today(), cause: cause.slice(0, LEDGER_TEXT_LENGTH), endsEvening };
  const content = contentAfter(sheet, withChangesEntered(sheet.character, change(sheet.character), draft.rules, entry));
  const { changes, cells } = writeContent(
    sheet.cells,
    carriedFights === undefined ? content : { ...content, carriedFights },
  );
  draft.add(changes);
  edited.set(draft, sheets.set(read.name, cells));
}
