import { COMPARED } from "../../character/packages/comparison";
import { type CampaignFile, campaignSchema } from "../../formats/json/schemas/campaign";
import type { FightContent } from "../../formats/json/schemas/fight";
import type { RosterContent } from "../../formats/json/schemas/roster";
import { unknownFieldsOf } from "../../formats/json/unknown-fields";
import { sharedIdOf } from "../../formats/sharing/shared-copy";
import { findByName, sameName } from "../../input/names";
import { sameJson } from "../../input/same-json";
import { contentOf, type SheetDescriptor } from "../../sheets/core/descriptor";
import { storedFieldCells, storedFieldsOn } from "../../sheets/core/stored-json";
import { DESCRIPTORS } from "../../sheets/descriptors";
import { foesWithOwnColumnsApart } from "../../sheets/foes/older";
import { linksIn } from "../../sheets/listing/linked-rows";
import { logWithOwnColumnsApart } from "../../sheets/log/older";
import { rosterWithCurrentKeys } from "../../sheets/roster/older";
import { listsOf } from "../../sheets/rules/lists";
import type { Draft } from "../../workbook/transaction/draft";
import { tabMovesFor } from "../../workbook/transaction/reversal";
import { draftLog, type Tab } from "../../workbook/transaction/single-sheets";
import { draftFoes } from "../campaign/foes";
import { draftRoster } from "../campaign/roster";

/** Where a character or package of a file ended up. */
export interface ImportedTab {
  name: string;
  /** What the file's other sheets call it. */
  tab: string;
  sheet: string;
  isNew: boolean;
}

type SheetFor = (tab: string | undefined) => string | undefined;

function sheetFinder(importedTabs: readonly ImportedTab[]): SheetFor {
  return (tab) => importedTabs.find((imported) => tab !== undefined && sameName(imported.tab, tab))?.sheet;
}

const asTab = <Content extends object>({ tab, ...content }: Content & { tab?: string }): Tab<Omit<Content, "tab">> => ({
  name: tab,
  content,
});

function rosterHere({ rows, ...content }: RosterContent, sheetFor: SheetFor): RosterContent {
  return {
    ...content,
    rows: rows.map(({ sheet: tab, cells }) => {
      const sheet = sheetFor(tab);
      return tab === undefined || sheet ? { sheet, cells } : { cells: { Character: tab, ...cells } };
    }),
  };
}

/** Creates the sheet unless the workbook already has one for which `isHere` is true. */
function createOnce<Content>(
  draft: Draft,
  descriptor: SheetDescriptor<Content>,
  { name, content }: Tab<Content>,
  isHere: (present: Content) => boolean,
): void {
  const present = draft.snapshot.sheetsOf(descriptor.kind).map((sheet) => contentOf(descriptor, sheet));
  const title = name ?? descriptor.kind.replace(/^./, (first) => first.toUpperCase());
  if (!present.some(isHere)) draft.create(descriptor, title, content);
}

/** True if the workbook's fight is the file's fight, perhaps with later entries added. */
const continues = (present: FightContent, given: FightContent): boolean =>
  given.log.every(
    (row, index) => row.sheet === present.log[index]?.sheet && sameJson(row.event, present.log[index]?.event),
  );

/**
 * Merges the first list into the workbook's sheet of that kind. Any others were copied tabs, and get their own sheets.
 */
function draftLists<Content>(
  draft: Draft,
  descriptor: SheetDescriptor<Content>,
  [first, ...copies]: readonly Tab<Content>[],
  merge: (draft: Draft, tab: Tab<Content>) => unknown,
): void {
  if (first) merge(draft, first);
  for (const copy of copies) createOnce(draft, descriptor, copy, (present) => sameJson(present, copy.content));
}

/** Adds the campaign's remaining sheets, after its characters and packages. Returns the sheet to show. */
export function draftCampaignSheets(
  draft: Draft,
  campaign: CampaignFile,
  placed: Record<"characters" | "packages", readonly ImportedTab[]>,
): string {
  const { roster, party, comparisons = [], foes = [], fights = [], logs = [] } = campaign;
  const characterFor = sheetFinder(placed.characters);
  const packageFor = sheetFinder(placed.packages);

  for (const { tab, packages, character } of comparisons) {
    const content = {
      packages: packages.flatMap((name) => packageFor(name) ?? []),
      character: characterFor(character),
    };
    if (content.packages.length >= COMPARED.least)
      createOnce(draft, DESCRIPTORS.comparison, { name: tab, content }, (present) => sameJson(present, content));
  }
  // A player's copy needs no roster.
  const hasRoster = !sharedIdOf(campaign) || roster || draft.sheetsOf("roster").length > 0;
  const listing =
    hasRoster &&
    draftRoster(draft, linksIn(draft), {
      roster: roster && { name: roster.tab, content: rosterHere(rosterWithCurrentKeys(roster), characterFor) },
      party: party && asTab(party),
    });
  draftLists(
    draft,
    DESCRIPTORS.foes,
    foes.map(asTab).map((tab) => ({ ...tab, content: foesWithOwnColumnsApart(tab.content) })),
    draftFoes,
  );
  for (const { tab, log } of fights) {
    const content = { log: log.map((row) => ({ ...row, sheet: characterFor(row.sheet) })) };
    createOnce(draft, DESCRIPTORS.fight, { name: tab, content }, (present) => continues(present, content));
  }
  draftLists(
    draft,
    DESCRIPTORS.log,
    logs.map(asTab).map((tab) => ({ ...tab, content: logWithOwnColumnsApart(tab.content) })),
    draftLog,
  );

  const rulesSheet = draft.rulesSheet();
  const stored = storedFieldsOn(rulesSheet);
  const unknown = unknownFieldsOf({ ...campaign, characters: [], packages: [] }, campaignSchema);
  draft.edit(
    rulesSheet.name,
    storedFieldCells(
      rulesSheet,
      unknown.filter((field) => !stored.some((known) => sameJson(known, field))),
    ),
  );
  return listing ? listing.sheet : ([...placed.characters, ...placed.packages][0]?.sheet ?? rulesSheet.name);
}

/** Puts the new sheets in the file's order, and gives a new Rules sheet the file's name for it. Call it last. */
export function draftTabs(
  draft: Draft,
  { tabOrder = [], rulesTab }: CampaignFile,
  importedTabs: readonly ImportedTab[],
): void {
  const made = draft.changes.flatMap((change) => (change.type === "add sheet" ? change.sheet : []));
  const rules = draft.rulesSheet().name;
  // A list sheet that the file's tab order does not mention goes next to the Rules sheet.
  const lists = Object.values(listsOf(draft.rulesSheet(), draft)).filter(({ name }) => !tabOrder.includes(name));
  const tabOf = (sheet: string): string =>
    (sheet === rules || findByName(lists, sheet)
      ? (rulesTab ?? rules)
      : importedTabs.find((imported) => imported.sheet === sheet)?.tab) ?? sheet;
  const placeOf = (sheet: string): number =>
    tabOrder.includes(tabOf(sheet)) ? tabOrder.indexOf(tabOf(sheet)) : tabOrder.length;
  const wanted = made.toSorted((first, second) => placeOf(first) - placeOf(second));
  const existing = draft.snapshot.entries.map(({ name }) => name);
  draft.add(tabMovesFor([...existing, ...wanted], [...existing, ...made]));
  if (rulesTab && made.includes(rules) && !sameName(rulesTab, rules))
    draft.add([{ type: "rename sheet", sheet: rules, to: draft.claimSheetName(rulesTab) }]);
}
