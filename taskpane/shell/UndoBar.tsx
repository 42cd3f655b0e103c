import { Button } from "@fluentui/react-components";
import { type ReactElement, useCallback, useEffect, useState, useSyncExternalStore } from "react";
import { forgetLast, onUndoListChange, undoLast, undoList } from "../../src/workbook/undo/undo";
import { Notice } from "../components/feedback";
import { Icon } from "../components/layout";
import { usePane } from "../hooks/context";
import { useLatest } from "../hooks/useLatest";
import { useTask } from "../hooks/useTask";

const MESSAGE_MS = 8000;

/**
 * True for Ctrl+Z or Cmd+Z in the pane, except in a text box. The body counts, as it gets the focus when a button goes.
 */
function asksForUndo({ key, ctrlKey, metaKey, shiftKey, altKey, repeat, target }: KeyboardEvent): boolean {
  if (key.toLowerCase() !== "z" || !(ctrlKey || metaKey) || shiftKey || altKey || repeat) return false;
  return (target as Element).matches(
    "body, .pane :not(textarea, input), .pane :is([type=checkbox], [type=radio], [type=file])",
  );
}

export function UndoBar(): ReactElement {
  const { workbook, watcher } = usePane();
  const task = useTask();
  const subscribe = useCallback((listener: () => void) => onUndoListChange(workbook, listener), [workbook]);
  const actions = useSyncExternalStore(subscribe, () => undoList(workbook));
  // The message from the last press is shown only until the undo list changes again.
  const [listAfterPress, setListAfterPress] = useState<readonly string[]>();
  const { message, error } = listAfterPress === actions ? task : { message: undefined, error: undefined };
  const [newest] = actions;
  useEffect(() => {
    const timer = message ? setTimeout(() => setListAfterPress(undefined), MESSAGE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [message]);

  async function undo(): Promise<string> {
    try {
      const description = await undoLast(workbook);
      watcher.undone();
      return `Undone: ${description}.`;
    } finally {
      setListAfterPress(undoList(workbook));
    }
  }

  const pressUndo = useLatest(() => newest !== undefined && task.run(undo));
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!asksForUndo(event)) return;
      event.preventDefault();
      pressUndo.current();
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, [pressUndo]);

  return (
    <section className="undo stack" aria-label="Undo">
      <Notice intent="error">{error}</Notice>
      {error && (
        <div className="buttons">
          <Button size="small" onClick={() => forgetLast(workbook)}>
            Keep this change
          </Button>
          <Button size="small" onClick={task.clear}>
            Close
          </Button>
        </div>
      )}
      {message && (
        <p className="hint" role="status">
          {message}
        </p>
      )}
      <Button
        size="small"
        appearance="subtle"
        disabledFocusable={newest === undefined}
        icon={
          <Icon>
            <path d="M7 4 3.5 7.5 7 11M3.5 7.5H12a4.5 4.5 0 0 1 0 9H9" />
          </Icon>
        }
        onClick={() => task.run(undo)}
      >
        {newest === undefined ? "Nothing to undo" : `Undo: ${newest}`}
      </Button>
    </section>
  );
}
