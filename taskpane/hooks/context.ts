import { createContext, useContext, useSyncExternalStore } from "react";
import type { Workbook } from "../../src/workbook/workbook";
import type { Open } from "../shell/navigation";
import type { ActiveCell, Watched, Watcher } from "../shell/watcher";

export interface PaneState {
  workbook: Workbook;
  watcher: Watcher;
  /** False if another view is showing, or the pane is closed. */
  visible: boolean;
  helpBase: string;
  open: Open;
  /** The part of the current view that `open` was asked to show. */
  part?: string;
}

export const PaneContext = createContext<PaneState | undefined>(undefined);

const FoldedContext = createContext(false);
export const Folded = FoldedContext.Provider;

/** False in a folded section or a hidden view, where nothing need be read or calculated. */
export function useInSight(): boolean {
  const folded = useContext(FoldedContext);
  return usePane().visible && !folded;
}

export function usePane(): PaneState {
  const state = useContext(PaneContext);
  if (!state) throw new Error("A view must be inside the pane.");
  return state;
}

/** Renders again only when the part that is picked changes. */
export function useWatched<Part>(pick: (watched: Watched) => Part): Part {
  const { watcher } = usePane();
  return useSyncExternalStore(watcher.subscribe, () => pick(watcher.state));
}

export function useActiveCell(): ActiveCell | undefined {
  return useWatched(({ cell }) => cell);
}
