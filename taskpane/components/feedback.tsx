import { Button, ProgressBar } from "@fluentui/react-components";
import { type ReactElement, type ReactNode, useCallback, useEffect, useRef } from "react";
import { useLatest } from "../hooks/useLatest";
import type { Task, Work } from "../hooks/useTask";

export function Notice({
  intent,
  children,
}: {
  intent: "success" | "warning" | "error" | "info";
  children: ReactNode;
}): ReactElement | null {
  if (!children) return null;
  return (
    <div className={`notice ${intent}`} role={intent === "error" ? "alert" : "status"}>
      {children}
    </div>
  );
}

export const scrollIntoSight = (element: HTMLElement | null): void => element?.scrollIntoView({ block: "nearest" });

export function Outcome({ task }: { task: Task }): ReactElement | null {
  if (task.progress !== undefined) return <ProgressBar aria-label="Progress" thickness="large" value={task.progress} />;
  if (!task.error && !task.message) return null;
  return (
    <div className="stack" ref={scrollIntoSight}>
      <Notice intent={task.error ? "error" : "success"}>{task.error ?? task.message}</Notice>
      {task.retry && (
        <div>
          <Button size="small" onClick={task.retry}>
            Try again
          </Button>
        </div>
      )}
    </div>
  );
}

/** True when the focused control has been removed or hidden. */
function focusIsLost(): boolean {
  const { activeElement, body } = document;
  return activeElement === body || activeElement?.getClientRects().length === 0;
}

interface ActionProps {
  task: Task;
  work: Work;
  /** In a Form, Enter presses the first primary action. */
  primary?: boolean;
  disabled?: boolean;
  small?: boolean;
  /** Takes the focus on appearing if no control has it, so that Enter alone can step through a fight. */
  focused?: boolean;
  /** For a screen reader, where the text alone would not tell it from its neighbours. */
  label?: string;
  children: ReactNode;
}

/** A button that runs a task. It stays focusable while busy or disabled, so that keyboard users keep their place. */
export function Action({ task, work, primary, disabled, small, focused, label, children }: ActionProps): ReactElement {
  const button = useRef<HTMLButtonElement>(null);
  // "Try again" calls this too, so it must be the latest `work`, which reads the corrected form.
  const latest = useLatest(work);
  const current = useCallback<Work>((onProgress) => latest.current(onProgress), [latest]);
  const { forget } = task;
  useEffect(() => () => forget(current), [forget, current]);
  useEffect(() => {
    if (!focused || !document.hasFocus() || !focusIsLost()) return;
    button.current?.focus({ preventScroll: true });
    scrollIntoSight(button.current);
  }, [focused]);
  return (
    <Button
      ref={button}
      type={primary ? "submit" : "button"}
      appearance={primary ? "primary" : "secondary"}
      size={small ? "small" : "medium"}
      disabledFocusable={disabled}
      aria-disabled={disabled || task.busy}
      aria-label={label}
      onClick={() => task.run(current)}
    >
      {children}
    </Button>
  );
}

interface ConfirmProps {
  question: string;
  yes: string;
  task: Task;
  work: Work;
  onClose: () => void;
  children?: ReactNode;
}

/** Replaces window.confirm(), which throws in Excel's pane. */
export function Confirm({ question, yes, task, work, onClose, children }: ConfirmProps): ReactElement {
  const cancel = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    cancel.current?.focus({ preventScroll: true });
    return () => {
      if (opener instanceof HTMLElement && focusIsLost()) opener.focus({ preventScroll: true });
    };
  }, []);
  const confirmed: Work = async (onProgress) => {
    const message = await work(onProgress);
    onClose();
    return message;
  };
  return (
    <div className="card stack" role="group" aria-label={question} ref={scrollIntoSight}>
      <strong>{question}</strong>
      {children}
      <div className="buttons">
        <Action task={task} work={confirmed} primary>
          {yes}
        </Action>
        <Button ref={cancel} onClick={onClose}>
          Cancel
        </Button>
      </div>
    </div>
  );
}
