import { Button, FluentProvider, webLightTheme } from "@fluentui/react-components";
import { type MouseEvent, type ReactElement, useRef, useState, useSyncExternalStore } from "react";
import { messageOf } from "../../src/input/errors";
import type { OpenGrid } from "../open-workbook";
import type { Autosave } from "../storage/autosave";
import { openFile, saveFile, startOver } from "./file-actions";
import { showMessage, withBusyMessage } from "./status-bar";

/** Switches between the grid and the pane in a narrow window. The style sheet hides this button in a wide one. */
function GridOrPane(): ReactElement {
  const [showsPane, setShowsPane] = useState(false);
  const turn = (): void => setShowsPane(document.body.classList.toggle("shows-pane"));
  return (
    <Button id="grid-or-pane" appearance="primary" onClick={turn}>
      {showsPane ? "Show the sheet" : "Show the pane"}
    </Button>
  );
}

/** The autosave status and the file buttons, of which only one runs at a time. */
export function FileBar({ grid, autosave }: { grid: OpenGrid; autosave: Autosave }): ReactElement {
  const { text, trouble } = useSyncExternalStore(autosave.subscribe, () => autosave.state);
  const chooser = useRef<HTMLInputElement>(null);
  const isBusy = useRef(false);

  function run(doing: string, failure: string, work: () => Promise<void>): void {
    if (isBusy.current) return;
    isBusy.current = true;
    void withBusyMessage(doing, work())
      .catch((thrown: unknown) => showMessage(`${failure} ${messageOf(thrown)}`))
      .finally(() => (isBusy.current = false));
  }
  const save = (valuesOnly: boolean): void =>
    run("Writing the file…", "No file was saved.", () => saveFile(grid, valuesOnly));
  function open(input: HTMLInputElement): void {
    const [file] = input.files ?? [];
    input.value = "";
    if (file) run("Reading the file…", `"${file.name}" was not opened.`, () => openFile(file, autosave));
  }
  const button = (
    label: string,
    act: () => void,
    props?: Pick<Parameters<typeof Button>[0], "appearance" | "title">,
  ): ReactElement => (
    <Button size="small" onClick={({ detail }: MouseEvent) => detail < 2 && act()} {...props}>
      {label}
    </Button>
  );

  return (
    <FluentProvider theme={webLightTheme} className="file-bar" applyStylesToPortals={false}>
      <span id="saved" role={trouble && "alert"}>
        {text}
      </span>
      {trouble === "stale" && button("Reload", () => location.reload(), { appearance: "primary" })}
      {button("Save as .xlsx", () => save(false), { appearance: trouble === "unsaved" ? "primary" : "secondary" })}
      {button("Values only", () => save(true), {
        title: "A copy to read in LibreOffice or on a phone. It is no backup.",
      })}
      {button("Open .xlsx", () => chooser.current?.click())}
      {button("Start over", () => run("Clearing…", "Nothing was changed.", () => startOver(autosave)))}
      <input
        ref={chooser}
        type="file"
        accept=".xlsx,.xlsm"
        aria-label="Workbook file"
        hidden
        onChange={({ target }) => open(target)}
      />
      <GridOrPane />
    </FluentProvider>
  );
}
