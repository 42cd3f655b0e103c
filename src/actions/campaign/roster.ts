import type { PartyContent } from "../../formats/json/schemas/party";
import type { RosterContent } from "../../formats/json/schemas/roster";
import { sameName } from "../../input/names";
import type { Link } from "../../sheets/character/link";
import type { SheetKind } from "../../sheets/core/kinds";
import { linksIn, namedLinks } from "../../sheets/listing/linked-rows";
import { addPartyContent, addPartyRows, FIRST_PARTY, planPartySheet } from "../../sheets/party/plan";
import { addRosterRows, planRosterSheet, withNewcomers } from "../../sheets/roster/plan";
import { type Draft, transact } from "../../workbook/transaction/draft";
import { makeOrAmend, type Tab } from "../../workbook/transaction/single-sheets";
import type { Workbook } from "../../workbook/workbook";
import { draftMissingNames } from "../character/defined-names";
import { charactersIn } from "./members";

export const ROSTER_KINDS: readonly SheetKind[] = ["roster", "party"];

export interface RosterTabs {
  roster?: Tab<RosterContent>;
  party?: Tab<PartyContent>;
}

/**
 * Creates the Roster and Party sheets if need be, and adds a row for each of `links` that lacks one. The content in
 * `tabs` is added without overwriting anything. Call it once per action.
 */
export function draftRoster(
  draft: Draft,
  links: readonly Link[],
  tabs: RosterTabs = {},
): { sheet: string; added: number } {
  const everyone = charactersIn(draft.snapshot);
  const named = namedLinks(draft, links, everyone);
  const { name = "Roster", content: given = { rows: [] } } = tabs.roster ?? {};
  const content = withNewcomers(given, named, draft.sheetsOf("roster")[0]);
  const roster = makeOrAmend(draft, "roster", name, {
    plan: (tab) => planRosterSheet(tab, content, named),
    amend: (plan, sheet) => addRosterRows(plan, sheet, content, named),
  });

  // A deleted Party sheet is recreated only if this action has read every character, so that it has all its rows.
  const isWhole = everyone.every(({ sheet }) => links.some((link) => sameName(link.sheet, sheet)));
  if (isWhole || tabs.party || draft.sheetsOf("party").length > 0) {
    makeOrAmend(draft, "party", tabs.party?.name ?? "Party", {
      plan: (tab) => planPartySheet(tab, tabs.party?.content ?? FIRST_PARTY, named, roster),
      amend(plan, sheet) {
        addPartyRows(plan, sheet, named, roster);
        if (tabs.party) addPartyContent(plan, sheet, tabs.party.content);
      },
    });
  }
  return { sheet: roster.name, added: content.rows.length - given.rows.length };
}

/** Gives the number of characters that joined. */
export function refreshRoster(workbook: Workbook): Promise<number> {
  return transact(workbook, { kinds: ["character", ...ROSTER_KINDS] }, (draft, snapshot) => {
    draft.describe(snapshot.namesOf("roster").length > 0 ? "refreshing the roster" : "making the roster");
    const links = linksIn(draft);
    for (const { sheet } of links) draftMissingNames(draft, snapshot.sheet(sheet, "character"));
    const { sheet, added } = draftRoster(draft, links);
    draft.show(sheet);
    return added;
  });
}
