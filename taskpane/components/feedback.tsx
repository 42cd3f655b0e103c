import { Button, MessageBar, MessageBarBody, ProgressBar } from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";
import type { Task } from "../hooks/useTask";

export function Notice({
  intent,
  children,
}: {
  intent: "success" | "warning" | "error" | "info";
  children: ReactNode;
}): ReactElement | null {
  if (!children) return null;
  return (
    <MessageBar
      intent={intent}
      layout="multiline"
      role={intent === "error" ? "alert" : "status"}
      style={{ paddingBottom: 8 }}
    >
      <MessageBarBody className="lines">{children}</MessageBarBody>
    </MessageBar>
  );
}

const scrollIntoSight = (element: HTMLElement | null): void => element?.scrollIntoView({ block: "nearest" });

export function Outcome({ task }: { task: Task }): ReactElement | null {
  if (task.busy) return <ProgressBar aria-label="Working" thickness="large" value={task.progress} />;
  if (!task.error && !task.message) return null;
  return (
    <div className="stack" ref={scrollIntoSight}>
      <Notice intent={task.error ? "error" : "success"}>{task.error ?? task.message}</Notice>
      {task.error && (
        <div>
          <Button size="small" onClick={task.retry}>
            Try again
          </Button>
        </div>
      )}
    </div>
  );
}

interface ActionProps {
  task: Task;
  work: Parameters<Task["run"]>[0];
  primary?: boolean;
  disabled?: boolean;
  small?: boolean;
  /** Takes the focus when it appears, so that Enter carries a fight along. */
  focused?: boolean;
  children: ReactNode;
}

/** It keeps the focus while its task runs, so the keyboard does not lose its place. */
export function Action({ task, work, primary, disabled, small, focused, children }: ActionProps): ReactElement {
  return (
    <Button
      appearance={primary ? "primary" : "secondary"}
      size={small ? "small" : "medium"}
      disabled={disabled}
      autoFocus={focused}
      disabledFocusable={task.busy}
      onClick={() => task.run(work)}
    >
      {children}
    </Button>
  );
}

interface ConfirmProps {
  question: string;
  yes: string;
  task: Task;
  work: ActionProps["work"];
  onClose: () => void;
  children?: ReactNode;
}

/** Stands in for confirm(), which throws in Excel's pane. */
export function Confirm({ question, yes, task, work, onClose, children }: ConfirmProps): ReactElement {
  const confirmed: ActionProps["work"] = async (onProgress) => {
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
        <Button autoFocus onClick={onClose}>
          Cancel
        </Button>
      </div>
    </div>
  );
}
