import { useEffect, useState } from "react";
import { messageOf } from "../../src/input/errors";
import { readMarker, type SheetKind } from "../../src/sheets/kinds";
import type { Workbook } from "../../src/workbook/workbook";
import { usePane } from "./context";

export interface Loaded<Value> {
  value?: Value;
  error?: string;
}

const SETTLE_MS = 200;

/** Reads from the workbook again after each action and each move of the selection. `subject` names what is read. */
export function useLoaded<Value>(
  subject: string | undefined,
  load: (workbook: Workbook) => Promise<Value>,
): Loaded<Value> {
  const { workbook, revision, visible } = usePane();
  const [state, setState] = useState<Loaded<Value> & { subject?: string }>({});

  useEffect(() => {
    if (!visible || subject === undefined) return undefined;
    let latest = 0;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function read(): void {
      const turn = ++latest;
      load(workbook).then(
        (value) => turn === latest && setState({ subject, value }),
        // The last good value stays, so that a form is not torn down while a cell is being edited.
        (thrown: unknown) =>
          turn === latest &&
          setState((was) => ({ ...(was.subject === subject && was), subject, error: messageOf(thrown) })),
      );
    }
    read();
    const stopListening = workbook.onSelectionChange(() => {
      clearTimeout(timer);
      timer = setTimeout(read, SETTLE_MS);
    });
    return () => {
      latest++;
      clearTimeout(timer);
      stopListening();
    };
    // `load` is new on every render; `subject` stands for it.
  }, [workbook, revision, visible, subject]);

  return state.subject === subject ? state : {};
}

export interface SheetList {
  of: (kind: SheetKind) => string[];
  active?: string;
  ready: boolean;
  error?: string;
}

export function useSheets(): SheetList {
  const { value, error } = useLoaded("sheets", (workbook) => workbook.outline());
  return {
    of: (kind) => value?.sheets.filter(({ corner }) => readMarker(corner)?.kind === kind).map(({ name }) => name) ?? [],
    active: value?.activeSheet,
    ready: value !== undefined,
    error,
  };
}

/** One sheet of a kind: the one last opened in the grid or chosen in the pane. */
export function useChosenSheet(sheets: SheetList, kind: SheetKind): [string | undefined, (name: string) => void] {
  const [chosen, choose] = useState<string>();
  const names = sheets.of(kind);
  const opened = names.find((name) => name === sheets.active);
  useEffect(() => {
    if (opened !== undefined) choose(opened);
  }, [opened]);
  return [names.find((name) => name === chosen) ?? opened ?? names.at(kind === "fight" ? -1 : 0), choose];
}
