import { useEffect, useState } from "react";
import { readMarker, type SheetKind } from "../../src/sheets/core/kinds";
import { kindOfSheet } from "../../src/workbook/snapshot";
import type { Outline } from "../../src/workbook/workbook";
import { writeStored, readStored } from "./storage";
import type { Watcher } from "./watcher";

export const TABS = ["Character", "Campaign", "Packages", "Fight"] as const;
export const VIEW_NAMES = [...TABS, "Add a character", "Find a function", "Help"] as const;
export type ViewName = (typeof VIEW_NAMES)[number];

const VIEW_OF: Record<SheetKind, ViewName> = {
  character: "Character",
  rules: "Campaign",
  "skill list": "Campaign",
  equipment: "Campaign",
  roster: "Campaign",
  party: "Campaign",
  foes: "Campaign",
  log: "Campaign",
  package: "Packages",
  comparison: "Packages",
  fight: "Fight",
};

function viewForSheet(outline: Outline | undefined, sheet: string): ViewName | undefined {
  const kind = outline && kindOfSheet(outline, sheet);
  return kind && VIEW_OF[kind];
}

function firstView(outline: Outline): ViewName {
  const remembered = readStored("sessionStorage", "view");
  if (!outline.sheets.some(({ corner }) => readMarker(corner)?.kind === "character"))
    return remembered === "Packages" ? remembered : "Add a character";
  return VIEW_NAMES.find((name) => name === remembered) ?? viewForSheet(outline, outline.activeSheet) ?? "Character";
}

/** A ribbon button may be what starts the pane, so its request is held until the pane has mounted. */
const requests: { waiting?: { view?: ViewName }; take?: () => void } = {};

/** Opens a view from outside React. With no view named, it opens the one for the active sheet. */
export function requestView(view?: ViewName): void {
  requests.waiting = { view };
  requests.take?.();
}

export type Open = (view: ViewName, part?: string) => void;

interface Place {
  view: ViewName;
  /** Which part of the view was asked for, such as "New". */
  part?: string;
  /** The sheet that was active when the view was opened. The view changes only when the user goes to another sheet. */
  sheet?: string;
}

/** The current view, which follows the active sheet, and a function that opens another. */
export function useNavigation(watcher: Watcher, outline: Outline): [Place, Open] {
  const [place, setPlace] = useState<Place>(() => ({ view: firstView(outline), sheet: outline.activeSheet }));
  const { view } = place;

  useEffect(() => writeStored("sessionStorage", "view", view), [view]);
  useEffect(
    () =>
      watcher.onVisit((sheet) =>
        setPlace((was) => {
          // The function finder stays open, since the user is selecting the cell for its formula.
          if (was.sheet === sheet || was.view === "Find a function") return was;
          return { view: viewForSheet(watcher.state.outline, sheet) ?? was.view, sheet };
        }),
      ),
    [watcher],
  );
  useEffect(() => {
    requests.take = () => {
      const { waiting } = requests;
      if (!waiting) return;
      requests.waiting = undefined;
      const sheet = watcher.state.cell?.sheet ?? watcher.state.outline?.activeSheet ?? "";
      setPlace((was) => ({ view: waiting.view ?? viewForSheet(watcher.state.outline, sheet) ?? was.view, sheet }));
      for (const shown of document.querySelectorAll(".pane .view")) shown.scrollTo(0, 0);
    };
    requests.take();
  }, [watcher]);

  return [place, (wanted, part) => setPlace({ view: wanted, part, sheet: watcher.state.cell?.sheet })];
}
