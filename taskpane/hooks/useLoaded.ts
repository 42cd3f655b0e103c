import { useEffect, useState } from "react";
import { InputError, messageOf } from "../../src/input/errors";
import { readMarker, type SheetKind } from "../../src/sheets/core/kinds";
import type { Workbook } from "../../src/workbook/workbook";
import { useInSight, usePane, useWatched } from "./context";
import { useLatest } from "./useLatest";

export interface Loaded<Value> {
  value?: Value;
  error?: string;
}

/**
 * Runs `load` now and after each edit. `subject` is its cache key, so it must cover everything that `load` depends on.
 */
export function useLoaded<Value>(
  subject: string | undefined,
  load: (workbook: Workbook) => Promise<Value>,
): Loaded<Value> {
  const { watcher } = usePane();
  const inSight = useInSight();
  const [state, setState] = useState<Loaded<Value> & { subject?: string }>({});
  const latestLoad = useLatest(load);

  useEffect(() => {
    if (!inSight || subject === undefined) return undefined;
    let latestTurn = 0;
    const stopReading = watcher.keepReading(async () => {
      const turn = ++latestTurn;
      try {
        const value = await latestLoad.current(watcher.view);
        if (turn === latestTurn) setState({ subject, value });
      } catch (thrown) {
        // A bad cell invalidates the last value. A busy host, as during a cell edit, does not, so the value stays on
        // show.
        const stillHolds = !(thrown instanceof InputError);
        if (turn === latestTurn)
          setState((was) => ({ ...(stillHolds && was.subject === subject && was), subject, error: messageOf(thrown) }));
      }
    });
    return () => {
      latestTurn++;
      stopReading();
    };
  }, [watcher, inSight, subject, latestLoad]);

  return state.subject === subject ? state : {};
}

export interface SheetList {
  of: (kind: SheetKind) => string[];
  active?: string;
  ready: boolean;
  error?: string;
}

/** Uses the watcher's outline and reads nothing itself, so it is cheap to call from any component. */
export function useSheets(): SheetList {
  const outline = useWatched((watched) => watched.outline);
  return {
    of: (kind) =>
      outline?.sheets.filter(({ corner }) => readMarker(corner)?.kind === kind).map(({ name }) => name) ?? [],
    active: useWatched(({ cell }) => cell?.sheet),
    ready: outline !== undefined,
    error: useWatched(({ error }) => error),
  };
}

/** One sheet of a kind: the one last opened in the grid or chosen in the pane. */
export function useChosenSheet(sheets: SheetList, kind: SheetKind): [string | undefined, (name: string) => void] {
  const names = sheets.of(kind);
  const opened = names.find((name) => name === sheets.active);
  const [last, setLast] = useState({ opened, chosen: opened });
  const chosen = last.opened === opened ? last.chosen : (opened ?? last.chosen);
  if (last.opened !== opened) setLast({ opened, chosen });
  return [
    names.find((name) => name === chosen) ?? opened ?? names.at(kind === "fight" ? -1 : 0),
    (name) => setLast({ opened, chosen: name }),
  ];
}
