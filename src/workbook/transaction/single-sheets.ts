import type { LogContent } from "../../formats/json/schemas/log";
import type { SheetCells } from "../../sheets/core/cells";
import type { SheetKind } from "../../sheets/core/kinds";
import { type Planned, SheetPlan } from "../../sheets/core/plan";
import { addLogRows, planLogSheet } from "../../sheets/log/log";
import type { Draft } from "./draft";

// A workbook has one Roster, Party, Foes and Log sheet each, so new content is added to the existing sheet.

export interface Tab<Content> {
  /** Used only if the sheet has to be made. */
  name?: string;
  content: Content;
}

interface Ways {
  plan: (name: string) => Planned;
  amend: (plan: SheetPlan, sheet: SheetCells) => void;
}

export function makeOrAmend(draft: Draft, kind: SheetKind, name: string, { plan, amend }: Ways): SheetCells {
  const [sheet] = draft.sheetsOf(kind);
  if (!sheet) return draft.single(kind, name, plan);
  const amendment = new SheetPlan(sheet.name);
  amend(amendment, sheet);
  draft.add(amendment.edits());
  return sheet;
}

/** The action must have read the whole log. Entries that it already has are not repeated. */
export function draftLog(draft: Draft, { name = "Log", content }: Tab<LogContent>): void {
  makeOrAmend(draft, "log", name, {
    plan: (tab) => planLogSheet(tab, content),
    amend: (plan, sheet) => addLogRows(plan, sheet, content),
  });
}
